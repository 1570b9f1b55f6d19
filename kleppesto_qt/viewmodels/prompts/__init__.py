"""Asking for a text, a number, a choice or a file."""
