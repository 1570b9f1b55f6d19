"""The squares, their deeds, and the players on and around them."""
