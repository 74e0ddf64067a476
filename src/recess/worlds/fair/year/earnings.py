"""What gifts and stages bring in, and the news of it."""

from recess.content.catalog import Content
from recess.content.definitions.years.term import Term
from recess.state.colony import ColonyState
from recess.state.mountain import MountainState
from recess.state.yard import YardState
from recess.text import counted, listed
from recess.worlds.fair.hand_in import food_for, own_grade
from recess.worlds.fair.kit import Member
from recess.worlds.fair.year.draws import draw_gift
from recess.worlds.fair.year.week import Gift, SchoolWeek

_BAD_ENDINGS = {"dry": "Nothing comes home from the dark.", "wumpus": "Nothing comes home but the hunter."}


def receive(content: Content, week: SchoolWeek, gift: Gift) -> None:
    reward = content.rewards[gift.reward]
    week.money += reward.money
    week.hearts_lost = max(0, week.hearts_lost - reward.hearts)
    week.stash += gift.trash
    week.stickers += gift.stickers
    week.ants += tuple(map(Member, gift.ants))


def after_recess(term: Term, week: SchoolWeek, yard: YardState) -> None:
    grade = own_grade(yard)
    best_in_class = yard["outcome"] == "won" and grade > 0
    food = food_for(grade, term.food_per_grade)
    week.write(grade=grade, best_in_class=best_in_class, food=food)
    week.stash += week.today.kept
    week.news = f"Your grade buys {food} food."
    if best_in_class and term.prize:
        week.money += term.prize
        week.news = f"{week.news} Top of the class: {term.prize} lunch money!"


def after_mountain(content: Content, term: Term, week: SchoolWeek, mountain: MountainState) -> None:
    expedition = mountain["expedition"]
    assert expedition, "that is checked on loading"
    week.write(ending=expedition["ending"], wumpuses=expedition["shot"])
    if bad_news := _BAD_ENDINGS.get(expedition["ending"] or ""):
        lost = min(expedition["rescue"], week.hearts(term) - 1)
        week.hearts_lost += lost
        week.news = f"{bad_news} The worry costs the queen {counted(lost, 'heart')}." if lost else bad_news
        return
    money_before = week.money
    things = []
    rng = week.rng("finds")
    for find in expedition["bag"]:
        gift = draw_gift(content, week, find, rng)
        receive(content, week, gift)
        things += _names_in(content, gift)
    if week.money > money_before:
        things.append(f"{week.money - money_before} lunch money")
    week.news = f"In the bag: {listed(things)}." if things else "The bag is empty."


def after_night(term: Term, week: SchoolWeek, night: ColonyState) -> None:
    lost = week.hearts(term) - night["hearts"]
    bees = sum(night["beaten"].values())
    bosses = night["beaten"].get(week.boss or "", 0)
    pay = pay_for(term, night)
    week.hearts_lost += lost
    week.money += pay
    week.write(night=night["outcome"], hearts_lost=lost, bees=bees, bosses=bosses)
    cost = f"It cost {counted(lost, 'heart')}." if lost else "None got through."
    week.news = f"{counted(bees, 'bee')} beaten, for {pay} lunch money. {cost}"


def pay_for(term: Term, night: ColonyState) -> int:
    return term.pay * sum(night["beaten"].values())


def _names_in(content: Content, gift: Gift) -> list[str]:
    hearts = content.rewards[gift.reward].hearts
    return [
        *(content.trash[id].name for id in gift.trash),
        *(f"the sticker {content.stickers[id].name}" for id in gift.stickers),
        *(content.ants[id].name for id in gift.ants),
        *([counted(hearts, "heart")] if hearts else []),
    ]
