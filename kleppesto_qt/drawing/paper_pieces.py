"""What is cut out: deeds, cards, money, tokens and buildings."""

from PySide6.QtCore import QRectF, QSizeF

from ..engine.board import Kind, Rules
from ..engine.rules import opening
from ..model.edition import MAX_PLAYERS
from ..texts import cards, deeds
from ..texts.phrases import Phrases
from ..texts.words import capital
from .paper import LEFT, LINE, MUTE, RIGHT, WHITE, Paper

_NOTES = {1: "#F4ECD9", 5: "#F4AECB", 10: "#F5DE6B", 20: "#B5DEB9", 50: "#A5DAEE", 100: "#D9C2EE", 500: "#F7B978"}
_NOTES_A_SHEET = 24
_HOUSES = 32
_HOTELS = 12


def draw_deeds(paper: Paper, p: Phrases, rules: Rules) -> None:
    unowned = opening.lay_out(rules, 2, 0)
    for square in paper.grid(p.tr("Properties"), QSizeF(63, 88), sorted(rules.deeds)):
        deed = rules.squares[square]
        paper.gable(QRectF(3, 3, 57, 25), p.edition.square_colour(square), 6 if deed.kind is Kind.STREET else 0)
        paper.picture(QRectF(3, 6, 57, 7 if deed.kind is Kind.STREET else 10), p.art(p.edition.square_art(square)))
        paper.text(QRectF(5, 16, 53, 11), p.square(square), 6, "heading")
        rents = deeds.rents(p, unowned, square)
        costs = deeds.costs(p, unowned, square)
        costs.append(deeds.DeedRow(p.tr("Redeem for"), p.money(deed.redemption)))
        paper.fill(QRectF(5, 69, 53, 0.2), LINE)
        for rows, top, pitch, size in ((rents, 30, 5.4, 3.7), (costs, 70, 5, 3.3)):
            for number, row in enumerate(rows):
                y = top + number * pitch
                paper.text(QRectF(5, y, 29, pitch), row.label or capital(p.buildings(row.buildings)), size, align=LEFT)
                paper.text(QRectF(34, y, 24, pitch), row.value, size, "bold", align=RIGHT)


def draw_cards(paper: Paper, p: Phrases, rules: Rules) -> None:
    for card in paper.grid(p.tr("Cards"), QSizeF(94, 53), sorted(rules.cards.values(), key=lambda card: card.deck)):
        paper.fill(QRectF(3, 3, 24, 47), p.edition.colours.deep, 3)
        paper.picture(QRectF(6, 10, 18, 18), p.art(p.edition.decks[card.deck].art))
        paper.text(QRectF(4, 30, 22, 14), p.deck_of(card.id), 4.6, "heading", WHITE)
        paper.text(QRectF(31, 3, 60, 29), p.card_text(card.id), 4.4, "heading", align=LEFT)
        paper.fill(QRectF(30, 34, 61, 16), "#FFE99E", 2)
        paper.text(QRectF(32, 35, 57, 14), cards.effect_text(p, card), 3.5, "bold", align=LEFT)


def smallest_note(rules: Rules) -> int:
    """Gives the value of the smallest banknote: a power of ten, such that the starting cash is some thousands of it."""
    return int(10 ** max(len(str(rules.options.start_cash)) - 4, 0))


def draw_money(paper: Paper, p: Phrases, rules: Rules) -> None:
    notes = [value for value in _NOTES for _ in range(_NOTES_A_SHEET)]
    for value in paper.grid(p.tr("Money"), QSizeF(63, 33), notes):
        paper.fill(QRectF(2, 2, 59, 29), _NOTES[value], 3)
        paper.picture(QRectF(5, 9, 14, 14), p.art("coin.svg"))
        paper.text(QRectF(20, 6, 39, 14), p.money(value * smallest_note(rules)), 8.5, "heading")
        paper.text(QRectF(20, 20, 39, 7), p.say(p.edition.name), 3.4, "bold", MUTE)


def draw_tokens(paper: Paper, p: Phrases, rules: Rules) -> None:
    art = p.edition.art
    figures = [token.art for token in p.edition.tokens[:MAX_PLAYERS]]
    if rules.options.fairy:
        figures.append(art.fairy)
    for name in paper.grid(
        p.tr("Tokens and buildings"), QSizeF(19, 19), figures + [art.house] * _HOUSES + [art.hotel] * _HOTELS
    ):
        paper.picture(QRectF(1.5, 1.5, 16, 16), p.art(name))
