import time

import pytest

import recess
from tests.limits.sized import LIMITS, write_mod


@pytest.mark.parametrize("name", LIMITS)
def test_the_limit_itself_loads_and_one_more_is_refused_by_name(tmp_path, errors, name):
    limit = LIMITS[name]
    assert limit.named in errors(write_mod(limit, limit.most + 1, tmp_path))[0]
    content = recess.load(write_mod(limit, limit.most, tmp_path))
    if limit.level:
        game = recess.Game(content, limit.level, 1)
        game.apply(game.options()[-1])
        assert game.turn == 1


def test_mines_are_laid_quickly_along_the_widest_yard(content):
    began = time.process_time()
    game = recess.Game(content, "yard.classic", 0, {"size": 200, "litter": 1, "mines": {"count": 40}})
    assert game.state()["minefield"] and time.process_time() - began < 4
