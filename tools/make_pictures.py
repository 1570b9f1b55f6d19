"""Makes the manual's pictures in docs/pictures/, by touch on the real interface. Name some to make only those."""

import json
import secrets
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QGuiApplication

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from kleppesto_qt import cli  # noqa: E402
from kleppesto_qt.app import preflight  # noqa: E402
from kleppesto_qt.storage.kiosk import pins  # noqa: E402
from kleppesto_qt.storage.settings import KnownPlayer  # noqa: E402
from tests import positions  # noqa: E402
from tests.ui.audience.wall import wall_of  # noqa: E402
from tests.ui.child.pages import pages  # noqa: E402
from tests.ui.driver import Driver  # noqa: E402
from tests.ui.scenes.positions import scenes, up_to_the_scene  # noqa: E402

DOCS = ROOT / "docs"
LATE_GAME = json.loads((DOCS / "examples" / "late-game.json").read_text("utf-8"))


def home(folder: Path) -> Driver:
    table(folder).close()
    return Driver(folder)


def new_game(folder: Path) -> Driver:
    known = [KnownPlayer(name=name, token="anchor") for name in ("Kari", "Ola", "Bestemor", "Sindre", "Ingrid")]
    app = Driver(folder, known_players=known)
    app.tap("new_game", "known-Kari", "known-Ola", "role-1-child", "role-2-computer")
    app.choose("length-3")
    return app


def table(folder: Path) -> Driver:
    return Driver(folder, positions.load(LATE_GAME))


def trade(folder: Path) -> Driver:
    app = table(folder)
    app.tap("buy", "open_trade", "partner-2", "square-19", "square-35", "give-more", "give-more")
    return app


def estate(folder: Path) -> Driver:
    deeds = LATE_GAME["deeds"] | positions.owned(0, 16, 18, 19)
    app = Driver(folder, positions.load(LATE_GAME | {"deeds": deeds}))
    app.tap("plaque-0", "group-16", "more-16")
    return app


def auction(folder: Path) -> Driver:
    app = Driver(folder, positions.load(LATE_GAME | {"edition": "eventyr"}))
    app.tap("decline", "paddle-2/bid", "paddle-3/pass")
    return app


def rivals(folder: Path) -> Driver:
    app = Driver(folder)
    app.tap("new_game", "role-1-computer", "level-1")
    return app


def child(folder: Path) -> Driver:
    return Driver(folder, pages()["buy"][0])


def scene(folder: Path) -> Driver:
    scenario, taps = scenes("kleppesto")["group"]
    app = Driver(folder, scenario)
    up_to_the_scene(app, taps)
    app.play_for(1)
    # It stays for the picture.
    app.live.playback.stop()
    return app


def computers_game(folder: Path, present: bool = False) -> Driver:
    app = Driver(folder, positions.position(*[{"bot": "normal"}] * 4, seed=4), present=present, audience_window=True)
    app.let_computers_play(400)
    return app


def large_screen(folder: Path) -> Driver:
    audience = wall_of(computers_game(folder, present=True))
    audience.resize(1280, 720)
    return audience


def story(folder: Path) -> Driver:
    app = computers_game(folder)
    app.tap("menu", "open_story")
    return app


def set_up_kiosk(folder: Path) -> None:
    pins.set_pin(folder, "0000")
    (folder / "kiosk.json").write_text('{"venue": "Biblioteket", "more_lengths": ["family"]}')


def invitation(folder: Path) -> Driver:
    set_up_kiosk(folder)
    app = Driver(folder, kiosk=True)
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
    app = Driver(folder)
    app.tap("new_game", "change", "edition-elvedal", "edit_board", "tab-1", "square-24")
    app.play_for(3)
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
    large_screen,
    story,
    invitation,
    operator,
    workshop,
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
