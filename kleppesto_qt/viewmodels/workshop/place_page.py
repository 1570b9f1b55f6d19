"""The place: its name, makers, language and currency."""

from collections.abc import Iterator
from pathlib import Path

from ...model.edition import MAX_CREDIT, MAX_STORY
from ...model.languages import LANGUAGES
from ...storage.editions import catalogue, edits, new_edition
from ...storage.editions.street_names import LONGEST_NAME
from ...storage.editions.template import Data
from ...texts import language
from ...texts.words import tr
from ..prompts.fields import Field, FieldRow
from ..prompts.prompts import ChoiceRow, Prompt
from .editor import BoardEditor

_LONGEST_TAGLINE = 90
_LONGEST_CURRENCY = 12


def fields(editor: BoardEditor, data_dir: Path) -> Iterator[Field]:
    p = editor.phrases
    edition = editor.draft.edition
    wording = language.current()

    def rename(data: Data, name: str) -> None:
        # The id tells boards apart when they are passed on, so it follows only the first name.
        if data["id"].startswith(new_edition.UNNAMED):
            data["id"] = catalogue.free_id(data_dir, new_edition.id_for(name))
        edits.write(data, "name", name, wording)

    def choose_language() -> None:
        choices = [*map(ChoiceRow, LANGUAGES, language.names())]
        title = tr("The board’s language, used in print")
        editor.prompts.ask_choice(
            title, choices, edition.language, lambda code: editor.change(lambda data: data.update(language=code))
        )

    yield editor.text_field(
        FieldRow("place_name", tr("The name of the place"), p.say(edition.name), 3), LONGEST_NAME, rename
    )
    yield editor.long_text_field(
        FieldRow("made_by", tr("Made by"), p.say(edition.made_by) if edition.made_by else "", 3),
        MAX_CREDIT,
        lambda data, text: edits.write_or_remove(data, "made_by", text, wording),
    )
    yield editor.text_field(
        FieldRow("tagline", tr("The line under the name"), p.say(edition.tagline), 3),
        _LONGEST_TAGLINE,
        lambda data, text: edits.write(data, "tagline", text, wording),
        Prompt.PROSE,
    )
    yield editor.text_field(
        FieldRow("about", tr("About the board"), p.say(edition.about), 3),
        MAX_STORY,
        lambda data, text: edits.write(data, "about", text, wording),
        Prompt.PROSE,
    )
    yield FieldRow("language", tr("Language"), language.names()[LANGUAGES.index(edition.language)], 3), choose_language
    yield editor.text_field(
        FieldRow("currency", tr("Currency"), p.word("money").replace("{amount}", "").strip() or "–", 3),
        _LONGEST_CURRENCY,
        lambda data, text: edits.set_currency(data, text, wording),
        Prompt.WORD,
    )
