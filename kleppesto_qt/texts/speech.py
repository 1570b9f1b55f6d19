"""Makes a sentence fit for a synthetic voice, which reads "2 000 kr" as "two zero zero zero k r".

Nynorsk is spoken by the Bokmål voice, so both get Bokmål's numbers.
"""

import re

from . import language
from .phrases import Phrases

_SMALL = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    "nb": "null en to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten seksten sytten atten nitten",
}
_TENS = {
    "en": "twenty thirty forty fifty sixty seventy eighty ninety",
    "nb": "tjue tretti førti femti seksti sytti åtti nitti",
}
# Each with its words for one and for several.
_LARGE = {
    "en": {
        10**9: ("one billion", "billion"),
        10**6: ("one million", "million"),
        1000: ("one thousand", "thousand"),
        100: ("one hundred", "hundred"),
    },
    "nb": {
        10**9: ("en milliard", "milliarder"),
        10**6: ("en million", "millioner"),
        1000: ("ett tusen", "tusen"),
        100: ("ett hundre", "hundre"),
    },
}
_AND = {"en": "and", "nb": "og"}
# Common Nynorsk words that the Bokmål voice gets wrong, by eSpeak NG's phonemes, with a spelling that it says rightly.
_RESPELT = {"ikkje": "ikje", "byggje": "bygge", "kostar": "kåstar", "raude": "røude", "hjartet": "hjarte"}
_AMOUNT = r"(\d{1,3}(?:[\s,]\d{3})*)"


def in_words(number: int) -> str:
    """Spells out a whole number in the language of the voice."""
    tongue = "nb" if language.current() in ("nn", "nb") else "en"
    for size, (one, several) in _LARGE[tongue].items():
        if number >= size:
            count, rest = divmod(number, size)
            head = one if count == 1 else f"{in_words(count)} {several}"
            joint = f" {_AND[tongue]} " if rest < 100 else " "
            return f"{head}{joint}{in_words(rest)}" if rest else head
    small = _SMALL[tongue].split()
    if number < len(small):
        return small[number]
    tens, ones = divmod(number, 10)
    return " ".join([_TENS[tongue].split()[tens - 2], *([small[ones]] if ones else [])])


def for_the_voice(p: Phrases, text: str) -> str:
    """Spells out each amount of money in a text, without its sign, and respells the words that the voice gets wrong."""
    before, _, after = p.word("money").partition("{amount}")
    currency = re.sub(r"^kr\.?$", "kroner", f"{before} {after}".strip())
    pattern = rf"[+−]?{re.escape(before)}{_AMOUNT}{re.escape(after)}"

    def spelt(found: re.Match[str]) -> str:
        digits = re.sub(r"\D", "", found[1])
        return f"{in_words(int(digits))} {currency}"

    words = re.sub(pattern, spelt, " ".join(text.split()))
    return re.sub(r"\w+", lambda word: _RESPELT.get(word[0], word[0]), words) if language.current() == "nn" else words
