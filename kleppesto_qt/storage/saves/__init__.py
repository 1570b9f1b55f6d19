"""Saved games: one folder for each, with its save and its history."""
