"""Editions of one's own, made as a user makes them."""

import json
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter

from kleppesto_qt.storage.editions import new_edition

STREETS = (Path(__file__).parent.parent / "docs" / "examples" / "streets.txt").read_text("utf-8").splitlines()
# As a Norwegian spreadsheet saves it.
SPREADSHEET = (
    "Gater i Elvedal, billigast først;;\r\n;;\r\nGatenamn;Bydel;Pris\r\n"
    + "".join(f'{name};"Sør, øvre";{600 + 150 * number},00\r\n' for number, name in enumerate(STREETS))
).encode("cp1252")


def town(name="Elvedal", streets=STREETS):
    return json.loads(new_edition.text(name, streets))


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(data if isinstance(data, str) else new_edition.laid_out(data), "utf-8")
    return path


def photo(path, width=300, height=200, turned=False):
    """Red above and blue below, when it is shown as its notes say."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, width // 2 if turned else width, height if turned else height // 2, QColor("red"))
    path.parent.mkdir(parents=True, exist_ok=True)
    assert image.save(str(path))
    if turned:
        notes = b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0"
        path.write_bytes(b"\xff\xd8\xff\xe1\0" + bytes([len(notes) + 2]) + notes + path.read_bytes()[2:])
    return path
