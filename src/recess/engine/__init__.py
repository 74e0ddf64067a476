"""What every world stands on. It knows no world.

A `Scene` is one game's entities, in an esper world of their own, on a `Board`. Its `Rules` are mostly `System`s, which
`esper.process` runs once in each `Tick`. A system finds its entities with an ordered query, and reports in events.
"""
