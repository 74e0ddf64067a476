"""The window, and the only code that draws. It sees state, events and content, and decides nothing."""
