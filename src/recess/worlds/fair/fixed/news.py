"""What the stage that has just ended means for the week, in a sentence or two."""

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.text import counted, without_article
from recess.worlds.fair.fixed.week import Page, Week


def news(content: Content, level: Fair, week: Week) -> str:
    if week.phase == "recess":
        return _after_recess(level, week.today)
    if week.phase == "mountain":
        return _after_mountain(content, week)
    return _after_night(level, week)


def _after_recess(level: Fair, today: Page) -> str:
    earned = f"A grade of {today.grade:.2f} earns {today.food} food for tonight"
    if today.best_in_class and level.prize:
        earned += f", {level.prize} of it for being top of the class"
    return f"{earned}. You keep {counted(len(today.kept), 'piece')} of trash."


def _after_mountain(content: Content, week: Week) -> str:
    today = week.today
    if today.found_scales:
        return "One new ant will follow the scales home." if any(week.offers) else "Every ant has joined you already."
    if today.taken:
        taken = without_article(content.trash[today.taken].name)
        return f"There is no recruit today, and the Wumpus keeps your {taken}."
    return "There is no recruit today."


def _after_night(level: Fair, week: Week) -> str:
    is_last = week.day + 1 == len(level.days)
    if week.today.nights[-1] == "won":
        return "The project is ready for the fair." if is_last else "The project lives another day."
    if not week.hearts:
        return "That was your last heart."
    cost = f"That costs a heart, and leaves you {week.hearts}."
    return f"{cost} This night must be won, so refit and try again." if is_last else cost
