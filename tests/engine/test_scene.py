"""The engine by itself, with components and systems that belong to no world."""

from dataclasses import dataclass

import esper
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from recess.components.common.area import Area
from recess.components.common.component import Component
from recess.engine.board import Board
from recess.engine.rng import Rng
from recess.engine.rules import Rules
from recess.engine.scene import Scene
from recess.engine.system import System

PIECES = "pieces"


@dataclass(frozen=True)
class Red(Component):
    shade: int = 0


@dataclass(frozen=True)
class Round(Component):
    pass


def scene_with(*rules):
    return Scene(Board([{}] * 4, width=4), Rules(*rules), lambda kind, id: [], Rng(0), Rng(0))


class Greeting(System):
    component = Red

    def process(self, scene, tick):
        scene.events += [("hello", scene.ids[piece]) for piece, _ in tick.query(Red)]


class Shoving(System):
    """Each round piece removes the next."""

    component = Round

    def process(self, scene, tick):
        for piece, _ in tick.query(Round):
            scene.events.append(("shove", scene.ids[piece]))
            everyone = scene.everyone(PIECES)
            for other in everyone[everyone.index(piece) + 1 :][:1]:
                scene.despawn(other)


def test_esper_runs_the_systems_in_the_order_of_the_rules_whenever_each_came_into_play():
    scene = scene_with(Greeting, Shoving)
    with scene.esper_world:
        piece = scene.spawn(PIECES, "a", 0, [Round()])
        scene.process(PIECES)
        assert esper.get_processor(Greeting) is None
        scene.attach(piece, Red())
        scene.process(PIECES)
        esper.remove_processor(Shoving)
        scene.process(PIECES)
    assert scene.events == [("shove", 1), ("hello", 1), ("shove", 1), ("hello", 1)]


def test_the_dead_never_act():
    scene = scene_with(Shoving)
    with scene.esper_world:
        for place in (2, 1, 0):
            scene.spawn(PIECES, "a", place, [Round()])
        scene.process(PIECES)
    assert scene.events == [("shove", 3), ("shove", 1)]


def test_one_that_has_been_lifted_stays_out_of_queries_whatever_it_is_given():
    scene = scene_with()
    with scene.esper_world:
        piece = scene.spawn(PIECES, "a", 0, [Red()])
        assert scene.places_with(PIECES, Red) == {0}
        scene.lift(piece)
        scene.attach(piece, Round())
        assert not scene.places_with(PIECES, Red) and not scene.query(PIECES, Round)


def test_a_query_is_esper_s_answer(monkeypatch):
    scene = scene_with()
    with scene.esper_world:
        piece = scene.spawn(PIECES, "a", 0, [Red(1)])
        monkeypatch.setattr(esper, "get_components", lambda *types: [(piece, (Red(7),))])
        assert scene.query(PIECES, Red) == [(piece, Red(7))]


def test_an_error_in_a_system_leaves_the_caller_s_world_current():
    class Failing(System):
        def process(self, scene, tick):
            raise KeyError

    before = esper.current_world
    scene = scene_with(Failing)
    with pytest.raises(KeyError), scene.esper_world:
        scene.spawn(PIECES, "a", 0, [])
        scene.process(PIECES)
    assert esper.current_world == before


def test_jobs_that_a_job_adds_wait_their_turn():
    scene = scene_with()
    done = []

    def first():
        with scene.chain:
            scene.chain.add(lambda: done.append("third"))
        done.append("first")

    with scene.chain:
        scene.chain.add(first)
        scene.chain.add(lambda: done.append("second"))
    assert done == ["first", "second", "third"]


def test_reach_is_nearest_first_and_ahead_before_behind_and_ends_with_the_row():
    board = Board([{}] * 12, width=4, height=3)
    assert board.in_area(6, Area((PIECES,), 1, (-2, 3), (0, 0))) == (6, 7, 5, 4)
    assert board.in_area(6, Area((PIECES,), -1, (-2, 1), (0, 0))) == (6, 5, 7)


def test_among_places_equally_near_its_own_row_is_first_and_the_area_ends_with_the_board():
    board = Board([{}] * 12, width=4, height=3)
    assert board.in_area(6, Area((PIECES,), 1, (0, 1), (-2, 2))) == (6, 2, 10, 7, 3, 11)


class CachedQueries(RuleBasedStateMachine):
    """After any changes, the queries agree with a plain list of the pieces in order of arrival."""

    places = st.integers(0, 3)

    def __init__(self):
        super().__init__()
        self.scene = scene_with()
        self.pieces = []

    def entity(self, piece):
        return next(entity for entity, id in self.scene.ids.items() if id == piece["id"])

    @rule(place=places, components=st.sets(st.sampled_from([Red(), Round()])), front=st.booleans())
    def spawn(self, place, components, front):
        with self.scene.esper_world:
            self.scene.spawn("others", "a", place, components)
            entity = self.scene.spawn(PIECES, "a", place, components, front=front)
        piece = {"id": self.scene.ids[entity], "place": place} | {type(each): each for each in components}
        self.pieces.insert(0 if front else len(self.pieces), piece)

    @precondition(lambda self: self.pieces)
    @rule(data=st.data(), place=places)
    def move(self, data, place):
        piece = data.draw(st.sampled_from(self.pieces))
        with self.scene.esper_world:
            self.scene.move(PIECES, {self.entity(piece): place})
        if piece["place"] != place:
            piece["place"] = place
            self.pieces.remove(piece)
            self.pieces.append(piece)

    @precondition(lambda self: self.pieces)
    @rule(data=st.data(), component=st.sampled_from([Red(1), Red(2), Round()]))
    def attach(self, data, component):
        piece = data.draw(st.sampled_from(self.pieces))
        with self.scene.esper_world:
            self.scene.attach(self.entity(piece), component)
        piece[type(component)] = component

    @precondition(lambda self: self.pieces)
    @rule(data=st.data())
    def despawn(self, data):
        piece = data.draw(st.sampled_from(self.pieces))
        with self.scene.esper_world:
            self.scene.despawn(self.entity(piece))
        self.pieces.remove(piece)

    @rule()
    def clone(self):
        self.scene = self.scene.clone(Rng(0), Rng(0))

    @invariant()
    def queries_agree(self):
        scene = self.scene
        in_order = sorted(self.pieces, key=lambda piece: piece["place"])
        with scene.esper_world:
            assert scene.places_with(PIECES, Red) == {piece["place"] for piece in in_order if Red in piece}
            for types in ([Red], [Round], [Round, Red]):
                holders = [piece for piece in in_order if piece.keys() >= set(types)]
                found = [(scene.ids[entity], *components) for entity, *components in scene.query(PIECES, *types)]
                assert found == [(piece["id"], *(piece[each] for each in types)) for piece in holders]


TestCachedQueries = CachedQueries.TestCase
