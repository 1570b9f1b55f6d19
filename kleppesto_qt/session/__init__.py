"""A live game: commands in, events out, with undo and autosave, and its story and report. No Qt."""
