from collections.abc import Iterable, Iterator

from recess.game import Game
from recess.terminal.text import WorldText


class MountainText(WorldText):
    controls = "Type the number or the name of an open room."

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._told = 0

    def opening(self, player: str) -> Iterable[str]:
        return [f"Hunter's name: {player}", "Hunter's report:"]

    def closing(self) -> Iterable[str]:
        """The lines of the report that have not been shown yet."""
        report: list[str] = self.game.state()["report"]
        untold, self._told = report[self._told :], len(report)
        return untold

    def position(self) -> Iterator[str]:
        yield from self.closing()
        rooms = self.game.state()["rooms"]
        above = {f"enter {room['name']}": rooms[room["parent"]] for room in rooms if room["status"] == "open"}
        for number, move in enumerate(self.game.moves(), 1):
            clues = ", which smells" * above[move]["stench"] + ", near the scales" * above[move]["near_scales"]
            yield f"{number:3}. {move.removeprefix('enter ')} (below the {above[move]['name']}{clues})"

    def understand(self, typed: str) -> list[str]:
        numbered = {str(number): move for number, move in enumerate(self.game.moves(), 1)}
        return [numbered.get(typed) or (typed if typed.lower().startswith("enter ") else f"enter {typed}")]
