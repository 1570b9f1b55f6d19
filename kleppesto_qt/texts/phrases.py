"""An edition's names, words and money, in the language of the table."""

from functools import cache, cached_property

from PySide6.QtCore import QLocale, QUrl

from ..engine.board import HOTEL
from ..model.edition import Edition, Text, Token
from ..model.seats import Seat
from ..storage.editions import pictures
from ..storage.editions.square_words import outdated
from . import language
from .words import capital, either, listed, tr

NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
_LONGEST_BRIEF = len("0 gold")


@cache
def _thousands(code: str) -> str:
    return QLocale(code).groupSeparator()


class Phrases:
    def __init__(self, edition: Edition, seats: tuple[Seat, ...] = ()) -> None:
        self.edition = edition
        self.seats = seats
        self._words_by_language: dict[str, dict[str, str]] = {}
        self._cards = {card.id: card for card in edition.cards}
        self._tokens = {token.id: token for token in edition.tokens}
        self._urls: dict[str | None, str] = {}

    @property
    def _words(self) -> dict[str, str]:
        if language.current() not in self._words_by_language:
            words = {name: self.say(text) for name, text in self.edition.words}
            words |= {name: self._after_squares(name, squares) for name, squares in outdated(self.edition).items()}
            capitals = {capital(name): capital(word) for name, word in words.items()}
            self._words_by_language[language.current()] = words | capitals
        return self._words_by_language[language.current()]

    def _after_squares(self, word: str, squares: list[int]) -> str:
        names = [*map(self.square, squares)]
        if word == "in_jail":
            return tr("at “{square}”", square=names[0])
        if word == "out_of_jail":
            return tr("out of “{square}”", square=names[0])
        if word.startswith("nearest"):
            return tr("{squares}, whichever comes first", squares=either(names))
        return listed(names)

    def tr(self, text: str, **values: object) -> str:
        """Translates a text, and also fills in the edition's words: {a_house}, or {A_house} to open a sentence.

        lupdate takes the name before the dot as the context, so always call this as `p.tr`.
        """
        return self.filled(language.look_up("p", text), **values)

    def filled(self, text: str, **values: object) -> str:
        """Fills in the {names} of a text that is in the right language, from the values and the edition's words."""
        return text.format_map(self._words | values)

    def word(self, name: str) -> str:
        return self._words[name]

    def say(self, text: Text) -> str:
        return self.edition.say(text, language.current())

    def art(self, name: str | None) -> str:
        """Gives the URL of a picture, or nothing if there is no such picture.

        The point of a photo that should stay in view follows as the URL's fragment, such as #0.5,0.2.
        """
        if name not in self._urls:
            path = name and pictures.path_of(self.edition, name)
            focus = (self.edition.focus or {}).get(name or "")
            fragment = f"#{focus[0]},{focus[1]}" if focus else ""
            self._urls[name] = QUrl.fromLocalFile(path).toString() + fragment if path else ""
        return self._urls[name]

    def number(self, amount: int) -> str:
        return f"{amount:,}".replace(",", _thousands(language.current())).replace("-", "−")

    def money(self, amount: int) -> str:
        unsigned = self._words["money"].replace("{amount}", self.number(abs(amount)))
        sign = "−" if amount < 0 else ""
        return sign + unsigned.replace(" ", NO_BREAK_SPACE)

    def brief_money(self, amount: int) -> str:
        """Words an amount for where room is short. A long name of a currency is left out."""
        return self.money(amount) if len(self.money(0)) <= _LONGEST_BRIEF else self.number(amount)

    def signed(self, amount: int) -> str:
        return ("+" if amount > 0 else "") + self.money(amount)

    def name(self, player: int | None) -> str:
        return tr("the bank") if player is None else self.seats[player].name

    def token(self, player: int) -> Token:
        return self._tokens[self.seats[player].token]

    def token_art(self, player: int | None) -> str:
        return "" if player is None else self.art(self.token(player).art)

    def square(self, number: int) -> str:
        return self.say(self.edition.square_name(number))

    @cached_property
    def _breakable(self) -> dict[str, str]:
        return {word.replace("-", ""): word.replace("-", "\N{SOFT HYPHEN}") for word in self.edition.hyphenation}

    def breakable_words(self, name: str) -> list[str]:
        return ["-".join(self._breakable.get(part, part) for part in word.split("-")) for word in name.split()]

    def card_text(self, card: str) -> str:
        return self.say(self._cards[card].text)

    def deck_of(self, card: str) -> str:
        return self.say(self.edition.decks[self._cards[card].deck].name)

    def buildings(self, level: int) -> str:
        if level in (0, 1, HOTEL):
            return {0: "", 1: self.word("a_house"), HOTEL: self.word("a_hotel")}[level]
        return f"{level} {self.word('houses')}"
