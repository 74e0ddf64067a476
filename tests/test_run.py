"""run.py, with a requirements file that needs no network."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_it_installs_once_and_starts_over_after_a_failed_install(tmp_path):
    checkout = tmp_path / "a checkout é"
    (checkout / "src" / "recess").mkdir(parents=True)
    (checkout / "src" / "recess" / "__main__.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
    shutil.copy(ROOT / "run.py", checkout)

    def run(requirements):
        (checkout / "requirements.txt").write_text(requirements)
        return subprocess.run([sys.executable, checkout / "run.py", "list"], capture_output=True, text=True)

    assert "run this again" in run("./no-such-package").stderr
    leftover = checkout / ".venv" / "half-installed"
    leftover.touch()
    first, second = run(""), run("")
    assert "Setting up" in first.stderr and not leftover.exists()
    assert (second.returncode, second.stdout, second.stderr) == (3, "['list']\n", "")
