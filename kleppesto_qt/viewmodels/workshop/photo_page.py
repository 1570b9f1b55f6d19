"""The photo on the cover and in the middle of the board."""

from collections.abc import Iterator
from pathlib import Path

from ...drawing import photos
from ...storage.editions import edits, pictures
from ...storage.editions.draft import photo_name
from ...texts.words import tr
from ..prompts.fields import Field, FieldRow
from .editor import BoardEditor


def fields(editor: BoardEditor) -> Iterator[Field]:
    def choose() -> None:
        editor.prompts.ask_file(tr("Choose a photo"), pictures.ENDINGS, lambda path: use(editor, path))

    has_photo = any(pictures.is_own(getattr(editor.draft.edition.art, place)) for place in edits.PHOTO_PLACES)
    reason = "" if has_photo else tr("The board has no photo.")
    yield FieldRow("choose_photo", tr("Choose a photo"), span=3, icon="image"), choose
    yield (
        FieldRow("remove_photo", tr("Remove"), span=3, icon="trash-2", reason=reason),
        lambda: editor.change(edits.remove_photo),
    )


def use(editor: BoardEditor, path: Path) -> None:
    def place(photo: bytes) -> None:
        editor.change(lambda data: edits.set_photo(data, photo_name(photo)), (photo,))

    editor.prompts.wait_for(lambda: photos.for_the_cover(path), place, tr("The picture cannot be used"))
