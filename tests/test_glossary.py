"""Holds the texts to docs/glossary.md, and the spelling check to its job."""

import re
import shutil

import pytest

from tools import check_spelling
from tools.check_spelling import Text, edition_texts, interface_texts, option_texts

RETIRED = {
    "en": r"deeds?|laps?|plaques?|short game|^short$|end(ed|ing of)? the round|whole colour(?! group)|\w+'\w+",
    "nn": r"skøyte\w*|kort spel|^pantset(?! du)|heil farge|fargen|motbod|tilslaget|startkapital|næraste|bom(ma|mar)?"
    r"|avslutt\w* turen|siste runde|^like|på alle$|øyeblikk|angring",
    "nb": r"skjøte\w*|kort spill|innløs\w*|hel farge|fargen|motbud|tilslaget|startkapital|nærmeste|bom(met|mer)?"
    r"|avslutt\w* turen|siste runde|runden (rundt|ferdig)|^like|på alle$|angring",
}
# An edition may tell of its own streets, but the interface serves every board.
RETIRED_IN_THE_INTERFACE = {"en": r"streets?", "nn": r"gat(e|a|er|ene)", "nb": r"gat(e|a|en|er|ene)"}


def with_retired_words(texts, retired):
    texts = [text for text in texts if text.language in retired]
    return {text.words for text in texts if re.search(rf"\b({retired[text.language]})\b", text.words, re.IGNORECASE)}


def is_quoted(words, code):
    return f'"{words}"' in code or f"'{words}'" in code


def outside(*folders):
    """The interface's texts, but for those in these folders."""
    paths = (path for folder in folders for path in (check_spelling.ROOT / folder).rglob("*.[pq]*[yl]"))
    code = "".join(path.read_text("utf-8") for path in paths)
    texts = [*interface_texts()]
    pairs = (pair for pair in zip(texts[::2], texts[1::2], strict=True) if not is_quoted(pair[0].words, code))
    return [text for pair in pairs for text in pair]


def test_no_text_has_a_retired_word():
    # A fault in a file uses the file's own words, and the workshop is where streets are named.
    files = "kleppesto_qt/storage", "kleppesto_qt/model", "kleppesto_qt/engine"
    assert with_retired_words([*outside(*files), *option_texts(), *edition_texts()], RETIRED) == set()
    assert (
        with_retired_words(
            [*outside(*files, "kleppesto_qt/viewmodels/workshop", "qml/workshop"), *option_texts()],
            RETIRED_IN_THE_INTERFACE,
        )
        == set()
    )


@pytest.mark.skipif(not shutil.which("hunspell"), reason="hunspell is not installed")
def test_the_spelling_check_finds_slips_and_words_of_the_wrong_language():
    texts = [
        Text("nn", "", "Du har ikke råd til {square} på Askøy, %1."),
        Text("nb", "", "Betal ikkje, og kjøpp en tomt."),
        Text("en", "", "Pick a color for Kleppestø."),
    ]
    assert {word for word, _ in check_spelling.unknown_words(texts)} == {"ikke", "ikkje", "kjøpp", "color"}
