"""Faults that are reported in words, without a traceback."""


class BadInputError(Exception):
    """The message names the file, the place and the cause."""


class SetupError(Exception):
    """The machine lacks something. The message says what to install."""
