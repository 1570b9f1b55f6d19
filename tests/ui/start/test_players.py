"""The screen "Who is playing?"."""

import itertools

import pytest

from kleppesto_qt.storage.kiosk import pins
from kleppesto_qt.storage.settings import MOST_KNOWN_PLAYERS, KnownPlayer, LastGame, LastPlayer, SettingsFile
from tests.positions import contents

FAMILY = [
    KnownPlayer(name="Kari", token="sail"),
    KnownPlayer(name="Ola", token="anchor", is_child=True),
    KnownPlayer(name="Siv", token="crab", help="advice"),
    KnownPlayer(name="Per", token="sail"),
]
CHIPS = [f"known-{each.name}" for each in FAMILY]


def name(app, house, text):
    app.tap(f"name-{house}")
    app.enter(text)


def seats(app):
    return [(seat.name, seat.token, seat.is_child, seat.help) for seat in app.session.seats]


def test_four_remembered_players_start_with_six_taps_and_bring_their_tokens_and_kinds(launch):
    app = launch(known_players=FAMILY)
    app.tap("new_game", *CHIPS, "start_game")
    assert seats(app)[:3] == [
        ("Kari", "sail", False, "none"),
        ("Ola", "anchor", True, "advice"),
        ("Siv", "crab", False, "advice"),
    ]
    assert (len({seat.token for seat in app.session.seats}), [seat.side for seat in app.session.seats]) == (
        4,
        ["bottom", "left", "top", "right"],
    )


@pytest.mark.parametrize("count", [2, 3, 4])
def test_they_take_the_places_of_those_who_played_last_when_the_pier_is_full(launch, count):
    others = [LastPlayer(name=token, token=token, side="bottom") for token in ("anchor", "cod", "sail", "crab")[:count]]
    app = launch(known_players=FAMILY, last_game=LastGame(edition="kleppesto", players=others))
    app.tap("new_game", *CHIPS)
    assert app.find("known-anchor")
    app.tap("known-anchor")
    assert app.says("Alle plassane er tekne", "explanation")
    app.tap("start_game")
    assert sorted(seat.name for seat in app.session.seats) == ["Kari", "Ola", "Per", "Siv"]


def test_each_seat_is_an_adult_a_child_or_a_computer(launch):
    app = launch()
    app.tap("new_game", "role-1-child", "role-2-computer", "level-2", "rival-eagle", "done")
    app.tap("add-3", "help-3", "choice-advice")
    assert [app.texts(f"help-{house}") for house in (0, 1, 3)] == [["Hjelp?"], ["Får tips"], ["Får tips"]]
    app.tap("start_game")
    assert [(seat.is_child, seat.is_helped, seat.bot) for seat in app.session.seats] == [
        (False, False, None),
        (True, True, None),
        (False, False, "eagle"),
        (False, True, None),
    ]
    chosen = app.session.seats
    app.close()
    app = launch(speed=None)
    app.tap("resume")
    assert app.session.seats == chosen


def test_a_child_keeps_her_help_and_her_name_after_a_wrong_tap(launch):
    app = launch()
    app.tap("new_game", "role-0-child")
    name(app, 0, "ola")
    app.tap("role-0-computer", "role-0-child", "help-0")
    assert not app.find("choice-none")
    app.tap("choice-advice", "start_game")
    assert seats(app)[0] == ("Ola", "anchor", True, "advice")


def test_a_tap_on_the_token_gives_the_next_free_one_or_swaps_when_all_are_taken(launch):
    app = launch()
    app.tap("new_game", "token-0")
    assert app.texts("name-0")[0] == "Torsk"
    app.choose("edition-eventyr")
    app.tap("add-2", "add-3", "add-4", "add-5")
    before = [app.texts(f"name-{house}")[0] for house in range(6)]
    app.tap("token-0")
    after = [app.texts(f"name-{house}")[0] for house in range(6)]
    assert (after[0] != before[0], sorted(after)) == (True, sorted(before))


def test_a_game_needs_two_and_a_house_stays_vacant(launch):
    app = launch()
    app.tap("new_game", "remove-0", "start_game")
    assert (app.says("minst to", "explanation"), app.offers("add-0"), app.texts("name-1")[0]) == (True, True, "Paraply")
    app.tap("remove-1", "back", "new_game", "start_game")
    assert len(app.session.seats) == 2


def test_names_are_remembered_and_can_be_forgotten(launch, tmp_path):
    app = launch()
    app.tap("new_game", "role-0-child")
    name(app, 0, "åse")
    name(app, 1, "per")
    app.tap("start_game", "roll", "menu", "new_game", "agree", "remove-0")
    assert (app.offers("known-Åse"), app.find("known-Per")) == (True, None)
    app.tap("forget_names", "known-Åse", "forget_names")
    assert not app.find("known-Åse")
    app.close()
    assert "Åse" not in (tmp_path / "settings.json").read_text("utf-8")
    assert [each.name for each in SettingsFile(tmp_path).settings.known_players] == ["Per"]


def test_the_oldest_name_makes_way_for_a_new_one(launch, tmp_path):
    app = launch(known_players=[KnownPlayer(name=f"P{number}", token="cod") for number in range(MOST_KNOWN_PLAYERS)])
    app.tap("new_game")
    name(app, 0, "ny")
    app.tap("start_game")
    app.close()
    names = [each.name for each in SettingsFile(tmp_path).settings.known_players]
    assert (len(names), names[0], names[-1]) == (MOST_KNOWN_PLAYERS, "Ny", f"P{MOST_KNOWN_PLAYERS - 2}")


def test_a_kiosk_remembers_no_names(launch, tmp_path):
    pins.set_pin(tmp_path, "4711")
    (tmp_path / "kiosk.json").write_text('{"typed_names": true}')
    app = launch(kiosk=True)
    app.resize(1280, 800)
    app.tap("invitation-0", "party-2")
    name(app, 0, "bjarne")
    app.tap("length-2", "roll")
    assert app.session.seats[0].name == "Bjarne"
    app.play_for(600)
    app.close()
    assert [path for path, content in contents(tmp_path).items() if b"Bjarne" in content] == []


def test_each_seat_starts_with_what_its_house_says(launch):
    app = launch()
    app.tap("new_game", "role-2-child", "help-2", "choice-advice_and_cash")
    app.choose("length-3")
    assert [app.texts(f"name-{house}")[1:] for house in range(3)] == [
        ["15 000 kr og 2 tomter"],
        ["17 000 kr og 2 tomter", "+2 000 for å byrje seinare"],
        ["24 000 kr og 2 tomter", "+4 000 for å byrje seinare\n+5 000 i hjelpande hand"],
    ]
    app.tap("start_game")
    assert [(app.cash(player), len(app.state.deeds_of(player))) for player in range(3)] == [
        (15000, 2),
        (17000, 2),
        (24000, 2),
    ]


def test_no_bonus_is_promised_to_a_seat_when_the_dice_decide_who_starts(launch):
    app = launch()
    app.tap("new_game")
    app.choose("edition-eventyr", "length-3")
    assert (
        app.texts("name-0")[1:] == app.texts("name-1")[1:] == ["1 500 gull og 2 tomter", "+200 for kvar som byrjar før"]
    )


def test_each_length_has_a_picture_and_an_ending_of_its_own(launch):
    app = launch()
    app.tap("new_game", "change")
    assert app.item("length-0").property("chosen")

    def picture(card):
        return next(item.property("source") for item in app.items(card) if item.inherits("QQuickImage"))

    cards = [app.item(f"length-{number}") for number in range(4)]
    for one, other in itertools.combinations(cards, 2):
        assert picture(one) != picture(other)
        assert app.texts(one.objectName())[2] != app.texts(other.objectName())[2]


def test_people_are_moved_round_the_table_behind_change(launch):
    app = launch()
    app.tap("new_game")
    app.choose("seat-1")
    app.tap("start_game")
    assert [seat.side for seat in app.session.seats] == ["bottom", "right"]
    app.tap("menu", "new_game", "agree")
    app.choose("seating-1")
    app.tap("add-2", "start_game")
    assert [seat.side for seat in app.session.seats] == ["bottom"] * 3
