import json
import secrets

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage

from kleppesto_qt import cli
from kleppesto_qt.storage.kiosk import pins
from kleppesto_qt.storage.saves import saved_games
from tests.positions import contents, owned, position
from tests.towns import SPREADSHEET, STREETS, town, write
from tests.ui import inspection
from tests.ui.player import TouchPlayer

LONG_NAMES = [
    "Kong Christian Frederiks plass",
    "Professor Hansteens gate",
    "Nord-Trøndelagsveien",
    "Llanfairpwllgwyngyllgogerych",
    "Vetrlidsallmenningen",
    "Den aller lengste gata som nokon gong har fått plass her",
]


def with_a_fault():
    data = town("Voss")
    data["cards"][0]["square"] = 99
    data["squares"][1]["group"] = "mauve"
    return data


def test_an_edition_from_a_spreadsheet_plays_a_whole_game_by_touch(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 3)
    (tmp_path / "gater.csv").write_bytes(SPREADSHEET)
    new = ["edition", "new", "--name", "Elvedal", "--streets", tmp_path / "gater.csv", "--data-dir", tmp_path]
    assert cli.main([*map(str, new)]) == 0
    app = launch()
    app.tap("new_game", "change", "edition-elvedal", "done", "add-2")
    app.set_amounts(salary=0, start_cash=300)
    app.tap("start_game")
    assert (app.says("Myrvegen", "square-1"), app.says("Torget", "square-39")) == (True, True)
    player = TouchPlayer(app)
    player.play_to_the_end()
    assert app.texts("winner-title") == [f"{app.session.seats[app.state.winners[0]].name} vann!"]
    assert player.pressed.keys() >= {"roll", "buy", "pay", "continue", "give_up"}


def test_a_bad_edition_is_listed_with_its_faults_and_the_rest_can_be_played(launch, tmp_path):
    path = write(tmp_path / "editions" / "voss.json", with_a_fault())
    before = contents(path.parent)
    app = launch()
    app.tap("new_game", "change")
    assert app.texts("unusable-voss.json")[0] == "voss.json kan ikkje brukast"
    assert app.texts("unusable-voss.json")[1:] == ["Det er feil i fila. Trykk for å sjå detaljane."]
    app.tap("unusable-voss.json")
    assert app.says("squares.1.group: det finst inga gruppe mauve", "faults")
    assert app.says("cards.0.square: skal vere mindre enn 40 (der står 99)", "faults")
    assert list(inspection.faults(app, with_contrast=True)) == []
    app.tap("close", "done", "start_game")
    assert (app.page, contents(path.parent)) == ("roll", before)
    write(path, town("Voss"))
    app.tap("menu", "new_game", "agree", "change")
    assert (app.offers("edition-voss"), app.find("unusable-voss.json")) == (True, None)


def test_the_choice_is_remembered_and_a_game_outlives_its_file(launch, tmp_path):
    path = write(tmp_path / "editions" / "copy.json", town() | {"id": "kleppesto"})
    app = launch()
    app.tap("new_game", "change", "edition-kleppesto-2", "done", "start_game")
    app.close()
    app = launch(speed=None)
    app.tap("new_game", "change")
    assert app.item("edition-kleppesto-2").property("chosen")
    app.close()
    path.unlink()
    app = launch(speed=None)
    app.tap("resume")
    assert app.says("Torget", "square-39")
    app.tap("menu", "new_game", "agree", "change")
    assert app.item("edition-kleppesto").property("chosen")


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), (1024, 600)])
def test_the_last_of_many_editions_is_reached_by_a_swipe(launch, tmp_path, size):
    for letter in "abcdefghi":
        write(tmp_path / "editions" / f"{letter}.json", town(letter))
    app = launch(size=size)
    app.tap("new_game", "change")
    assert list(inspection.faults(app)) == []
    box = app.box("editions")
    for _ in range(8):
        app.touch(down={0: QPointF(box.center().x(), box.bottom() - 4)})
        for step in range(1, 9):
            app.touch(move={0: QPointF(box.center().x(), box.bottom() - step * box.height() / 8)})
        app.touch(up=[0])
    assert app.item("edition-kleppesto").property("chosen")
    assert box.adjusted(0, -1, 0, 1).contains(app.box("edition-i"))


def test_an_edition_with_fewer_tokens_gives_the_players_new_ones(launch, tmp_path):
    data = town()
    write(tmp_path / "editions" / "two.json", data | {"max_players": 2, "tokens": data["tokens"][:2]})
    app = launch()
    app.tap("new_game", *["token-0"] * 4, "add-2", "change", "edition-elvedal", "done")
    assert not app.offers("start_game")
    app.tap("remove-1", "start_game")
    assert sorted(seat.token for seat in app.session.seats) == ["balloon", "tree"]


def test_text_from_a_file_stays_text(launch, tmp_path):
    odd = '<img src="x.png"><b>%1 {name}'
    data = town(odd, [odd, *STREETS[1:]]) | {"id": "odd", "tagline": odd, "about": odd}
    data["words"]["a_house"] = data["tokens"][0]["name"] = odd
    data["cards"] = [card | {"text": odd} for card in data["cards"]]
    path = write(tmp_path / "editions" / "odd.json", data)
    write(tmp_path / "editions" / "%1 bad.json", {odd: 0})

    def is_plain():
        labels = [item for item in app.items() if item.inherits("QQuickText")]
        assert {inspection.read(label, "textFormat === 0") for label in labels} == {1}
        return app.says(odd)

    app = launch()
    for taps in (
        ["new_game", "change", "edition-odd"],
        ["unusable-%1 bad.json"],
        ["close", "done"],
        ["back"],
        ["more", "rules"],
    ):
        app.tap(*taps)
        assert is_plain()
    app.close()
    app = launch(position({"position": 4}, edition=str(path), dice=[[1, 2]], cards=["chance.gain-a"]))
    for taps in (["roll"], ["continue", "square-1"]):
        app.tap(*taps)
        assert is_plain()


def test_long_street_names_stay_on_their_squares(launch, tmp_path):
    path = write(tmp_path / "town.json", town(streets=(LONG_NAMES * 4)[:22]))
    players = [{"position": square} for square in (1, 9, 11, 19, 21, 31)]
    app = launch(position(*players, edition=str(path), deeds=owned(1, 1, 11, 13, 21)))
    for size in ((1280, 800), (800, 1280), (1024, 600)):
        app.resize(*size)
        assert [fault for fault in inspection.faults(app) if not fault.startswith("text of")] == []


def test_an_editions_own_picture_is_drawn_from_a_folder_of_any_name(launch, tmp_path):
    data = town()
    data["art"]["cover"] = "på torget.png"
    path = write(tmp_path / "editions" / "Bø #1 100%25" / "town.json", data)
    image = QImage(64, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("#FF8800"))
    assert image.save(str(path.with_name("på torget.png")))
    app = launch()
    app.tap("new_game", "change", "edition-elvedal", "done", "back")
    app.wait_for_pictures()
    assert app.window.grabWindow().pixelColor(5, 300) == QColor("#FF8800")


def test_a_board_with_no_cards_and_no_taxes_can_be_read_about_and_played(launch, tmp_path):
    data = town() | {"decks": {}, "cards": []}
    for number, square in enumerate(data["squares"]):
        if square["kind"] in ("card", "tax"):
            data["squares"][number] = data["squares"][1] | {"square": number}
    app = launch(position({"bot": "hard"}, {"bot": "easy"}, edition=str(write(tmp_path / "town.json", data))))
    app.let_computers_play(60)
    app.tap("menu", "rules")
    assert (app.state.turns_played > 10, app.says("Målet")) == (True, True)


def test_a_kiosk_offers_an_own_edition_and_runs_on_when_it_is_spoilt(launch, tmp_path):
    pins.set_pin(tmp_path, "4711")
    path = write(tmp_path / "editions" / "voss.json", town("Voss"))
    (tmp_path / "kiosk.json").write_text(json.dumps({"editions": ["voss"]}))
    app = launch(kiosk=True)
    app.resize(1280, 800)
    app.tap("invitation-0", "party-2", "length-2")
    assert app.session.edition.id == "voss"
    app.close()
    saved_games.delete_all(tmp_path / "kiosk")
    write(path, with_a_fault())
    app = launch(kiosk=True)
    app.resize(1280, 800)
    assert app.session.edition.id in ("kleppesto", "eventyr")
    app.open_pin_pad()
    app.enter("4711")
    assert "det finst inga gruppe mauve" in app.item("edition-voss.json").property("reason")


def test_a_missing_photo_gives_the_neutral_picture_and_a_notice(launch, tmp_path):
    write(tmp_path / "editions" / "e.json", town() | {"art": town()["art"] | {"cover": "borte.jpg"}})
    app = launch()
    app.tap("new_game", "change", "edition-elvedal")
    assert app.texts("edition-elvedal") == ["Elvedal", "Eit bilete manglar"]
    assert app.navigator.edition.shown.cover.endswith("town/cover.svg")


@pytest.mark.parametrize(
    ("money", "debt", "brief"),
    [("€{amount}", "−€2,000", "€15,000"), ("{amount} riksdaler", "−2,000 riksdaler", "15,000")],
)
def test_a_sign_stands_first_and_a_long_currency_leaves_the_nameplate(launch, tmp_path, money, debt, brief):
    write(tmp_path / "editions" / "e.json", town() | {"words": town()["words"] | {"money": money}})
    app = launch(language="en")
    app.tap("new_game", "change", "edition-elvedal", "done", "start_game")
    assert app.live.phrases.money(-2000).replace("\N{NO-BREAK SPACE}", " ") == debt
    assert brief in app.texts("plaque-1")
