"""Starting a game: its players, its board and its length, or one of the saved games."""
