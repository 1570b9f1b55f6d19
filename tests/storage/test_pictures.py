"""A picture goes out with its pixels and nothing else, and one that cannot be used is refused with its cause."""

import re
import struct
import zlib

import pytest
from PySide6.QtGui import QImage

from kleppesto_qt import cli
from kleppesto_qt.drawing import photos, printing
from kleppesto_qt.storage.editions import board_files, edition_files
from tests.towns import photo, town, write

SECRET = b"Kari Nordmann, 60.4083 N"


def jpeg_part(kind, content):
    return lambda file: file[:2] + struct.pack(">BBH", 0xFF, kind, len(content) + 2) + content + file[2:]


def png_part(kind, content):
    part = struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
    return lambda file: file[:33] + part + file[33:]


def webp_part(file):
    body = file[8:] + b"EXIF" + struct.pack("<I", len(SECRET)) + SECRET
    return b"RIFF" + struct.pack("<I", len(body)) + body


NOTES = {
    "exif.jpg": jpeg_part(0xE1, b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0" + SECRET),
    "xmp.jpg": jpeg_part(0xE1, b"http://ns.adobe.com/xap/1.0/\0" + SECRET),
    "iptc.jpg": jpeg_part(0xED, b"Photoshop 3.0\0" + SECRET),
    "comment.jpg": jpeg_part(0xFE, SECRET),
    "trailer.jpg": lambda file: file + SECRET,
    "text.png": png_part(b"tEXt", b"Author\0" + SECRET),
    "exif.png": png_part(b"eXIf", SECRET),
    "exif.webp": webp_part,
}


def board_with(tmp_path, name, change, width=300):
    path = photo(tmp_path / name, width)
    path.write_bytes(change(path.read_bytes()))
    art = town()["art"] | {"cover": name, "centre": name}
    return write(tmp_path / "e.json", town() | {"art": art})


@pytest.mark.parametrize("width", [300, 4200])
@pytest.mark.parametrize("name", NOTES)
def test_a_packed_or_exported_picture_loses_its_notes(tmp_path, name, width):
    path = board_with(tmp_path, name, NOTES[name], width)
    assert cli.main(["edition", "pack", str(path), "--out", str(tmp_path / "e.kleppesto")]) == 0
    packed = board_files.read(tmp_path / "e.kleppesto").pictures[name]
    for content in packed, photos.own_pictures_for_sharing(edition_files.load(path))[name]:
        assert (SECRET[:4] in content, QImage.fromData(content).width()) == (False, min(width, 4096))


@pytest.mark.parametrize("name", ["exif.jpg", "comment.jpg", "text.png"])
def test_a_printed_picture_loses_its_notes(qapp, tmp_path, name):
    pdf = printing.pdf(edition_files.load(board_with(tmp_path, name, NOTES[name])), "nn")
    assert re.search(rb"/Subtype /Image", pdf)
    assert SECRET not in pdf


def test_a_photo_stays_upright_when_the_note_that_turned_it_is_gone(tmp_path):
    photo(tmp_path / "bilete.jpg", turned=True)
    path = write(tmp_path / "e.json", town() | {"art": town()["art"] | {"cover": "bilete.jpg"}})
    image = QImage.fromData(photos.for_sharing(board_files.from_edition(path), path).pictures["bilete.jpg"])
    assert (image.size().toTuple(), image.pixelColor(190, 9).red() > 200) == ((200, 300), True)


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("a.jpg", lambda file: file[: 2 * len(file) // 3], "is cut short"),
        ("a.png", lambda file: file[:-20], "is cut short"),
        ("a.webp", lambda file: file[:-20], "is cut short"),
        ("a.jpg", lambda _: b"\0\0\0\x18ftypheic" + bytes(99), "is a photo in the format HEIC"),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused_with_its_cause(tmp_path, capsys, name, change, cause):
    assert cli.main(["edition", "check", str(board_with(tmp_path, name, change))]) == 2
    assert cause in capsys.readouterr().err
