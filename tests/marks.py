import sys

import pytest

without_a_display = pytest.mark.skipif(
    sys.platform != "linux", reason="only on Linux can a process be denied its display"
)
