"""Turns the engine's events into beats, which all that tells of a game follows, and sums them up for a reader."""
