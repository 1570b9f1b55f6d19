"""Boards: their format and checks, those on offer, and making one from a list of streets."""
