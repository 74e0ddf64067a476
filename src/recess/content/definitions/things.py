"""What all that stands on a board has in common. Each gives the components that its entities start with."""

from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import create_model

from recess.components import traits_of
from recess.components.colony.attack import Attack
from recess.components.common.component import Component
from recess.components.common.fields import Written, key
from recess.components.common.trait import Skill, Trait
from recess.content.definitions.base import Definition
from recess.content.definitions.look import Look


class Thing(Definition):
    usual_body: ClassVar[str]

    look: Annotated[Look, Written("look")] | None = key(None, "Its picture. Without one it still shows.")

    @cached_property
    def traits(self) -> tuple[Trait, ...]:
        values = (getattr(self, name) for name in type(self).model_fields)
        return tuple(value for value in values if isinstance(value, Trait))

    @cached_property
    def portrait(self) -> Look:
        look = self.look or Look()
        return look if look.body else look.model_copy(update={"body": self.usual_body})

    def abilities(self) -> list[str]:
        """Sentences about what sets it apart from a bare one of its kind, skills first."""
        usual = {field.default for field in type(self).model_fields.values() if isinstance(field.default, Trait)}
        own = [trait for trait in self.traits if trait not in usual]
        own.sort(key=lambda trait: (not isinstance(trait, Attack), not isinstance(trait, Skill)))
        lacking = [trait for trait in usual if type(trait) not in map(type, self.traits)]
        return [trait.sentence() for trait in own] + sorted(trait.lacking for trait in lacking)

    def components(self) -> list[Component]:
        return list(self.traits)


def with_traits(base: type[Thing], *kinds: str) -> type[Thing]:
    """A kind's model with a key for every trait that works on it.

    Pickle looks a class up by its name, so the result must be kept beside its base as `<base>WithTraits`.
    """
    keys: dict[str, Any] = {}
    for trait in (trait for kind in kinds for trait in traits_of(kind)):
        default = trait.model_construct() if set(kinds) <= set(trait.innate) else None
        description = " ".join((trait.__doc__ or "").split())
        keys[trait.toml_key().replace("-", "_")] = (trait | None, key(default, description))
    name = f"{base.__name__}WithTraits"
    return create_model(name, __base__=base, __module__=base.__module__, __doc__=base.__doc__, **keys)
