from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.views.dials import CustomGame, Dial, DialOption, number_dial

_WATER = [
    DialOption("none", 0),
    *(DialOption(f"1 place in {moat}", moat) for moat in (5, 4, 3, 2)),
    DialOption("nearly all", 1),
]


class CustomColony(CustomGame):
    def __init__(self, content: Content) -> None:
        first_level = content.level(content.titles(("colony",))[0])
        assert isinstance(first_level, Colony)
        hives = [
            DialOption(content.level(title).name, title.removeprefix("colony."))
            for title in content.free_levels("colony") or content.listed(("colony",)) or content.titles(("colony",))
        ]
        classic = [id for id in first_level.ants or () if f"ant.{id}" not in content.hidden]
        rosters = [DialOption("the classic ones", classic)] if classic else []
        rosters.append(DialOption("all", content.offered("ant")))
        self._by_key: dict[str, Dial[object]] = {
            "tunnels": number_dial("Tunnels", range(1, 11), usual=3),
            "length": number_dial("Length", (3, 4, 5, 6, 8, 10, 12, 16, 20, 30), usual=8),
            "moat": Dial("Water", _WATER),
            "food": number_dial("Food", (0, 2, 4, 6, 10, 20, 50, 100, 500), usual=10),
            "waves": Dial("Hive", hives),
            "ants": Dial("Ants", rosters),
        }

    def dials(self) -> list[Dial[object]]:
        return list(self._by_key.values())

    def overrides(self) -> dict[str, object]:
        return {"map": False, **{key: dial.value for key, dial in self._by_key.items()}}
