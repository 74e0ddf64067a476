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
        album=_some(term.stickers or (), term.stickers_a_week, Rng.stream(seed, "stickers")),
    )


def draw_colony(content: Content, term: Term, week: SchoolWeek, pupil: str) -> list[str]:
    """The kinds of ant that a pupil starts with."""
    first, *others = own = list(dict.fromkeys(content.pupils[pupil].colony))
    rng = Rng.stream(week.seed, f"colony of {pupil}")
    strangers = _some(week.recruits, min(term.swapped_cards, len(others)), rng, but=own)
    gone = _some(others, len(strangers), rng)
    return [first, *(kind for kind in others if kind not in gone), *strangers]


def draw_timetables(twister: Twister, term: Term, week: SchoolWeek) -> tuple[Timetable, ...]:
    """All is dealt from decks that are shuffled once a week, so that nothing repeats before it must."""

    def dealt(pool: Collection[str], name: str, number: int) -> str:
        deck = _some(list(pool), len(pool), Rng.stream(week.seed, name))
        return deck[number % len(deck)]

    draw = twister.plain_night.draw
    assert draw and draw.gangs, "that is checked on loading"
    first_yards = twister.level.first_yards if week.day == 0 else ()
    rules = () if first_yards else term.day_rules
    gifts = _useful(twister.content, term.gifts, week)
    timetables = []
    for number in range(week.day * term.timetables, (week.day + 1) * term.timetables):
        rng = week.rng(f"timetable {number}")
        timetable = Timetable(
            seed=rng.below(SEEDS),
            yard=dealt(first_yards or term.yards, "yards", number),
            rule=dealt(rules, "day rules", number) if rules else None,
            gift=draw_gift(twister.content, week, dealt(gifts, "gifts", number), rng) if gifts else None,
            gang=dealt(draw.gangs, "gangs", number),
        )
        timetables.append(timetable)
    return tuple(timetables)


def draw_gift(content: Content, week: SchoolWeek, id: str, rng: Rng) -> Gift:
    reward = content.rewards[id]
    return Gift(
        id,
        trash=_some(week.trash, reward.trash, rng),
        stickers=_some(week.album, reward.stickers, rng, but=week.stickers),
        ants=draw_recruits(week, reward.ants, rng),
    )


def draw_recruits(week: SchoolWeek, count: int, rng: Rng) -> tuple[str, ...]:
    return _some(week.recruits, count, rng, but=[member.kind for member in week.ants])


def draw_shop(term: Term, week: SchoolWeek, restocks: int) -> Shop:
    rng = week.rng(f"stock {restocks}")
    return Shop(
        trash=_some(week.trash, term.shop_trash, rng),
        stickers=_some(week.album, term.shop_stickers, rng, but=week.stickers),
        restocks=restocks,
    )


def _useful(content: Content, rewards: Sequence[str], week: SchoolWeek) -> list[str]:
    """Hearts are no gift to one who has lost none."""
    return [id for id in rewards if week.hearts_lost or not content.rewards[id].hearts]


def _some(pool: Sequence[str], count: int, rng: Rng, but: Collection[str] = ()) -> tuple[str, ...]:
    """The whole pool is shuffled, so that what one player owns does not change the rest of the draw."""
    shuffled = rng.sample(pool, len(pool))
    return tuple(id for id in shuffled if id not in but)[:count]
