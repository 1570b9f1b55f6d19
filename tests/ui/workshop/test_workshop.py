import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage

from kleppesto_qt.storage.editions import board_files, catalogue
from tests.towns import STREETS, photo, town, write


def stored(app):
    (path,) = catalogue.read(app.data_dir).paths.values()
    return json.loads(path.read_bytes())


def streets(app):
    return [each["name"] for each in stored(app)["squares"] if each["kind"] == "street"]


def drop(app, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QGuiApplication.sendEvent(app.window, QDragEnterEvent(QPointF(600, 400), *rest))
    QGuiApplication.sendEvent(app.window, QDropEvent(QPointF(600, 400), *rest))
    app.let_it_work()


@pytest.fixture
def editing(launch, tmp_path):
    def open_in_workshop(data=None, **options):
        write(tmp_path / "editions" / "elvedal.json", data or town())
        app = launch(**options)
        app.tap("new_game", "change", "edition-elvedal", "edit_board")
        return app

    return open_in_workshop


def test_seven_taps_and_a_name_lead_to_a_throw_on_pasted_streets(launch):
    app = launch()
    QGuiApplication.clipboard().setText("\r\n".join(STREETS))
    app.tap("more", "workshop", "place_name")
    app.enter("solvik")
    app.tap("tab-1", "paste")
    app.let_it_work()
    app.tap("use_streets", "try_board", "roll")
    edition = app.session.edition
    assert [each.name["*"] for each in edition.squares if each.kind == "street"] == STREETS
    assert (edition.id, edition.name, app.state.dice is not None) == ("solvik", {"*": "Solvik"}, True)


def test_a_board_that_is_only_looked_at_leaves_nothing(launch):
    app = launch()
    app.tap("more", "workshop", "tab-2", "close_workshop")
    assert (catalogue.read(app.data_dir).paths, app.offers("new_game")) == ({}, True)


def test_the_plus_on_a_nameless_street_leaves_its_group_mark_clear(launch):
    app = launch()
    app.tap("more", "workshop")
    for size in (1280, 800), (800, 1280), (1024, 600), (600, 1024), (1024, 768), (1920, 1080):
        app.resize(*size)
        pluses = [app.box(item) for item in app.items() if item.objectName() == "gap"]
        marks = [app.box(item) for item in app.items() if item.objectName() == "group_mark"]
        assert len(pluses) == 22 <= len(marks)
        assert [mark for mark in marks if any(map(mark.intersects, pluses))] == [], size


def test_typing_goes_from_gap_to_gap_and_a_drag_orders_the_streets(launch):
    app = launch()
    app.tap("more", "workshop", "square-1")
    for name in ("aa", "bb", "aa"):
        app.enter(name)
    assert app.says("Aa er alt på brettet.")
    app.tap("close")
    app.wait(1)
    app.touch(down={0: "square-1"})
    app.touch(move={0: "square-4"})
    app.touch(move={0: "square-8"})
    assert app.texts("dragged") == ["Aa"]
    app.touch(up=[0])
    assert [name if isinstance(name, str) else name["nn"] for name in streets(app)[:5]] == [
        "Bb",
        "Gate 2",
        "Gate 3",
        "Aa",
        "Gate 5",
    ]
    app.tap("undo", "dearer")
    assert (streets(app)[:2], app.says("2 av 22 gater har namn")) == (["Aa", "Bb"], True)


def test_rents_follow_the_price_unless_set_by_hand_and_a_wild_price_is_warned_of(editing):
    app = editing()
    app.play_for(3)
    assert app.says("Eit spel for 4 varer om lag", "verdict")
    app.tap("square-1", "rent-5")
    app.enter("3333")
    app.tap("price")
    app.enter("1200")
    assert stored(app)["squares"][1]["rent"] == [40, 200, 600, 1800, 3200, 3333]
    app.tap("price")
    app.enter("20000")
    assert app.says("Myrvegen kostar meir enn ein spelar startar med.")


def test_the_simulator_finds_a_rent_that_decides_the_game(editing):
    data = town()
    data["squares"][24] |= {"price": 9000, "rent": [8000] * 6}
    app = editing(data)
    app.play_for(3)
    assert app.texts("verdict") == ["Prestegardsvegen gir så mykje leige at det avgjer spelet."]


def test_the_rules_use_a_new_name_and_the_rest_of_a_file_is_kept(editing):
    data = {"$schema": "edition.schema.json"} | town()
    data["words"]["in_jail"] = "i køen"
    data["cards"][0]["text"] = {"nn": "Mitt", "en": "Mine"}
    app = editing(data)
    app.tap("square-10", "square_name")
    app.enter("tunnelen")
    app.tap("square-25", "icon", "choice-eventyr-sign-ship.svg", "tab-3", "story")
    app.enter("vårt")
    now = stored(app)
    assert (now["cards"][0]["text"], now["squares"][25]["art"]) == (
        {"nn": "Vårt", "en": "Mine"},
        "eventyr/sign-ship.svg",
    )
    assert {key for key in data if data[key] != now[key]} == {"words", "squares", "cards"}
    app.tap("close_workshop")
    rules = " ".join(text for section in app.rules() for text in section.paragraphs)
    assert ("på «Tunnelen»" in rules, "køen" in rules) == (True, False)


def test_a_change_in_a_text_editor_is_not_lost(editing):
    app = editing()
    write(app.data_dir / "editions" / "elvedal.json", town() | {"about": "Frå ein editor"})
    app.tap("currency", "key-signs", "key-€", "key-done", "undo", "undo")
    assert stored(app) == town() | {"about": "Frå ein editor"}


def test_a_board_with_a_photo_and_changed_cards_is_equal_where_it_is_opened(editing, launch, documents, tmp_path):
    app = editing()
    drop(app, photo(documents / "kirke(1).jpg", 4000, 3000, turned=True))
    app.tap("tab-3", "add_card", "effect", "choice-pay_each", "amount")
    app.enter("70")
    assert app.says("Betal 70 kr til kvar av dei andre.", "cards")
    app.tap("share", "save_here")
    app.let_it_work()
    other = launch(data_dir=tmp_path / "other")
    drop(other, documents / "Elvedal.kleppesto")
    other.tap("answer-0")
    other.let_it_work()
    mine, theirs = (board_files.from_edition(catalogue.read(each.data_dir).paths["elvedal"]) for each in (app, other))
    assert (mine.data, mine.pictures) == (theirs.data, theirs.pictures)
    cover = QImage.fromData(theirs.pictures[theirs.edition.art.cover])
    assert (cover.width(), cover.pixelColor(9, 9).red() > 200, cover.pixelColor(9, 3400).blue() > 200) == (
        2560,
        True,
        True,
    )
    assert other.says("Elvedal · ", "summary")


def test_another_version_of_a_board_is_asked_about(launch, tmp_path):
    path = write(tmp_path / "editions" / "elvedal.json", town())
    newer = write(tmp_path / "newer.json", town() | {"tagline": "Ny"})
    app = launch()
    app.tap("new_game", "change")
    (path.parent / "ny.zip").write_bytes(board_files.packed(board_files.from_edition(newer), ""))
    for _ in range(100):
        app.play_for(0.6)
        if app.find("unusable-ny.zip"):
            break
    app.tap("unusable-ny.zip")
    app.let_it_work()
    assert (app.says("Du har alt eit brett som heiter Elvedal"), stored(app)) == (True, town())
    app.tap("answer-1")
    app.let_it_work()
    assert (stored(app)["tagline"], app.find("unusable-ny.zip")) == ("Ny", None)


def test_a_board_is_printed_copied_and_deleted_while_its_game_goes_on(editing, documents):
    app = editing()
    app.tap("try_board")
    app.context.open_new_game()
    app.tap("change", "edit_board", "print", "save_here")
    app.let_it_work()
    assert (documents / "Elvedal.pdf").read_bytes().startswith(b"%PDF")
    app.tap("dismiss", "copy_board")
    app.let_it_work()
    app.tap("close_workshop", "edition-elvedal", "edit_board", "delete_board", "answer-0")
    app.let_it_work()
    assert stored(app)["name"] == "Elvedal, kopi"
    assert app.game.app.resume_latest()
    assert app.session.edition.name == {"*": "Elvedal"}


def test_a_disk_that_refuses_changes_nothing(editing, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    app = editing()
    monkeypatch.setattr("os.fsync", refuse)
    app.tap("place_name")
    app.enter("ny")
    assert (app.says("Brettet vart ikkje endra"), stored(app)) == (True, town())


def test_a_replaced_board_is_brought_back_by_touch(launch, tmp_path):
    write(tmp_path / "editions" / "elvedal.json", town())
    newer = write(tmp_path / "newer.json", town() | {"tagline": "Ny"})
    (tmp_path / "ny.kleppesto").write_bytes(board_files.packed(board_files.from_edition(newer), ""))
    app = launch()
    drop(app, tmp_path / "ny.kleppesto")
    app.tap("answer-1")
    app.let_it_work()
    app.tap("back", "more", "workshop", "bring_back")
    app.let_it_work()
    (choice,) = (item for item in app.items() if item.objectName().startswith("choice-"))
    assert choice.property("text").startswith("Elvedal · ")
    app.tap(choice)
    app.let_it_work()
    boards = {key: json.loads(path.read_bytes()) for key, path in catalogue.read(tmp_path).paths.items()}
    assert boards == {"elvedal": town() | {"tagline": "Ny"}, "elvedal-2": town() | {"id": "elvedal-2"}}


def test_capitals_with_rings_outlive_further_edits(launch):
    app = launch()
    app.tap("more", "workshop", "place_name")
    app.enter("ås")
    app.tap("tagline")
    app.item("entry").setProperty("text", "HEIA ÅS! MÅÅÅÅÅÅL!")
    app.tap("key-done", "close_workshop", "change", "edit_board", "currency")
    app.enter("ø")
    assert (stored(app)["name"], stored(app)["tagline"], "Ã" in str(stored(app))) == ("Ås", "HEIA ÅS! MÅÅÅÅÅÅL!", False)


def test_letters_that_cannot_be_drawn_are_named(editing):
    assert editing(town(streets=["中山路", *STREETS[1:]])).says("firkantar: 中 山 路", "verdict")


def test_a_pdf_that_cannot_be_written_says_why(editing, documents):
    app = editing()
    app.tap("print")
    documents.rmdir()
    documents.touch()
    app.tap("save_here")
    app.let_it_work()
    assert app.says("Det ligg ei fil der det skulle vore ei mappe."), app.texts()


def test_a_phones_photo_is_offered_and_explained(editing, documents):
    (documents / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    app = editing()
    app.tap("tab-4", "choose_photo", "file-IMG_1.HEIC")
    app.let_it_work()
    assert app.says("foto i formatet HEIC"), app.texts()
