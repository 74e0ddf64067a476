"""Trash that works in a night by being owned."""

import pytest

from recess.testing import colony, play, turns


def owning(reaction, drawing, owns="'t'", **level):
    mod = f"[trash.t]\nvalue = 1\non.x = {{ {reaction} }}"
    return colony(drawing, mod, level=f"owns = [{owns}]", **level)


@pytest.mark.parametrize(
    ("reaction", "before", "after"),
    [
        ("when = 'turn', damage = 1", ". . bee / . . bee", "bee:1 . . / bee:1 . ."),
        ("when = 'turn', every = 2, pick = 'first', damage = 1", ". . bee . / . . . bee", "bee:2 . . . / . bee . ."),
        ("when = 'turn-ends', damage = 1, dies = true", ". . bee", "bee:2 . ."),
        ("when = 'other-dies', side = 'friends', target = 'other', spawns = 'same', uses = 1", ". fire+bee:9", ". bee"),
    ],
)
def test_it_reacts_to_the_whole_board(reaction, before, after):
    assert turns(owning(reaction, before), 2) == after


def test_it_arrives_as_the_night_begins_and_each_copy_works():
    assert owning("when = 'arrives', target = 'self', food = 3", ".", "'t', 't'").state()["food"] == 6


@pytest.mark.parametrize(("owns", "food"), [("'t'", 0), ("'t', 'glue'", 1)])
def test_it_can_need_another_piece(owns, food):
    game = owning("when = 'turn', target = 'self', food = 1, needs = { of = 'trash', only = 'glue' }", ".", owns)
    assert play(game, "end").state()["food"] == food
