"""Gear and patches say what changes, in a player's words."""

from itertools import pairwise

import pytest

from recess.content.gear import Outfitter
from recess.content.words.challenges import challenge_progress
from recess.content.words.differences import differences
from recess.content.words.gear_summary import Role, gear_role, gear_summary
from recess.content.words.patches import patch_sentences
from recess.testing import load_mod

GEAR = [
    ("gear.attacks.damage.add = 1\ngear.cost.add = 1", Role.DAMAGE, "Damage +1, cost +1"),
    ("fits = 'throws-leaves'\ngear.throws-leaves.reach = [0, 7]", Role.REACH, "Reach +4"),
    ("gear.stings = { damage = 0, slow = 2 }", Role.SLOWING, "Slows bees"),
    ("gear.armor.add = 2", Role.ARMOR, "Armor +2"),
    ("gear.cost.times = 0.5", Role.CHEAPER, "Cost \N{MULTIPLICATION SIGN}0.5"),
    ("gear.harvests = true", Role.FOOD, "Harvests food"),
    ("gear.on.a = { when = 'dies', damage = 2 }", Role.DEATH, "2 damage on death"),
    ("on.a = { when = 'arrives', target = 'self', food = 2 }", Role.OWNED, "If owned: food +2 each night"),
    ("gear.blocks-path = false", Role.OTHER, "Bees fly past it"),
    ("", None, "No use as gear"),
]
PATCHES = [
    ("resists.damage = -1", "Takes 1 more from every hit."),
    ("resists.damage.add = -1", "Takes 1 more from every hit."),
    ("resists.percent.add = 25", "Takes 25% less from every hit."),
    ("throws-leaves.reach.add = 4", "Leaves: reach +4."),
    ("throws-leaves.slow = 2", "Leaves: slows for 2 turns."),
    ("eats.digest.add = -1", "Bite: digests 1 turn sooner."),
    ("attacks.gives = 'q7'", "Attacks: gives the status Gooey."),
    ("immune.to.add = ['q7']", "Also immune to Gooey."),
    ("strikes.damage = 2", "Strikes every enemy in its place: 2 damage."),
    ("heals = false", "Loses its healing."),
    ("recharge.add = -1", "Its card recharges 1 turn sooner."),
]


@pytest.mark.parametrize(("keys", "role", "summary"), GEAR)
def test_a_mod_s_trash_gets_a_role_and_a_summary_from_its_keys(keys, role, summary):
    content = load_mod(f"[trash.x]\nvalue = 1\n{keys}")
    assert (gear_role(content, "x"), gear_summary(content, "x")) == (role, summary)


def test_every_built_in_piece_has_a_role_and_a_short_summary(content):
    assert [id for id in content.trash if not gear_role(content, id) or len(gear_summary(content, id)) > 40] == []


def test_a_patch_in_words():
    tables = [f"[trash.x{number}]\nvalue = 1\ngear.{keys}" for number, (keys, _) in enumerate(PATCHES)]
    content = load_mod("\n".join(["[status.q7]\nname = 'Gooey'", *tables]))
    for number, (_, sentence) in enumerate(PATCHES):
        assert patch_sentences(content.trash[f"x{number}"].gear, content) == [sentence]


@pytest.mark.parametrize(
    ("gear", "sentences"),
    [
        ([], []),
        (["glasses"], ["Leaves: reach +4."]),
        (["cigarette-butt", "tire-iron"], ["Leaves: damage +1.", "Armor +2, cost +1."]),
        (["oatmeal"], ["Harvests 1 food a turn.", "Cost +1."]),
        (["wookie-hair"], ["Bees fly past it."]),
    ],
)
def test_only_a_new_ability_gets_its_whole_sentence(content, gear, sentences):
    assert differences(content.ants["thrower"], Outfitter(content).ant("thrower", None, gear)) == sentences


def test_any_two_ants_can_be_told_apart(content):
    ants = list(content.ants.values())
    for one, other in pairwise(ants):
        assert differences(one, other, content) and differences(other, one, content), one.name


def test_taking_gear_off_reads_as_well(content):
    geared = Outfitter(content).ant("thrower", None, ["glue", "dried-lizard"])
    assert differences(geared, content.ants["thrower"]) == ["Leaves: no stun.", "Drowns in water.", "Cost -2."]


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({"losses": [0, 0]}, "No ant lost so far"),
        ({"losses": [2, 0]}, "Lost 2 ants too many"),
        ({"breaches": [1, 1]}, "Lose no more hearts"),
        ({"turns": [3, 9], "spend": [4, 10]}, "6 turns left; 6 food left to spend"),
        ({"lead": [-20, 35], "mishaps": [0, 0]}, "Not ahead, 35% needed; no mishap so far"),
        ({"worth": [9, 10], "meals": [0, 1]}, "Trash worth 9 of the 10 needed; 0 of 1 snack eaten"),
    ],
)
def test_a_challenge_s_progress_in_words(counts, words):
    assert challenge_progress({"text": "", "counts": counts, "excess": 0}) == words


def test_a_summary_says_when_only_if_there_is_room():
    mod = """
    [trash.brief]
    value = 1
    gear.on.mend = { when = "hurt", target = "self", heal = 1 }
    [trash.wordy]
    like = "brief"
    gear = { armor = { add = 1 }, cost = { add = 1 } }
    """
    content = load_mod(mod)
    assert gear_summary(content, "brief") == "Heals itself when hurt"
    assert gear_summary(content, "wordy") == "Heals itself, armor +1, cost +1"
