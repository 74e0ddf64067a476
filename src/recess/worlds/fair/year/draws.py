"""What a school week draws from its seed."""

from collections.abc import Collection, Sequence

from recess.content.catalog import Content
from recess.content.definitions.years.term import Term
from recess.content.twisting import Twister
from recess.engine.rng import Rng
from recess.worlds.fair.week_world import SEEDS
from recess.worlds.fair.year.week import Gift, SchoolWeek, Shop, Timetable


def draw_week(term: Term, seed: int) -> SchoolWeek:
    return SchoolWeek(
        seed=seed,
        boss=Rng.stream(seed, "boss").pick(term.bosses) if term.bosses else None,
        recruits=_some(term.recruits or (), term.recruits_a_week, Rng.stream(seed, "recruits")),
        trash=_some(term.trash or (), term.trash_a_week, Rng.stream(seed, "trash")),
    )


def draw_timetables(twister: Twister, term: Term, week: SchoolWeek) -> tuple[Timetable, ...]:
    """Yards, rules and gangs are dealt from decks that are shuffled once a week, so they repeat as late as can be."""

    def dealt(pool: Collection[str], name: str, number: int) -> str:
        deck = _some(list(pool), len(pool), Rng.stream(week.seed, name))
        return deck[number % len(deck)]

    draw = twister.plain_night.draw
    assert draw and draw.gangs, "that is checked on loading"
    rng = week.rng("timetables")
    seeds = [rng.below(SEEDS) for _ in range(term.timetables)]
    rewards = _useful(twister.content, _some(term.gifts, len(term.gifts), rng), week)
    timetables = []
    for index, seed in enumerate(seeds):
        number = week.day * term.timetables + index
        timetable = Timetable(
            yard=dealt(term.yards, "yards", number),
            rule=dealt(term.day_rules, "day rules", number) if term.day_rules else None,
            gift=draw_gift(twister.content, term, week, rewards[index % len(rewards)], rng) if rewards else None,
            gang=dealt(draw.gangs, "gangs", number),
            seed=seed,
        )
        timetables.append(timetable)
    return tuple(timetables)


def draw_gift(content: Content, term: Term, week: SchoolWeek, id: str, rng: Rng) -> Gift:
    reward = content.rewards[id]
    return Gift(
        id,
        trash=_some(week.trash, reward.trash, rng),
        stickers=_some(term.stickers or (), reward.stickers, rng, but=week.stickers),
        ants=draw_recruits(week, reward.ants, rng),
    )


def draw_recruits(week: SchoolWeek, count: int, rng: Rng) -> tuple[str, ...]:
    return _some(week.recruits, count, rng, but=[member.kind for member in week.ants])


def draw_shop(term: Term, week: SchoolWeek, restocks: int) -> Shop:
    rng = week.rng(f"stock {restocks}")
    return Shop(
        trash=_some(week.trash, term.shop_trash, rng),
        stickers=_some(term.stickers or (), term.shop_stickers, rng, but=week.stickers),
        restocks=restocks,
    )


def _useful(content: Content, rewards: Sequence[str], week: SchoolWeek) -> list[str]:
    """Each once. Hearts are no gift to one who has lost none."""
    return [id for id in dict.fromkeys(rewards) if week.hearts_lost or not content.rewards[id].hearts]


def _some(pool: Sequence[str], count: int, rng: Rng, but: Collection[str] = ()) -> tuple[str, ...]:
    """The whole pool is shuffled, so that what one player owns does not change the rest of the draw."""
    shuffled = rng.sample(pool, len(pool))
    return tuple(id for id in shuffled if id not in but)[:count]
