"""The window with its stack of screens, and what every screen, dialog and menu is built on."""
