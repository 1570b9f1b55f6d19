"""The rules: standard library only, with no clock, no files and no Qt. `game` is the way in."""
