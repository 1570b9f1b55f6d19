"""The workshop shows a list as it was read, and a tap changes its sheet, its columns and its rows."""

import pytest

from tests.storage.test_street_lists import AMOUNTS, CLASS, DEEDS, ONE_COLUMN, PUPILS, rows, whole_board
from tests.towns import STREETS
from tests.ui import inspection
from tests.ui.workshop.test_workshop import streets
from tests.workbooks import xlsx


@pytest.fixture
def opened(launch, documents):
    def open_list(content, **options):
        (documents / "gater.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        app = launch(**options)
        app.tap("more", "workshop", "tab-1", "open_list", "file-gater.csv")
        app.let_it_work()
        return app

    return open_list


def place_of(app, name):
    return app.item(f"street-{name}/place").property("text")


def test_the_streets_of_a_whole_board_are_ticked_and_the_other_squares_are_not(opened):
    app = opened(whole_board("{name},{group},{price}", DEEDS))
    assert [place_of(app, name) for name in ("Myrvegen", "Sagbakken", "Transport F", "Bekkestien")] == [
        "1",
        "2",
        "",
        "3",
    ]
    assert (app.says("gatenamn", "column-0"), app.says("prisar", "column-2")) == (True, True)
    app.tap("use_streets")
    assert streets(app) == STREETS


def test_nothing_is_ticked_until_the_sheet_is_chosen(opened):
    app = opened(xlsx({"Ark 1": CLASS, "Ark 2": ONE_COLUMN}))
    assert (app.says("Kva for ark", "remark"), app.offers("use_streets")) == (True, False)
    app.tap("sheet-Ark 1")
    assert (place_of(app, PUPILS[0]), app.offers("use_streets")) == ("", False)
    app.tap("sheet-Ark 2", "use_streets")
    assert streets(app) == STREETS


def test_a_tap_on_a_column_of_amounts_orders_by_it_and_a_second_tap_by_the_list(opened):
    app = opened(AMOUNTS)
    assert (app.says("Kva for kolonne har prisane?", "remark"), app.offers("use_streets")) == (True, False)
    app.tap("column-2")
    assert place_of(app, STREETS[7]) == "8"
    app.tap("column-2")
    assert place_of(app, STREETS[7]) == "2"
    app.tap("column-2", "use_streets")
    assert streets(app) == STREETS


def test_a_list_that_is_too_long_is_ticked_by_hand(opened):
    app = opened("Brugata\n" + rows())
    assert (app.says("23 namn", "remark"), app.offers("use_streets")) == (True, False)
    app.tap("tick_many", "street-Torget")
    assert app.says("Brettet har plass til 22.")
    app.tap("street-Brugata", "street-Torget", "use_streets")
    assert streets(app) == STREETS


def test_a_garbled_name_cannot_be_ticked(opened):
    app = opened(rows(names=["D³uga", *STREETS[:3]]))
    assert (app.says("«D³uga»", "remark"), app.offers("use_streets"), app.offers("street-D³uga")) == (
        True,
        False,
        False,
    )
    app.tap("tick_many", "use_streets")
    assert streets(app)[:3] == STREETS[:3]


def test_a_register_is_searched_and_ticked_in_the_column_that_is_chosen(opened):
    lines = [f"{n};x;y;z;Bakke {n}x;{name}{'e' * (n // 22 % 3)}\n" for n, name in enumerate(STREETS * 30)]
    app = opened("Nr;A;B;C;Gate;Veg\n" + "".join(lines))
    assert app.says("Kva for kolonne har gatene?", "remark")
    app.tap("columns_before")
    assert (app.offers("column-0"), app.offers("column-5")) == (True, False)
    app.tap("columns_after", "column-5")
    app.let_it_work()
    app.tap("street-Sagbakken", "search")
    app.enter("torg")
    assert not app.find("street-Sagbakken")
    app.tap("street-Torget", "use_streets")
    assert streets(app)[:3] == ["Sagbakken", "Torget", {"nn": "Gate 3", "nb": "Gate 3", "en": "Street 3"}]


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), (1024, 600), (600, 1024)])
def test_the_page_fits_with_sheets_and_many_columns(opened, size):
    table = [
        ["Nr", "Gate", "Huspris", "Leige", "Kjøpesum"],
        *([n, STREETS[n], 500, 90 - n, 900 - 10 * n] for n in range(22)),
    ]
    app = opened(xlsx({"Ark 1": table, "Ark 2": ONE_COLUMN, "Ark 3": CLASS, "Ark 4": CLASS}), size=size)
    assert [*inspection.faults(app, with_contrast=True)] == []
    app.tap("sheet-Ark 1", "column-3")
    assert [*inspection.faults(app, with_contrast=True)] == []
