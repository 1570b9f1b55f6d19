import json
import unicodedata

import pytest

from kleppesto_qt import cli
from kleppesto_qt.storage.editions import edition_files, new_edition, street_lists
from kleppesto_qt.storage.errors import BadInputError
from tests.towns import SPREADSHEET, STREETS, town
from tests.workbooks import ods, xlsx


def rows(pattern="{name}", names=STREETS):
    return "".join(pattern.format(name=name, n=number) + "\n" for number, name in enumerate(names, 1))


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        (tmp_path / "gater.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return street_lists.read(tmp_path / "gater.csv", "Elvedal", **options).names

    return read


SHUFFLED = [7 * number % 22 for number in range(22)]
BOARD = "".join(
    f"{each['name'] if each['kind'] == 'street' else each['kind'].title()},{each['kind']},{each.get('price', '')}\n"
    for each in town()["squares"]
)
TABLE = [["Gater i Elvedal"], [], ["", "Gate", "Pris"], *(["", STREETS[n], 600 + 50 * n] for n in SHUFFLED)]
SAME = {
    "a mark and CRLF": rows().replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": rows().replace("\n", "\r"),
    "UTF-16": rows("{name}\t{n}").encode("utf-16"),
    "UTF-16 with no mark": rows().encode("utf-16-be"),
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
    "a title with the town in it": "Vårt kjære Elvedal\n" + rows(),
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
        for start, size in zip((0, 2, 5, 8, 11, 14, 17, 20), street_lists.GROUPS, strict=True)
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
}


@pytest.mark.parametrize("form", SAME)
def test_a_list_reads_the_same_however_it_was_saved(read, form):
    assert read(SAME[form]) == STREETS


@pytest.mark.parametrize("name", ["17. mai-plassen", "Storgata, øvre", "Gata", "Karl Johans gate", "Å", "Čáhcesuolu"])
@pytest.mark.parametrize("place", [0, 21])
def test_an_unusual_name_stays_whole(read, name, place):
    names = [*STREETS[:place], name, *STREETS[place + 1 :]]
    assert read(rows(names=names)) == read(rows("{name};{n}", names)) == names


WRONG = {
    "lines 1 to 21: found 21 street names, and a board needs 22": rows(names=STREETS[1:]),
    'found 21 street names, and a board needs 22; line 1 ("Gate") was not': "Gate\n" + rows(names=STREETS[1:]),
    'found 21 street names, and a board needs 22; line 1 ("Bygda") was not': "Bygda\n\n" + rows(names=STREETS[1:]),
    'and tick there; if "Brugata" is a title': "Brugata\n" + rows(),
    "line 1: found 21": ";".join(STREETS[1:]),
    "line 1: found 0 street names": "Gate;Pris",
    "put them in one column": "".join(f"{a};{b}\n" for a, b in zip(STREETS[:11], STREETS[11:], strict=True)),
    'found 21 street names, and a board needs 22; "myrvegen" on line 22 is also on line 1': rows().replace(
        "Torget", "myrvegen"
    ),
    "line 22: the name is missing": rows("{name};{n}").replace("Torget", ""),
    "is a quote left open?": '"' + rows(),
    'line 4: "Bringeb\u2018rlia" looks garbled': rows(names=STREETS[:9]).encode("cp850"),
    "not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8": rows().encode("mac-roman"),
    'line 8: "Nedre MÃ\xb8llegate" looks garbled': rows().encode().decode("cp1252", "replace"),
    'line 4: "BringebÃ¦rlia" looks garbled': rows().encode() + "Å".encode("cp1252"),
    "line 1: columns 1 and 2 could each hold the street names": "Gate;Veg\n" + rows("{name};{name} 2"),
    "a damaged spreadsheet; save the list as plain text or CSV": b"PK\x03\x04",
    "this is a JSON file": json.dumps(STREETS),
    "this is an XML file": "<osm>" + rows("<way name='{name}'/>"),
    "lines 2 to 26: found 25 street names, and a board needs 22; remove 3 from": "Nr,Gate\n"
    + rows("{n},{name}", [*STREETS, "Ei gate", "To gate", "Tre gate"]),
    "the file is empty": " \n;;\n",
    "more than the limit of 400,000 lines": "x\n" * 400_001,
    "line 1: more than the limit of 1,000 columns": "x;" * 2000,
}


@pytest.mark.parametrize("message", WRONG)
def test_a_wrong_list_is_refused_with_its_place(read, message):
    with pytest.raises(BadInputError, match=r"gater\.csv: ") as refusal:
        read(WRONG[message])
    assert message in str(refusal.value)


def test_a_list_says_what_was_done_about_its_prices(new):
    assert "ordered by the prices in column 2" in new(content=SAME["prices in another order"].encode())[1]
    unpriced = "Gate;Pris\n" + rows("{name};{n}").replace(";3\n", ";?\n")
    assert "Line 4 has no price, so the list’s own order is kept" in new("--force", content=unpriced.encode())[1]


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_fault_in_a_spreadsheet_names_its_own_row(read, book):
    with pytest.raises(BadInputError, match=r'line 5: "17" is not a name'):
        read(book([[], [], ["", "Gate"], ["", "Storgata"], ["", 17]]))


def test_a_column_can_be_chosen(read):
    assert read("Gate;Veg\n" + rows("{name} 2;{name}"), column=1) == STREETS


@pytest.fixture
def new(tmp_path, capsys):
    def run(*flags, content=SPREADSHEET, name="Elvedal"):
        (tmp_path / "gater.csv").write_bytes(content)
        arguments = ["--name", name, "--streets", tmp_path / "gater.csv", "--data-dir", tmp_path, *flags]
        return cli.main(["edition", "new", *map(str, arguments)]), "".join(capsys.readouterr())

    return run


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
