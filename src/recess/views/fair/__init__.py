"""The Science Fair on screen: the pages between the stages, and what the week adds to each stage."""
