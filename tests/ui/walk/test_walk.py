import shutil
import subprocess
import zipfile

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from kleppesto_qt.model.edition import MAX_CREDIT, MAX_STORY
from kleppesto_qt.model.languages import LANGUAGES
from kleppesto_qt.storage.editions import edition_files
from tests import towns
from tests.positions import position
from tests.ui import inspection
from tests.ui.audience.wall import PRESENTING, SHAPES, unreadable, wall_of

STORY = "Her låg <b>meieriet</b> & smia. {amount} %1"
PLACES = edition_files.built_in("kleppesto").places


def write(app, field, words):
    app.tap(field)
    app.item("entry").setProperty("text", words)
    app.tap("key-done")


def colour_at(app, name, down):
    """Gives the main colour of a picture on the screen, that share of the way down."""
    app.play_for(0.1)
    app.wait_for_pictures()
    box = app.box(name)
    colour = QColor(app.window.grabWindow().pixel(int(box.center().x()), int(box.top() + down * box.height())))
    return (
        "red"
        if colour.red() > 200 > 60 > colour.blue()
        else "blue"
        if colour.blue() > 200 > 60 > colour.red()
        else "other"
    )


def photos_loaded(app):
    def images(item):
        for child in item.childItems():
            if child.inherits("QQuickImage") and ".jpg" in child.property("source").toString():
                yield child.property("source").fileName()
            yield from images(child)

    return {*images(app.window.contentItem())}


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_a_story_and_a_photo_travel_from_the_workshop_to_another_table_its_large_screen_and_its_pdf(
    launch, tmp_path, documents
):
    towns.photo(documents / "meieri.jpg", 900, 1200, turned=True)
    app = launch(data_dir=tmp_path / "ours")
    app.tap("more", "workshop")
    write(app, "made_by", "Elvedal <i>historielag</i>")
    app.tap("tab-2", "square-39", "open_story")
    write(app, "story", STORY)
    write(app, "credit", "Foto: Åse")
    app.tap("choose_photo", "file-meieri.jpg")
    app.let_it_work()
    app.tap("share", "save_here")
    app.let_it_work()
    app.close()
    (shared,) = documents.glob("*.kleppesto")
    with zipfile.ZipFile(shared) as archive:
        (photo,) = (archive.read(name) for name in archive.namelist() if name.endswith(".jpg"))
    assert (b"Exif" in (documents / "meieri.jpg").read_bytes(), b"Exif" in photo) == (True, False)

    other = launch(data_dir=tmp_path / "theirs", **PRESENTING)
    other.tap("more", "open_board", f"file-{shared.name}")
    other.let_it_work()
    assert (bool(other.find("question-art")), other.find("dismiss")) == (True, None)
    assert other.says("Laga av Elvedal <i>historielag</i>", "question")
    other.tap("answer-0")
    other.let_it_work()
    other.tap("start_game")
    assert photos_loaded(other) == set()
    other.tap("square-39")
    wall = wall_of(other, (1920, 1080))
    for screen in (other, wall):
        assert screen.texts("place/story") == [STORY]
        assert screen.texts("place/credit") == ["Foto: Åse · Laga av Elvedal <i>historielag</i>"]
        assert (colour_at(screen, "place-picture", 0.1), colour_at(screen, "place-picture", 0.9)) == ("red", "blue")
    other.tap("deed/close")
    assert (photos_loaded(other), other.offers("roll")) == (set(), True)

    other.tap("menu", "new_game", "agree", "change", "edit_board", "print", "save_here")
    other.let_it_work()
    (pdf,) = documents.glob("*.pdf")
    text = " ".join(subprocess.check_output(["pdftotext", "-raw", pdf, "-"], encoding="utf-8").split())
    assert (text.count(STORY), text.count("Foto: Åse"), text.count("Laga av Elvedal <i>historielag</i>")) == (2, 2, 3)
    pictures = subprocess.check_output(["pdfimages", "-list", pdf], encoding="utf-8")
    assert (pictures.count(" jpeg ") > 2, b"Exif" in pdf.read_bytes()) == (True, False)


@pytest.mark.parametrize(("tab", "shown"), [(["tab-5"], "place-picture"), (["tab-4"], "walk/place-picture")])
@pytest.mark.parametrize(("down", "colour"), [(0.05, "red"), (0.95, "blue")])
def test_a_photos_crop_is_moved_by_a_tap(launch, documents, tab, shown, down, colour):
    towns.photo(documents / "tårn.jpg", 400, 1600)
    app = launch()
    app.tap("more", "workshop", "tab-5")
    write(app, "story", "Tårnet")
    app.tap(*tab, "choose_photo", "file-tårn.jpg")
    app.let_it_work()
    app.wait_for_pictures()
    app.settle()
    area = app.box("crop")
    app.tap(QPointF(area.center().x(), area.top() + down * area.height()))
    app.tap("try_board", "menu", "presenter", "open_walk", *["next_place"] * (tab == ["tab-5"]))
    assert {colour_at(app, shown, share) for share in (0.1, 0.9)} == {colour}


def test_the_walk_goes_round_the_places_on_the_tablet_and_the_large_screen(launch):
    app = launch(**PRESENTING)
    app.tap("more", "open_walk")
    titles = []
    for _ in range(len(PLACES) + 1):
        app.tap("next_place")
        titles += app.texts("heading")
        assert (wall_of(app).texts("headline"), wall_of(app).texts("story")) == (titles[-1:], app.texts("story"))
    assert titles == [*map(app.screen.phrases.square, PLACES), "Kleppestø"]
    app.tap("previous_place")
    assert app.texts("heading") == ["Gamle Kleppestøvegen"]
    app.tap("square-25", "square-28")
    assert (app.says("1992", "story"), app.says("har inga historie", "explanation")) == (True, True)


def test_the_voice_reads_a_story_at_the_table_and_on_the_walk(table):
    app = table()
    app.tap("square-12", "read_story")
    assert app.voice.lines == ["Askøy Energi. Kleppestø fekk elektrisk lys på julaftan i 1917."]
    app.tap("deed/close", "menu", "presenter", "open_walk", "square-12", "next_language", "read_story")
    assert app.voice.lines[-1] == "Askøy Energi. Kleppestø fikk elektrisk lys på julaften i 1917."


def test_a_board_with_no_stories_says_so(launch, tmp_path):
    app = launch(position(edition=str(towns.write(tmp_path / "town" / "town.json", towns.town()))))
    app.tap("menu", "presenter", "open_walk")
    assert app.says("Ingen stad", "explanation")


def test_with_one_display_the_walk_is_a_talk(launch):
    app = launch(present=True, size=(1920, 1080))
    app.tap("more", "open_walk", "next_place")
    assert (app.texts("headline"), unreadable(app)) == (["Start"], [])


def test_every_place_of_eventyr_has_a_story_and_both_boards_have_theirs_in_every_language():
    eventyr = edition_files.built_in("eventyr")
    assert eventyr.places == [each.square for each in eventyr.squares if each.kind != "card"]
    for edition in (eventyr, edition_files.built_in("kleppesto")):
        assert all({*edition.squares[square].story} == {*LANGUAGES} for square in edition.places)


def test_the_longest_story_and_credits_fit_on_every_screen(launch, tmp_path):
    board = towns.town() | {"made_by": ("Historielaget " * 9)[:MAX_CREDIT]}
    story = ("Her budde det folk som fiska og dreiv små gardar. " * 20)[:MAX_STORY]
    board["squares"][1] |= {"story": story, "credit": ("Biletsamlinga " * 9)[:MAX_CREDIT], "picture": "a.jpg"}
    towns.photo(tmp_path / "town" / "a.jpg")
    app = launch(
        position(edition=str(towns.write(tmp_path / "town" / "town.json", board))), size=(1920, 1200), **PRESENTING
    )
    found = []
    for taps in (["square-1"], ["deed/close", "menu", "presenter", "open_walk", "next_place"]):
        app.tap(*taps)
        found += [
            *inspection.faults(app),
            *(fault for size in SHAPES.values() for fault in unreadable(wall_of(app, size))),
        ]
    assert not found, "\n".join(found)
