"""What the mountain's screen says: the hunter's remarks, the help and the verdict."""

from collections.abc import Mapping

from recess.bots.advice import Hint
from recess.content.catalog import Content
from recess.content.definitions.mountain import Mountain
from recess.content.words.expeditions import bag_in_words, stakes_in_words
from recess.state.mountain import ExpeditionState, MountainState
from recess.text import counted
from recess.views.kit.geometry import Point
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import CORAL, GOLD, LIME
from recess.views.kit.svg import part
from recess.views.mountain.hunt import HuntPosition, par_of
from recess.views.play.dialogs import HelpRow
from recess.views.play.verdict import Verdict

_PYRAMID_CLUES = (
    HelpRow(
        "stench",
        "Stench counts the Wumpuses in the rooms that touch a room, through rock too. Point at one to see which.",
    ),
    HelpRow("echo", "Echo counts the tunnels to the scales. Walking back up is free."),
)
_TREE_CLUES = (
    HelpRow("stench", "Walking back up is free, so if a room smells you can try another way."),
    HelpRow("echo", "A ringing means that the scales are one room further down."),
)


def remark(hunt: HuntPosition, *, marking: bool, aiming: bool) -> str:
    if hunt.ending == "left":
        return "That will do for today."
    if hunt.ending == "dry":
        return "Who turned the light out?"
    if hunt.is_over:
        return "The golden scales!" if hunt.state["outcome"] == "won" else "Oh. It was this room."
    if marking:
        return "Pick a room: once to flag it, twice to tick it."
    if aiming:
        return "Pick an open room to shoot at."
    if hunt.expedition and hunt.expedition["oil"] == 1:
        return "One drop left. More oil, the scales, or home?"
    return _remark_in_a_pyramid(hunt) if hunt.is_pyramid else _remark_in_a_tree(hunt)


def hint_tip(hunt: HuntPosition) -> str:
    return "Names a good move, and says why." if hunt.expedition else "Names the next safe room, and says why."


def help_rows(keys: Keymap, hunt: HuntPosition) -> list[HelpRow]:
    if hunt.expedition:
        return _expedition_help(keys, stakes_in_words(hunt.expedition))
    key = keys.label
    clues = _PYRAMID_CLUES if hunt.is_pyramid else _TREE_CLUES
    watching = f"Watch a hunter ({key('bot')}) to see a stack, a queue or luck at work. Only Logic has a nose."
    return [
        HelpRow("down", f"Click a room with a dashed rim, or choose it with the arrow keys and {key('confirm')}."),
        *clues,
        HelpRow("flag", f"A right click or {key('mark')} flags a room, then ticks it. {key('hint')} gives a hint."),
        HelpRow("robot", watching),
    ]


def verdict(state: MountainState, content: Content, missed_clue: Hint | None, centres: Mapping[int, Point]) -> Verdict:
    here = centres[state["hunter"]["room"]]
    expedition = state["expedition"]
    if missed_clue:
        title = "The Wumpus got us, and the bag!" if expedition else "The Wumpus got us!"
        evidence = [centres[room] for room in missed_clue.places]
        return Verdict(title, CORAL, missed_clue.why, part("bodies/wumpus"), cause=here, evidence=evidence)
    if expedition and expedition["ending"] != "scales":
        return _verdict_without_scales(content, expedition, state["at"], here)
    if expedition:
        story = f"Found in the {state['at']}. {bag_in_words(content, expedition)}"
    elif state["pyramid"]:
        entered, par, _ = par_of(state)
        story = f"Found in the {state['at']}, after {counted(entered, 'room')}. Par is {par}."
    else:
        story = f"Found after {counted(len(state['visited']), 'room')}. The path is {', '.join(state['path'][-12:])}."
    return Verdict("The golden scales!", GOLD, story, part("icons/scales"), cause=here)


def size_of(level: Mountain) -> str:
    rooms = counted(level.pyramid.rooms if level.pyramid else len(level.names), "room")
    wumpuses = level.pyramid.wumpuses if level.pyramid else len(level.wumpuses)
    if wumpuses == 0:
        return rooms
    return f"{rooms}, 1 Wumpus" if wumpuses == 1 else f"{rooms}, {wumpuses} Wumpuses"


def _expedition_help(keys: Keymap, stakes: str) -> list[HelpRow]:
    key = keys.label
    return [
        HelpRow("lantern", f"Click a dashed room, or use the arrows and {key('confirm')}. It burns 1 oil."),
        HelpRow("stench", "Stench counts the Wumpuses in touching rooms. Below a 0, empty rooms light up for free."),
        HelpRow("echo", "Echo counts the tunnels to the scales. Walking back up is free."),
        HelpRow("purse", "Enter a room to take its find. A Wumpus may be sitting on it."),
        HelpRow("arrow", f"Shoot ({key('remover')}) makes an open room safe. A dead Wumpus still smells."),
        HelpRow("up", f"Leave ({key('hand-in')}) keeps all. A Wumpus or a dry lantern loses {stakes}."),
        HelpRow("flag", f"A right click or {key('mark')} flags a room. {key('hint')} gives a hint."),
    ]


def _verdict_without_scales(content: Content, expedition: ExpeditionState, room: str, here: Point) -> Verdict:
    if expedition["ending"] == "dry":
        story = f"The last drop went on the {room}, and the scales were not there. The bag is lost in the dark."
        return Verdict("The lantern ran dry!", CORAL, story, part("icons/night"), cause=here)
    story = f"The scales can stay where they are. {bag_in_words(content, expedition)}"
    return Verdict("Home in one piece", LIME, story, part("icons/bundle"), cause=here, is_modest=True)


def _remark_in_a_pyramid(hunt: HuntPosition) -> str:
    here = hunt.here
    if here["near_scales"]:
        return "Echo 1! The scales are one tunnel away."
    echo_above = None if here["parent"] is None else hunt.rooms[here["parent"]]["echo"]
    if here["echo"] is not None and echo_above is not None and here["echo"] > echo_above:
        return "The echo rose, so the scales are not down here."
    return "Something next door needs a bath." if here["stench"] else "No stench. All that touches this room is safe."


def _remark_in_a_tree(hunt: HuntPosition) -> str:
    here = hunt.here
    if here["stench"]:
        return "A Wumpus below, and the scales too!" if here["near_scales"] else "Yuck! A Wumpus is just below."
    if here["near_scales"]:
        return "The scales are just below!"
    return "Nothing smells. Which way down?" if hunt.onward else "A dead end. Pick another dashed room."
