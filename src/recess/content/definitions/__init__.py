"""What each kind of `[kind.id]` table may say. These models are what the rest of the game reads."""

from collections.abc import Mapping

from recess.components.common.layers import ANT, BEE, CLASSMATE, GROUND, HUNTER, STATUS, TEACHER, TRASH
from recess.content.definitions.base import Definition, Level
from recess.content.definitions.colony import Colony
from recess.content.definitions.fair import Fair
from recess.content.definitions.insects import AntWithTraits, BeeWithTraits
from recess.content.definitions.missions import Campaign
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.people import Classmate, Hunter, TeacherWithTraits
from recess.content.definitions.rewards import REWARD, Reward
from recess.content.definitions.statuses import Status
from recess.content.definitions.subjects import SchoolSubject
from recess.content.definitions.terrain import Ground
from recess.content.definitions.themes import THEME, Theme
from recess.content.definitions.trash import TrashWithTraits
from recess.content.definitions.yard import Yard
from recess.content.definitions.years.term import DAY_RULE, HARDSHIP, PUPIL, STICKER, TERM, Term
from recess.content.definitions.years.twists import DayRule, Hardship, Pupil, Sticker

KINDS: Mapping[str, type[Definition]] = {
    ANT: AntWithTraits,
    BEE: BeeWithTraits,
    STATUS: Status,
    GROUND: Ground,
    TRASH: TrashWithTraits,
    CLASSMATE: Classmate,
    TEACHER: TeacherWithTraits,
    HUNTER: Hunter,
    "colony": Colony,
    "yard": Yard,
    "mountain": Mountain,
    "fair": Fair,
    TERM: Term,
    PUPIL: Pupil,
    STICKER: Sticker,
    DAY_RULE: DayRule,
    HARDSHIP: Hardship,
    REWARD: Reward,
    "campaign": Campaign,
    "subject": SchoolSubject,
    THEME: Theme,
}


LEVEL_KINDS = tuple(kind for kind, model in KINDS.items() if issubclass(model, Level))
"""One for each world."""
