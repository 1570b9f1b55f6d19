"""Plays a whole game of each edition on a real X server, in real time: Kleppestø by finger and Eventyr by pen.

Run it from the checkout, as root, with the packages that .ci/run installs. A game takes a quarter of an hour or more.
"""

import argparse
import secrets
import sys
import time
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PySide6.QtCore import qInstallMessageHandler

from kleppesto_qt.storage.saves import saved_games
from tests.devices.x_input import DeviceDriver, what_is_missing, x_session
from tests.ui.player import TouchPlayer

GAMES = {"finger": "kleppesto", "pen": "eventyr"}
FAMILY = "change", "length-3", "done", "role-3-computer", "role-1-child"


def play(app: DeviceDriver, edition: str, is_family: bool) -> TouchPlayer:
    app.tap("new_game", "change", f"edition-{edition}", "done", "add-2", *(FAMILY if is_family else ()), "start_game")
    player = TouchPlayer(app)
    player.play_to_the_end(most_moves=5000)
    assert saved_games.saved_games(app.data_dir)[0].read().game.state == app.state
    return player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=GAMES)
    parser.add_argument("--family", action="store_true", help="four seats: one helped, and one a computer")
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="where to save each game's last screen")
    arguments = parser.parse_args()
    warnings = []
    if missing := what_is_missing():
        sys.exit(missing)
    with x_session() as (home, devices), patch.object(secrets, "randbits", return_value=arguments.seed):
        qInstallMessageHandler(lambda kind, context, message: warnings.append(message))
        for device in [arguments.only] if arguments.only else GAMES:
            app = DeviceDriver(devices[device], home / f"by-{device}")
            began = time.monotonic()
            player = play(app, GAMES[device], arguments.family)
            minutes = (time.monotonic() - began) / 60
            print(
                f"{GAMES[device]} by {device}: {app.state.turns_played} turns and {player.pressed.total()} taps", end=""
            )
            print(
                f" in {minutes:.0f} minutes, {player.refused} of them refused. {app.texts('winner-title')[0]}",
                flush=True,
            )
            if arguments.pictures:
                app.picture(arguments.pictures / f"by-{device}.png")
            app.close()
    sys.exit("\n".join(sorted(set(warnings))) or 0)


if __name__ == "__main__":
    main()
