"""Play at a prompt. The end of input quits."""

from pathlib import Path

from recess.bots.advice import Hint
from recess.bots.hints import hint_for
from recess.content.catalog import Content
from recess.content.problems import BadRequest
from recess.game import Game, IllegalMove
from recess.saves.profile import Profile
from recess.saves.session import Disagreement, Session
from recess.terminal import text_for
from recess.terminal.text import WorldText, complain, say

_QUIT = ("q", "quit", "exit")


def choose_and_play(content: Content, profile: Profile) -> None:
    levels = {str(number): title for number, title in enumerate(content.listed(), 1)}
    while True:
        say(f"{number:>3}. {title:<20} {content.level(title).name}" for number, title in levels.items())
        if unfinished := profile.to_continue():
            say([f"  c. continue {unfinished[1].name}, {unfinished[1].whereabouts}"])
        _report(profile)
        if (typed := _ask("Which level (q quits)? ")) is None:
            return
        file = unfinished[0] if unfinished and typed.lower() in ("c", "continue") else None
        try:
            session = profile.open(file, resume=True) if file else Session(Game(content, levels.get(typed, typed)))
        except BadRequest as error:
            say(problem.message for problem in error.problems)
            continue
        if session and not play(session, profile, file):
            return


def play(session: Session, profile: Profile, file: Path | None = None) -> bool:
    """False if the player left before the end."""
    game, text, autosave = session.game, text_for(session.game), profile.autosave(session.game, file)
    text.notes, hint = session.notes, Hint([])
    say([f"{game.definition.name} (seed {game.seed})", *_help(text), "", *text.position()])
    while not game.outcome:
        if (typed := _ask("> ")) is None:
            return False
        if typed.lower() in ("help", "?"):
            say(_help(text))
        elif typed.lower() == "hint":
            hint = hint_for(game, hint.plan)
            say([f"Hint: {', '.join(hint.moves)}. {hint.why}".strip()])
            session.help.add("hint")
            autosave.keep(session)
        elif _attempt(session, text, typed):
            autosave.keep(session)
            _report(profile)
            say([] if game.outcome else ["", *text.position()])
    say(["", *text.closing(), f"You {game.outcome}.", ""])
    return True


def _help(text: WorldText) -> list[str]:
    return [
        text.game.stage().goal,
        text.controls,
        'Also: "undo", "redo", "hint", "help" and "quit". Every move is saved.',
    ]


def _attempt(session: Session, text: WorldText, typed: str) -> bool:
    """Do what was typed, up to the first refusal, and say whether anything changed."""
    game, before = session.game, session.at
    try:
        if text.annotate(typed):
            return True
        if typed.lower() in ("undo", "redo"):
            session.undo() if typed.lower() == "undo" else session.seek(session.at + 1)
            say([f"There is nothing to {typed.lower()}."] * (session.at == before))
            return session.at != before
        for move in text.understand(typed):
            say(text.news(session.play(move)))
            while game.spectating:
                say(text.news(session.play(game.moves()[0])))
            if game.stage().outcome:
                break
    except (IllegalMove, Disagreement) as refusal:
        say([str(refusal)])
    return session.at != before


def _report(profile: Profile) -> None:
    profile.writer.finish()
    while profile.writer.messages:
        complain([profile.writer.messages.popleft()])


def _ask(prompt: str) -> str | None:
    try:
        typed = input(prompt).strip()
    except EOFError:
        print()
        return None
    return None if typed.lower() in _QUIT else typed
