"""Kleppestø, a property-trading board game. The command line is public; no Python name is."""

__version__ = "0.3.0"
