"""Chance, for a class: many throws, the odds of the squares, and how soon a group pays for itself."""
