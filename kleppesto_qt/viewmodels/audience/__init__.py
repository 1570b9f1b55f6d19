"""The large screen."""
