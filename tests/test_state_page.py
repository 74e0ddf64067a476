from typing import TypedDict

import pytest

from recess.worlds.registry import WORLDS
from tools import state_page


class Undescribed(TypedDict):
    """One of its keys has no docstring."""

    told: int
    """This one has."""
    untold: int


def test_the_page_is_up_to_date():
    """Renew it with: python -m tools.state_page"""
    assert state_page.PAGE.read_text("utf-8") == state_page.page()


def test_a_key_without_a_description_is_refused():
    with pytest.raises(ValueError, match=r"Give a docstring to Undescribed\.untold\.$"):
        state_page._section(Undescribed)


def test_every_world_is_on_the_page():
    assert {world.lower() for world in state_page.WORLDS} == {*WORLDS, "school year"}
