import json
from dataclasses import asdict
from pathlib import Path

import pytest

from kleppesto_qt.engine.options import Options
from kleppesto_qt.model.languages import LANGUAGES
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.storage.errors import BadInputError
from kleppesto_qt.storage.files.json_files import Document, read_json
from kleppesto_qt.storage.paths import shipped


def data_of(name="kleppesto"):
    return json.loads((shipped("data") / f"{name}.json").read_text("utf-8"))


def names_of_art(value):
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from names_of_art(part)
    elif isinstance(value, str) and value.endswith(".svg"):
        yield value


@pytest.mark.parametrize("name", edition_files.built_in_names())
def test_a_built_in_edition_has_the_agreed_figures(name):
    figures = json.loads((Path(__file__).parent.parent / "fixtures" / f"figures-{name}.json").read_text("utf-8"))
    edition, data = edition_files.built_in(name), data_of(name)
    family_rules = {"free_pairs": False, "late_seat_bonus": False, "two_out_end": False, "round_limit": 0}
    assert edition.max_players == figures["max_players"]
    assert edition.options.model_dump() == asdict(Options()) | figures["options"] | family_rules
    for part in ("squares", "cards"):
        for ours, agreed in zip(data[part], figures[part], strict=True):
            if ours.get("kind") == "card" and "name" in agreed:
                ours["name"] = data["decks"][ours["deck"]]["name"]
            if isinstance(ours.get("name"), dict):
                ours["name"] = ours["name"]["nn"]
            assert {key: ours[key] for key in agreed} == agreed


@pytest.mark.parametrize("name", edition_files.built_in_names())
def test_a_built_in_edition_has_its_art_and_a_text_for_each_card(name):
    art = list(names_of_art(data_of(name)))
    assert len(art) > 30
    assert [picture for picture in art if not (shipped("resources") / "art" / picture).is_file()] == []
    assert len({str(card.text) for card in edition_files.built_in(name).cards}) == 32


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data["squares"].pop(), "squares: should have at least 40"),
        (lambda data: data["squares"][1].update(rent=[1]), "squares.1.rent"),
        (lambda data: data["squares"][1].update(group="mauve"), "squares.1.group: there is no group mauve"),
        (lambda data: data["squares"][20].update(kind="jail"), "squares.20.kind: this corner must be free"),
        (lambda data: data["cards"][0].update(square=99), "cards.0.square"),
        (lambda data: data["cards"][1].update(id="chance.start"), "cards.1.id: chance.start is used twice"),
        (lambda data: data["art"].update(house="../../secret.svg"), "art.house: should name"),
        (lambda data: data.update(cards=[data["cards"][0] | {"square": 7}, *data["cards"][16:]]), "decks.chance"),
    ],
)
def test_a_fault_in_an_edition_is_named_with_its_place(damage, message):
    data = data_of()
    damage(data)
    with pytest.raises(BadInputError, match=f"town.json: {message}"):
        edition_files.parse(Document("town.json", data))


def test_a_text_falls_back_to_the_editions_own_language():
    edition = edition_files.built_in()
    assert edition.say({"en": "house", "nn": "hus"}, "nb") == "hus"
    assert edition.say({"en": "house", "nn": "hus"}, "en") == "house"


@pytest.mark.parametrize("name", edition_files.built_in_names())
def test_a_built_in_edition_speaks_all_three_languages(name):
    edition = edition_files.built_in(name)
    texts = [edition.tagline, edition.about, *(card.text for card in edition.cards)]
    texts += [text for word, text in edition.words if word != "money"]
    assert [text for text in texts if set(text) != {*LANGUAGES}] == []


@pytest.mark.parametrize("name", edition_files.built_in_names())
def test_a_built_in_edition_has_no_faults(name):
    path = shipped("data") / f"{name}.json"
    assert edition_files.checked(read_json(path), path.parent) == edition_files.built_in(name)
