"""Play at a prompt. The end of input quits."""

from pathlib import Path

from recess.bots.advice import Hint
from recess.bots.hints import hint_for
from recess.content.catalog import Content
from recess.content.problems import BadRequest, TooMuchWork
from recess.game import Game, IllegalMove
from recess.saves.profile import Profile
from recess.saves.session import SEEN, Disagreement, Session
from recess.terminal import text_for
from recess.terminal.output import print_errors, print_lines
from recess.terminal.text import WorldText

_QUIT = ("q", "quit", "exit")


def choose_and_play(content: Content, profile: Profile) -> None:
    levels = {str(number): title for number, title in enumerate(content.listed(), 1)}
    while True:
        print_lines(f"{number:>3}. {title:<20} {content.level(title).name}" for number, title in levels.items())
        last_file = None
        if unfinished := profile.to_continue():
            last_file, save = unfinished
            print_lines([f"  c. continue {save.name}, {save.whereabouts}"])
        _print_file_messages(profile)
        typed = _ask("Which level (q quits)? ")
        if typed is None:
            return
        file = last_file if typed.lower() in ("c", "continue") else None
        try:
            session = profile.open(file, resume=True) if file else Session(Game(content, levels.get(typed, typed)))
        except BadRequest as error:
            print_lines(problem.message for problem in error.problems)
            continue
        if session and not play(session, profile, file):
            return


def play(session: Session, profile: Profile, file: Path | None = None) -> bool:
    """False if the player left before the end."""
    game = session.game
    text = text_for(game)
    text.notes = session.notes
    autosave = profile.autosave(game, file)
    hint = Hint([])
    print_lines([f"{game.definition.name} (seed {game.seed})", *_help(text), "", *text.position()])
    while not game.outcome:
        typed = _ask("> ")
        if typed is None:
            return False
        if typed.lower() in ("help", "?"):
            print_lines(_help(text))
        elif typed.lower() == "hint":
            hint = hint_for(game, hint.plan)
            print_lines(_hint_lines(hint))
            session.help.add("hint")
            autosave.keep(session)
        elif answer := text.look_up(typed):
            print_lines(answer)
        elif _attempt(session, text, typed):
            autosave.keep(session)
            _print_file_messages(profile)
            if not game.outcome:
                print_lines(["", *text.position()])
    print_lines(["", *text.closing(), f"You {game.outcome}.", ""])
    return True


def _hint_lines(hint: Hint) -> list[str]:
    reasons = [f"  {move}: {reason}" for move, reason in zip(hint.moves, hint.reasons, strict=False) if reason]
    return [f"Hint: {', '.join(hint.moves)}. {hint.why}".strip(), *reasons]


def _help(text: WorldText) -> list[str]:
    return [
        text.game.stage().goal,
        text.controls,
        'Also: "undo", "redo", "hint", "help" and "quit". Every move is saved.',
    ]


def _attempt(session: Session, text: WorldText, typed: str) -> bool:
    """Do what was typed, up to the first refusal, and say whether anything changed."""
    before = session.at
    try:
        if text.take_note(typed):
            return True
        if typed.lower() in ("undo", "redo"):
            _undo_or_redo(session, typed.lower())
        else:
            _play_moves(session, text, typed)
    except (IllegalMove, Disagreement, TooMuchWork) as refusal:
        print_lines([str(refusal)])
    return session.at != before


def _undo_or_redo(session: Session, command: str) -> None:
    before = session.at
    if command == "undo":
        if before and not session.game.undoable:
            raise IllegalMove(SEEN)
        session.undo()
    else:
        session.seek(before + 1)
    if session.at == before:
        print_lines([f"There is nothing to {command}."])


def _play_moves(session: Session, text: WorldText, typed: str) -> None:
    game = session.game
    for move in text.moves_for(typed):
        print_lines(text.describe_events(session.play(move)))
        while game.spectating:
            print_lines(text.describe_events(session.play(game.moves()[0])))
        if game.stage().outcome:
            break


def _print_file_messages(profile: Profile) -> None:
    profile.writer.finish()
    while profile.writer.messages:
        print_errors([profile.writer.messages.popleft()])


def _ask(prompt: str) -> str | None:
    try:
        typed = input(prompt).strip()
    except EOFError:
        print()
        return None
    return None if typed.lower() in _QUIT else typed
