import json
from pathlib import Path

import pytest

import recess
from recess.bots.mountain.logic import deductions, safe_step
from recess.engine.events import Bagged, Lit, Shot
from recess.engine.rng import Rng
from recess.saves.progress import Stars, stars_of
from recess.saves.save_file import Recorder, SaveFile, session_from
from recess.saves.session import Session
from recess.testing import play, refusal
from recess.worlds.mountain.generator import generate
from recess.worlds.mountain.lattice import lattice
from recess.worlds.mountain.solver import Chart, Deductions, Inference

EVERYWHERE = 40


@pytest.fixture
def start(content):
    def start(seed=1, **expedition):
        return recess.Game(content, "mountain.expedition", seed, {"expedition": {"oil": 50, **expedition}})

    return start


def secrets_of(game):
    return generate(game.definition.pyramid, game.seed)[1]


def kit(game):
    return game.state()["expedition"]


def room_of(game, id):
    return game.state()["rooms"][id]


def open_rooms(game):
    return [room for room in game.state()["rooms"] if room["status"] == "open"]


def side_room(game):
    puzzle = secrets_of(game)
    return next(room for room in open_rooms(game) if room["id"] not in {*puzzle.lairs, *puzzle.way})


def open_lair(game):
    """Walks on until there is one."""
    puzzle = secrets_of(game)
    while not (lairs := [room for room in open_rooms(game) if room["id"] in puzzle.lairs]):
        play(game, next(f"enter {room['name']}" for room in open_rooms(game) if room["id"] != puzzle.scales))
    return lairs[0]


def to_the_scales(game):
    moves = [f"enter {room['name']}" for room in game.state()["rooms"] if room["id"] in secrets_of(game).way]
    for move in moves:
        if move in game.moves():
            yield move


def test_a_room_burns_one_oil_and_gives_its_find(start):
    game = start(oil=2, finds=["purse"] * EVERYWHERE)
    room = side_room(game)
    assert Bagged(room["id"], "purse") in game.apply(f"enter {room['name']}")
    assert kit(game) == {"oil": 1, "full": 2, "arrows": 1, "bag": ["purse"], "shot": 0, "rescue": 0, "ending": None}
    assert room_of(game, room["id"])["finds"] == []


def test_the_last_drop_loses_unless_it_finds_oil(start):
    for find, left in (("purse", (0, [], "dry", "lost")), ("flask", (3, ["flask"], None, None))):
        game = start(oil=1, finds=[find] * EVERYWHERE)
        play(game, f"enter {side_room(game)['name']}")
        assert (kit(game)["oil"], kit(game)["bag"], kit(game)["ending"], game.outcome) == left


def test_the_scales_win_on_the_last_drop_and_only_they_earn_stars(start):
    scout = start()
    for move in to_the_scales(scout):
        scout.apply(move)
    won = Session(start(oil=scout.turn))
    for move in scout.history:
        won.play(move)
    assert (kit(won.game)["oil"], kit(won.game)["ending"], won.state["challenge"]) == (0, "scales", None)
    assert stars_of(won) == Stars(True, True, True)
    left = Session(start())
    left.play("leave")
    assert left.game.outcome == "won" and stars_of(left) == Stars()


def test_leaving_keeps_the_bag_and_gives_nothing_away(start):
    game = start(finds=["purse"] * EVERYWHERE)
    rooms = play(game, f"enter {side_room(game)['name']}").state()["rooms"]
    assert play(game, "leave").state()["rooms"] == rooms
    assert (kit(game)["bag"], kit(game)["ending"]) == (["purse"], "left")


def test_a_wumpus_takes_the_bag(start):
    game = start(finds=["purse"] * EVERYWHERE)
    play(game, f"enter {side_room(game)['name']}")
    play(game, f"enter {open_lair(game)['name']}")
    assert (game.outcome, kit(game)["bag"], kit(game)["ending"]) == ("lost", [], "wumpus")


def test_finds_fill_the_side_rooms_lairs_too_and_the_rest_are_left_out(start):
    game = start(finds=["purse"] * EVERYWHERE)
    bare = [room["id"] for room in game.state()["rooms"] if room["finds"] != ["purse"]]
    assert bare == secrets_of(game).way


def test_a_shot_wumpus_leaves_its_hoard_beside_a_find(start):
    game = start(finds=["purse"] * EVERYWHERE)
    lair = open_lair(game)
    before = kit(game)
    assert game.apply(f"shoot {lair['name']}") == [Shot(lair["id"], hit=True)]
    assert kit(game) == before | {"arrows": 0, "shot": 1}
    assert room_of(game, lair["id"]) == lair | {"shot": "hit", "finds": ["purse", "hoard"]}
    assert kit(play(game, f"enter {lair['name']}"))["bag"] == [*before["bag"], "purse", "hoard"]
    assert game.outcome is None and room_of(game, lair["id"])["holds"] is None


def test_a_miss_is_shown_and_wasted_arrows_are_refused(start):
    game = start(arrows=2, finds=["purse"] * EVERYWHERE)
    room = side_room(game)
    shot = f"shoot {room['name']}"
    assert room_of(play(game, shot), room["id"])["shot"] == "miss"
    assert shot not in game.moves() and "already shot" in refusal(game, shot)
    assert "No open tunnel" in refusal(game, f"shoot {room_of(game, 35)['name']}")
    assert "no arrow" in refusal(start(arrows=0), shot) and "The moves are" in refusal(game, "leave now")


def test_other_mountains_have_none_of_it(content):
    game = recess.Game(content, "mountain.wild", 1)
    assert kit(game) is None and "finds" not in room_of(game, 0) and "only move" in refusal(game, "leave")


def test_an_expedition_needs_a_pyramid(write, errors):
    (line,) = errors(write("[mountain.lair]\nexpedition = { oil = 3 }"))
    assert "expedition needs a pyramid" in line


def test_a_mountain_without_a_stench_is_lit_from_the_start(content):
    keys = {"pyramid": {"wumpuses": 0, "gentle": True}, "expedition": {"finds": []}}
    game = recess.Game(content, "mountain.expedition", 1, keys)
    assert [room["id"] for room in open_rooms(game)] == [secrets_of(game).scales]
    assert (game.turn, game.state()["visited"], kit(game)["oil"]) == (0, ["Summit"], kit(game)["full"])
    assert "lit already" in refusal(game, f"enter {room_of(game, 1)['name']}")


@pytest.mark.parametrize("seed", range(30))
def test_clues_lighting_and_the_solver_are_true_whatever_is_shot_and_entered(start, seed):
    game = start(seed, arrows=3)
    puzzle = secrets_of(game)
    rng = Rng(seed)
    while not game.outcome:
        rooms = game.state()["rooms"]
        known = deductions(rooms)
        alive = {lair for lair in puzzle.lairs if not rooms[lair]["shot"]}
        assert alive.isdisjoint(known.safe) and puzzle.lairs.issuperset(known.lairs)
        assert not set(known.leads).isdisjoint(puzzle.way) and known.next_room() is not None
        for room in rooms[1:]:
            assert room["holds"] is None and (room["stench"] is None) == (room["status"] != "visited")
            assert room["stench"] in (None, len(puzzle.lairs.intersection(room["touches"])))
            is_plain = rooms[room["parent"]]["stench"] == 0 and room["id"] != puzzle.scales and not room["finds"]
            assert room["lit"] == (is_plain and room["name"] not in game.state()["visited"])
        safe = [safe_step(rooms, known, id, "").moves[0] for id in known.safe if rooms[id]["status"] == "open"]
        events = game.apply(rng.pick(safe + [move for move in game.moves() if move.startswith("shoot")]))
        lit = {room for event in events if isinstance(event, Lit) for room in event.rooms}
        assert lit == {room["id"] for room in game.state()["rooms"] if room["lit"] and not rooms[room["id"]]["lit"]}
    assert kit(game)["ending"] == "scales"


def test_the_solver_builds_on_a_hit_a_miss_and_a_find():
    def known(**facts):
        return Deductions(Chart([None, 0, 0, 1, 1, 2], lattice(2, 3).touches), {0: 1}, {0: 2}, **facts)

    assert known().safe == {}
    assert (known(hits=[1]).safe[1].rule, known(hits=[1]).safe[2].given) == (Inference.KILLED, (1,))
    assert (known(misses=[1]).safe[1].rule, known(misses=[1]).lairs[2].given) == (Inference.MISSED, (1,))
    assert known(finds=[1]).safe[2].rule is Inference.ON_THE_WAY


def test_it_is_cloned_saved_and_undone(start):
    session = Session(start())
    game = session.game
    scout = game.clone()
    name = open_lair(scout)["name"]
    for move in (*scout.history, f"shoot {name}"):
        before = session.state
        session.play(move)
    save = SaveFile.model_validate_json(json.dumps(Recorder(game).document(session)))
    twins = [game.clone(), session_from(save, Path("save"), resume=True).game]
    session.play(f"enter {name}")
    assert all(play(twin, f"enter {name}").state() == session.state for twin in twins)
    session.undo()
    session.undo()
    assert session.state == before
