"""Tasks: the puzzles, the review of a game, and the one screen on which a task is answered."""
