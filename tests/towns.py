"""Editions of one's own, made as a user makes them."""

import json
from pathlib import Path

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
