"""What the yard's screen says: the help and the verdict."""

from recess.content.catalog import Content
from recess.state.yard import YardState
from recess.text import counted
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import CORAL, GOLD
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.play.dialogs import HelpRow
from recess.views.play.verdict import Exhibit, Verdict

_ABOUT_THE_BELL = "A project that comes after the bell counts half. Dots show where a rival is heading."
_ABOUT_MINES = "A number counts the mines in the eight cells around it. One costs time and your best item."


def help_rows(content: Content, state: YardState, keys: Keymap, *, has_bot: bool) -> list[HelpRow]:
    key = keys.label
    names = [classmate["name"] for classmate in state["classmates"]]
    teacher = state["teacher"]
    steering = f"Steer {names[0]} with the arrow keys, or click a cell to walk there. {key('pass')} waits."
    rows = [HelpRow("next", steering)]
    if state["players"] > 1:
        ways = ", ".join(key(f"second-{way}") for way in ("up", "left", "down", "right"))
        rows.append(HelpRow("players", f"Steer {names[1]} with {ways}. {key('second-pass')} waits."))
    when_full = "you swap, or walk on" if state["swaps"] else "the cheapest item goes"
    rows.append(HelpRow("help", f"{_about_finds(state, keys)} With full pockets {when_full}."))
    to_the_desk = f"Go in by the door and stand on a star at {teacher['name']}'s desk."
    rows.append(HelpRow("star", f"{to_the_desk} Hand in ({key('hand-in')}) walks there."))
    if state["bell"]:
        rows.append(HelpRow("bell", _ABOUT_THE_BELL))
    if state["minefield"]:
        rows.append(HelpRow("mine", _ABOUT_MINES))
    if abilities := content.teachers[teacher["kind"]].abilities():
        about_teacher = f"{teacher['name']}: {' '.join(abilities)}"
        if teacher["watched"]:
            about_teacher += " The red cells show where."
        rows.append(HelpRow("whistle", about_teacher))
    about_bot = f", and {key('bot')} lets a bot play for you" if has_bot else ""
    rows.append(HelpRow("bulb", f"{key('hint')} gives a hint{about_bot}."))
    return rows


def verdict(content: Content, state: YardState) -> Verdict:
    winner = next(classmate for classmate in state["classmates"] if classmate["winner"])
    winners = " and ".join(state["winners"])
    legs = state["leg"]["of"]
    length = f"over {legs} legs" if legs > 1 else f"after {counted(state['turn'], 'round')}"
    story = f"The MOST INTELLIGENT STUDENT AWARD goes to {winners}, with a grade of {winner['total']:.2f} {length}."
    story += _about_a_loser(state)
    project = [
        Exhibit(portrait(content, "trash", item["kind"]), item["name"], item["value"]) for item in winner["pockets"]
    ]
    face = portrait(content, "classmate", winner["kind"])
    if state["outcome"] != "won":
        return Verdict("Out-scienced", CORAL, story, face, exhibits=project)
    if state["players"] > 1:
        return Verdict(f"{winners} won!", GOLD, story, face, exhibits=project)
    return Verdict("Top of the class!", GOLD, story, part("icons/award"), exhibits=project)


def _about_finds(state: YardState, keys: Keymap) -> str:
    if any(trash["kind"] for trash in state["litter"]):
        return (
            "Trash shows its value. What lowers your IQ raises your grade. "
            f"Point at a piece, or press {keys.label('page-on')}, to read about it."
        )
    return "A heap is a surprise, and some things get eaten."


def _about_a_loser(state: YardState) -> str:
    """The player, or else the best of the rest."""
    player = state["classmates"][0]
    losers = [classmate for classmate in state["classmates"] if not classmate["winner"]]
    if not losers:
        return ""
    loser = player if player in losers else max(losers, key=lambda classmate: classmate["total"])
    got = "was late and got" if loser["late"] else "got"
    return f" {loser['name']} {got} {loser['total']:.2f}."
