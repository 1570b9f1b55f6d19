"""The cards: each one's story and effect."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.board import SQUARE_COUNT, Effect
from ...storage.editions import edits
from ...storage.editions.edition_format import AdvanceCard, BackCard, MoneyCard, RepairsCard, engine_card
from ...texts import cards, language
from ...texts.phrases import tr
from ..prompts.fields import Field, FieldRow
from ..prompts.prompts import ChoiceRow, Prompt
from ..view import Url
from .bench import Bench

_LONGEST_STORY = 130


@dataclass(frozen=True, slots=True)
class CardPreview:
    deck: str = ""
    art: Url = ""
    story: str = ""
    effect: str = ""
    place: str = ""


def preview(bench: Bench) -> CardPreview:
    p = bench.p
    if not p.edition.cards:
        return CardPreview()
    card = p.edition.cards[bench.card]
    place = tr("{number} of {count}", number=bench.card + 1, count=len(p.edition.cards))
    art = p.art(p.edition.decks[card.deck].art)
    return CardPreview(p.deck_of(card.id), art, p.say(card.text), cards.effect_text(p, engine_card(card)), place)


def fields(bench: Bench) -> Iterator[Field]:
    p, number = bench.p, bench.card
    if not p.edition.cards:
        return
    card, effects = p.edition.cards[number], cards.effect_names(p)

    def choose_effect() -> None:
        choices = [ChoiceRow(effect.value, name) for effect, name in effects.items()]
        bench.prompts.ask_choice(
            tr("What the card does"),
            choices,
            card.effect,
            lambda effect: bench.change(lambda data: edits.set_effect(data, number, Effect(effect))),
        )

    def add() -> None:
        bench.change(lambda data: edits.add_card(data, number, tr("Write your own story here.")))
        bench.card += len(bench.draft.edition.cards) > len(p.edition.cards)
        bench.refresh()

    yield bench.text_field(
        FieldRow("story", tr("The story"), p.say(card.text)),
        _LONGEST_STORY,
        lambda data, text: edits.write(data["cards"][number], "text", text, language.current()),
        Prompt.PROSE,
    )
    yield FieldRow("effect", tr("What the card does"), effects[Effect(card.effect)]), choose_effect
    yield from _figures(bench)
    yield FieldRow("add_card", tr("New card"), span=3, icon="plus"), add
    yield (
        FieldRow("remove_card", tr("Remove"), span=3, icon="trash-2"),
        lambda: bench.change(lambda data: data["cards"].pop(number)),
    )


def _figures(bench: Bench) -> Iterator[Field]:
    p, number = bench.p, bench.card

    def money(key: str, label: str, now: int, span: int) -> Field:
        row = FieldRow(key, label, p.money(now), span)
        return bench.number_field(row, now, lambda data, amount: data["cards"][number].update({key: amount}))

    def choose_square(now: int) -> None:
        choices = [ChoiceRow(str(square), p.square(square)) for square in range(SQUARE_COUNT)]
        bench.prompts.ask_choice(
            tr("To which square?"),
            choices,
            str(now),
            lambda square: bench.change(lambda data: data["cards"][number].update(square=int(square))),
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
            yield bench.number_field(
                row, steps, lambda data, count: data["cards"][number].update(steps=count), range(1, SQUARE_COUNT)
            )
