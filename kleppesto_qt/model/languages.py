"""The languages. Each has a catalogue in resources/translations, but for English, which is the source."""

from typing import Literal, get_args

Language = Literal["nn", "nb", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
