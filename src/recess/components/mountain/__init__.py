"""The hunter, and what waits in the rooms."""
