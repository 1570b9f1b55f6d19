"""What Norwegian and English words say about a row in a list of streets, and where a street's name may break."""

import re

_ENDINGS = re.compile(
    r"(?<=\w{3})(veg(en)?|vei(en)?|gat(a|e|en)|gade|vägen|gatan|stra(ß|ss)e|allmenning(en)?|almenning(en)?"
    r"|bakk(en|ane|ene)|brekka|plass(en)?|torg(et)?|torv(et)?|smau(et)?|veita|stien|stredet|allé(en)?|alleen|svingen"
    r"|dalen|lia|lien|liene|haugen|åsen|høgda|høyden|toppen|berget|fjellet|skogen|marka|myra|myrane|flaten|sletta"
    r"|tunet|hagen|parken|grend(a)?|neset|vika|viken|stranda|stranden|kaia|kaien|brygga|bryggen|brua|broen"
    r"|terrasse(n)?|promenaden|ringen)$"
)
_STREET_WORDS = re.compile(r".* (veg|vei|gate|gt\.?|plass|allé|street|st\.?|road|lane|avenue|way|drive|square)")
_STREET = "gate gater veg vegar vei veier street streets road roads tomt tomter eigedom eiendom property properties"
_NAME = "namn navn name names stad sted place"
_HEADER_WORDS = (
    {"adresse", "adresser", "address", "addresses"},
    {*_NAME.split(), "stadnamn", "stedsnavn"},
    {*_STREET.split(), *(a + b for a in ("gate", "veg", "vei", "adresse", "street") for b in ("namn", "navn", "name"))},
)
_TITLE = re.compile(
    r"^#|: |:$|\b(19|20)\d\d\b|\b(gater|gatene|gatenamn|gatenavn|vegar|veier|streets|roads|\w*liste|list|\w*brett|board"
    r"|\w*spel|\w*spill|game|utgåve|utgave|edition|billigast|billigst|cheapest|rapport|report|eksport\w*|export\w*"
    r"|oversikt|tittel|title|tabell|table)\b"
)
_PRICES = re.compile(
    r"((kjøpe?s?|tomte|gate)?pris(ar|er)?|(purchase )?price|kostnad|cost|verdi|value)( i \w+| ?[(,].*| kr| nok)?"
)
_SHORTEST_BROKEN = 9


def header_rank(cell: str) -> int:
    """How surely it heads the street names. 0 is not at all."""
    words = re.findall(r"[^\W_]+", re.split(r"[(,]", cell[:200].casefold())[0])
    ranks = [next((n for n, known in enumerate(_HEADER_WORDS, 1) if word in known), 0) for word in words]
    return max(ranks) if ranks and all(ranks) else 0


def heads_prices(cell: str) -> bool:
    return bool(_PRICES.fullmatch(cell[:200].casefold()))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text[:200].casefold()))


def is_total(text: str) -> bool:
    return text.casefold().rstrip(":") in ("sum", "total", "totalt", "i alt", "til saman", "til sammen")


def is_street_like(name: str) -> bool:
    name = name[:200].lower()
    return bool(_ENDINGS.search(name) or _STREET_WORDS.fullmatch(name))


def hyphenation(names: list[str]) -> list[str]:
    """A long word may break before its ending, as in Møllendals-veien."""
    words = dict.fromkeys(word for name in names for word in re.split("[ -]", name) if word.isalpha())
    endings = ((word, _ENDINGS.search(word)) for word in words if len(word) >= _SHORTEST_BROKEN)
    return [f"{word[: ending.start()]}-{ending[0]}" for word, ending in endings if ending]
