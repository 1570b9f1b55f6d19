"""The turn panel. Its pages are pure functions of the live game, and `current` picks one."""
