"""From the events of a round to the timeline."""

from collections.abc import Sequence

from recess.content.catalog import Content
from recess.engine.events import Affected, Dropped, Event, Found, Graded, Rang, Said, Swapped
from recess.state.yard import YardState
from recess.views.kit.decorations import RISING_TEXT, RisingText
from recess.views.kit.geometry import Point
from recess.views.kit.palette import CORAL, GOLD
from recess.views.kit.portraits import portrait
from recess.views.kit.staging import Maker
from recess.views.kit.timeline import Timeline
from recess.views.yard import tracks
from recess.views.yard.layout import cell_if_present, centre, people_in
from recess.views.yard.minefield import clues_of
from recess.views.yard.tracks import STEP_SECONDS, FlyingItem

_TALLY_SECONDS_AN_ITEM = 0.1
_MOST_TALLIED = 10


class RoundAnimator:
    def __init__(self, timeline: Timeline, content: Content, before: YardState, after: YardState) -> None:
        self._timeline = timeline
        self._content = content
        self._before = before
        self._after = after
        self._points = _points_of_people(before) | _points_of_people(after)
        """Where each is now or, if they have just left, where they were."""

    def animate(self, events: Sequence[Event]) -> None:
        timeline = self._timeline
        for id, start in _points_of_people(self._before).items():
            if start != self._points[id]:
                timeline.add(tracks.STEP, id, 0, STEP_SECONDS, start)
        if timeline.data(tracks.STEP, self._after["classmates"][0]["id"]):
            timeline.sound("step")
        known = clues_of(self._before)
        if any(clue.mines and clue not in known for clue in clues_of(self._after)):
            timeline.sound("beep", 0.1)
        for event in events:
            self._animate(event)

    def _animate(self, event: Event) -> None:
        timeline = self._timeline
        match event:
            case Found() if event.fate != "left":
                self._found(event)
            case Swapped(who=who, kind=kind, pocket=pocket):
                item = self._item(who, kind, "pocketed")._replace(pocket=pocket)
                timeline.add(tracks.FLYING_ITEM, who, 0, 0.6, item, lingers=True)
                timeline.sound("pickup", by=Maker("trash", kind))
            case Dropped(who=who, kind=kind, cause=cause):
                timeline.add(tracks.FLYING_ITEM, who, 0.2, 0.9, self._item(who, kind, "tossed"), lingers=True)
                timeline.sound("whistle" if cause == "confiscated" else "toss", 0.1, by=Maker("trash", kind))
                self._caption(who, f"Lost: {self._content.trash[kind].name}", CORAL, delay=0.5)
            case Affected(who=who, status="dazed"):
                timeline.add(tracks.BLAST, who, 0.1, 0.7, self._points[who], lingers=True)
                timeline.sound("explode", 0.1, lingers=True)
            case Said(who=who, line=line):
                timeline.add(tracks.SPEECH, who, 0.2, 1.8, line, lingers=True)
            case Rang():
                timeline.add(tracks.BELL, 0, 0, 1.2, lingers=True)
                timeline.sound("bell", lingers=True)
            case Graded(who=who):
                self._graded(who)

    def _found(self, event: Found) -> None:
        who = event.who
        trash = Maker("trash", event.kind)
        self._timeline.add(tracks.FLYING_ITEM, who, 0.06, 0.6, self._item(who, event.kind, event.fate), lingers=True)
        if event.fate == "pocketed":
            self._timeline.sound("pickup", 0.06, by=trash)
            self._caption(who, f"+{event.value}", GOLD)
        elif event.fate == "eaten":
            self._timeline.sound("gulp", 0.06, by=trash)
            self._caption(who, f"Ate the {self._content.trash[event.kind].name}!", CORAL)
        else:
            self._timeline.sound("toss", 0.06, by=trash)
            self._caption(who, "No room", CORAL)

    def _graded(self, who: int) -> None:
        classmate = next(each for each in self._after["classmates"] if each["id"] == who)
        tally = _TALLY_SECONDS_AN_ITEM * min(_MOST_TALLIED, len(classmate["pockets"]))
        dialog_follows = self._after["outcome"] or self._after["leg"]["over"]
        self._timeline.add(tracks.LEAVE, who, 0, 0.4, self._points.get(who), lingers=True)
        self._timeline.add(tracks.TALLY, who, 0, tally + 0.01, lingers=True)
        self._timeline.add(tracks.STAMP, who, tally, 0.35, lingers=not dialog_follows)
        self._timeline.sound("grade", tally + 0.3, lingers=True)

    def _item(self, who: int, kind: str, fate: str) -> FlyingItem:
        return FlyingItem(portrait(self._content, "trash", kind), fate, self._points[who])

    def _caption(self, who: int, words: str, color: str, delay: float = 0.1) -> None:
        x, y = self._points[who]
        self._timeline.add(RISING_TEXT, who, delay, 1.0, RisingText(words, color, x, y + 44), lingers=True)


def _points_of_people(state: YardState) -> dict[int, Point]:
    cells = {person["id"]: cell_if_present(person) for person in people_in(state)}
    return {id: centre(*cell) for id, cell in cells.items() if cell}
