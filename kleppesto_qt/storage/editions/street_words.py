"""What words say about a heading or a row in a list of streets, and where a street's name may break."""

import re
from enum import IntEnum

_ENDINGS = re.compile(
    r"(?<=\w{3})(veg(en)?|vei(en)?|gat(a|e|en)|gade|vägen|gatan|stra(ß|ss)e|allmenning(en)?|almenning(en)?"
    r"|bakk(en|ane|ene)|brekka|plass(en)?|torg(et)?|torv(et)?|smau(et)?|veita|stien|stredet|allé(en)?|alleen|svingen"
    r"|dalen|lia|lien|liene|haugen|åsen|høgda|høyden|toppen|berget|fjellet|skogen|marka|myra|myrane|flaten|sletta"
    r"|tunet|hagen|parken|grend(a)?|neset|vika|viken|stranda|stranden|kaia|kaien|brygga|bryggen|brua|broen"
    r"|terrasse(n)?|promenaden|ringen|vej|weg|gasse|platz|allee|straat|laan|katu)$"
)
_STREET_WORDS = re.compile(
    r".* (veg|vei|gate|gt\.?|plass|allé|street|st\.?|road|rd\.?|lane|avenue|ave\.?|way|drive|square|place|stra(ß|ss)e)"
    r"|(rue|avenue|boulevard|place|via|viale|piazza|calle|avenida|plaza|rua|ulica|ul\.) .*"
)
_HOUSE_NUMBER = re.compile(r" \d{1,4} ?[A-Za-z]?(,? \d{4} \D{1,40})?$")
_TITLE = re.compile(
    r"^#|: |:$|\b(19|20)\d\d\b|\b(gater|gatene|gatenamn|gatenavn|vegar|veier|streets|roads|\w*liste|list|\w*brett|board"
    r"|\w*spel|\w*spill|game|utgåve|utgave|edition|billigast|billigst|cheapest|rapport|report|eksport\w*|export\w*"
    r"|oversikt|tittel|title|tabell|table)\b"
)
_PEOPLE = re.compile(
    r"\b(elev\w*|klasse\w*|(for|etter)na(mn|vn)|deltak\w+|medlem\w*|tilsette|ansatte"
    r"|pupils?|students?|class|people|person\w*|members?|staff|surname|(first|last) name)\b"
)
_PRICE = re.compile(
    r"((kjøpe?s?|tomte|gate)?pris(ar|er)?|(purchase )?price|kostnad|cost|verdi|value)( i \w+| ?[(,].*| kr| nok)?"
)
_MEASURE = re.compile(
    r"#|\b(\w*nr|no|\w*nummer|number|\w*id|\w*kode|\w*code|rute|square|position|lengd\w*|length|m|km|meter|metres?"
    r"|år|year|lat\w*|lon\w*|nord|aust|øst|innbyggj?[ae]re?|population|tal|antall|count)\b"
)
CURRENCY = r"(?:kr\.?|kroner?|nok|sek|dkk|eur|euros?|usd|dollars?|gbp|pounds?|pund|zł|chf|[$€£¥])"
_SHORTEST_BROKEN = 9


class Heading(IntEnum):
    """What a heading says that its column holds. The surest sign of streets comes last."""

    UNKNOWN = 0
    # Of streets or of people.
    NAMES = 1
    PLACES = 2
    ADDRESSES = 3
    STREETS = 4


_HEADING_WORDS = {
    Heading.NAMES: "namn navn name names",
    Heading.PLACES: "stad sted place stadnamn stedsnavn",
    Heading.ADDRESSES: "adresse adresser address addresses gateadresse vegadresse",
    Heading.STREETS: "gate gater veg vegar vei veier street streets road roads straße strasse rue calle ulica straat "
    "tomt tomter eigedom eiendom property properties "
    + " ".join(a + b for a in ("gate", "veg", "vei", "adresse", "street") for b in ("namn", "navn", "name")),
}
_HEADINGS = {word.casefold(): heading for heading, words in _HEADING_WORDS.items() for word in words.split()}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text[:200].casefold())


def heading(cell: str) -> Heading:
    """Reads a cell as a heading. Every word of it must be known, but for a note after a comma or in brackets."""
    if _PEOPLE.fullmatch(cell[:200].casefold()):
        return Heading.NAMES
    known = [_HEADINGS.get(word, Heading.UNKNOWN) for word in _words(re.split(r"[(,]", cell[:200])[0])]
    return max(known) if known and all(known) else Heading.UNKNOWN


def mentions_streets(text: str) -> bool:
    return any(_HEADINGS.get(word) is Heading.STREETS for word in _words(text))


def mentions_people(text: str) -> bool:
    return bool(_PEOPLE.search(text[:200].casefold()))


def heads_prices(cell: str) -> bool:
    return bool(_PRICE.fullmatch(cell[:200].casefold()))


def is_measure(text: str) -> bool:
    """Tells whether a heading or a unit says that its numbers are not money."""
    return bool(_MEASURE.search(text[:200].casefold().replace("_", " ")))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text[:200].casefold()))


def is_total(text: str) -> bool:
    return text.casefold().rstrip(":") in ("sum", "total", "totalt", "i alt", "til saman", "til sammen")


def without_house_number(address: str) -> str:
    return _HOUSE_NUMBER.sub("", address)


def is_street_like(name: str) -> bool:
    name = without_house_number(name[:200]).lower()
    return bool(_ENDINGS.search(name) or _STREET_WORDS.fullmatch(name))


def hyphenation(names: list[str]) -> list[str]:
    """Gives the long words with a hyphen where they may break, as in Møllendals-veien."""
    words = dict.fromkeys(word for name in names for word in re.split("[ -]", name) if word.isalpha())
    endings = ((word, _ENDINGS.search(word)) for word in words if len(word) >= _SHORTEST_BROKEN)
    return [f"{word[: ending.start()]}-{ending[0]}" for word, ending in endings if ending]
