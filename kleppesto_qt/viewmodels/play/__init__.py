"""A game while it is on the table: its commands, its playback, and what the turn panel is busy with. It has no QML."""
