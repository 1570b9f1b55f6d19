"""Where a bundle starts."""

import multiprocessing
import os
import sys

from kleppesto_qt.app import companion


def run_companion(module: str, *arguments: str) -> None:
    """Runs the sound's or the voice's process. The imports are written out so that PyInstaller finds them."""
    # Speech Dispatcher may be started from here, and must get the system's libraries and not the bundle's.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = original
    if module == "sound_process":
        from kleppesto_qt.app.sound_process import main
    else:
        from kleppesto_qt.app.voice_process import main
    main(*arguments)


if __name__ == "__main__":
    # `simulate --jobs` starts this same program for each of its workers.
    multiprocessing.freeze_support()

    if sys.argv[1:2] == [companion.FLAG]:
        try:
            run_companion(*sys.argv[2:])
        except Exception as error:
            # On Windows, PyInstaller would show it in a box on top of the game.
            sys.exit(repr(error))
        sys.exit()

    from kleppesto_qt.cli import main
    from kleppesto_qt.cli.no_console import output_in_a_box

    with output_in_a_box():
        sys.exit(main())
