"""What every world stands on: a board, a scene of entities, events and luck."""
