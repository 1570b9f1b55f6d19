"""Languages, sound, motion, tips, and what a screen reader gets."""

import pytest
from PySide6.QtGui import QAccessible

from kleppesto_qt.storage.settings import SettingsFile
from tests.positions import do, owned

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


def test_the_language_is_switched_live(table):
    app = table(dice=[[3, 4]], cards=["chance.gain-b"])
    app.tap("roll", "menu", "log", "close", "menu", "settings", "language-2")
    assert app.says("Settings")
    app.tap("close")
    assert app.texts("card")[1:] == [
        "The bridge toll is gone. Look how much you have saved!",
        "You get 1,500 kr from the bank.",
        "Continue",
    ]
    assert app.says("Ferry Queue", "square-10")
    app.tap("continue", "menu", "log")
    assert app.says("Kari threw 3 and 4", "log-list")
    app.tap("close", "menu", "settings", "language-1", "close", "open_build")
    assert app.says("Du må eie en hel fargegruppe", "explanation")
    assert (app.texts("end_turn"), app.texts("panel-cash")[0]) == (["Avslutt runden"], "16 500 kr")
    assert SettingsFile(app.data_dir).settings.language == "nb"


def test_the_set_up_and_a_notice_follow_the_language(launch, table):
    app = launch()
    app.tap("settings", "language-2", "close", "new_game")
    assert app.texts("name-0")[:1] + app.texts("change") == ["Anchor", "Change"]
    app = table({"side": "bottom"}, {"side": "bottom"}, deeds=owned(0, 5), **ROLLED)
    app.tap("open_trade", "square-5", "offer", "continue", "reject", "menu", "settings", "language-2", "close")
    assert app.texts("panel-title") == ["Give the tablet back to Kari."]


@pytest.mark.parametrize(("turns", "angles"), [(True, [90, 180, 270]), (False, [0, 0, 0])])
def test_plaques_face_their_owners_at_a_table(table, turns, angles):
    app = table({}, {}, {}, {}, window={"turn_to_player": turns})
    assert [app.item(f"plaque-{player}").rotation() for player in (1, 2, 3)] == angles


def test_the_display_is_kept_awake_only_during_a_game(table):
    app = table()
    assert app.game.awake.is_held
    app.tap("menu", "new_game", "agree")
    assert not app.game.awake.is_held


def test_sounds_follow_the_volume_and_can_be_muted(table):
    app = table(dice=[[1, 2], [1, 2]])
    app.tap("roll", "buy")
    assert app.speaker.played == [(name, 70) for name in ("dice", "step", "step", "step", "coins")]
    app.tap("menu", "settings", "volume-less")
    assert app.speaker.played[5:] == [("coins", 60)]
    app.tap("sound", "close", "end_turn", "roll")
    assert len(app.speaker.played) == 6


@pytest.mark.parametrize("speed", ["normal", "reduced"])
def test_money_travels_from_the_payer_to_the_receiver_unless_motion_is_reduced(table, speed):
    app = table(deeds=owned(1, 3), window={"speed": speed}, **ROLLED)
    app.tap("pay", watch=False)
    if speed == "normal":
        coins = app.item("coins")
        assert app.box("plaque-0").contains(coins.property("from"))
        assert app.box("plaque-1").contains(coins.property("to"))
        app.play_for(1)
    assert not app.find("coins")


def test_squares_are_named_and_events_are_announced(table):
    app = table({}, {"position": 3}, deeds=owned(1, 1, 3, buildings=2), dice=[[1, 2]])
    face = QAccessible.queryAccessibleInterface(app.item("square-3"))
    assert face.text(QAccessible.Text.Name) == "Flossmyra, Ola eig denne, 2 hus, Leige 600, Ola"
    heard = []
    app.table.effects.announced.connect(lambda words: heard.append(words.replace("\N{NO-BREAK SPACE}", " ")))
    app.tap("roll", "pay", "end_turn")
    assert heard == [
        "Kari kasta 1 og 2",
        "Kari landa på Flossmyra",
        "Kari betalte leige til Ola, −600 kr",
        "Din tur, Ola",
    ]


def test_each_tip_is_shown_once_to_each_player_and_costs_no_tap(table):
    app = table(dice=[[1, 2], [1, 2]], window={"tips": True})
    tips = []
    for name in ("roll", "buy", "end_turn"):
        tips += app.texts("tip")
        app.tap(name)
    assert [tip.split()[0] for tip in tips] == ["Trykk", "Kjøper", "Avslutt"]
    app.tap("dismiss_tip")
    assert not app.find("tip")
    app.play_for(1)
    assert SettingsFile(app.data_dir).settings.tips_seen_by == {"Kari": ["throw", "buy", "end"], "Ola": ["throw"]}


@pytest.mark.parametrize(
    ("start", "card", "deeds", "words"),
    [
        (0, None, owned(1, 3), "Utan bygningar: 40 kr"),
        (0, None, owned(1, 1, 3), "Heile gruppa: 2 × 40 kr"),
        (0, None, owned(1, 1, 3, buildings=3), "Med 3 hus: 1 800 kr"),
        (2, None, owned(1, 5, 15, 25), "Eig 3 av 4: 1 000 kr"),
        (9, None, owned(1, 12), "Eig 1 av 2: kastet 3 × 100 kr"),
        (4, "chance.transport-a", owned(1, 5, 15), "Eig 2 av 4: 500 × 2, seier kortet"),
        (4, "chance.utility", owned(1, 12), "Kortet seier: kastet 11 × 250 kr"),
    ],
)
def test_a_rent_bill_shows_how_the_amount_came_about(table, start, card, deeds, words):
    app = table(
        {"position": start}, deeds=deeds, dice=[[1, 2], [5, 6]], cards=[card] * bool(card), commands=[do(0, "roll")]
    )
    assert app.texts("panel-detail") == [words]


def test_the_composer_shows_which_groups_become_whole_and_for_whom(table):
    app = table(deeds=owned(0, 1, 39) | owned(1, 3, 37), **ROLLED)
    app.tap("open_trade", "square-39", "square-3")
    assert (app.says("Ola får heile", "give"), app.says("Kari får heile", "take")) == (True, True)
    (sign,) = [item for item in app.item("take/completed").childItems() if item.width()]
    assert QAccessible.queryAccessibleInterface(sign).text(QAccessible.Text.Name) == "Løbakken og Flossmyra"


def test_larger_text_is_larger(table):
    app = table(**ROLLED)
    usual = app.item("panel-title").property("contentWidth")
    app.tap("menu", "settings", "large_text", "close")
    assert app.item("panel-title").property("contentWidth") > 1.1 * usual
