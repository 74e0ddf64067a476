"""Play at a prompt. The end of input quits."""

from collections.abc import Callable

from recess.content.catalog import Content
from recess.content.problems import BadRequest
from recess.game import Game, IllegalMove
from recess.terminal import text_for
from recess.terminal.text import WorldText, say

_QUIT = ("q", "quit", "exit")


def choose_and_play(content: Content, start: Callable[[str], Game]) -> None:
    levels = {str(number): title for number, title in enumerate(content.titles(), 1)}
    while True:
        say(f"{number:>3}. {title:<20} {content.level(title).name}" for number, title in levels.items())
        if (typed := _ask("Which level (q quits)? ")) is None:
            return
        try:
            if not play(start(levels.get(typed, typed))):
                return
        except BadRequest as error:
            say(problem.message for problem in error.problems)


def play(game: Game) -> bool:
    """False if the player left before the end."""
    text = text_for(game)
    help_lines = [game.goal, text.controls, 'Type "help" to see this again, or "quit".']
    say([f"{game.definition.name} (seed {game.seed})", *help_lines, "", *text.position()])
    while not game.outcome:
        if (typed := _ask("> ")) is None:
            return False
        if typed.lower() in ("help", "?"):
            say(help_lines)
        elif _attempt(text, text.understand(typed)) and not game.outcome:
            say(["", *text.position()])
    say(["", *text.closing(), f"You {game.outcome}.", ""])
    return True


def _attempt(text: WorldText, moves: list[str]) -> bool:
    """Play moves until one is refused, and say whether any was played."""
    game = text.game
    before = len(game.history)
    try:
        for move in moves:
            say(text.news(game.apply(move)))
            while game.spectating:
                say(text.news(game.apply(game.moves()[0])))
            if game.outcome:
                break
    except IllegalMove as refusal:
        say([str(refusal)])
    return len(game.history) > before


def _ask(prompt: str) -> str | None:
    try:
        typed = input(prompt).strip()
    except EOFError:
        print()
        return None
    return None if typed.lower() in _QUIT else typed
