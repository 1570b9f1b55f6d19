"""Faults that are reported in words, without a traceback."""


class BadInputError(Exception):
    """Something that a person gave us cannot be used. The message names the file, the place and the cause."""


class BadFileError(BadInputError):
    def __init__(self, file: object, *causes: str) -> None:
        super().__init__("\n".join(f"{file}: {cause}" for cause in causes))
        self.causes = causes


class SetupError(Exception):
    """The machine lacks something. The message says what to install."""
