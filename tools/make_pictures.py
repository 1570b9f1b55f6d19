"""Makes the manual's pictures in docs/pictures/, by touch on the real interface. Name some to make only those."""

import json
import secrets
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PySide6.QtGui import QGuiApplication, QImage

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from kleppesto_qt import cli  # noqa: E402
from kleppesto_qt.app import preflight  # noqa: E402
from kleppesto_qt.storage.kiosk import pins  # noqa: E402
from kleppesto_qt.storage.settings import KnownPlayer  # noqa: E402
from kleppesto_qt.viewmodels.prompts import files  # noqa: E402
from tests import positions  # noqa: E402
from tests.ui.audience.wall import PRESENTING, wall_of  # noqa: E402
from tests.ui.child.pages import pages  # noqa: E402
from tests.ui.driver import Driver  # noqa: E402
from tests.ui.scenes.positions import scenes, up_to_the_scene  # noqa: E402

DOCS = ROOT / "docs"
LATE_GAME = json.loads((DOCS / "examples" / "late-game.json").read_text("utf-8"))


def start(folder: Path, scenario: Any = None, **settings: Any) -> Driver:
    """Opens the game in English, which is the manual's language."""
    return Driver(folder, scenario, **{"language": "en"} | settings)


def home(folder: Path) -> Driver:
    late_game(folder).close()
    return start(folder)


def new_game(folder: Path) -> Driver:
    known = [KnownPlayer(name=name, token="anchor") for name in ("Kari", "Ola", "Bestemor", "Sindre", "Ingrid")]
    app = start(folder, known_players=known)
    app.tap("new_game", "known-Kari", "known-Ola", "role-1-child", "role-2-computer")
    app.choose("length-3")
    return app


def late_game(folder: Path, **settings: Any) -> Driver:
    return start(folder, positions.load(LATE_GAME), **settings)


def table(folder: Path) -> Driver:
    return late_game(folder, language="nn")


def trade(folder: Path) -> Driver:
    app = late_game(folder)
    app.tap("buy", "open_trade", "partner-2", "square-19", "square-35", "give-more", "give-more")
    return app


def estate(folder: Path) -> Driver:
    deeds = LATE_GAME["deeds"] | positions.owned(0, 16, 18, 19)
    app = start(folder, positions.load(LATE_GAME | {"deeds": deeds}))
    app.tap("plaque-0", "group-16", "more-16")
    return app


def auction(folder: Path) -> Driver:
    app = start(folder, positions.load(LATE_GAME | {"edition": "eventyr"}))
    app.tap("decline", "paddle-2/bid", "paddle-3/pass")
    return app


def rivals(folder: Path) -> Driver:
    app = start(folder)
    app.tap("new_game", "role-1-computer", "level-1")
    return app


def child(folder: Path) -> Driver:
    return start(folder, pages()["buy"][0])


def scene(folder: Path) -> Driver:
    scenario, taps = scenes("kleppesto")["group"]
    app = start(folder, scenario)
    up_to_the_scene(app, taps)
    app.play_for(1)
    # It stays for the picture.
    app.live.playback.stop()
    return app


def strip(folder: Path) -> Driver:
    return late_game(folder, **PRESENTING)


def large_screen(folder: Path) -> Driver:
    return wall_of(strip(folder), (1280, 720))


def question(folder: Path) -> Driver:
    app = strip(folder)
    app.tap("ask_room", "onward", *["answer-0"] * 4, *["answer-1"] * 9, "onward")
    while app.says("Playing the choices out"):
        app.play_for(1)
    return wall_of(app, (1280, 720))


def position(folder: Path) -> Driver:
    app = late_game(folder)
    app.tap("menu", "presenter", "positions", "new_position", "answer-1")
    return app


def chance(folder: Path) -> Driver:
    app = start(folder)
    app.tap("more", "presenter", "chance", "throw-10000")
    return app


def puzzle(folder: Path) -> Driver:
    app = start(folder)
    app.tap("puzzles", "puzzle-0", "answer-0")
    app.let_it_work()
    return app


def walk(folder: Path) -> Driver:
    app = start(folder)
    app.tap("more", "open_walk", "square-25")
    return app


def story(folder: Path) -> Driver:
    app = start(folder, positions.position(*[{"bot": "normal"}] * 4, seed=4))
    app.let_computers_play(400)
    app.tap("menu", "open_story")
    return app


def kiosk_venue(folder: Path) -> Driver:
    app = start(folder)
    app.tap("settings", "use_as_kiosk", "answer-0")
    app.enter("4711")
    app.enter("4711")
    app.tap("answer-0", "answer-0", "answer-1")
    return app


def set_up_kiosk(folder: Path) -> None:
    pins.set_pin(folder, "0000")
    (folder / "kiosk.json").write_text('{"venue": "Biblioteket", "language": "en", "more_lengths": ["family"]}')


def invitation(folder: Path) -> Driver:
    set_up_kiosk(folder)
    app = start(folder, kiosk=True)
    app.resize(1280, 800)
    app.let_computers_play(200)
    return app


def operator(folder: Path) -> Driver:
    app = invitation(folder)
    app.open_pin_pad()
    app.enter("0000")
    return app


def workshop(folder: Path) -> Driver:
    cli.main(
        [
            "edition",
            "new",
            "--name",
            "Elvedal",
            "--streets",
            str(DOCS / "examples" / "streets.txt"),
            "--data-dir",
            str(folder),
        ]
    )
    app = start(folder)
    app.tap("new_game", "change", "edition-elvedal", "edit_board", "tab-1", "square-24")
    app.play_for(3)
    return app


def workshop_story(folder: Path) -> Driver:
    app = workshop(folder)
    app.tap("tab-5", "square-24", "story")
    app.type("from here you can see the bridge.")
    app.tap("key-done")
    cover = QImage(str(ROOT / "resources" / "art" / "kleppesto" / "cover.svg"))
    cover.save(str(folder / "view.jpg"))
    with patch.object(files, "places", return_value={"Documents": folder}):
        app.tap("choose_photo", "file-view.jpg")
        app.let_it_work()
    return app


PICTURES: list[Callable[[Path], Driver]] = [
    home,
    new_game,
    table,
    child,
    rivals,
    estate,
    trade,
    auction,
    scene,
    walk,
    story,
    puzzle,
    large_screen,
    strip,
    question,
    position,
    chance,
    kiosk_venue,
    invitation,
    operator,
    workshop,
    workshop_story,
]


def main() -> None:
    by_name = {make.__name__.replace("_", "-"): make for make in PICTURES}
    if unknown := set(sys.argv[1:]) - by_name.keys():
        sys.exit(f"There is no picture {', '.join(unknown)}. These exist: {', '.join(by_name)}")
    preflight.go_offscreen()
    application = QGuiApplication([])
    for name in sys.argv[1:] or by_name:
        print(f"{name}.png")
        with tempfile.TemporaryDirectory() as folder, patch.object(secrets, "randbits", return_value=1):
            app = by_name[name](Path(folder))
            # Until the amounts on the nameplates have faded.
            if app.table:
                app.table.autopilot.stop()
            app.play_for(2)
            app.picture(DOCS / "pictures" / f"{name}.png")
            app.close()
    application.shutdown()


if __name__ == "__main__":
    main()
