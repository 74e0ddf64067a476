def recipe(game):
    """A fixed way to play that beats every classic level: harvest, eat a lone bee, burn a crowd."""
    state = game.state()
    legal = set(game.moves())
    crowds = {}
    for bee in state["bees"]:
        crowds[bee["tunnel"], bee["place"]] = crowds.get((bee["tunnel"], bee["place"]), 0) + 1
    ants = {(ant["tunnel"], ant["place"]): ant for ant in state["ants"]}
    farmers = sum(ant["kind"] == "harvester" for ant in state["ants"])
    for (tunnel, place), count in sorted(crowds.items(), key=lambda crowd: crowd[0][1]):
        kind = "hungry" if count == 1 else "fire"
        there = ants.get((tunnel, place))
        if place > 3 and farmers < 9:
            continue
        if f"deploy {kind} {tunnel} {place}" in legal:
            return f"deploy {kind} {tunnel} {place}"
        spent = there and (there["statuses"] or there["kind"] == "harvester")
        if spent and state["food"] >= 4 and any(card["kind"] == kind for card in state["cards"]):
            return f"remove {tunnel} {place}"
    places = (
        f"{tunnel} {place}"
        for place in range(3)
        for tunnel in range(len(state["map"]))
        if (tunnel, place) not in crowds
    )
    return next((f"deploy harvester {at}" for at in places if f"deploy harvester {at}" in legal), "end")
