"""What the colony's screen says: the help and the verdict."""

from recess.content.catalog import Content
from recess.state.colony import ColonyState
from recess.text import counted
from recess.views.colony.actors import Actor
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import CORAL, GOLD
from recess.views.play.dialogs import HelpRow
from recess.views.play.verdict import Verdict


def help_rows(keys: Keymap) -> list[HelpRow]:
    key = keys.label
    return [
        HelpRow("food", f"Pick a card: click it, or press {key('card-1')} to {key('card-9')}. Most ants cost food."),
        HelpRow("plus", f"Click a place to deploy there, or use the arrow keys and {key('confirm')}."),
        HelpRow("remover", f"The remover ({key('remover')}) takes an ant away again."),
        HelpRow("play", f"{key('pass')} ends the turn. Auto-play ({key('auto')}) ends one every 3 seconds."),
        HelpRow("bulb", f"Stuck? {key('hint')} asks the planner for a hint. In a campaign, that costs the third star."),
        HelpRow(
            "skull", "The forecast marks who will be hit and who will fall. A question mark means that luck decides."
        ),
    ]


def verdict(
    content: Content, state: ColonyState, queen: str, culprit: Actor | None, best_to_beat: int | None
) -> Verdict:
    """`queen` is her picture. `best_to_beat` is None if this game does not count toward the best."""
    turns = counted(state["turn"], "turn")
    if state["outcome"] == "won":
        return Verdict("The colony stands!", GOLD, f"Every bee was beaten in {turns}.", queen)
    if state["endless"]:
        return Verdict(f"You lasted {turns}", CORAL, _about_the_best(state["turn"], best_to_beat), queen)
    if culprit:
        story = f"One {content.bees[culprit.insect['kind']].name} reached the queen after {turns}."
        return Verdict("The bees got through", CORAL, story, culprit.picture, cause=(culprit.end.x, culprit.end.y))
    return Verdict("The siege outlasted you", CORAL, f"After {turns} there were still bees about.", queen)


def _about_the_best(turns: int, best: int | None) -> str:
    if best is None:
        return "This game does not count toward your best."
    return "A new best!" if turns > best else f"Your best is {best}."
