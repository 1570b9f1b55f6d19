import json
import re
import shutil
import sys
import unicodedata
from pathlib import Path

import jsonschema
import pytest
from PySide6.QtGui import QImage

from kleppesto_qt import cli
from kleppesto_qt.drawing import photos
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage import scenarios
from kleppesto_qt.storage.editions import catalogue, edition_files, pictures
from kleppesto_qt.storage.paths import shipped
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.settings import SettingsFile
from tests.positions import do, export, played, position
from tests.towns import town, write

SCHEMA = Path(__file__).parents[2] / "docs" / "edition.schema.json"
ENCODINGS = [("utf-8-sig", "NFC"), ("utf-16", "NFC"), ("utf-16", "NFD"), ("cp1252", "NFC"), ("utf-8", "NFD")]


@pytest.fixture
def check(tmp_path, capsys):
    def run(data):
        path = write(tmp_path / "town" / "town.json", data)
        status, told = cli.main(["edition", "check", str(path)]), capsys.readouterr().err.splitlines()
        assert all(line.startswith(f"{path}: ") for line in told)
        return status, [line.removeprefix(f"{path}: ") for line in told]

    return run


def picture(path, side=8):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = QImage(side, 8, QImage.Format.Format_RGB32)
    image.fill(0xFF8800)
    assert image.save(str(path))
    return path


def test_the_published_schema_is_current_and_tells_good_from_bad():
    schema = json.loads(SCHEMA.read_text("utf-8"))
    assert schema == json.loads(edition_files.schema()), "run: kleppesto edition schema > docs/edition.schema.json"
    jsonschema.Draft202012Validator.check_schema(schema)
    validator, own = jsonschema.Draft202012Validator(schema), town() | {"$schema": "edition.schema.json"}
    for data in (own, *(json.loads(path.read_text("utf-8")) for path in shipped("data").glob("*.json"))):
        validator.validate(data)
    own["cards"][0]["square"], own["colours"]["deep"], own["name"] = 99, "green", {"de": "Stadt"}
    assert {error.json_path for error in validator.iter_errors(own)} == {"$.cards[0]", "$.colours.deep", "$.name"}


def test_check_names_faults_of_every_kind_at_once_each_with_its_line(check, tmp_path):
    data = town()
    data["colours"]["deep"] = "green"
    data["art"]["cover"] = "cover.jpg"
    data["squares"][1]["price"] = "600"
    data["squares"][3]["group"] = "mauve"
    del data["squares"][6]["rent"]
    data["cards"][1]["square"] = 99
    data["cards"][2]["id"] = "chance.start"
    for card in data["cards"][16:]:
        card.update(effect="advance", square=17)
        for key in ("amount", "house", "hotel"):
            card.pop(key, None)
    status, told = check(data)
    lines = (tmp_path / "town" / "town.json").read_text("utf-8").splitlines()
    expected = [
        ('"green"', "colours.deep: should be a colour"),
        ("cover.jpg", "art.cover: cover.jpg is not in the edition's folder"),
        ('"luck": {', "decks.luck: each of its cards (luck.start, "),
        ("Myrvegen", 'squares.1.price: should be a valid integer (found "600")'),
        ("mauve", "squares.3.group: there is no group mauve"),
        ("Bekkestien", "squares.6.rent: this key is missing"),
        ("chance.to-5", "cards.1.square: should be less than 40 (found 99)"),
        ('"square": 11', "cards.2.id: chance.start is used twice"),
    ]
    assert status == 2
    for fault, (on_the_line, words) in zip(told, expected, strict=True):
        number, rest = re.fullmatch(r"line (\d+): (.*)", fault).groups()
        assert rest.startswith(words)
        assert on_the_line in lines[int(number) - 1]


def test_a_missing_square_is_one_fault_and_not_thirty(check):
    data = town()
    del data["squares"][8]
    assert [fault.split(": ")[1] for fault in check(data)[1]] == ["squares", "squares.8.square"]


REFUSED = {
    'line 3: id: the key "id" stands twice in one object, first on line 1': '{"id": {"a": 1},\n\n"id": {"a": 1}}',
    'line 1: 0.å: the key "å" stands twice': '[{"å": 1, "a\\u030a": 2}]',
    "line 2, column 1: a comma before a closing bracket": '{"version": 1,\n}',
    "line 2, column 1: a comma or a closing bracket is missing": '{"version": 1\n"id": "x"}',
    "JSON needs straight double quotes": "{“version”: 1}",
    "the file ends too soon": '{"version": 1, "name": "Elve',
    "line 1: version: made for a newer version": '{"version": 2, "rivers": []}',
    "the limit is 20 levels": "[" * 3_000_000,
    "more than the limit of 200,000 values": str([0] * 300_000),
    "larger than the limit of 4,000,000 bytes": " " * 4_000_001,
    "line 2: this number has far too many digits": "[1,\n" + "9" * 100_000 + "]",
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_read_is_one_clear_fault(check, message):
    status, told = check(REFUSED[message])
    assert (status, len(told)) == (2, 1)
    assert message in told[0] or (sys.version_info >= (3, 13) and "a comma before" in told[0])


def test_a_flood_of_faults_is_cut_short_and_shows_no_control_characters(check):
    _, told = check(town() | {f"\x1b[2J{number}" * 100: 0 for number in range(500)})
    assert (len(told), told[-1]) == (101, "there are more faults than these 100")
    assert all(line.isprintable() and len(line) < 400 for line in told)


def test_what_is_only_doubtful_is_a_warning(check):
    assert check(town()) == (0, [])
    data = town()
    data["squares"][1]["rent"].reverse()
    data["tokens"][0]["colour"] = "#FFEE00"
    status, told = check(data)
    assert (status, [fault.split(": ")[1:3] for fault in told]) == (
        0,
        [["squares.1.rent", "warning"], ["tokens.0.colour", "warning"]],
    )


@pytest.mark.parametrize(("encoding", "form"), ENCODINGS)
def test_an_edition_and_the_settings_read_the_same_however_they_were_saved(tmp_path, encoding, form):
    players = [{"name": name, "token": "cod", "side": "top"} for name in ("Åse", "Bjørg")]
    settings = {"last_game": {"edition": "blå", "players": players}}
    for name, data in (("town.json", town()), ("settings.json", settings)):
        text = json.dumps(data, ensure_ascii=False, indent=1)
        write(tmp_path / "plain" / name, text)
        (tmp_path / name).write_bytes(unicodedata.normalize(form, text).replace("\n", "\r\n").encode(encoding))
    assert edition_files.find("town.json", tmp_path, "") == edition_files.find("town.json", tmp_path / "plain", "")
    assert SettingsFile(tmp_path).settings == SettingsFile(tmp_path / "plain").settings
    assert SettingsFile(tmp_path).settings.last_game.players[0].name == "Åse"


def test_the_longest_chain_of_cards_that_is_allowed_comes_to_an_end(tmp_path):
    data = town()
    again = [{"id": f"chance.{n}", "effect": "advance", "square": 7, "text": "Again"} for n in range(198)]
    data["cards"] = [*again, *({"id": f"{deck}.x", "effect": "go_to_jail", "text": "x"} for deck in data["decks"])]
    edition = str(write(tmp_path / "town.json", data))
    outcome = played(edition=edition, dice=[[3, 4]], cards=[card["id"] for card in again], commands=[do(0, "roll")])
    assert (outcome["players"][0]["cash"], outcome["players"][0]["jailed"]) == (15000 + 198 * 2000, True)


@pytest.mark.parametrize(
    "name",
    ["../out.png", "a/../../out.png", "..\\out.png", "/out.png", "C:/out.png", "//host/x.png", "https://host/x.png"],
)
def test_a_picture_cannot_be_named_outside_the_folder(check, name):
    data = town()
    data["art"]["cover"] = name
    (fault,) = check(data)[1]
    assert "art.cover: should name one of the game's pictures" in fault


SVG = '<svg xmlns="http://www.w3.org/2000/svg"><image href="../out.png"/></svg>'
UNUSABLE_PICTURES = {
    "own.svg is not among the game's pictures": lambda path: write(path, SVG),
    "svg.png does not hold a PNG, JPEG or WebP": lambda path: write(path, SVG),
    "cut.jpg does not hold a PNG, JPEG or WebP": lambda path: path.write_bytes(picture(path).read_bytes()[:30]),
    "wide.png has a side of 20001 pixels": lambda path: picture(path, 20001),
    "wide.jpg has a side of 20001 pixels": lambda path: picture(path, 20001),
    "link.png is a link that leads out": lambda path: path.symlink_to(picture(path.parents[1] / "out.png")),
}


@pytest.mark.parametrize("message", UNUSABLE_PICTURES)
def test_a_picture_that_is_unsafe_is_named_and_never_opened(check, tmp_path, message):
    if "link" in message and sys.platform == "win32":
        pytest.skip("Windows lets few users make links, and wine makes none")
    data, name = town(), message.split()[0]
    data["tokens"][1]["mark"] = name
    (tmp_path / "town").mkdir()
    UNUSABLE_PICTURES[message](tmp_path / "town" / name)
    (fault,) = check(data)[1]
    assert f"tokens.1.mark: {message}" in fault
    assert pictures.path_of(edition_files.find("town/town.json", tmp_path, ""), name).name == "mark-balloon.svg"


def test_a_save_and_an_export_keep_their_edition_and_pictures_when_the_files_are_gone(tmp_path):
    data = town() | {"id": "kleppesto"}
    data["art"]["cover"] = name = "bilete/på torget.JPG"
    content = picture(tmp_path / "town" / name).read_bytes()
    scenario = position(edition=str(write(tmp_path / "town" / "town.json", data)))
    Session.from_scenario(scenario, saved_games.new_folder(tmp_path)).close()
    shutil.rmtree(tmp_path / "town")
    session = Session.look_at(saved_games.saved_games(tmp_path)[0])
    shared = photos.own_pictures_for_sharing(session.edition)
    exported = scenarios.load(export(tmp_path, session, lambda: shared))
    for edition in (session.edition, exported.edition):
        assert (edition.name, pictures.path_of(edition, name).read_bytes()) == ({"*": "Elvedal"}, content)


def test_the_shelf_finds_editions_where_people_put_them(tmp_path):
    for name in ("a.json", "Copy of a.JSON", "b/b.json", "c.json.txt", ".hidden.json", "~$a.json", "notes.txt"):
        write(tmp_path / "editions" / name, town())
    write(tmp_path / "editions" / "bad.json", "[]")
    (tmp_path / "editions" / "folder.json").mkdir()
    found = catalogue.read(tmp_path)
    assert [*found.editions] == ["kleppesto", "eventyr", "elvedal", "elvedal-2", "elvedal-3", "elvedal-4"]
    assert found.unusable == [catalogue.Unusable("bad.json", ["top level: should be an object, in { }"])]


def test_an_edition_as_first_made_by_the_command_still_opens():
    path = Path(__file__).parent.parent / "fixtures" / "edition-1.json"
    assert cli.main(["edition", "check", str(path)]) == 0


@pytest.mark.parametrize("group_size", [1, 7, 22])
@pytest.mark.parametrize("price", [2, 10**9])
def test_computers_play_on_any_groups_at_any_price(tmp_path, capsys, group_size, price):
    data = town()
    data["options"] |= {"start_cash": 10**9, "auctions": True, "opening_bid": 1}
    for number, street in enumerate(square for square in data["squares"] if square["kind"] == "street"):
        street.update(group=f"g{number // group_size}", price=price, building_cost=price)
        data["groups"][street["group"]] = {"colour": "#FFFFFF"}
    path = str(write(tmp_path / "town.json", data))
    flags = ["--bots", "easy,normal,hard", "--games", "2", "--max-turns", "100", "--json"]
    assert cli.main(["simulate", "--edition", path, *flags]) == 0
    assert json.loads(capsys.readouterr().out)["turns"] > 2
