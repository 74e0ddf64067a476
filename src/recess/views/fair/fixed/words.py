from recess.content.definitions.fair import Fair
from recess.text import counted
from recess.views.fair import recruiting
from recess.views.play.dialogs import HelpRow

TITLES = {
    "trailhead": ("How deep will you go?", "Find the golden scales, and one of that depth's ants joins your colony."),
    "recruiting": recruiting.TITLES,
}


def help_rows(level: Fair, seed: int) -> list[HelpRow]:
    food = level.food_per_grade
    pieces = counted(level.slots, "piece")
    return [
        HelpRow("sun", f"At recess, each point of your grade is {food} food for the night. You keep what you hand in."),
        HelpRow("mountain", "After school, the golden scales recruit an ant. The Wumpus takes a piece of trash."),
        HelpRow("wrench", f"In the evening, fit trash to your ants as gear. Each kind has room for {pieces}."),
        HelpRow("life", "A lost night costs a heart. The last night must be won."),
        HelpRow("dice", f"This week's seed is {seed}. Whoever plays it gets the same yards, mountains and bees."),
    ]
