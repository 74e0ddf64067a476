import pytest

import recess
from recess.bots import bot_for, usual_bot
from recess.saves.session import Disagreement, Session, carried_over
from recess.testing import load_mod


def played(content, level, moves=60):
    session = Session(recess.Game(content, level, seed=2))
    bot = bot_for(session.game, usual_bot(session.game))
    states = [session.state]
    while session.at < moves and not session.game.outcome:
        session.play(bot.choose(session.game))
        states.append(session.state)
    return session, states


@pytest.mark.parametrize("level", ["colony.full", "yard.classic", "mountain.tertiary"])
def test_undo_and_redo_pass_through_the_same_states(content, level):
    session, states = played(content, level, 40)
    for state in reversed(states[:-1]):
        session.undo()
        assert session.state == state
    for state in states[1:]:
        session.redo()
        assert session.state == state


def test_a_move_made_again_has_the_same_luck(content):
    session, states = played(content, "yard.classic")
    moves = list(session.game.history)
    session.seek(3)
    for move in moves[3:]:
        session.play(move)
    assert session.state == states[-1]


def test_a_new_move_forgets_the_old_future(content):
    session, _ = played(content, "yard.classic")
    session.seek(3)
    for _ in range(30):
        session.play("wait")
    end = session.state
    session.seek(0)
    session.seek(99)
    assert (session.at, session.state) == (33, end)


def test_undo_skips_the_rounds_that_the_player_only_watched(content):
    session = Session(recess.Game(content, "yard.classic", 1, {"map": "HDC....C"}))
    session.play("west")
    while not session.game.outcome:
        session.play("wait")
    session.undo()
    assert session.at == 0


def test_a_record_that_disagrees_stops_and_changes_nothing(content):
    session, _ = played(content, "colony.full", 10)
    other = Session(recess.Game(load_mod("[ant.harvester]\nharvests.food = 2"), "colony.full", seed=2), session.record)
    other.redo()
    before = other.state
    with pytest.raises(Disagreement, match='at move 2, "end"'):
        other.seek(10)
    assert (other.at, other.game.state()) == (1, before)


def test_moves_are_carried_over_as_far_as_they_are_legal(content):
    session = Session(recess.Game(content, "colony.ten-food"))
    for move in ("deploy harvester 0 0", "end", "deploy thrower 0 1", "end"):
        session.play(move)
    fresh = recess.Game(load_mod("[ant.thrower]\ncost = 50"), "colony.ten-food")
    assert (carried_over(session, fresh).at, session.at) == (2, 4)


def with_walls_at(cost):
    return recess.Game(load_mod(f"[ant.wall]\ncost = {cost}"), "colony.ten-food", 1)


@pytest.fixture
def four_moves():
    session = Session(with_walls_at(1))
    for move in ("deploy wall 0 0", "deploy wall 0 1", "end", "deploy wall 0 2"):
        session.play(move)
    return session


@pytest.mark.parametrize("undone", [0, 1, 4])
def test_trying_costs_and_putting_them_back_loses_no_move(four_moves, undone):
    four_moves.seek(4 - undone)
    session = four_moves
    for cost, legal in ((6, 1), (99, 0), (4, 3), (1, 4)):
        session = carried_over(session, with_walls_at(cost))
        assert (session.at, len(session.record)) == (min(legal, 4 - undone), legal)
    assert (session.record, session.state) == (four_moves.record, four_moves.state)


def test_a_new_move_ends_the_wait_of_the_old_ones(four_moves):
    session = carried_over(four_moves, with_walls_at(6))
    session.play("end")
    assert [move for move, _ in carried_over(session, with_walls_at(1)).record] == ["deploy wall 0 0", "end"]
