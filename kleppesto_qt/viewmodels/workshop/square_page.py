"""Any square: its name, icon, price and rents."""

from collections.abc import Callable, Iterator

from ...engine.options import MAX_AMOUNT
from ...model.edition import CornerSquare, DeedSquare, StreetSquare, TaxSquare, UtilitySquare
from ...storage.editions import edits, pictures
from ...storage.editions.street_names import LONGEST_NAME
from ...storage.editions.template import Data
from ...texts import language
from ...texts.phrases import Phrases
from ...texts.words import capital, tr
from ..prompts.fields import Field, FieldRow
from ..prompts.prompts import ChoiceRow
from . import streets_page
from .editor import BoardEditor

_PRICES = range(2, MAX_AMOUNT + 1)


def fields(editor: BoardEditor, open_story: Callable[[], None]) -> Iterator[Field]:
    p = editor.phrases
    number = editor.selected_square
    square = p.edition.squares[number]
    name = FieldRow("square_name", tr("Name"), p.square(number), 3)
    if isinstance(square, StreetSquare):
        yield name, lambda: streets_page.ask_name(editor, number)
    else:
        yield editor.text_field(
            name, LONGEST_NAME, lambda data, text: edits.rename_square(data, number, text, language.current())
        )
    yield (
        FieldRow("icon", tr("Icon"), span=1, art=p.art(p.edition.square_art(number))),
        lambda: _ask_icon(editor, number),
    )
    yield FieldRow("open_story", tr("Story"), span=2, icon="book-open"), open_story
    if isinstance(square, TaxSquare):
        row = FieldRow("amount", tr("Amount"), p.money(square.amount), 3)
        yield editor.number_field(
            row, square.amount, lambda data, amount: data["squares"][number].update(amount=amount)
        )
    elif isinstance(square, DeedSquare):
        yield from _deed_fields(editor, square)


def _ask_icon(editor: BoardEditor, number: int) -> None:
    p = editor.phrases
    square = p.edition.squares[number]
    kinds = (
        ("corner",)
        if isinstance(square, CornerSquare)
        else ("group", "sign")
        if isinstance(square, StreetSquare)
        else ("sign",)
    )
    names = [name for kind in kinds for name in pictures.shipped_of_kind(kind)]
    choices = [ChoiceRow(name, tr("Icon {number}", number=at), p.art(name)) for at, name in enumerate(names, 1)]
    title = tr("The colour group’s icon") if isinstance(square, StreetSquare) else tr("Icon")
    now = p.edition.square_art(number) or ""
    editor.prompts.ask_choice(
        title, choices, now, lambda art: editor.change(lambda data: edits.set_icon(data, number, art))
    )


def _deed_fields(editor: BoardEditor, square: DeedSquare) -> Iterator[Field]:
    p = editor.phrases
    number = square.square
    entry = editor.draft.data["squares"][square.square]
    key = edits.rents_key(entry)

    def let_rents_follow(data: Data) -> None:
        data["squares"][number][key] = edits.usual_rents(data["squares"][number])

    def rent_field(level: int, rent: int) -> Field:
        def write(data: Data, amount: int) -> None:
            data["squares"][number][key][level] = amount

        value = p.tr("{rate} × dice", rate=p.number(rent)) if isinstance(square, UtilitySquare) else p.money(rent)
        span = 2 if isinstance(square, StreetSquare) else 3
        return editor.number_field(FieldRow(f"rent-{level}", _rent_label(p, square, level), value, span), rent, write)

    price = FieldRow("price", p.tr("Price"), p.money(square.price), 2 if isinstance(square, StreetSquare) else 3)
    yield editor.number_field(
        price, square.price, lambda data, amount: edits.set_price(data["squares"][number], amount), _PRICES
    )
    if isinstance(square, StreetSquare):
        cost = FieldRow("building_cost", p.tr("Price per {house}"), p.money(square.building_cost), 2)
        yield editor.number_field(
            cost,
            square.building_cost,
            lambda data, amount: data["squares"][number].update(building_cost=amount),
            _PRICES,
        )
    has_usual_rents = entry[key] == edits.usual_rents(entry)
    follows = tr("The rents follow the price, until you set one yourself.") if has_usual_rents else ""
    yield (
        FieldRow("usual_rents", tr("Usual rents"), span=price.span, reason=follows),
        lambda: editor.change(let_rents_follow),
    )
    yield from (rent_field(level, rent) for level, rent in enumerate(entry[key]))


def _rent_label(p: Phrases, square: DeedSquare, level: int) -> str:
    if isinstance(square, StreetSquare):
        return capital(p.buildings(level)) or p.tr("Rent")
    count = len(square.dice_factor if isinstance(square, UtilitySquare) else square.rent)
    return p.tr("Owns {count} of {all}", count=level + 1, all=count)
