from recess.testing import *  # noqa
from recess.testing import load_mod as loaded  # noqa
