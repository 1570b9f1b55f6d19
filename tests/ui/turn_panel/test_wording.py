"""Texts that depend on the game's figures or its position."""

import pytest

from tests.positions import do, owned

ROLL = do(0, "roll")


def rules_of(app):
    paragraphs = (text for section in app.rules() for text in section.paragraphs)
    return " ".join(paragraphs).replace("\N{NO-BREAK SPACE}", " ")


def test_the_ferry_queue_names_every_way_out(table):
    app = table(options={"fine": 700})
    app.tap("square-10")
    assert app.says("med to like, med eit ferjekort eller ved å betale 700 kr etter tredje forsøket")


@pytest.mark.parametrize(("deeds", "has_tip"), [(owned(0, 39), True), (owned(0, 1), False)])
def test_a_debtor_is_told_to_follow_the_suggestion_only_if_there_is_one(table, deeds, has_tip):
    app = table({"cash": 0}, deeds=deeds, dice=[[1, 3]], commands=[ROLL], window={"tips": True})
    assert (app.page, app.offers("raise_cash"), app.says("Følg forslaget")) == ("debt", has_tip, has_tip)


@pytest.mark.parametrize(
    "sentence",
    [
        "Eit byte som ikkje er svart på, fell bort når runden er over.",
        "Du hamnar i ferjekøen om du landar på «Du rakk ikkje ferja»",
        "Kleppestø senter er ei fri rute.",
        "Spelet er for 2–4 spelarar.",
        "Leiga er 250 kr, 500 kr, 1 000 kr eller 2 000 kr,",
    ],
)
def test_the_rules_tell(table, sentence):
    assert sentence in rules_of(table())


def test_the_free_square_is_not_called_free_when_it_has_a_pot(table):
    rules = rules_of(table(edition="eventyr", options={"parking_pot": True}))
    assert ("fri rute" in rules, "får potten" in rules, "2–6 spelarar" in rules) == (False, True, True)


@pytest.mark.parametrize(("edition", "rate"), [("kleppesto", 250), ("eventyr", 10)])
def test_the_card_that_leads_to_a_utility_gives_its_rate(table, edition, rate):
    app = table(edition=edition, dice=[[3, 4]], cards=["chance.utility"])
    app.tap("roll")
    assert app.says(f"eit nytt kast gonga med {rate}.", "panel-frame")


def test_the_log_tells_one_sold_building_from_several(table):
    deeds = owned(0, 1) | owned(0, 3, buildings=1) | owned(0, 37, 39, buildings=2)
    sales = [do(0, "sell_group", 1), do(0, "sell", 39), do(0, "sell_group", 37)]
    app = table(deeds=deeds, dice=[[4, 6]], commands=[ROLL, *sales])
    app.tap("menu", "log")
    assert {text for text in app.texts("sheet") if "selde" in text} == {
        "Kari selde ein bygning på Flossmyra",
        "Kari selde ein bygning på Gamle Kleppestøvegen",
        "Kari selde bygningar på Klampavikvegen",
    }
