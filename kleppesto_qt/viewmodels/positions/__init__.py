"""Prepared positions: their list, and the screen on which one is set up by touch."""
