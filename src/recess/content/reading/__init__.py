"""From paths on disk to raw tables that remember where they came from."""
