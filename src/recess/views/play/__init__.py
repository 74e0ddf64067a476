"""What playing is like in every world: moves, undo, saving, pause, the result, and replays."""
