import io
import json
import random
import stat
import zipfile

import pytest
from PySide6.QtGui import QImage

from kleppesto_qt import cli
from kleppesto_qt.storage.editions import board_files, catalogue, own_boards
from tests.towns import photo, town, write
from tests.workbooks import zipped


@pytest.fixture
def run(capsys):
    def run(*words):
        return cli.main(["edition", *map(str, words)]), "".join(capsys.readouterr()).strip()

    return run


@pytest.fixture
def source(tmp_path):
    data = town()
    data["art"]["cover"] = "bilete/kirke(1).jpg"
    photo(tmp_path / "made" / data["art"]["cover"])
    return write(tmp_path / "made" / "elvedal.json", data)


@pytest.fixture
def entries(source):
    archive = zipfile.ZipFile(io.BytesIO(board_files.packed(board_files.from_edition(source), source)))
    return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def add(run, tmp_path):
    def add(content, *flags):
        (tmp_path / "b.kleppesto").write_bytes(content)
        return run("add", tmp_path / "b.kleppesto", "--data-dir", tmp_path / "home" / "data", *flags)

    return add


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != "b.kleppesto"}


def edited(entries, **values):
    return entries | {"edition.json": json.dumps(json.loads(entries["edition.json"]) | values)}


def test_a_packed_board_is_equal_where_it_is_added(run, add, source, tmp_path):
    assert run("pack", source, "--out", tmp_path / "out.kleppesto")[0] == 0
    status, told = add((tmp_path / "out.kleppesto").read_bytes())
    there = tmp_path / told.splitlines()[-1]
    assert (status, there.read_bytes()) == (0, source.read_bytes())
    assert board_files.from_edition(there).pictures == board_files.from_edition(source).pictures != {}


@pytest.mark.parametrize("name", ["stort.jpg", "stort.webp", "stort.png"])
@pytest.mark.parametrize(("use", "width"), [("cover", 4096), ("release_card", 2560)])
def test_a_large_photo_is_shrunk_on_the_way(run, tmp_path, name, use, width):
    photo(tmp_path / name, 8160, 400)
    path = write(tmp_path / "e.json", town() | {"art": town()["art"] | {use: name}})
    assert run("pack", path, "--out", tmp_path / "e.kleppesto")[0] == 0
    assert QImage.fromData(board_files.read(tmp_path / "e.kleppesto").pictures[name]).width() == width


def test_no_board_is_overwritten_unasked(add, entries, tmp_path):
    first = add(zipped(entries))[1].splitlines()[-1]
    assert add(zipped(entries))[1].splitlines() == ["Elvedal is here already.", first]
    assert "has the same name, and is kept" in add(zipped(edited(entries, tagline="Ny")))[1]
    assert f"Elvedal ({first}) is replaced" in add(zipped(edited(entries, tagline="Nyast")), "--replace")[1]
    found = catalogue.read(tmp_path / "home" / "data")
    assert {key: found.editions[key].tagline["*"] for key in found.paths} == {"elvedal": "Nyast", "elvedal-2": "Ny"}
    (removed,) = own_boards.removed(tmp_path / "home" / "data")
    assert removed.read_bytes() == entries["edition.json"]


def test_a_board_that_was_made_from_another_is_just_added(add, entries, tmp_path):
    add(zipped(entries))
    assert add(zipped(edited(entries, name="Voss")))[1].splitlines()[:-1] == ["Voss can now be chosen for a new game."]
    found = catalogue.read(tmp_path / "home" / "data")
    assert sorted(found.editions[key].name["*"] for key in found.paths) == ["Elvedal", "Voss"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_a_zip_that_does_not_mark_its_names_as_utf_8_is_read(add, entries, encoding):
    placeholder = "sj" + "x" * len("ø".encode(encoding)) + "en.jpg"
    named = edited(entries, art=town()["art"] | {"cover": "sjøen.jpg"}) | {placeholder: entries["bilete/kirke(1).jpg"]}
    status, told = add(zipped(named).replace(placeholder.encode(), "sjøen.jpg".encode(encoding)))
    assert status == 0, told


@pytest.mark.parametrize("name", ["CON.jpg", "nul .jpg", "Com1.a.jpg", "lpt².jpg", "CONIN$.jpg"])
def test_no_picture_is_named_as_a_device(add, entries, name):
    assert add(zipped(with_cover(entries, name)))[0] == 2


@pytest.mark.parametrize("id_", ["..", "con", "kleppesto", ".hidden"])
def test_an_id_cannot_choose_where_the_board_goes(add, entries, tmp_path, id_):
    status, told = add(zipped(edited(entries, id=id_)))
    (path,) = catalogue.read(tmp_path / "home" / "data").paths.values()
    assert (status, told.splitlines()[-1], path.parent.parent.name) == (0, str(path), "editions")


def test_a_folder_that_was_zipped_again_is_read(add, entries):
    again = {f"Elvedal/{name}": entry for name, entry in entries.items()}
    assert add(zipped(again | {"__MACOSX/Elvedal/._edition.json": b"\0", "Elvedal/les meg.txt": "Hei"}))[0] == 0


def link():
    entry = zipfile.ZipInfo("lenkje.png")
    entry.external_attr = stat.S_IFLNK << 16
    return entry


def with_cover(entries, name):
    return edited(entries, art=town()["art"] | {"cover": name}) | {name: entries["bilete/kirke(1).jpg"]}


BAD = {
    "../ute.txt leads out of": lambda e: zipped(e | {"../ute.txt": "x"}),
    "../ute.png leads out of": lambda e: zipped(e | {"..\\ute.png": "x"}),
    "/ute.txt leads out of": lambda e: zipped(e | {"/ute.txt": "x"}),
    "C:ute.txt leads out of": lambda e: zipped(e | {"C:ute.txt": "x"}),
    "lenkje.png leads out of": lambda e: zipped(e | {link(): ".."}),
    "nul.jpg cannot be the name of a file": lambda e: zipped(with_cover(e, "nul.jpg")),
    "unpacks to more than the limit of 100,000,000 bytes": lambda e: zipped(e | {"stor": bytes(100_000_000)}),
    "more than the limit of 300 files": lambda e: zipped(e | {str(number): "" for number in range(300)}),
    "is packed in an unusual way": lambda e: zipped(e, zipfile.ZIP_BZIP2),
    "EDITION.json is in the file twice": lambda e: zipped(e | {"EDITION.json": "{}"}),
    "should hold one edition, not 0": lambda e: zipped({"brev.txt": "Hei"}),
    "made for a newer version": lambda e: zipped(e | {"manifest.json": '{"version": 2}'}),
    "edition.json: line 1: max_players: should be less": lambda e: zipped(edited(e, max_players=9)),
    "kirke(1).jpg is missing from the file": lambda e: zipped({"edition.json": e["edition.json"]}),
    "kirke(1).jpg does not hold a PNG": lambda e: zipped(e | {"bilete/kirke(1).jpg": "<svg/>"}),
    "damaged or cut short": lambda e: zipped(e)[:-40],
    "this is not a board file": lambda e: b"<html>",
    "the file is empty": lambda e: b"",
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(add, entries, tmp_path, cause):
    before = files(tmp_path)
    status, told = add(BAD[cause](entries))
    assert (status, cause in told, files(tmp_path)) == (2, True, before), told


def test_a_damaged_file_is_refused_or_read_whole(add, entries, tmp_path):
    whole, outside = zipped(entries), files(tmp_path)
    add(whole)
    home = files(tmp_path / "home")
    for seed in range(250):
        chance, content = random.Random(seed), bytearray(whole)
        for _ in range(chance.choice([1, 1, 4])):
            # The headers and the directory are what a reader trusts.
            at = chance.choice([chance.randrange(len(whole)), chance.randrange(130), -chance.randrange(2, 220)])
            content[at : at + chance.choice([0, 1, 1, 1])] = chance.randbytes(chance.choice([0, 1, 1, 1]))
        status, told = add(bytes(content))
        assert (status, "b.kleppesto: " in told) == (2, True) or "here already" in told, seed
    assert files(tmp_path) == outside | home


def test_only_a_file_of_the_same_kind_is_replaced(run, source, tmp_path):
    before = source.read_bytes()
    assert (run("pack", source, "--out", source)[0], source.read_bytes()) == (2, before)
    assert [run("pack", source, "--out", tmp_path / "e.kleppesto")[0] for _ in range(2)] == [0, 0]
