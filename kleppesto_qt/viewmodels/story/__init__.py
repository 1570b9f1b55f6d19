"""The story of a game: its charts and its replay."""
