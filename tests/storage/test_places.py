"""Stories, pictures and credits in a board's file and on paper."""

import json
import shutil
import subprocess

import pytest
from PySide6.QtGui import QImage

from kleppesto_qt.drawing import photos, printing
from kleppesto_qt.model.edition import MAX_STORY
from kleppesto_qt.storage.editions import board_files, edition_files, edits, pictures
from kleppesto_qt.storage.errors import BadFileError
from tests.towns import photo, town, write

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def test_a_story_that_is_too_long_is_refused_with_its_place_and_the_limit(tmp_path):
    board = town()
    board["squares"][3]["story"] = {"nn": "Kort.", "en": "x" * (MAX_STORY + 1)}
    with pytest.raises(BadFileError, match=rf"squares\.3\.story.*{MAX_STORY} letters"):
        edition_files.load(write(tmp_path / "town.json", board))


def test_a_board_without_stories_is_stored_with_none_of_their_keys(tmp_path):
    stored = json.loads(edition_files.load(write(tmp_path / "town.json", town())).as_json())
    assert not {"made_by", "focus", "story", "picture", "credit"} & {
        *stored,
        *(key for each in stored["squares"] for key in each),
    }


def test_a_picture_that_is_gone_is_a_fault_in_a_check_and_left_out_in_a_game(tmp_path):
    board = town()
    board["squares"][3] |= {"story": "Her.", "picture": "borte.jpg"}
    path = write(tmp_path / "town.json", board)
    assert pictures.path_of(edition_files.load(path), "borte.jpg") is None
    with pytest.raises(BadFileError, match=r"squares\.3\.picture.*borte\.jpg is not in"):
        board_files.from_edition(path)


def test_a_places_photo_is_shrunk_turned_upright_and_stripped_when_it_is_packed(qapp, tmp_path):
    board = town()
    board["squares"][3]["picture"] = "a.jpg"
    photo(tmp_path / "a.jpg", 4000, 3000, turned=True)
    path = write(tmp_path / "town.json", board)
    content = photos.for_sharing(board_files.from_edition(path), path).pictures["a.jpg"]
    assert (QImage.fromData(content).size().toTuple(), b"Exif" in content) == ((1200, 1600), False)


@needs_poppler
def test_a_cover_of_twelve_megapixels_prints_at_180_ppi_also_after_it_has_been_shared(qapp, tmp_path):
    board = town()
    (tmp_path / "cover.jpg").write_bytes(photos.for_the_cover(photo(tmp_path / "big.jpg", 4000, 3000)))
    edits.set_photo(board, "cover.jpg")
    path = write(tmp_path / "town.json", board)
    (tmp_path / "cover.jpg").write_bytes(photos.for_sharing(board_files.from_edition(path), path).pictures["cover.jpg"])
    (tmp_path / "game.pdf").write_bytes(printing.pdf(edition_files.load(path)))
    listed = subprocess.check_output(["pdfimages", "-l", "6", "-list", tmp_path / "game.pdf"], encoding="utf-8")
    largest = max((line.split() for line in listed.splitlines()[2:]), key=lambda cells: int(cells[3]))
    assert min(int(largest[12]), int(largest[13])) >= 180


@needs_poppler
def test_the_tagline_is_printed_and_a_long_word_shrinks_only_its_own_line(qapp, tmp_path):
    board = town() | {"tagline": "Dalen med dei sju bruene"}
    board["squares"][1]["name"] = "Ytste Xylofonspelarinnene"
    board["squares"][3]["name"] = "Kort"
    (tmp_path / "game.pdf").write_bytes(printing.pdf(edition_files.load(write(tmp_path / "town.json", board))))
    page = subprocess.check_output(["pdftotext", "-l", "6", "-bbox", tmp_path / "game.pdf", "-"], encoding="utf-8")

    def height(word):
        line = next(line for line in page.splitlines() if f">{word}<" in line)
        top, bottom = (float(line.split(f'{edge}="')[1].split('"')[0]) for edge in ("yMin", "yMax"))
        return round(bottom - top, 1)

    assert height("Ytste") == height("Kort") > height("Xylofonspelarinnene")
    assert ">bruene<" in page


def test_a_renamed_jail_loses_the_cards_about_roadworks_but_not_those_of_ones_own():
    board = town()
    cards = [card for card in board["cards"] if card["effect"] in ("go_to_jail", "release")]
    cards[0]["text"] = "Mi eiga historie"
    before = [card["text"] for card in cards]
    edits.rename_square(board, 10, "Legekontoret", "nn")
    assert [card["text"] == text for card, text in zip(cards, before, strict=True)] == [True, False, False, False]
