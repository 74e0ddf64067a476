"""Reactions: who hears of a moment, and how they answer it."""

from functools import partial

import esper

from recess.components.armor import Armor
from recess.components.colony.reactions import AS_OTHERS_SEE_IT, WATCHED, NamedReaction, Reactions, Watchful
from recess.components.common.layers import ANT, BEE, GROUND, TRASH
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.hit.path import strike
from recess.systems.colony.hit.targeting import is_fair_game, pick_places
from recess.systems.colony.hit.victims import choose_victims, redirected
from recess.systems.colony.moments import Listener, Moment
from recess.systems.colony.pacing import is_ready, use
from recess.systems.colony.reviving import revive
from recess.systems.colony.sides import is_an_insect
from recess.systems.colony.tags import passes

_ANSWERED_OFF_THE_BOARD = ("arrives", "attacks", "hurt", "resists", "kills", "dies", "removed")


class Reacting(Listener):
    """To what happens to oneself."""

    component = Reactions

    def hear(self, scene: Scene, moment: Moment) -> None:
        if reactions := esper.try_component(moment.insect, Reactions):
            for reaction in reactions.all:
                if moment.when in reaction.when and passes(moment.by, reaction.by, ()):
                    _set_off(scene, reaction, moment)


class Watching(Listener):
    """To what happens to others within the reaction's aim. Nobody sees a trick arrive."""

    component = Watchful

    def hear(self, scene: Scene, moment: Moment) -> None:
        when = AS_OTHERS_SEE_IT.get(moment.when)
        if when is None or (when in ("other-arrives", "other-moves") and not scene.is_on_board(moment.insect)):
            return
        for watcher in self._watchers(scene, position_of(moment.insect).place):
            for reaction in esper.component_for_entity(watcher, Reactions).all:
                scene.count_work(1, watcher, reaction.name)
                is_its_moment = when in reaction.when and passes(moment.by, reaction.by, ())
                if is_its_moment and _sees(scene, watcher, reaction, moment.insect):
                    seen = moment._replace(when=when, insect=watcher, others=[moment.insect], opponents=moment.others)
                    _set_off(scene, reaction, seen)

    def _watchers(self, scene: Scene, place: int) -> list[int]:
        """The ground knows only of those who are on it."""
        ground = [ground for ground in scene.at(GROUND, place) if esper.has_component(ground, Watchful)]
        return [*ground, *(insect for side in (TRASH, ANT, BEE) for insect, _ in scene.query(side, Watchful))]


def _sees(scene: Scene, watcher: int, reaction: NamedReaction, insect: int) -> bool:
    here = position_of(watcher)
    there = position_of(insect)
    area = reaction.area(here.layer)
    if (insect == watcher and not reaction.itself) or there.layer not in area.layers:
        return False
    is_in_sight = here.layer == GROUND or scene.board.is_in_area(there.place, here.place, area)
    return is_in_sight and is_fair_game(scene, watcher, reaction, insect)


def _set_off(scene: Scene, reaction: NamedReaction, moment: Moment) -> None:
    if reaction.each_one and moment.others:
        for other in dict.fromkeys(moment.others):
            scene.chain.add(partial(_react, scene, reaction, moment._replace(others=[other]), other))
    else:
        scene.chain.add(partial(_react, scene, reaction, moment))


def _react(scene: Scene, reaction: NamedReaction, moment: Moment, for_whom: int | None = None) -> None:
    """In one chain, each reaction of each insect runs at most once, or once for each other one."""
    owner = moment.insect
    this_run = (owner, reaction.id, for_whom)
    scene.count_work(1, owner, reaction.name)
    if scene.chain.has_seen(this_run) or not _can_answer(scene, moment):
        return
    if not is_ready(scene, owner, reaction):
        return
    victims = _victims(scene, reaction, moment)
    places = pick_places(scene, owner, reaction) if reaction.target == "places" else []
    if not (victims or places) or not use(scene, owner, reaction):
        return
    scene.chain.note(this_run)
    has_risen = moment.when == "dies" and reaction.revives and revive(scene, owner)
    strike(scene, owner, reaction.answering(moment.damage, moment.excess), victims, places)
    if has_risen:
        armor = esper.component_for_entity(owner, Armor)
        armor.points = max(1, armor.points)


def _can_answer(scene: Scene, moment: Moment) -> bool:
    """One who has left the board still answers what happened to it, but takes no turn and watches no more."""
    return moment.when in _ANSWERED_OFF_THE_BOARD or scene.is_on_board(moment.insect)


def _victims(scene: Scene, reaction: NamedReaction, moment: Moment) -> list[int]:
    owner = moment.insect
    if reaction.target is None:
        return choose_victims(scene, owner, reaction)
    if reaction.target == "places":
        return []
    if reaction.target == "self" and not is_an_insect(owner):
        return [owner]
    named = _named(scene, reaction, moment)
    victims = (victim for insect in named for victim in redirected(scene, owner, reaction, insect))
    return list(dict.fromkeys(victims))


def _named(scene: Scene, reaction: NamedReaction, moment: Moment) -> list[int]:
    """Its tags test the other one, or its owner if the moment has none. Watching has tested them already."""
    owner = moment.insect
    if reaction.target == "opponent":
        return list(filter(is_an_insect, moment.opponents))
    others = [other for other in filter(is_an_insect, moment.others) if other != owner]
    if moment.when not in WATCHED and reaction.is_choosy:
        tested = others if moment.others or reaction.target == "other" else [owner]
        others = [insect for insect in tested if is_fair_game(scene, owner, reaction, insect)]
        if not others:
            return []
    return [owner] if reaction.target == "self" else others
