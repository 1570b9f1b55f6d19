"""A list gives the right board, or a refusal that names the cause and the flag that settles it."""

import json
import subprocess
import sys
import unicodedata

import pytest

from kleppesto_qt import cli
from kleppesto_qt.storage.editions import edition_files, new_edition
from kleppesto_qt.storage.editions.street_tables import GROUPS
from tests.towns import SPREADSHEET, STREETS, town
from tests.workbooks import ods, xls, xlsx, zipped


def rows(pattern="{name}", names=STREETS):
    return "".join(pattern.format(name=name, n=number) + "\n" for number, name in enumerate(names, 1))


@pytest.fixture
def new(tmp_path, capsys):
    def run(*flags, content=SPREADSHEET, name="Elvedal"):
        (tmp_path / "gater.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = ["--name", name, "--streets", tmp_path / "gater.csv", "--data-dir", tmp_path, *flags]
        return cli.main(["edition", "new", *map(str, arguments)]), "".join(capsys.readouterr())

    return run


@pytest.fixture
def read(new, tmp_path):
    """Gives the streets of the board that a list makes."""

    def read(content, *flags):
        status, told = new("--force", *flags, content=content)
        assert status == 0, told
        squares = json.loads((tmp_path / "editions" / "elvedal.json").read_bytes())["squares"]
        return [each["name"] for each in squares if each["kind"] == "street"]

    return read


@pytest.fixture
def refusal(new, tmp_path):
    """Gives the one line with which a list is refused."""

    def refusal(content, *flags):
        status, told = new(*flags, content=content)
        assert (status, told.count("\n"), (tmp_path / "editions" / "elvedal.json").exists()) == (2, 1, False), told
        assert told.startswith(f"{tmp_path / 'gater.csv'}: ")
        return told

    return refusal


def shuffled(pattern):
    """The streets out of order, each with a price that tells its place."""
    return "".join(pattern.format(name=STREETS[n], n=n + 1, price=600 + 50 * n) + "\n" for n in SHUFFLED)


def whole_board(pattern, kinds=None, order=None):
    """A row for each square. Its group is a street's colour, and any other square's kind."""
    squares = [each for each in town()["squares"] if not kinds or each["kind"] in kinds]
    lines = []
    for each in sorted(squares, key=order or (lambda square: square["square"])):
        is_street = each["kind"] == "street"
        name = each["name"] if is_street else f"{each['kind'].title()} {chr(65 + each['square'] % 26)}"
        group, price = each.get("group", each["kind"]), each.get("price", "")
        lines.append(pattern.format(name=name, kind=each["kind"], group=group, price=price, n=each["square"]) + "\n")
    return "".join(lines)


SHUFFLED = [7 * number % 22 for number in range(22)]
PUPILS = [
    *("Ada", "Bo", "Cato", "Dina", "Even", "Frida", "Geir", "Hege", "Ida", "Jon", "Kari"),
    *("Liv", "Mia", "Nils", "Ola", "Per", "Ravn", "Siv", "Tor", "Una", "Vera", "Ylva"),
]
POLISH = [
    *("Długa", "Krótka", "Łąkowa", "Leśna", "Polna", "Słoneczna", "Ogrodowa", "Szkolna", "Kościelna", "Lipowa"),
    *("Brzozowa", "Zielona", "Miodowa", "Piękna", "Dworcowa", "Parkowa", "Wspólna", "Królewska", "Mostowa"),
    *("Wiejska", "Marszałkowska", "Rynek"),
]
DEEDS = ("street", "transport", "utility")
BOARD = whole_board("{name},{kind},{price}")
TABLE = [["Gater i Elvedal"], [], ["", "Gate", "Pris"], *(["", STREETS[n], 600 + 50 * n] for n in SHUFFLED)]
CLASS = [["Namn"], *([name] for name in PUPILS), ["Åse"]]
ONE_COLUMN = [[name] for name in STREETS]
SAME = {
    "a mark and CRLF": rows().replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": rows().replace("\n", "\r"),
    "UTF-16": rows("{name}\t{n}").encode("utf-16"),
    "Windows-1252": rows().encode("cp1252"),
    "decomposed": unicodedata.normalize("NFD", rows()),
    "a spreadsheet": SPREADSHEET,
    "stray spaces": rows(" \t{name}\N{NO-BREAK SPACE} ").replace("Nedre ", "Nedre   "),
    "blank rows": "\n\n" + rows("{name}\n ; ;"),
    "a blank row after the first": rows().replace("\n", "\n\n", 1),
    "a header": "Gate\n" + rows(),
    "a header with a note": "Street name (cheapest first)\n" + rows(),
    "a title": "Gater i Voss\n" + rows(),
    "the town as a title": "ELVEDAL\n" + rows(),
    "a title that stands apart": "Bygda vår\n\n" + rows(),
    "a marked title": "# Bygda vår\n" + rows(),
    "a title, a header and one column": "Bygda vår\nNamn\n" + rows(),
    "a title over a table": "Bygda vår\n" + rows("{name},{n}"),
    "a title and a header over a table": "Elvedal;;\nGate;Farge;Pris\n" + rows("{name};raud;{n}"),
    "an unknown header": "Kvar,Kor mykje\n" + rows("{name},kr {n}00"),
    "names in the second column": "#;Gate;Farge\n" + rows("{n};{name};raud"),
    "names after a number and a colour": rows("{n},raud,{name}"),
    "a column that says street": rows("{name};gate"),
    "Excel's separator line": "sep=|\n" + rows("{name}|{n}"),
    "quotes": rows('"{name}", "ved elva; nede"'),
    "decimal commas": "Gate;Pris\n" + rows("{name};{n},50"),
    "a comma in a title over decimal commas": "Gater, billigast først\n" + rows("{name};{n},50"),
    "a note on one row": rows("{name},").replace("Torget,", "Torget,dyrast"),
    "trailing commas": rows("{name},"),
    "a sum and a source": rows("{name};{n}") + "Sum;253\nKjelde: kommunen;\n",
    "one line": ", ".join(STREETS),
    "a line for each group": "\n".join(
        ", ".join(STREETS[start : start + size])
        for start, size in zip((0, 2, 5, 8, 11, 14, 17, 20), GROUPS, strict=True)
    ),
    "numbers": rows("{n}. {name}"),
    "bullets": rows("- {name}"),
    "prices in another order": "Gate;Pris\n" + "".join(f"{STREETS[n]};{n + 1} 000,-\n" for n in SHUFFLED),
    "prices with a currency and no header": "".join(f'{STREETS[n]},"${n + 1},000.50"\n' for n in SHUFFLED),
    "numbers that are not prices": "Gate;Lengd\n"
    + "".join(f"{name};{n}\n" for name, n in zip(STREETS, SHUFFLED, strict=True)),
    "a register": "kommunenavn;adressetype;adressenavn;nummer\n"
    + rows("ELVEDAL;vegadresse;{name};1\nELVEDAL;matrikkeladresse;;\nELVEDAL;vegadresse;{name};2"),
    "a list of addresses": "Adresse\n" + rows("{name} 1\n{name} 2B"),
    "a whole board": "Name,Type,Price\n" + BOARD,
    "a whole board with no header": BOARD,
    "a map's export": rows("4{n}1,residential,{name}\n4{n}2,service,{name}\n4{n}3,residential,{name}"),
    ".xlsx": xlsx(TABLE),
    ".ods": ods(TABLE),
    ".xls": xls(TABLE),
    "one remark in a longer row": "Gate,Pris\n" + shuffled("{name},{price}").replace(",950\n", ",950,ved sjøen\n"),
    "rows that are shorter than the header": "Gate\tPris\tMerknad\n"
    + shuffled("{name}\t{price}").replace("00\n", "00\tved sjøen\n"),
    "one remark in a plain list": rows().replace("Torget", "Torget;dyrast"),
    "a whole board in rows of unequal length": "Name,Square,Type,Price\n"
    + whole_board("{name},{n},{kind},{price}").replace("utility,", "utility,,,"),
    "a whole board with its kinds in another language": whole_board("{name};{kind}").replace(";street", ";utca"),
    "a whole board by colour": whole_board("{name},{price},{group}"),
    "a whole board by colour, with no prices": whole_board("{name},{group}"),
    "the properties by colour": "square,name,group,price\n" + whole_board("{n},{name},{group},{price}", DEEDS),
    "the properties with the streets first": whole_board(
        "{group},{name},{price}", DEEDS, lambda each: (each["kind"], each["square"])
    ),
    "prices under a German heading": "Straße,Kaufpreis\n" + shuffled("{name},{price}"),
    "prices with no heading": shuffled("{name},{price}"),
    "prices with the currency as a word": shuffled("{name};{price} kroner"),
    "prices in a currency of one's own": "Gate;Kostar\n" + shuffled("{name};{price} gull"),
    "prices beside rents": "Gate;Leige;Pris\n" + shuffled("{name};{n};{price}"),
    "prices beside numbered rows": "".join(
        f"{at};{line}\n" for at, line in enumerate(shuffled("{name};{price}").splitlines())
    ),
    "the dearest first": "Gate;Pris\n" + "".join(f"{STREETS[n]};{100 * n + 100}\n" for n in reversed(range(22))),
    "a price after each name": shuffled("{name} {price}"),
    "a price after a colon": shuffled("{name}: kr {price}"),
    "a price in brackets": shuffled("{name} ({price} kr)"),
    "a missing price in a list that is in order": "Gate;Pris\n" + rows("{name};{n}00").replace(";300\n", ";?\n"),
    "a Markdown table": "| Gate | Pris |\n|---|---:|\n" + shuffled("| **{name}** | {price} |"),
    "bars": "Name|Price\n" + shuffled("{name}|{price}"),
    "columns lined up with spaces": shuffled("{name:22}raud   {price}"),
    "notes and footnotes": rows("{name} – etter ein gard[{n}]"),
    "a note and a footnote here and there": rows()
    .replace("Torget", "Torget - dyrast")
    .replace("Myrvegen", "Myrvegen[a]*"),
    "links": rows("* [{name}](https://example.org/wiki/{n}_(gate))"),
    "a wiki's links": rows("[[{name}]]"),
    "an address after each name": rows("{name} https://example.org/{n}"),
    "a sheet of streets beside a longer class list": xlsx({"Klasseliste": CLASS, "Gater": ONE_COLUMN}),
    "a sheet of notes": ods({"Les meg": [["Laga av 5B"]], "Ark 2": ONE_COLUMN}),
    "a hidden sheet": xlsx({"Ark 1": CLASS, "Ark 2": ONE_COLUMN}, hidden=["Ark 1"]),
    "pupils with their addresses": "Namn;Adresse\n"
    + "".join(f"{PUPILS[n]};{STREETS[n]} {n + 1}, 5300 Elvedal\n" for n in range(22)),
    "a far cell with only a format": xlsx(ONE_COLUMN, '<row r="1048576"><c r="Z1048576" s="1"/></row>'),
    "far empty cells": ods(
        ONE_COLUMN,
        '<table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>',
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_a_list_reads_the_same_however_it_was_saved(read, form):
    assert read(SAME[form]) == STREETS


@pytest.mark.parametrize(
    "name",
    [
        "17. mai-plassen",
        "Storgata, øvre",
        "Gata",
        "Karl Johans gate",
        "Å",
        "Čáhcesuolu",
        "Fylkesveg 560",
        "Rue de l’Œuvre",
        "Sacré-Cœur",
        "¿Dónde",
        "VÅGÅ",
        "Hääyönkatu",
        "Bergen – Voss",
        "Storgata (øvre)",
        "5th Avenue",
        "Julegata🎄",
    ],
)
@pytest.mark.parametrize("place", [0, 21])
def test_an_unusual_name_stays_whole(read, name, place):
    names = [*STREETS[:place], name, *STREETS[place + 1 :]]
    assert read(rows(names=names)) == read(rows("{name};{n}", names)) == names


@pytest.mark.parametrize(
    "content", [rows(names=POLISH), "Gate\n" + rows(names=POLISH), "Namn;Pris\n" + rows("{name};{n}", POLISH)]
)
def test_names_that_do_not_look_like_streets_are_used_when_nothing_speaks_against_it(read, content):
    assert read(content) == POLISH


def test_names_that_differ_only_by_a_number_keep_it(read):
    names = [f"Gate {number}" for number in range(1, 23)]
    assert read(rows(names=names)) == names


WRONG = {
    "lines 1 to 21: found 21 street names, and a board needs 22": rows(names=STREETS[1:]),
    'found 21 street names, and a board needs 22; line 1 ("Gate") was not': "Gate\n" + rows(names=STREETS[1:]),
    'found 21 street names, and a board needs 22; line 1 ("Bygda") was not': "Bygda\n\n" + rows(names=STREETS[1:]),
    "line 1: found 21": ";".join(STREETS[1:]),
    "line 1: found 0 street names": "Gate;Pris",
    "columns 1 and 2 could each hold": "".join(f"{a};{b}\n" for a, b in zip(STREETS[:11], STREETS[11:], strict=True)),
    '"myrvegen" on line 22 is also on line 1': rows().replace("Torget", "myrvegen"),
    "the name is missing on line 22": rows("{name};{n}").replace("Torget", ""),
    "line 1: a quote is left open": '"' + rows(),
    "line 20: a quote is left open": rows().replace("Rådhus", '"Rådhus'),
    'line 4: "Bringeb\u2018rlia" looks garbled': rows(names=STREETS[:9]).encode("cp850"),
    'line 4: "Bringeb¾rlia" looks garbled': rows().encode("mac-roman"),
    'line 1: "LindeallŽen" looks garbled': rows(names=["Lindealléen", *POLISH[4:5]]).encode("mac-roman"),
    'line 1: "D³uga" looks garbled; correct it, and save the file as UTF-8 (also lines 3, 6 and 21)': rows(
        names=POLISH
    ).encode("cp1250"),
    'line 1: "Ñàäîâàÿ" looks garbled': rows(names=["Садовая", "Storgata"]).encode("cp1251"),
    'line 4: "BringebÃ¦rlia" looks garbled': rows().encode().decode("cp1252", "replace"),
    'line 8: "Nedre M?llegate" looks garbled': rows().replace("ø", "?"),
    "not text in UTF-8, Windows-1252 or UTF-16 with its mark; save it as UTF-8": rows().encode("utf-16-be"),
    'line 22: "Torget<br>" has "<" in it': rows().replace("Torget", "Torget<br>"),
    'line 22: "Torget&nbsp" has "&nbsp" in it': rows().replace("Torget", "Torget&nbsp;"),
    "is longer than the 60 letters that a name may have (also lines 2, 3, 4, 5, 6 and 94 more)": rows(
        "Vegen {n} " + "lang " * 40, range(100)
    ),
    "line 1: more than the limit of 131,072 letters in a cell": "x" * 200_000,
    'each street takes several lines, such as "name" and "cost"': rows("name: {name}\ncost: {n}00\n"),
    "a damaged spreadsheet; save the list as plain text or CSV": b"PK\x03\x04",
    "this is a document, a zip file or a damaged": xls(TABLE)[:900],
    "this is a binary workbook": zipped({"xl/workbook.bin": ""}),
    "this is a JSON file": json.dumps(STREETS),
    "this is an XML file": "<osm>" + rows("<way name='{name}'/>"),
    "the list is empty": " \n;;\n",
    "more than the limit of 400,000 lines": "x\n" * 400_001,
    "more than the limit of 100 sheets": xlsx({f"Ark {number}": [["x"]] for number in range(101)}),
    "line 1: more than the limit of 1,000 columns": "x;" * 2000,
}


@pytest.mark.parametrize("message", WRONG)
def test_a_wrong_list_is_refused_in_one_line_with_its_place(refusal, message):
    assert message in refusal(WRONG[message])


AMOUNTS = "Gate;Huspris;Kjøpesum\n" + "".join(f"{STREETS[n]};{500 * (n % 4 + 1)};{600 + 50 * n}\n" for n in SHUFFLED)
# The refusal, the list, and the flags that settle it.
UNCLEAR = {
    'the sheets "Ark 1" and "Ark 2" could each hold the streets; choose one with --sheet': (
        xlsx({"Ark 1": CLASS, "Ark 2": ONE_COLUMN}),
        ["--sheet", "ark 2"],
    ),
    'the sheets "Nord" and "Sør" could': (xls({"Nord": ONE_COLUMN[::-1], "Sør": ONE_COLUMN}), ["--sheet", "2"]),
    'columns 1 ("Gate") and 2 ("Veg") could each hold the street names; choose one with --column': (
        "Gate;Veg\n" + rows("{name} 2;{name}"),
        ["--column", "2"],
    ),
    "columns 2 and 1 could each hold": (
        "".join(f"{a};{b}\n" for a, b in zip(PUPILS, STREETS, strict=True)),
        ["--column", "2"],
    ),
    'columns 2 ("Huspris") and 3 ("Kjøpesum") could each hold the prices; choose one with --price-column': (
        AMOUNTS,
        ["--price-column", "3"],
    ),
    "column 2 may hold the prices; order by it with --price-column 2": (
        shuffled("{name};{n}"),
        ["--price-column", "2"],
    ),
    'line 4: column 2 ("Pris") has no price; add it, or keep the list\'s order with --price-column 0': (
        "Gate;Pris\n" + rows("{name};{n}").replace(";3\n", ";?\n").replace(";1\n", ";99\n"),
        ["--price-column", "0"],
    ),
    "lines 1 to 23: found 23 street names, and a board needs 22; choose 22 lines with --rows": (
        "Brugata\n" + rows(),
        ["--rows", "2-23"],
    ),
    "found 39 street names": (
        whole_board("{name}"),
        ["--rows", "2,4,7,9-10,12,14-15,17,19-20,22,24-25,27-28,30,32-33,35,38,40"],
    ),
}


@pytest.mark.parametrize("message", UNCLEAR)
def test_an_unclear_list_is_refused_until_a_flag_settles_it(refusal, read, message):
    content, flags = UNCLEAR[message]
    told = refusal(content)
    assert message in told
    assert flags[0] in told
    assert read(content, *flags) == STREETS


@pytest.mark.parametrize(
    "content",
    [
        "Namn\n" + rows(names=PUPILS),
        "Elev\n" + rows(names=PUPILS[1:]),
        "Klasseliste 5B\n" + rows(names=PUPILS),
        "Namn;Poeng\n" + rows("{name};{n}0", PUPILS),
        xlsx({"Klasse 5B": [[name] for name in PUPILS]}),
    ],
    ids=["a heading", "a heading and 21", "a title", "with points", "a sheet"],
)
def test_a_class_list_does_not_become_a_board(refusal, content):
    assert "may not hold streets; if it does, say so with --column 1" in refusal(content)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--sheet", "Nord"], '--sheet: there is no sheet "Nord"; it has "Ark"'),
        (["--column", "1", "--price-column", "9"], "--column: that column is empty"),
        (["--price-column", "9"], '--price-column: that column is empty; the list has columns 2 ("Gate") and 3'),
        (["--price-column", "2"], "line 4: the price is missing"),
    ],
)
def test_a_flag_that_points_at_nothing_is_refused(refusal, flags, message):
    assert message in refusal(xlsx(TABLE), *flags)


@pytest.mark.parametrize("lines", ["0-22", "9-3", "1-400001", "a", "1," * 60 + "2"])
def test_bad_rows_are_refused(new, capsys, lines):
    with pytest.raises(SystemExit, match="2"):
        new("--rows", lines)
    assert "--rows" in capsys.readouterr().err


def test_the_sheet_the_columns_and_the_names_are_printed(new):
    told = new(content=xlsx(TABLE))[1].splitlines()
    assert told[2:4] == [
        'The names are from column 2 ("Gate") of the sheet "Ark".',
        'The streets are ordered by the prices in column 3 ("Pris"):',
    ]
    assert [line.strip() for line in told[4:26]] == rows("{n}. {name}").splitlines()


@pytest.mark.parametrize("book", [xlsx, ods, xls])
def test_a_fault_in_a_spreadsheet_names_its_own_row(refusal, book):
    assert 'line 6: "17" is not a name' in refusal(
        book([[], [], ["", "Gate"], ["", "Storgata"], ["", "Torget"], ["", 17]])
    )


FAR_CELLS = {
    "xlsx": xlsx(ONE_COLUMN, '<row r="90000"><c s="1" r="AHQ90000"><v>1</v></c></row>'),
    "ods": ods(
        ONE_COLUMN,
        '<table:table-row table:number-rows-repeated="89977"><table:table-cell/></table:table-row><table:table-row>'
        '<table:table-cell table:number-columns-repeated="900"/>'
        '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>',
    ),
    "xls": xls([*ONE_COLUMN, *[[]] * 65_000, [*[""] * 255, "x"]]),
}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit of this kind")
@pytest.mark.parametrize("kind", FAR_CELLS)
def test_a_far_cell_does_not_use_up_the_memory(tmp_path, kind):
    (tmp_path / "gater").write_bytes(FAR_CELLS[kind])
    limited = "import resource, runpy; resource.setrlimit(resource.RLIMIT_DATA, (400 << 20,) * 2); "
    command = [sys.executable, "-c", limited + "runpy.run_module('kleppesto_qt', run_name='__main__')"]
    command += ["edition", "new", "--name", "Elvedal", "--streets", tmp_path / "gater", "--data-dir", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if kind == "xls":
        assert (done.returncode, "22. Torget" in done.stdout) == (0, True), done.stderr
    else:
        assert (done.returncode, "as far out as row 90,000 or column 901" in done.stderr) == (2, True), done.stderr


def test_letters_that_the_fonts_lack_are_named(new):
    status, told = new(content=rows().replace("Torget", "中山路"))
    assert (status, "may show as boxes: 中 山 路" in told) == (0, True), told


def test_a_spreadsheet_and_a_clean_list_give_the_same_file(new, tmp_path):
    status, told = new()
    assert (status, new("--out", tmp_path / "clean.json", content=rows().encode())[0]) == (0, 0)
    assert "Line 3 is not a street: Gatenamn Bydel Pris" in told
    assert (tmp_path / "editions" / "elvedal.json").read_bytes() == (tmp_path / "clean.json").read_bytes()
    streets = [each for each in edition_files.find("clean.json", tmp_path, "").squares if each.kind == "street"]
    assert [street.name["*"] for street in streets] == STREETS
    assert [street.price for street in streets] == sorted(street.price for street in streets)


def test_an_edited_edition_is_replaced_only_by_force(new, tmp_path):
    out = tmp_path / "town.json"
    out.write_text("my work")
    assert new("--out", out) == (2, f"{out}: the file exists, and is left as it is; --force replaces it\n")
    assert out.read_text() == "my work"
    assert [new("--out", target, "--force")[0] for target in (tmp_path / "gater.csv", tmp_path, out)] == [2, 2, 0]


@pytest.mark.parametrize("name", [" ", "a\x07", "x" * 61])
def test_a_bad_name_is_refused(new, name):
    status, told = new(name=name)
    assert (status, told.partition(":")[0]) == (2, "--name")


def test_an_id_is_a_plain_file_name_that_no_built_in_edition_has():
    names = ("Bodø og Åsane", "../Værøy", "Kleppestø", "?!")
    assert [*map(new_edition.id_for, names)] == ["bodo-og-asane", "vaeroy", "kleppesto-own", "town"]


def test_prices_in_scientific_notation_give_the_order(read):
    assert read("Gate,Pris\n" + shuffled("{name},{price:.2E}")) == STREETS


def test_a_column_of_prices_that_cannot_be_read_is_not_passed_over_in_silence(refusal):
    assert 'column 2 ("Pris") has no price' in refusal("Gate,Pris\n" + shuffled("{name},ca. {price} pluss moms"))
