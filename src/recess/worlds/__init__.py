"""Each world's set-up, legal moves, order of systems and state. `registry` says what else belongs to one."""
