import csv

import pytest
from PySide6.QtCore import QLocale

from kleppesto_qt.storage.files import csv_files
from tests import towns
from tests.positions import position
from tests.ui import inspection
from tests.ui.audience.wall import PRESENTING, wall_of

CHANCE = ("presenter", "chance")


def counts(app):
    return [bar.count for bar in app.screen.shown.bars]


def test_the_bars_grow_beside_the_exact_ones_until_all_the_throws_are_made(launch):
    app = launch(**PRESENTING)
    app.tap("more", *CHANCE, "throw-10", "throw-100", "throw-10000", after=0.7)
    assert 110 < sum(counts(app)) < 10110
    app.play_for(0.9)
    assert sum(counts(app)) == 10110
    assert wall_of(app).texts("headline") == ["10 110 kast. Merka viser kva ein kan vente."]
    assert all(abs(bar.share - bar.expected) < 0.07 for bar in app.screen.shown.bars)
    app.tap("start_again")
    assert sum(counts(app)) == 0


def test_the_next_throws_chances_stand_on_the_squares_ahead_of_whoever_is_to_throw(table):
    app = table({"position": 35})
    app.tap("menu", *CHANCE, "pages-1")
    assert [app.texts(f"mark-{square}") for square in (37, 2, 7)] == [["1/36"], ["6/36"], ["1/36"]]
    assert (app.find("mark-36"), app.find("mark-8")) == (None, None)
    app.tap("square-10")
    assert app.texts("mark-17") == ["6/36"]


def test_in_the_long_run_the_queue_is_visited_most_and_the_square_that_sends_there_never(launch):
    app = launch()
    app.tap("more", *CHANCE, "pages-2")
    shares = [float(app.texts(f"mark-{square}")[0].split()[0].replace(",", ".")) for square in range(40)]
    assert (shares.index(max(shares)), shares[30], round(sum(shares))) == (10, 0, 100)


def test_a_group_pays_for_itself_in_its_cost_over_its_rent(launch):
    app = launch()
    app.tap("more", *CHANCE, "pages-3")
    assert app.texts("chart")[:2] == ["Flossmyra", "1 200 : 60 gir 20 besøk"]
    app.tap(*["buildings-more"] * 3)
    assert app.texts("chart")[6:8] == ["Kleppevegen", "14 600 : 5 667 gir 3 besøk"]


@pytest.mark.parametrize(("system", "delimiter", "chance"), [("nb_NO", ";", "16,67"), ("en_GB", ",", "16.67")])
def test_the_figures_save_as_csv_for_the_systems_spreadsheet(
    launch, tmp_path, documents, monkeypatch, system, delimiter, chance
):
    board = towns.town()
    board["squares"][3]["name"] = '=SUM(A1;"ø")'
    app = launch(position(edition=str(towns.write(tmp_path / "town" / "town.json", board))))
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    app.tap("menu", *CHANCE, "pages-1", "save_figures", "save_here")
    app.let_it_work()
    (path,) = documents.iterdir()
    rows = [*csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=delimiter)]
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert (len(rows), rows[2][1], rows[6][2:]) == (12, '\'=SUM(A1;"ø")', ["6", chance])


@pytest.mark.parametrize("text", ["=1+1", "+47", "-5", "@x", "\t=x", "007", "17. mai", "1/2"])
def test_text_that_a_spreadsheet_would_take_for_something_else_is_marked(text):
    assert csv_files.encoded([[text, -5]], ".").decode("utf-8-sig") == f"'{text},-5\r\n"


def test_on_an_upright_tablet_the_tabs_words_keep_off_its_border_and_a_long_name_stays_readable(launch):
    app = launch(size=(800, 1280), language="nb")
    app.tap("more", *CHANCE, "pages-1")
    label = next(item for item in app.items(app.item("pages-1")) if item.property("text"))
    assert app.box("pages-1").adjusted(6, 0, -6, 0).contains(app.box(label))
    app.tap("pages-3")
    name = next(item for item in app.items(app.item("chart")) if item.property("text") == "Gamle Kleppestøvegen")
    assert inspection.read(name, "fontInfo.pixelSize") >= inspection.SMALLEST_TEXT
