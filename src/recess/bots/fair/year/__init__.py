"""The bots of a school year. What a card, a piece of trash or a sticker is worth, they find by playing with it."""
