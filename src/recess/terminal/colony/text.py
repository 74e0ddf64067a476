from collections.abc import Iterable, Iterator, Sequence

from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.content.words.challenges import challenge_progress
from recess.content.words.states import is_won_at_dawn, level_rules
from recess.engine.events import Event
from recess.game import Game
from recess.state import as_colony
from recess.state.colony import CardState, ColonyState, PromptState, WaveState
from recess.terminal.colony.board import board_lines, intent_lines
from recess.terminal.colony.events import event_lines
from recess.terminal.lookup import about
from recess.terminal.text import WorldText
from recess.text import counted


class ColonyText(WorldText):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game.definition, Colony)
        self._hearts = game.definition.hearts
        """As the report last saw them."""
        self._before: ColonyState | None = None
        """The position in which the last move was typed."""

    @property
    def controls(self) -> str:
        state = as_colony(self.game.state())
        evict = ' "evict TUNNEL PLACE" to take out a guest,' if "evict" in state else ""
        moves = f'Type "ANT TUNNEL PLACE" to deploy, "remove TUNNEL PLACE",{evict} or nothing to end the turn.'
        lookup = '"about NAME" explains an ant, a bee, trash, a status or a ground.'
        return " ".join([moves, lookup, *level_rules(state)])

    def opening(self, player: str) -> Iterable[str]:
        return [f"{self.game.definition.name}, seed {self.game.seed}, played by {player}"]

    def progress(self, move: str, events: Sequence[Event]) -> Iterator[str]:
        if move.strip().lower() != "end":
            yield f"Turn {self.game.turn}: {move}"
        if self._hearts is not None:
            hearts = as_colony(self.game.state())["hearts"]
            if hearts != self._hearts:
                yield f"Hearts: {hearts}"
            self._hearts = hearts

    def closing(self) -> Iterator[str]:
        state = as_colony(self.game.state())
        yield from board_lines(self.game.content_in_play, state)
        yield f"{_verdict(state)} after {counted(self.game.turn, 'turn')}."

    def position(self) -> Iterator[str]:
        state = as_colony(self.game.state())
        yield "   ".join(_counters(state))
        if state["waves"]:
            turn = state["waves"][0]["turn"]
            waves = [wave for wave in state["waves"] if wave["turn"] == turn]
            squads = ", ".join(_squad(wave, state) for wave in waves)
            yield f"Next wave, at the end of turn {turn}: {squads}"
        yield from board_lines(self.game.content_in_play, state)
        yield from intent_lines(self.game, state)
        cards = (f"{card['kind']} ({_terms(self.game.content_in_play, card)})" for card in state["cards"])
        yield "Ants: " + ", ".join(cards)
        if state["owned"]:
            yield "Owned: " + ", ".join(trash["kind"] for trash in state["owned"])
        if challenge := state["challenge"]:
            missed = " (missed)" if challenge["excess"] else ""
            yield f"Challenge: {challenge['text']}{missed}. {challenge_progress(challenge)}."
        if state["prompt"]:
            yield _prompt_line(state["prompt"])

    def describe_events(self, events: list[Event]) -> Iterable[str]:
        after = as_colony(self.game.state())
        return event_lines(self.game.content_in_play, self._before or after, after, events)

    def look_up(self, typed: str) -> list[str]:
        return about(self.game.content_in_play, as_colony(self.game.state()), typed)

    def moves_for(self, typed: str) -> list[str]:
        self._before = as_colony(self.game.state())
        words = typed.lower().split()
        if len(words) == 3 and words[0] not in ("deploy", "remove", "evict"):
            return [f"deploy {typed}"]
        return [typed or "end"]


def _counters(state: ColonyState) -> Iterator[str]:
    yield f"Turn {state['turn']}"
    income = f" +{state['income']}" if state["income"] else ""
    yield f"Food {state['food']}{income}" + ("" if state["larder"] is None else f" (keeps {state['larder']})")
    yield f"In the hive {state['hive']}"
    if "hearts" in state:
        yield f"Hearts {state['hearts']}"
    if state["dawn"]:
        yield f"Dawn in {state['dawn'] - state['turn']}"


def _verdict(state: ColonyState) -> str:
    if state["outcome"] == "won":
        return "The colony won at dawn," if is_won_at_dawn(state) else "The colony won"
    if state["outcome"] == "lost":
        return "The colony lost its last heart" if state.get("hearts") == 0 else "The colony lost"
    return "The game is still open"


def _squad(wave: WaveState, state: ColonyState) -> str:
    place = f" at place {wave['place']}" if wave["place"] < len(state["map"][0]) - 1 else ""
    return f"{wave['count']} {wave['kind']} in tunnel {wave['tunnel']}{place}"


def _terms(content: Content, card: CardState) -> str:
    terms = [str(card["cost"]) if card["left"] is None else f"{card['left']} left"]
    if content.ants[card["kind"]].has("trick"):
        terms.append("trick")
    if card["ready_in"]:
        terms.append(f"ready in {card['ready_in']}")
    return ", ".join(terms)


def _prompt_line(prompt: PromptState) -> str:
    if deploy := prompt["deploy"]:
        return f"{prompt['say']} Type: {deploy['ant']} {deploy['tunnel']} {deploy['place']}"
    return prompt["say"]
