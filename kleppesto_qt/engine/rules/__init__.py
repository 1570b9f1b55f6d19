"""One module for each part of the rules. A `check_*` function says why a command is refused, or gives None."""
