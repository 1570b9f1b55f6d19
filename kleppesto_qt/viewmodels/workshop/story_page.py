"""A square's story, its photo and their credit."""

from collections.abc import Iterator
from pathlib import Path

from ...drawing import photos
from ...model.edition import MAX_CREDIT, MAX_STORY
from ...storage.editions import edits, pictures
from ...storage.editions.draft import photo_name
from ...texts import language, places
from ...texts.words import tr
from ..prompts.fields import Field, FieldRow
from .editor import BoardEditor


def fields(editor: BoardEditor) -> Iterator[Field]:
    p = editor.phrases
    number = editor.selected_square

    def text_field(key: str, label: str, now: str, longest: int) -> Field:
        return editor.long_text_field(
            FieldRow(key, label, now),
            longest,
            lambda data, text: edits.write_or_remove(data["squares"][number], key, text, language.current()),
        )

    def choose() -> None:
        editor.prompts.ask_file(tr("Choose a photo"), pictures.ENDINGS, lambda path: use(editor, path))

    no_photo = "" if p.edition.squares[number].picture else tr("The place has no photo.")
    yield text_field("story", tr("The story of {square}", square=p.square(number)), places.story(p, number), MAX_STORY)
    yield FieldRow("choose_photo", tr("Choose a photo"), span=3, icon="image"), choose
    yield (
        FieldRow("remove_photo", tr("Remove"), span=3, icon="trash-2", reason=no_photo),
        lambda: editor.change(lambda data: edits.set_picture(data, number, "")),
    )
    yield text_field("credit", tr("Who wrote it, and took the photo"), places.credit(p, number), MAX_CREDIT)


def use(editor: BoardEditor, path: Path) -> None:
    number = editor.selected_square

    def place(photo: bytes) -> None:
        editor.change(lambda data: edits.set_picture(data, number, photo_name(photo)), (photo,))

    editor.prompts.wait_for(lambda: photos.for_a_place(path), place, tr("The picture cannot be used"))
