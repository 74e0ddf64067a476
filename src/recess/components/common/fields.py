"""The building blocks of everything that TOML can say. Loader, schema and reference manual all read these."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, Strict

LARGEST = 1_000_000


@dataclass(frozen=True)
class Names:
    """Marks text that must be the id of something of this kind."""

    kind: str


@dataclass(frozen=True)
class Written:
    """Marks a field that TOML may spell in another way than its type says; `content.shapes` lists the ways."""

    form: Literal["range", "reach", "spread", "several", "same", "look", "borrowed", "roster", "named"]


@dataclass(frozen=True)
class PatchOf:
    """Marks a table that is kept as it was written, to be applied later to a definition of this kind."""

    kind: str
    model: type["Table"]
    fixed: tuple[str, ...] = ()
    """The keys that it cannot have."""


def number(low: int, high: int = LARGEST) -> Any:
    return Field(strict=True, ge=low, le=high)


Whole = Annotated[int, number(0)]
Positive = Annotated[int, number(1)]
Signed = Annotated[int, number(-LARGEST)]
Flag = Annotated[bool, Strict()]
Subject = Annotated[str, Names("subject")]


def key(default: Any, description: str) -> Any:
    """Declare a TOML key. A default of `...` makes it required."""
    return Field(default, description=description)


def extra(default: Any, description: str) -> Any:
    """Declare a key that most tables do without. While it has its default, saves and `recess show` leave it out."""
    return Field(default, description=description, exclude_if=lambda value: value == default)


def toml_name(python_name: str) -> str:
    return python_name.removesuffix("_").replace("_", "-")


class Table(BaseModel):
    """A TOML table, frozen once it is validated."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=toml_name,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )

    def differs_in(self, base: type["Table"]) -> bool:
        """Whether any of a base's keys is not at that base's default."""
        return any(getattr(self, name) != field.default for name, field in base.model_fields.items())
