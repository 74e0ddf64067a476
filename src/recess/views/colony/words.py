"""What the colony's screen says: the help and the verdict."""

from recess.content.catalog import Content
from recess.content.words.states import is_won_at_dawn, level_rules
from recess.state.colony import ColonyState
from recess.text import counted
from recess.views.colony.culprit import Culprit
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import CORAL, GOLD
from recess.views.play.dialogs import HelpRow
from recess.views.play.verdict import Verdict


def help_rows(keys: Keymap, state: ColonyState, hint_cost: str) -> list[HelpRow]:
    key = keys.label
    rules = level_rules(state)
    evicting = " Pick it twice to evict a guest from its guard." if "evict" in state else ""
    return [
        *([HelpRow("flag", " ".join(rules))] if rules else []),
        HelpRow("food", f"Pick a card: click it, or press {key('card-1')} to {key('card-9')}. Most ants cost food."),
        HelpRow("plus", f"Click a place to deploy there, or use the arrow keys and {key('confirm')}."),
        HelpRow("remover", f"The remover ({key('remover')}) takes an ant away again.{evicting}"),
        HelpRow(
            "play",
            f"{key('pass')} ends the turn, {key('play-on')} plays on to the next decision, {key('auto')} auto-plays.",
        ),
        HelpRow("bulb", f"Stuck? {key('hint')} gives a hint.{hint_cost}"),
        HelpRow(
            "stinger",
            "The sign over a bee is what it will do next, and a skull marks who will fall. "
            "With a question mark, luck decides. Point at a crowd to spread it out.",
        ),
    ]


def verdict(
    content: Content, state: ColonyState, queen: str, culprit: Culprit | None, best_to_beat: int | None
) -> Verdict:
    """`queen` is her picture. `best_to_beat` is None if this game does not count toward the best."""
    turns = counted(state["turn"], "turn")
    if is_won_at_dawn(state):
        return Verdict("Dawn breaks!", GOLD, f"The colony held out for {turns}, and the bees go home to bed.", queen)
    if state["outcome"] == "won":
        return Verdict("The colony stands!", GOLD, f"Every bee was beaten in {turns}.", queen)
    if state["endless"]:
        return Verdict(f"You lasted {turns}", CORAL, _about_the_best(state["turn"], best_to_beat), queen)
    if culprit:
        return _fall(content, state, queen, culprit)
    return Verdict("The siege outlasted you", CORAL, f"After {turns} there were still bees about.", queen)


def _fall(content: Content, state: ColonyState, queen: str, culprit: Culprit) -> Verdict:
    turns = counted(state["turn"], "turn")
    actor = culprit.actor
    heart = f"its {'last' if 'hearts' in state else 'only'} heart"
    title = "The colony lost heart" if culprit.took_a_heart else "The bees got through"
    if actor is None:
        what = f"The colony lost {heart}" if culprit.took_a_heart else "A bee reached the queen"
        return Verdict(title, CORAL, f"{what} after {turns}.", queen)
    side, kind = actor.costume.maker
    deed = f"cost the colony {heart}" if culprit.took_a_heart else "reached the queen"
    story = f"One {content.things(side)[kind].name} {deed} after {turns}."
    return Verdict(title, CORAL, story, actor.costume.picture, cause=(actor.end.x, actor.end.y))


def _about_the_best(turns: int, best: int | None) -> str:
    if best is None:
        return "This game does not count toward your best."
    return "A new best!" if turns > best else f"Your best is {best}."
