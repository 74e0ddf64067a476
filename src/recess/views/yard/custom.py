from recess.content.catalog import Content
from recess.views.dials import CustomGame, Dial, DialOption, number_dial

_BELL: dict[str, object] = {"revealed": True, "bell": 60, "legs": 2, "iq": 20}
_RULES: list[DialOption[dict[str, object]]] = [
    DialOption("classic", {}),
    DialOption("beat the bell", _BELL),
    DialOption("two players", _BELL | {"players": 2}),
]
_RIVALS_PLAY: list[DialOption[str | bool]] = [
    DialOption("their own way", False),
    *(DialOption(bot, bot) for bot in ("random", "nearest", "value", "planner")),
]


class CustomYard(CustomGame):
    def __init__(self, content: Content) -> None:
        ids = content.shown("classmate") or content.classmates  # Somebody has to play.
        people = [DialOption(content.classmates[id].name, id) for id in ids]
        rivals: list[DialOption[str | None]] = [DialOption("nobody", None), *people]
        self._size = number_dial("Size", (8, 10, 12, 16, 20, 30, 40, 60), usual=20)
        self._litter = number_dial("Litter", (1, 2, 5, 10, 20, 40), usual=5, unit="%")
        self._rules = Dial("Rules", _RULES)
        self._rivals_play = Dial("Rivals play", _RIVALS_PLAY)
        self._seats: list[Dial[str | None]] = [
            Dial("You", people),
            Dial("Rival 1", rivals, chosen=min(2, len(people))),
            Dial("Rival 2", rivals),
            Dial("Rival 3", rivals),
        ]

    def dials(self) -> list[Dial[object]]:
        return [self._size, self._litter, self._rules, self._rivals_play, *self._seats]

    def overrides(self) -> dict[str, object]:
        return {
            "map": False,
            "size": self._size.value,
            "litter": self._litter.value,
            **self._rules.value,
            "rivals": self._rivals_play.value,
            "classmates": [seat.value for seat in self._seats if seat.value],
        }
