"""The Science Fair: a week that is composed of the other three worlds, and knows them only as any client does."""
