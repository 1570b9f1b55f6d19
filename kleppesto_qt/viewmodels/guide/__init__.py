"""The guided game, which teaches the rules on the real table."""
