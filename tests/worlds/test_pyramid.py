import json

import pytest

import recess
from recess.bots import bot_for
from recess.bots.mountain.logic import best_step, post_mortem
from recess.bots.mountain.race import race
from recess.content.definitions.pyramid import ROOMS_A_WUMPUS, Pyramid, sizes
from recess.engine.rng import Rng
from recess.engine.tree import way_to
from recess.testing import play
from recess.worlds.mountain.generator import _stroll, generate
from recess.worlds.mountain.lattice import lattice
from recess.worlds.mountain.solver import Chart, Deductions, Inference
from tests.campaign.solutions import played

WILD = ["mountain.wild-small", "mountain.wild", "mountain.wild-wide", "mountain.wild-deep"]


def secrets_of(game):
    return generate(game.definition.pyramid, game.seed)[1]


def test_rooms_touch_on_a_hexagonal_or_a_square_lattice():
    assert lattice(2, 4).touches[4] == (1, 2, 3, 5, 7, 8)
    assert lattice(3, 4).touches[6] == (1, 2, 3, 5, 7, 11, 12, 13)


@pytest.mark.parametrize("level", WILD)
def test_every_wild_mountain_is_fair_and_testing_and_logic_makes_par(content, level):
    for seed in range(12):
        game = recess.Game(content, level, seed)
        puzzle = secrets_of(game)
        assert puzzle.lairs.isdisjoint(puzzle.way) and puzzle.scales not in puzzle.chart.parents
        assert puzzle.needs_a_detour() and puzzle.risk_by_echo_alone() >= 0.5
        entered, par = played(game, bot_for(game, "logic").choose).state()["challenge"]["counts"]["rooms"]
        assert (game.outcome, entered) == ("won", par)


def test_the_clues_are_what_the_rules_say(content):
    game = recess.Game(content, "mountain.wild", 5)
    rooms = played(game, bot_for(game, "logic").choose).state()["rooms"]
    parents, scales = [room["parent"] for room in rooms], game.state()["hunter"]["room"]
    read = [room for room in rooms if room["echo"] is not None]
    assert len(read) == game.turn and sum(room["holds"] == "wumpus" for room in rooms) == 6
    for room in read:
        own, true = way_to(parents, room["id"]), way_to(parents, scales)
        assert room["echo"] == len(own) + len(true) - 2 * len(set(own) & set(true))
        assert room["stench"] == sum(rooms[other]["holds"] == "wumpus" for other in room["touches"])


def test_the_state_tells_nothing_of_a_room_that_is_not_visited(content):
    state = recess.Game(content, "mountain.wild", 2).state()
    assert {(room["stench"], room["echo"], room["holds"]) for room in state["rooms"][1:]} == {(None, None, None)}
    assert '"scales"' not in json.dumps(state) and '"wumpus"' not in json.dumps(state)


@pytest.mark.parametrize("seed", range(8))
def test_what_the_solver_calls_safe_or_a_lair_is_so_whichever_safe_way_is_taken(content, seed):
    puzzle, rng, visited = secrets_of(recess.Game(content, "mountain.wild", seed)), Rng(seed), [0]
    while visited[-1] != puzzle.scales:
        known = puzzle.deductions(visited)
        assert puzzle.lairs.isdisjoint(known.safe) and puzzle.lairs.issuperset(known.lairs)
        visited.append(rng.pick([room for room in known.safe if puzzle.chart.parents[room] in visited]))


def test_each_of_the_three_rules():
    chart = Chart([None, 0, 0, 1, 1, 2], lattice(2, 3).touches)
    assert Deductions(chart, {0: 0}, {0: 2}).safe[2].rule is Inference.CLEARED
    assert Deductions(chart, {0: 0, 1: 2, 2: 1}, {0: 2, 1: 3, 2: 1}).lairs[3].rule is Inference.FILLED
    assert Deductions(chart, {0: 0, 2: 1}, {0: 2, 2: 1}).safe[5].rule is Inference.ON_THE_WAY


def test_a_hint_names_the_room_and_the_clue(content):
    hint = best_step(recess.Game(content, "mountain.fresh-air").state())
    assert hint.moves == ["enter Sock Pit"] and "touches the Summit, which has no stench" in hint.why


def test_a_loss_is_told_the_clue_that_gave_the_wumpus_away_or_that_it_was_a_guess(content):
    endings = set()
    for seed in range(40):
        game = recess.Game(content, "mountain.wild-small", seed)
        if played(game, bot_for(game, "random").choose).outcome == "lost":
            endings.add(post_mortem(game.state()).why.partition(":")[0])
    assert endings == {"The clues gave it away", "That was a guess"}


@pytest.mark.parametrize(("children", "rooms"), [(children, rooms) for children in (2, 3) for rooms in sizes(children)])
def test_the_last_resort_is_solvable_at_every_size_with_the_most_wumpuses(children, rooms):
    pyramid = Pyramid(children=children, rooms=rooms, wumpuses=rooms // ROOMS_A_WUMPUS)
    assert _stroll(lattice(children, pyramid.rows), pyramid.wumpuses, Rng(0)).solution()


def test_a_saved_pyramid_does_not_depend_on_the_generator(content):
    game, other = (recess.Game(content, "mountain.wild", seed) for seed in (1, 2))
    other._restore(game._snapshot())
    assert play(other, *played(game, bot_for(game, "logic").choose).history).outcome == "won"


def test_the_searches_are_compared_on_the_same_tree(content):
    stack, queue, _ = race(recess.Game(content, "mountain.tertiary", 0))
    assert (stack.rooms, stack.most_open, queue.rooms, queue.most_open) == (11, 5, 13, 9)


@pytest.mark.parametrize(
    ("table", "fault"),
    [("rooms = 20", "has one of 6, 10, 15, 21"), ("rooms = 10, wumpuses = 3", "at most 2 in 10 rooms")],
)
def test_a_pyramid_that_cannot_be_is_refused(write, errors, table, fault):
    (line,) = errors(write(f"[mountain.x]\npyramid = {{ {table} }}"))
    assert fault in line
