"""Pictures and paper, drawn with no window."""
