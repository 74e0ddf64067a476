"""A yard drawn in text, and all else that bears on the next step."""

from collections.abc import Iterator

from recess.bots.yard import cell_of, steps_to_hand_in
from recess.content.catalog import Content
from recess.content.words.challenges import challenge_progress
from recess.state.yard import YardState, player_in, swap_move, underfoot


def drawing(state: YardState) -> Iterator[str]:
    signs = _signs(state)
    yield "    " + "".join(f"{col:^3}" for col in range(len(state["grid"][0])))
    for row, letters in enumerate(state["grid"]):
        cells = "".join(f"{signs.get((row, col), letter):^3}" for col, letter in enumerate(letters))
        yield f"{row:>2} |{cells.rstrip()}"


def _signs(state: YardState) -> dict[tuple[int, int], str]:
    """Known trash shows what it adds, or ~ if it is eaten. A clue is in brackets, and ! is in the teacher's reach."""
    grid = state["grid"]
    signs = {(row, col): "!" for row, col in state["teacher"]["watched"] if grid[row][col] == "."}
    if field := state["minefield"]:
        signs |= {(row, col): f"({count})" for row, col, count in field["clues"] if grid[row][col] in ".:"}
        for row, col in field["sprung"]:
            signs[row, col] = "*"
    for trash in state["litter"]:
        if trash["kind"]:
            signs[trash["row"], trash["col"]] = "~" if trash["eaten"] else str(trash["value"] + trash.get("bonus", 0))
    if here := cell_of(player_in(state)):
        signs[here] = "@"
    return signs


def bonus_lines(content: Content, state: YardState) -> Iterator[str]:
    for item in player_in(state)["pockets"]:
        if "bonus" in item:
            yield f"In your pockets, {item['name']} is worth {item['value']}, with a bonus of {item['bonus']:+}."
    for trash in state["litter"]:
        if trash["kind"] and "bonus" in trash:
            name = content.trash[trash["kind"]].name
            yield f"At {trash['row']} {trash['col']}, {name} would add {trash['value'] + trash['bonus']} for you."


def swap_lines(content: Content, state: YardState) -> Iterator[str]:
    trash = underfoot(state)
    if trash is None or trash["kind"] is None:
        return
    standing = f"You stand on {content.trash[trash['kind']].name}, worth {trash['value']}."
    if "swaps" not in trash:
        yield f"{standing} Wait, to pick it up."
    elif not trash["swaps"]:
        yield f"{standing} No swap would make room for it."
    else:
        yield f"{standing} Your pockets are full: walk on to leave it, or swap, which takes no time."
    for swap in trash.get("swaps", ()):
        item = player_in(state)["pockets"][swap["pocket"]]
        yield f'  "{swap_move(swap["pocket"])}" puts down {item["name"]}, worth {item["value"]}.'


def circumstances(content: Content, state: YardState) -> Iterator[str]:
    player = player_in(state)
    here = cell_of(player)
    leg = state["leg"]
    if leg["over"]:
        yield f"That was leg {leg['number']} of {leg['of']}. Press Enter for the next, with the starts swapped."
    elif state["bell"] and here:
        steps = steps_to_hand_in(state).get(here)
        yield f"{player['name']} has {player['steps_left']} steps until the bell, and needs {steps} to hand in."
    for rival in state["classmates"]:
        if rival["heading"]:
            row, col = rival["heading"][-1]
            yield f"{rival['name']} is heading for {row} {col}."
    if lesson := state["lesson"]:
        subject = content.subjects[lesson["subject"]].name
        yield f"The subject of the day is {subject}, which counts {lesson['factor']} times."
    if state["minefield"]:
        yield "A (number) counts the mines in the eight cells around it. Only : cells can hold one."
        for row, col, count in state["minefield"]["clues"]:
            if (row, col) == here:
                yield f"Mines around you: {count}."
    if state["players"] > 1:
        yield f"It is {player['name']}'s step."
    if state["teacher"]["watched"]:
        yield "End a step on a ! and the teacher takes your best item."
    if challenge := state["challenge"]:
        yield f"Challenge: {challenge['text']}. {challenge_progress(challenge)}."
    if state["prompt"]:
        yield state["prompt"]["say"]
