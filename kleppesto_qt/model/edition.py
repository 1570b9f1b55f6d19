"""The edition file: a board, its cards and options, and their texts, colours and art.

The classes' docstrings are the descriptions in the JSON Schema.
"""

import re
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PrivateAttr, WithJsonSchema, create_model

from ..causes import because
from ..engine.board import SQUARE_COUNT, Card, Effect, Kind, Square
from ..engine.options import MAX_AMOUNT, Options
from .file_model import ID_PATTERN, FileModel
from .languages import Language

MAX_PLAYERS = 6
MAX_CARDS = 200
# In letters. A story of this length can still be read on the large screen, and on the back of a deed.
MAX_STORY = 800
MAX_CREDIT = 120
ANY_LANGUAGE = "*"
_ART_ENDING = r"\.(svg|png|jpe?g|webp|PNG|JPE?G|WEBP)$"
_FILE_NAME = r"[\w(\[-][\w .,()\[\]&+'’!#@~=–-]*"
ART_NAME = rf"(?=.{{1,200}}$){_FILE_NAME}(/{_FILE_NAME})*{_ART_ENDING}"
_ONE_WORD = r"^\S{1,60}$"
_COLOUR = "^#[0-9A-Fa-f]{6}$"


def _per_language(value: object) -> object:
    if not isinstance(value, str | dict):
        raise ValueError(because("should be a text in quotes, or one for each language in {{ }}"))
    return {ANY_LANGUAGE: value} if isinstance(value, str) else value


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise ValueError(because("holds only spaces"))
    if odd := re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", line):
        code = f"{ord(odd[0]):04X}"
        raise ValueError(because("holds U+{code}, which is not a character that can be shown", code=code))
    return line


def _art_name(name: str) -> str:
    if not re.fullmatch(ART_NAME, name):
        raise ValueError(
            because("should name one of the game's pictures, or a .png, .jpg or .webp in the edition's folder")
        )
    return name


def _colour(text: str) -> str:
    if not re.fullmatch(_COLOUR, text):
        raise ValueError(because("should be a colour such as #1B4660, not {text}", text=repr(text[:20])))
    return text


def _holds_the_amount(text: dict[str, str]) -> dict[str, str]:
    if any("{amount}" not in line for line in text.values()):
        raise ValueError(because("should hold {{amount}}"))
    return text


TextLanguage = Literal[Language, "*"]
Line = Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(_one_line)]
_PerLanguage = Annotated[dict[TextLanguage, Line], Field(min_length=1)]
Text = Annotated[_PerLanguage, BeforeValidator(_per_language, json_schema_input_type=Line | _PerLanguage)]
# To a JSON Schema, \w is only the English letters.
Id = Annotated[str, Field(pattern=ID_PATTERN, max_length=60), WithJsonSchema({"type": "string", "pattern": _ONE_WORD})]
Colour = Annotated[str, AfterValidator(_colour), WithJsonSchema({"type": "string", "pattern": _COLOUR})]
Art = Annotated[str, AfterValidator(_art_name), WithJsonSchema({"type": "string", "pattern": _ART_ENDING})]
Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Price = Annotated[int, Field(ge=2, le=MAX_AMOUNT)]
_Share = Annotated[float, Field(ge=0, le=1)]
SquareNumber = Annotated[int, Field(ge=0, lt=SQUARE_COUNT)]


def at_most(letters: int) -> AfterValidator:
    def check(text: Text) -> Text:
        if max(map(len, text.values())) > letters:
            raise ValueError(because("it has more than the {letters} letters that there is room for", letters=letters))
        return text

    return AfterValidator(check)


def _optional() -> Any:
    """Makes a field that is written only when it is set, so a board that lacks it is stored as 0.2.0 stored it."""
    return Field(None, exclude_if=lambda value: value is None)


def plain_text(words: str) -> Text:
    """Gives a text that is the same in every language."""
    return {"*": words}


if TYPE_CHECKING:
    _OptionFields = FileModel
else:
    _fields = {
        each.name: (each.type, Field(each.default, ge=each.metadata.get("least"), le=each.metadata.get("most")))
        for each in fields(Options)
    }
    _OptionFields = create_model("Options", __base__=FileModel, **_fields)


class OptionChanges(_OptionFields):
    """The options that a file sets. Those that it does not name are left as they are."""

    @classmethod
    def naming(cls, **values: int) -> Self:
        return cls.model_validate(values)

    def named(self) -> dict[str, int]:
        return self.model_dump(exclude_unset=True)

    def applied_to(self, options: Options) -> Options:
        return replace(options, **self.model_dump(exclude_unset=True))


# It is written with only the options that it names, so that a release with more options writes what an older one reads.
NamedOptions = Annotated[OptionChanges, PlainSerializer(lambda changes: changes.named())]


class Words(FileModel):
    """The edition's own words for things.

    They are whole phrases, since the nouns' genders differ from one edition to the next.
    """

    money: Annotated[Text, AfterValidator(_holds_the_amount)]
    a_house: Text
    house: Text
    houses: Text
    a_hotel: Text
    hotel: Text
    hotels: Text
    in_jail: Text
    out_of_jail: Text
    release_card: Text
    a_release_card: Text
    transports: Text
    utilities: Text
    nearest_transport: Text
    nearest_utility: Text


class Colours(FileModel):
    """The board's colours.

    `night` lies between the squares, `deep` is on card squares with `mist` as its fine print, and `title` is on the
    cover.
    """

    night: Colour
    deep: Colour
    mist: Colour
    title: Colour


class Pictures(FileModel):
    """The edition's pictures.

    An .svg is one of the game's pictures. A .png, .jpg or .webp lies in the edition's own folder.
    """

    cover: Art
    centre: Art
    centre_tall: Art
    house: Art
    hotel: Art
    release_card: Art
    fairy: Art = "fairy.svg"


class Token(FileModel):
    """A player's piece. Its mark stands on the owner's squares, on the token's colour."""

    id: Id
    name: Text
    colour: Colour
    art: Art
    mark: Art


class Group(FileModel):
    colour: Colour
    art: Art | None = None


class Deck(FileModel):
    """A deck of cards. A card is in the deck that its id begins with: luck.gain-a is in luck."""

    name: Text
    art: Art


class _Square(FileModel):
    square: SquareNumber
    # What the place has to tell, a picture of it, and whom the two are by.
    story: Annotated[Text, at_most(MAX_STORY)] | None = _optional()
    picture: Art | None = _optional()
    credit: Annotated[Text, at_most(MAX_CREDIT)] | None = _optional()


class _NamedSquare(_Square):
    name: Text
    art: Art


class CornerSquare(_NamedSquare):
    kind: Literal["start", "jail", "free", "go_to_jail"]


class TaxSquare(_NamedSquare):
    kind: Literal["tax"]
    amount: Amount


class TransportSquare(_NamedSquare):
    """A transport square. The rents are for owning one to four of them."""

    kind: Literal["transport"]
    group: Id
    price: Price
    rent: Annotated[list[Amount], Field(min_length=4, max_length=4)]


class UtilitySquare(_NamedSquare):
    """A utility square. The rent is the throw times the first factor, or the second for an owner of both."""

    kind: Literal["utility"]
    group: Id
    price: Price
    dice_factor: Annotated[list[Amount], Field(min_length=2, max_length=2)]


class StreetSquare(_Square):
    """A street. The rents are for no buildings, one to four houses, and a hotel."""

    kind: Literal["street"]
    name: Text
    group: Id
    price: Price
    building_cost: Price
    rent: Annotated[list[Amount], Field(min_length=6, max_length=6)]


class CardSquare(_Square):
    kind: Literal["card"]
    deck: Id


DeedSquare = StreetSquare | TransportSquare | UtilitySquare
AnySquare = Annotated[CornerSquare | TaxSquare | DeedSquare | CardSquare, Field(discriminator="kind")]


class _Card(FileModel):
    id: Id
    text: Text

    @property
    def deck(self) -> str:
        return self.id.partition(".")[0]


class PlainCard(_Card):
    effect: Literal["nearest_transport", "nearest_utility", "go_to_jail", "release"]


class AdvanceCard(_Card):
    effect: Literal["advance"]
    square: SquareNumber


class BackCard(_Card):
    effect: Literal["back"]
    steps: Annotated[int, Field(ge=1, lt=SQUARE_COUNT)]


class MoneyCard(_Card):
    effect: Literal["gain", "cost", "pay_each", "collect_each"]
    amount: Amount


class RepairsCard(_Card):
    effect: Literal["repairs"]
    house: Amount
    hotel: Amount


AnyCard = Annotated[PlainCard | AdvanceCard | BackCard | MoneyCard | RepairsCard, Field(discriminator="effect")]


class Edition(FileModel):
    """A board for Kleppestø. `kleppesto edition check` also checks that the parts fit together."""

    # Tells an editor where the schema is. The game never follows it.
    schema_address: str = Field("", alias="$schema", exclude=True)
    version: Literal[1]
    id: Id
    language: Language
    name: Text
    tagline: Text
    about: Text
    made_by: Annotated[Text, at_most(MAX_CREDIT)] | None = _optional()
    max_players: Annotated[int, Field(ge=2, le=MAX_PLAYERS)]
    options: NamedOptions
    words: Words
    hyphenation: list[Line] = Field(default_factory=list)
    colours: Colours
    art: Pictures
    # For a photo that is cropped, the point that should stay in view, as shares of its width and its height.
    focus: dict[Art, Annotated[list[_Share], Field(min_length=2, max_length=2)]] | None = _optional()
    tokens: Annotated[list[Token], Field(max_length=1000)]
    groups: dict[Id, Group]
    decks: dict[Id, Deck]
    squares: Annotated[list[AnySquare], Field(min_length=SQUARE_COUNT, max_length=SQUARE_COUNT)]
    cards: Annotated[list[AnyCard], Field(max_length=MAX_CARDS)]
    _own_pictures: dict[str, Path] = PrivateAttr(default_factory=dict)
    _stand_ins: dict[str, str] = PrivateAttr(default_factory=dict)

    @property
    def stand_ins(self) -> dict[str, str]:
        """The neutral board's picture for each picture that cannot be used."""
        return self._stand_ins

    @property
    def own_pictures(self) -> dict[str, Path]:
        """The files of the edition's own pictures, by name. They are found by storage/editions/pictures.py."""
        return self._own_pictures

    @property
    def is_fairy_tale(self) -> bool:
        """The board has Eventyr's cover, and so gets its tune and the pictures for its cards."""
        return self.art.cover == "eventyr/cover.svg"

    @property
    def places(self) -> list[int]:
        """The squares that have a story or a picture."""
        return [each.square for each in self.squares if each.story or each.picture]

    def as_json(self) -> str:
        return self.model_dump_json(indent=1)

    def say(self, text: Text, language: TextLanguage) -> str:
        """Gives the text in that language, or else in the edition's own, or else in any."""
        return text.get(language) or text.get(self.language) or next(iter(text.values()))

    def square_name(self, number: int) -> Text:
        square = self.squares[number]
        return self.decks[square.deck].name if isinstance(square, CardSquare) else square.name

    def square_art(self, number: int) -> str | None:
        square = self.squares[number]
        if isinstance(square, StreetSquare):
            return self.groups[square.group].art
        return self.decks[square.deck].art if isinstance(square, CardSquare) else square.art

    def square_colour(self, number: int) -> str:
        square = self.squares[number]
        return self.groups[square.group].colour if isinstance(square, DeedSquare) else self.colours.deep


def _fields_except(model: FileModel, *names: str) -> dict[str, Any]:
    # `model_dump` would first build a schema for each kind of square and card, which slows the start.
    return {name: value for name, value in model if name not in names}


def engine_square(square: AnySquare) -> Square:
    figures = _fields_except(square, "square", "name", "art", "story", "picture", "credit")
    rent = tuple(figures.pop("rent", None) or figures.pop("dice_factor", ()))
    return Square(Kind(figures.pop("kind")), rent=rent, **figures)


def engine_card(card: AnyCard) -> Card:
    return Card(deck=card.deck, effect=Effect(card.effect), **_fields_except(card, "text", "effect"))
