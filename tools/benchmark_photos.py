"""Measures a board with forty photos of twelve megapixels: its file, how soon it opens, and what it adds to a game.

    python tools/benchmark_photos.py

Each photo has grain at three scales, so it compresses no better than a real one. The game runs in a process of its own,
on Linux. Its memory is what is resident without the pages of files, after every photo has been looked at.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from kleppesto_qt.drawing import photos
from kleppesto_qt.model.seats import Seat
from kleppesto_qt.storage.editions import board_files, own_boards
from kleppesto_qt.storage.editions.edition_files import load, rules_of
from tests import towns
from tests.ui.clock import RealClock
from tests.ui.driver import Driver
from tools.soak_kiosk import memory

SIZE = (4000, 3000)


def photo(seed: int) -> QImage:
    image = QImage(*SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for width, opacity in ((40, 1.0), (400, 0.4), (2000, 0.2)):
            height = width * 3 // 4
            grain = QImage(Random(seed).randbytes(3 * width * height), width, height, QImage.Format.Format_RGB888)
            painter.setOpacity(opacity)
            painter.drawImage(0, 0, grain.scaled(*SIZE, mode=Qt.TransformationMode.SmoothTransformation))
    return image


def play(path: Path) -> None:
    """Starts a game on a board, looks at every square, and prints the seconds that the start took and the memory."""
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder), clock=RealClock())
        started = time.perf_counter()
        edition = load(path)
        seats = tuple(Seat(token.id, token.id, "bottom") for token in edition.tokens[:2])
        app.context.start_game(edition, rules_of(edition), seats)
        app.watch()
        seconds = time.perf_counter() - started
        most = 0.0
        for square in range(40):
            app.table.tap_square(square)
            app.settle()
            app.wait_for_pictures()
            app.window.grabWindow()
            sources = [str(item.property("source")) for item in app.items()]
            assert not edition.places or any(f"/{square}.jpg" in source for source in sources), square
            most = max(most, memory())
        print(json.dumps([seconds, most]))
        app.close()


def played(path: Path) -> list[float]:
    return json.loads(subprocess.check_output([sys.executable, __file__, path]))


def main(folder: Path) -> None:
    board = towns.town()
    bare = towns.write(folder / "bare" / "town.json", board)
    for number, square in enumerate(board["squares"]):
        square |= {"story": "Ei historie. " * 46, "picture": f"{number}.jpg"}
        photo(number).save(str(folder / square["picture"]), quality=92)
    source = towns.write(folder / "town.json", board)
    print(f"The photos: {sum(path.stat().st_size for path in folder.glob('*.jpg')) / 1e6:.0f} MB")
    packed = folder / "town.kleppesto"
    packed.write_bytes(board_files.packed(photos.for_sharing(board_files.from_edition(source), source), source))
    print(f"The board's file: {packed.stat().st_size / 1e6:.1f} MB")
    started = time.perf_counter()
    added = own_boards.add(folder / "data", board_files.read(packed))
    print(f"Reading and adding it: {time.perf_counter() - started:.2f} s")
    _, without = played(bare)
    for name, path in (("added", added), ("with the photos as they were taken", source)):
        seconds, most = played(path)
        print(f"A game on the board, {name}: starts in {seconds:.2f} s, and takes {most - without:.0f} MiB more")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QGuiApplication([])
    if sys.argv[1:]:
        play(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as name:
            main(Path(name))
