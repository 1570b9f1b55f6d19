"""The start screen: a new game, and the saved ones."""
