from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.saves.session import Session
from recess.saves.shelf import Shelf, counts
from recess.text import listed
from recess.views.play.dialogs import HelpRow


def help_rows(level: Fair) -> list[HelpRow]:
    undo = "This is practice, so undo is free." if level.practice else "Undo cannot take back what you have seen."
    return [
        HelpRow("sun", "At recess, your grade is tonight's food, and you keep the trash that you hand in."),
        HelpRow("lantern", "In the mountain, fetch finds and the scales, and leave before the oil runs out."),
        HelpRow("wrench", "In the evening, fit trash to your ants, and spend lunch money in the swap shop."),
        HelpRow("life", "At night, hold out until dawn. Each bee that gets through takes one of the week's hearts."),
        HelpRow("eye", undo),
    ]


def footnotes(content: Content, session: Session, shelf: Shelf) -> list[str]:
    """Under the judges' marks: which week it was, and what it has opened."""
    game = session.game
    which = f"{game.definition.name}, seed {game.seed}"
    if not counts(session):
        return [which, "This week was for practice, and opens nothing."]
    if game.outcome != "won":
        return [which, "It is on the shelf. The next week will be quite different."]
    assert isinstance(game.definition, Fair)
    opened = shelf.just_opened(content, game.definition)
    return [which, f"Now open: {listed(opened)}!" if opened else "It is on the shelf, with its ribbon."]
