import os
import subprocess
import sys
from pathlib import Path

PLAY_EVERY_WORLD = """
import sys
from pathlib import Path
import recess
from player import Player, open_window

home = Path(sys.argv[1])
window = open_window(home)
for level in ("colony.test", "yard.short-break", "mountain.wild-small", "fair.week"):
    player = Player(window, home, lambda content: recess.Game(content, level, 1))
    player.window.adjust(speed=4)
    player.press("ENTER", "B")
    player.wait_for("YardScreen" if level == "fair.week" else "ResultDialog")
    assert len(player.screenshot().getcolors(10**6)) > 1000
window.profile.writer.finish()
print(ascii(recess.__file__))
"""


def test_a_wheel_plays_every_world_and_writes_nothing_where_it_is_installed(window, tmp_path, home, site):
    before = {path: path.stat().st_mtime_ns for path in site.rglob("*")}
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), str(Path(__file__).parent)])}
    out = subprocess.check_output(
        [sys.executable, "-B", "-c", PLAY_EVERY_WORLD, home], cwd=tmp_path, env=env, text=True
    )
    assert out.strip() == ascii(str(site / "recess" / "__init__.py"))
    assert {path: path.stat().st_mtime_ns for path in site.rglob("*")} == before
    assert len(list(home.glob("saves/*.json"))) == 4 and list(site.glob("*.dist-info/licenses/LICENSE"))
