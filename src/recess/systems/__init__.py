"""The rules, one to a file. They ask for components and never for ids."""
