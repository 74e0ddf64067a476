"""From files to definitions: read, tidy, patch, inherit, validate. `loader.load` runs them in that order."""
