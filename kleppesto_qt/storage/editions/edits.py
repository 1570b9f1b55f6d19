"""Changes to an edition's data: its texts, squares, cards and photo."""

from collections.abc import Iterator
from functools import cache
from itertools import count

from ...engine.board import START, Effect
from ...engine.options import MAX_AMOUNT, Options
from ...model.languages import Language
from . import pictures, street_edits, template
from .square_words import BY_KIND
from .template import Data

PHOTO_PLACES = ("cover", "centre", "centre_tall")
_WRITTEN_FIRST = "€$£¥"
_FOR_ANY_JAIL = {
    "go_to_jail": {
        "nn": "I dag går alt gale, og du kjem ingen veg.",
        "nb": "I dag går alt galt, og du kommer ingen vei.",
        "en": "Everything goes wrong today, and you get nowhere.",
    },
    "release": {
        "nn": "Ein god ven lovar å hjelpe deg neste gong du står fast.",
        "nb": "En god venn lover å hjelpe deg neste gang du står fast.",
        "en": "A good friend promises to help the next time you are stuck.",
    },
}


def write(holder: Data, key: str, text: str, language: Language) -> None:
    """Sets a text in the board's own language.

    Someone's own translations are kept. The neutral board's are dropped, since they would no longer say the same.
    """
    before = holder.get(key)
    if isinstance(before, dict) and len(before) > 1 and before not in _stock_texts():
        holder[key] = before | {language: text}
    else:
        holder[key] = text


def write_or_remove(holder: Data, key: str, text: str, language: Language) -> None:
    """Sets a text that may be left out. An empty one takes away the text in that language, or the key."""
    before = holder.get(key)
    if text:
        write(holder, key, text, language)
    elif isinstance(before, dict) and len(before) > 1 and language in before:
        del before[language]
    else:
        holder.pop(key, None)


@cache
def _stock_texts() -> list[object]:
    def texts(part: object) -> Iterator[object]:
        if isinstance(part, dict) and "nn" in part:
            yield part
        elif isinstance(part, dict | list):
            for each in part.values() if isinstance(part, dict) else part:
                yield from texts(each)

    return [*texts(template.data()), *_FOR_ANY_JAIL.values()]


def set_currency(data: Data, currency: str, language: Language) -> None:
    money = f"{currency}{{amount}}" if currency[-1] in _WRITTEN_FIRST else f"{{amount}} {currency}"
    write(data["words"], "money", money, language)


def _face(data: Data, square: int) -> Data:
    """Gives the part of the data that holds the square's name."""
    entry: Data = data["squares"][square]
    return data["decks"][entry["deck"]] if entry["kind"] == "card" else entry


def rename_square(data: Data, square: int, name: str, language: Language) -> None:
    write(_face(data, square), "name", name, language)
    street_edits.allow_breaks(data, [name])
    # The neutral board's words give way to the squares' names. See square_words.py.
    neutral = template.data()["words"]
    data["words"] |= {word: neutral[word] for word in BY_KIND.get(data["squares"][square]["kind"], ())}
    if data["squares"][square]["kind"] in ("jail", "go_to_jail"):
        _let_go_of_roadworks(data)


def _let_go_of_roadworks(data: Data) -> None:
    """Rewrites the neutral board's cards about its traffic jam, so that they suit a jail with any name."""
    for card in data["cards"]:
        if card["effect"] in _FOR_ANY_JAIL and card["text"] in _stock_texts():
            card["text"] = dict(_FOR_ANY_JAIL[card["effect"]])


def set_icon(data: Data, square: int, art: str) -> None:
    """Sets a square's icon. A street's icon is its colour group's."""
    entry = data["squares"][square]
    (data["groups"][entry["group"]] if entry["kind"] == "street" else _face(data, square))["art"] = art


def rents_key(entry: Data) -> str:
    return "dice_factor" if entry["kind"] == "utility" else "rent"


def usual_rents(entry: Data) -> list[int]:
    """Gives the usual rents for a price: those of the nearest square of its kind on the neutral board, in proportion to
    the price.
    """
    alike = (each for each in template.data()["squares"] if each["kind"] == entry["kind"])
    model = min(alike, key=lambda each: abs(each["square"] - entry["square"]))
    step = 10 if entry["price"] >= 500 else 1
    scaled = (rent * entry["price"] / model["price"] for rent in model[rents_key(entry)])
    return [min(max(round(rent / step), 1) * step, MAX_AMOUNT) for rent in scaled]


def set_price(entry: Data, price: int) -> None:
    """Sets a deed's price, and lets its rents follow.

    A rent that is not the usual one for the old price was set by hand, and stays.
    """
    before = usual_rents(entry)
    entry["price"] = price
    rents = zip(entry[rents_key(entry)], before, usual_rents(entry), strict=True)
    entry[rents_key(entry)] = [new if rent == usual else rent for rent, usual, new in rents]


def set_effect(data: Data, number: int, effect: Effect) -> None:
    card = data["cards"][number]
    if card["effect"] == effect:
        return
    sum_ = max(data["options"].get("salary", Options().salary) // 4, 1)
    figures: Data = {}
    if effect in (Effect.GAIN, Effect.COST, Effect.PAY_EACH, Effect.COLLECT_EACH):
        figures = {"amount": card.get("amount", sum_)}
    elif effect is Effect.REPAIRS:
        figures = {"house": sum_ // 2, "hotel": 2 * sum_}
    elif effect in (Effect.ADVANCE, Effect.BACK):
        figures = {"square": START} if effect is Effect.ADVANCE else {"steps": 3}
    data["cards"][number] = {"id": card["id"], "effect": effect.value, **figures, "text": card["text"]}


def add_card(data: Data, after: int, text: str) -> None:
    deck = data["cards"][after]["id"].partition(".")[0]
    taken = {card["id"] for card in data["cards"]}
    id_ = next(id_ for number in count(1) if (id_ := f"{deck}.own-{number}") not in taken)
    data["cards"].insert(after + 1, {"id": id_, "effect": "", "text": text})
    set_effect(data, after + 1, Effect.GAIN)


def set_photo(data: Data, name: str) -> None:
    data["art"] |= dict.fromkeys(PHOTO_PLACES, name)
    _forget_unused_focus(data)


def remove_photo(data: Data) -> None:
    data["art"] |= {place: template.data()["art"][place] for place in PHOTO_PLACES}
    _forget_unused_focus(data)


def set_picture(data: Data, square: int, name: str) -> None:
    """Gives a square a picture, or with no name takes it away."""
    entry = data["squares"][square]
    entry.pop("picture", None)
    entry |= {"picture": name} if name else {}
    _forget_unused_focus(data)


def set_focus(data: Data, name: str, across: float, down: float) -> None:
    """Sets the point of a picture that should stay in view when it is cropped."""
    data["focus"] = (data.get("focus") or {}) | {name: [round(min(max(share, 0), 1), 2) for share in (across, down)]}


def _forget_unused_focus(data: Data) -> None:
    used = {name for _, name in pictures.named(data)}
    if kept := {name: point for name, point in (data.pop("focus", None) or {}).items() if name in used}:
        data["focus"] = kept
