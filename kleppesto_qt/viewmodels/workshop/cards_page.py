"""The cards: each one's story and effect."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.board import SQUARE_COUNT, Effect
from ...model.edition import AdvanceCard, BackCard, MoneyCard, RepairsCard, engine_card
from ...storage.editions import edits
from ...texts import cards, language
from ...texts.words import tr
from ..prompts.fields import Field, FieldRow
from ..prompts.prompts import ChoiceRow, Prompt
from ..view import Url
from .editor import BoardEditor

_LONGEST_STORY = 130


@dataclass(frozen=True, slots=True)
class CardRow:
    art: Url = ""
    story: str = ""
    effect: str = ""


def rows(editor: BoardEditor) -> tuple[CardRow, ...]:
    p = editor.phrases
    return tuple(
        CardRow(p.art(p.edition.decks[card.deck].art), p.say(card.text), cards.effect_text(p, engine_card(card)))
        for card in p.edition.cards
    )


def fields(editor: BoardEditor) -> Iterator[Field]:
    p = editor.phrases
    number = editor.selected_card
    if not p.edition.cards:
        return
    card = p.edition.cards[number]
    effects = cards.effect_names(p)

    def choose_effect() -> None:
        choices = [ChoiceRow(effect.value, name) for effect, name in effects.items()]
        editor.prompts.ask_choice(
            tr("What the card does"),
            choices,
            card.effect,
            lambda effect: editor.change(lambda data: edits.set_effect(data, number, Effect(effect))),
        )

    def add() -> None:
        editor.change(lambda data: edits.add_card(data, number, tr("Write your own story here.")))
        was_added = len(editor.draft.edition.cards) > len(p.edition.cards)
        if was_added:
            editor.selected_card += 1
        editor.refresh()

    yield editor.text_field(
        FieldRow("story", tr("The story"), p.say(card.text)),
        _LONGEST_STORY,
        lambda data, text: edits.write(data["cards"][number], "text", text, language.current()),
        Prompt.PROSE,
    )
    yield FieldRow("effect", tr("What the card does"), effects[Effect(card.effect)]), choose_effect
    yield from _figures(editor)
    yield FieldRow("add_card", tr("New card"), span=3, icon="plus"), add
    yield (
        FieldRow("remove_card", tr("Remove"), span=3, icon="trash-2"),
        lambda: editor.change(lambda data: data["cards"].pop(number)),
    )


def _figures(editor: BoardEditor) -> Iterator[Field]:
    p = editor.phrases
    number = editor.selected_card

    def money(key: str, label: str, now: int, span: int) -> Field:
        row = FieldRow(key, label, p.money(now), span)
        return editor.number_field(row, now, lambda data, amount: data["cards"][number].update({key: amount}))

    def choose_square(now: int) -> None:
        choices = [ChoiceRow(str(square), p.square(square)) for square in range(SQUARE_COUNT)]
        editor.prompts.ask_choice(
            tr("To which square?"),
            choices,
            str(now),
            lambda square: editor.change(lambda data: data["cards"][number].update(square=int(square))),
        )

    match p.edition.cards[number]:
        case MoneyCard(amount=amount):
            yield money("amount", tr("Amount"), amount, 6)
        case RepairsCard(house=house, hotel=hotel):
            yield money("house", p.word("House"), house, 3)
            yield money("hotel", p.word("Hotel"), hotel, 3)
        case AdvanceCard(square=square):
            yield FieldRow("target", tr("To which square?"), p.square(square)), lambda: choose_square(square)
        case BackCard(steps=steps):
            row = FieldRow("steps", tr("How many squares?"), str(steps))
            yield editor.number_field(
                row, steps, lambda data, count: data["cards"][number].update(steps=count), range(1, SQUARE_COUNT)
            )
