import json

import pytest

import recess
from recess.bots import bot_for
from recess.testing import mountain, play, refusal


def test_only_unvisited_children_of_visited_rooms_are_open(content):
    game = play(recess.Game(content, "mountain.binary"), "enter Crooked Way")
    assert game.moves() == ["enter Clover Cove", "enter Hidden Nook", "enter Snake Room"]
    assert refusal(game, "enter Treasure Room").startswith("No open tunnel")
    assert refusal(game, "enter Mountain Top") == "You have already been in the Mountain Top."


def test_the_path_is_from_the_root_and_not_the_rooms_visited(content):
    game = recess.Game(content, "mountain.binary")
    play(game, "enter Clover Cove", "enter crooked way", "enter Hidden Nook", "enter Treasure Room")
    assert (game.outcome, game.state()["path"]) == (
        "won",
        ["Mountain Top", "Crooked Way", "Hidden Nook", "Treasure Room"],
    )


@pytest.mark.parametrize(
    ("hunter", "rooms"),
    [("stack", "Top Way Room Nook Room"), ("queue", "Top Cove Way Nook Room Room")],
)
def test_the_hunters_search_in_their_order(content, hunter, rooms):
    game = recess.Game(content, "mountain.binary")
    while not game.outcome:
        game.apply(bot_for(game, hunter).choose(game))
    assert [name.split()[1] for name in game.state()["visited"]] == rooms.split()


def test_a_wumpus_is_smelt_one_room_before_it_ends_the_hunt(content):
    game = play(recess.Game(content, "mountain.lair"), "enter Goat Stairs", "enter Bone Closet", "enter Cosy Corner")
    assert game.outcome == "lost"
    assert game.state()["report"][-3:] == ["We smell a Wumpus!", "Entering the Cosy Corner", "The Wumpus got us!"]


def test_turning_back_at_every_stench_wins_the_lair(content):
    game = recess.Game(content, "mountain.lair")
    while not game.outcome:
        rooms = game.state()["rooms"]
        safe = next(room for room in rooms if room["status"] == "open" and not rooms[room["parent"]]["stench"])
        game.apply(f"enter {safe['name']}")
    assert game.outcome == "won"


def test_the_state_holds_no_secret(content):
    state = recess.Game(content, "mountain.lair").state()
    assert not any(room["holds"] for room in state["rooms"])
    assert "Quiet Pool" not in json.dumps(state)


def test_the_options_can_be_sliced_as_any_sequence_can():
    game = mountain("Top\n  Left\n  Middle\n  Right $")
    assert game.options()[1:] == ["enter Middle", "enter Right"]
