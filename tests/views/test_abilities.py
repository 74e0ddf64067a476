"""Whatever a mod can write is also shown."""

import itertools
import random
from pathlib import Path

import pytest

from recess.views.kit.portraits import portrait
from tests.views.test_conversions import plain
from tests.worlds.test_fair import EVENING, TINY

EVERYTHING = Path(__file__).with_name("everything.toml")
LONG = "\n".join(
    f"on.r{n} = {{ when = 'hurt', damage = {n}, reach = [-1, {n}], tunnels = [0, 1], gives = 'poisoned' }}"
    for n in range(1, 13)
)


@pytest.fixture
def start(launch):
    def start(*moves, mods=(), **overrides):
        player = launch("colony.everything", EVERYTHING, *mods, **overrides)
        for move in moves:
            assert player.play.attempt(move), move
        player.wait(5)
        return player

    return start


def lone(bee="bee", tunnel=0, place=0, armor=9):
    """It drops in at the end of the first turn, and another keeps the game open."""
    return [{"turn": 0, "bee": bee, "tunnel": tunnel, "place": place, "armor": armor}, {"turn": 30}]


def hover(player, tunnel, place):
    player.point(*player.play.camera.to_screen(*player.play.layout.box((tunnel, place)).centre))
    player.window.compose()
    player.wait(0.6)


def point_at(player, name):
    (box,) = (spot.box for spot in player.window.compose().spots if spot.name == name)
    player.point(box.x, box.y)
    player.window.compose()


def watch(player, move):
    """The tweens of a move by the name of their track, with every frame composed."""
    from recess.views.colony import tracks
    from recess.views.kit.timeline import Track

    assert player.play.attempt(move)
    timeline = player.play.timeline
    seen = {name: [] for name, track in vars(tracks).items() if isinstance(track, Track)}
    while not timeline.over:
        player.window.compose()
        for name, tweens in seen.items():
            tweens += [tween for tween, _ in timeline.playing(getattr(tracks, name)) if tween not in tweens]
        player.wait(0.05)
    return seen


def floor_of(player, tunnel, place):
    layout = player.play.layout
    x, y = player.pixels(*player.play.camera.to_screen(layout.x(place), layout.floor(tunnel)))
    return player.screenshot().getpixel((x, player.window.height - y))


def rings(player):
    """The places that the reach overlay marks, by colour."""
    from unittest.mock import patch

    from recess.views.kit.palette import CORAL, GOLD, LIME
    from recess.views.kit.svg import oval

    canvas = player.window.frame_canvas
    with patch.object(canvas, "picture", wraps=canvas.picture) as picture:
        player.window.compose()
    calls = [call.args for call in picture.call_args_list]
    return {
        name: {player.play.layout.place_at(args[1:3]) for args in calls if args[0] == oval(color, 0.3, color)}
        for name, color in {"ant": LIME, "bee": CORAL, "splash": GOLD}.items()
    }


def block(tunnels, places):
    return set(itertools.product(tunnels, places))


def assert_tidy(player, words=None):
    words = words or player.window.compose().canvas.words
    window = player.window
    assert all(
        0 <= box.left <= box.right <= window.width and 0 <= box.top <= box.bottom <= window.height for _, box in words
    )
    assert not [
        (one, other)
        for (one, a), (other, b) in itertools.combinations(words, 2)
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]


@pytest.mark.parametrize("seed", range(3))
def test_any_game_can_be_watched_undone_and_pointed_at(start, seed):
    player = start()
    player.window.adjust(speed=4, reduced_motion=seed == 2)
    rng = random.Random(seed)
    while not player.play.game.outcome:
        moves = [move for move in player.play.game.moves() if "gambler" not in move]
        watch(player, "end" if rng.random() < 0.4 else rng.choice(moves))
        if not player.play.game.outcome and rng.random() < 0.3:
            player.press("Z", "Y")
            hover(player, rng.randrange(3), rng.randrange(8))
            player.window.compose()
    player.wait_for("ResultDialog")


def test_a_trick_blasts_its_area_and_its_card_recharges(start):
    player = start("end")
    seen = watch(player, "deploy cherry 1 6")
    assert len(seen["BLAST"]) == 3 and seen["SWEEP"][0].data.height > 2 * 166
    point_at(player, "Card cherry")
    assert player.sees("Ready in 3 turns.") and not player.sees("Armor")
    player.press("Z")
    assert not player.sees("Ready in")


def test_a_risen_cost_is_explained(start):
    player = start("deploy lobber 0 0")
    point_at(player, "Card lobber")
    assert player.sees("Costs 4 food, up from 2.") and player.sees("Poisoned: Every turn")


def test_a_sting_a_theft_and_the_push_that_answers_it_come_in_order(start):
    player = start("deploy bouncer 0 3", "end", waves=lone("thief", place=3))
    seen = watch(player, "end")
    (sting,), (theft,), (push,) = seen["JAB"], seen["HARVEST"], seen["MOVE"]
    assert sting.start < theft.start < push.start and theft.data.food == -2
    assert push.data.end.floor == player.play.layout.floor(1)


def test_a_lob_splashes_into_other_tunnels(start):
    seen = watch(start("deploy lobber 2 3", "end", waves=[*lone(tunnel=2, place=5), *lone(tunnel=1, place=4)]), "end")
    (splash,) = seen["SPLASH"]
    assert splash.data.source.floor > splash.data.target.floor


def test_one_who_revives_never_leaves_and_says_that_it_is_used_up(start):
    player = start("deploy phoenix 0 3", "end", waves=lone(place=3))
    seen = watch(player, "end")
    assert seen["FAINT"] and not seen["LEAVE"]
    hover(player, 0, 3)
    assert player.sees("Rise: used up.")


def test_one_who_grows_up_counts_down_and_changes_its_picture(start):
    player = start("deploy grub 0 0", "end", waves=[{"turn": 30}])
    hover(player, 0, 0)
    assert player.sees("Grow: waits 1 more turn.")
    player.play.attempt("end")
    (change,) = watch(player, "end")["BECOME"]
    assert change.data == tuple(portrait(player.play.content, "ant", kind) for kind in ("grub", "wall"))


@pytest.mark.parametrize(("bee", "place"), [("bee", 6), ("bee", 7), ("caller", 7)], ids=["drops", "flies", "is called"])
def test_a_bee_is_seen_to_come_to_the_trap_before_it_falls(start, bee, place):
    player = start(*["end"] * (place - 6), waves=lone(bee, tunnel=1, place=place, armor=20 if bee == "caller" else 3))
    seen = watch(player, "end")
    (fall,) = seen["LEAVE"]
    (step,) = (leg for leg in seen["MOVE"] if leg.who == fall.who)
    assert step.start + step.length <= fall.start and seen["GROUND"][0].data.new == "dry"
    assert player.play.layout.place_under(step.data.end.x, step.data.end.floor) == (1, 6)


def test_statuses_have_names_and_signs_of_their_own(start):
    from recess.views.kit.emblems import ground_picture, status_picture
    from recess.views.kit.svg import rasterise

    player = start("deploy lobber 0 3", "deploy coach 0 4", "end", "end", waves=lone(place=7))
    hover(player, 0, 6)
    assert player.sees("Poisoned for 2 turns.")
    hover(player, 0, 3)
    assert player.sees("Cheered: Attacks: damage +1")
    content = player.play.content
    pictures = [status_picture(content, id) for id in content.statuses]
    pictures += [ground_picture(content, id) for id in content.grounds]
    assert len({rasterise(picture, 26).tobytes() for picture in pictures}) == len(pictures)


def test_ground_changes_with_play_and_undo_and_has_a_tip(start):
    player = start()
    water, earth = floor_of(player, 0, 2), floor_of(player, 0, 3)
    watch(player, "deploy frost 0 2")
    assert floor_of(player, 0, 2) != water and floor_of(player, 0, 3) != earth
    player.press("Z")
    assert floor_of(player, 0, 2) == pytest.approx(water, abs=12) and floor_of(player, 0, 3) == earth
    hover(player, 1, 1)
    assert player.sees("Rubble No ant can stand here.")


def test_a_mod_s_pictures_outlive_it_in_a_save(launch, write):
    files = [
        write(plain((200, 0, 200)), "goo.png"),
        write(plain((0, 200, 200)), "sign.png"),
        write(EVERYTHING.read_text() + "[ground.goo]\nlook = 'goo.png'\n[status.odd]\nlook = 'sign.png'\n"),
        write("[ant.frost]\non.freeze.ground = 'goo'\n[ant.coach]\non.cheer.gives = 'odd'", "more.toml"),
    ]
    player = launch("colony.everything", *files[2:])
    for move in ("deploy frost 0 2", "deploy coach 2 0", "deploy phoenix 2 1", "end"):
        assert player.play.attempt(move)
    for file in files:
        file.unlink()
    player = launch()
    player.click("Continue")
    assert floor_of(player, 0, 2) == (200, 0, 200)
    assert (0, 200, 200) in {color for _, color in player.screenshot().getcolors(2**24)}
    hover(player, 2, 1)
    assert player.sees("Odd for good.")


def test_reach_is_shown_for_cards_tricks_ants_and_bees(start):
    player = start("deploy trident 0 0", "deploy coach 0 1", "deploy lobber 2 0", "end", waves=lone("archer", 1, 7))
    hover(player, 0, 0)
    assert rings(player)["ant"] == block([0, 1], range(7)), "two places more, while it is cheered"
    hover(player, 1, 7)
    assert rings(player)["bee"] == block([1, 2], [5, 6, 7])
    hover(player, 2, 0)
    assert rings(player)["splash"] == block([1, 2], range(6)) - block([2], range(1, 5))
    point_at(player, "Card cherry")
    assert rings(player)["ant"] == block(range(3), range(3))
    player.click("Card cherry")
    hover(player, 2, 4)
    assert rings(player)["ant"] == block([1, 2], [3, 4, 5])


def test_the_bar_has_hearts_dawn_the_larder_and_waves_through_the_roof(start):
    player = start()
    assert player.sees("20/12") and player.sees("Dawn in 9")
    assert_tidy(player)
    tips = {"Hearts": "3 hearts left", "Dawn": "9 more turns", "Larder": "above 12", "Waves": "through the roof"}
    for name, words in tips.items():
        point_at(player, name)
        assert player.sees(words)


def test_a_heart_is_warned_of_and_then_lost(start):
    player = start("end", waves=lone())
    assert player.sees("Ending this turn will cost 1 heart!")
    assert [tween.data for tween in watch(player, "end")["HEARTS"]] == [-1]
    assert player.at == "ColonyScreen"


@pytest.mark.parametrize(
    ("moves", "overrides", "words"),
    [
        (["end"] * 3, {"dawn": 3}, "Dawn breaks! The colony held out for 3 turns"),
        (["end", "end"], {"hearts": 1, "waves": lone("thief")}, "One Thief cost the colony its last heart"),
        (["end", "end"], {"hearts": False, "waves": lone("thief")}, "One Thief reached the queen"),
        (["deploy gambler 0 0", "end"], {}, "its last heart after 1 turn"),
        (["deploy gambler 0 0", "end"], {"hearts": False}, "its only heart after 1 turn"),
    ],
)
def test_the_verdict_says_how_it_ended(start, moves, overrides, words):
    player = start(*moves, **overrides)
    player.wait_for("ResultDialog")
    assert player.sees(words)


@pytest.mark.parametrize("text_size", [100, 130])
def test_a_long_list_of_abilities_is_whole_in_a_tip_and_in_the_almanac(start, write, text_size):
    player = start(mods=[write(f"[ant.coach]\n{LONG}")])
    player.window.adjust(text_size=text_size)
    point_at(player, "Card coach")
    words = player.window.compose().canvas.words
    title = max(index for index, (text, _) in enumerate(words) if text == "Coach")
    assert_tidy(player, words[title:])
    assert player.sees("12 damage") and player.sees("adds up to 3 times.")

    player.click("Pause", "Almanac")
    point_at(player, "ant.coach")
    read = ""
    for _ in range(4):
        assert_tidy(player)
        read += " ".join(text for text, _ in player.window.frame_canvas.words)
        player.click("ant.coach")
    assert all(words in read for words in ("Page 2", "12 damage", "Poisoned:"))


def test_the_almanac_has_statuses_and_ground(launch):
    player = launch(None, EVERYTHING)
    player.click("Almanac", "Statuses", "status.poisoned")
    assert player.sees("Lasts 3 turns, and adds up to 3 times.")
    player.click("Ground", "ground.ice")
    assert player.sees("Keeps the picnic fresh.") and player.sees("slows that one for 2 turns")
    assert_tidy(player)


@pytest.mark.parametrize(("trash", "words"), [("nettle", "Poisoned: Every turn"), ("spring", "gets back 1 armor")])
def test_the_workbench_says_what_gear_does(launch, write, trash, words):
    player = launch("fair.tiny", EVERYTHING, write(TINY.replace("tire-iron", trash)))
    for move in EVENING:
        player.play.attempt(move)
    player.click(f"Trash {trash}")
    assert player.sees(words) and not player.sees("changes nothing")
    assert_tidy(player)


def test_trash_that_is_owned_lies_by_the_queen_and_acts_from_there(start):
    player = start("end", waves=lone(place=5), owns=["horn"])
    point_at(player, f"Owned {player.play.state['owned'][0]['id']}")
    assert player.sees("Owned: Every turn")
    (ray,) = watch(player, "end")["RAY"]
    assert ray.data.source.x < player.play.layout.x(0)


def test_copied_attacks_are_in_the_tip_and_in_the_reach(start):
    player = start("deploy trident 0 1", "deploy parrot 0 0", ants=["trident", "parrot"])
    hover(player, 0, 0)
    assert player.sees("Has the attacks of Trident.")
    assert rings(player)["ant"] == block([0, 1], range(5))
