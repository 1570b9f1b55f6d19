"""Bytes become the text that was written, or a refusal."""

import json
from random import Random

import pytest

from kleppesto_qt.storage.editions import letters
from kleppesto_qt.storage.errors import BadFileError
from kleppesto_qt.storage.files.text_files import decoded
from kleppesto_qt.storage.kiosk import pins
from kleppesto_qt.storage.kiosk.kiosk_files import KioskFiles
from tools import list_letters

AWKWARD = ["VÅGÅ", "Å", "HEIA ÅS! MÅÅÅÅÅÅL!", "ÆØÅ æøå «é» – 5 €", "ØVRE ÅSGATE\nBRINGEBÆRLIA", "Rue de l’Œuvre"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", AWKWARD)
def test_a_text_reads_as_it_was_written(text, encoding):
    assert decoded(text.encode(encoding), "") == text


def test_valid_utf_8_is_always_read_as_utf_8():
    chance = Random(1)
    declarations = ["", '<?xml version="1.0" encoding="latin-1"?>', '<meta charset="koi8-r">']
    for _ in range(500):
        text = chance.choice(declarations) + "".join(chance.choices("ÅÆØåÃÂ¥…Łя中😀 A!", k=chance.randrange(1, 30)))
        assert decoded(text.encode(), "") == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_refused_with_advice(encoding):
    with pytest.raises(BadFileError, match="save it as UTF-8"):
        decoded("Vågå".encode(encoding), "gater.txt")


def test_a_kiosks_venue_outlives_a_change_of_another_setting(tmp_path):
    pins.set_pin(tmp_path, "4711")
    for change in ({"venue": "VÅGÅ"}, {"volume": 10}):
        files = KioskFiles(tmp_path)
        files.store(files.settings.changed(**change))
    assert json.loads((tmp_path / "kiosk.json").read_bytes())["venue"] == KioskFiles(tmp_path).settings.venue == "VÅGÅ"


def test_the_list_of_letters_is_that_of_the_fonts(qapp):
    assert letters.FILE.read_text("utf-8") == list_letters.listed()
    assert (letters.warning_about(["Čáhcesuolu Długa 🎄"]), letters.warning_about(["Ka中"])[-1]) == ("", "中")
