"""What the workshop's pages share: the board being made, and the way to change it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...engine.options import MAX_AMOUNT
from ...storage.editions.draft import Draft
from ...storage.editions.template import Data
from ...storage.errors import BadInputError
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..press_result import PressResult, Refused
from ..prompts.fields import Field, FieldRow, beginning_of
from ..prompts.prompts import Prompt, PromptsView, why

Edit = Callable[[Data], object]


@dataclass(slots=True)
class BoardEditor:
    draft: Draft
    prompts: PromptsView
    refresh: Callable[[], None]
    selected_square: int
    selected_card: int = 0

    @property
    def phrases(self) -> Phrases:
        return Phrases(self.draft.edition)

    def change(self, edit: Edit, photos: tuple[bytes, ...] = ()) -> None:
        self.attempt(lambda: self.draft.change(edit, photos))

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except (BadInputError, OSError) as error:
            self.prompts.tell(tr("The board was not changed"), why(error))
        self.refresh()

    def text_field(
        self, row: FieldRow, longest: int, write: Callable[[Data, str], object], kind: Prompt = Prompt.NAME
    ) -> Field:
        def take(text: str) -> PressResult:
            if not text:
                return Refused(tr("Type something first."))
            if text != row.value:
                self.change(lambda data: write(data, text))
            return None

        shown = replace(row, value=beginning_of(row.value, row.span)) if kind is Prompt.PROSE else row
        return shown, lambda: self.prompts.ask_text(row.label, row.value, longest, take, kind)

    def long_text_field(self, row: FieldRow, longest: int, write: Callable[[Data, str], object]) -> Field:
        """Makes a field for prose that may be long or empty. The field shows only how it begins."""
        text = row.value

        def take(typed: str) -> None:
            if typed != text:
                self.change(lambda data: write(data, typed))

        shown = replace(row, value=beginning_of(text, row.span), icon="" if text else "pencil")
        return shown, lambda: self.prompts.ask_text(row.label, text, longest, take, Prompt.PROSE)

    def number_field(
        self, row: FieldRow, now: int, write: Callable[[Data, int], object], allowed: range = range(MAX_AMOUNT + 1)
    ) -> Field:
        return row, lambda: self.prompts.ask_number(
            row.label, now, allowed, lambda n: self.change(lambda data: write(data, n))
        )
