"""The process that holds the speech engine. `Voice` starts it and tells it what to say."""

import ctypes
import faulthandler
import os
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTimer

from .companion import reply
from .preflight import why_no_voice

_SYSTEM_ENGINES = {"linux": ["speechd"], "win32": ["winrt", "sapi"]}
_STUCK_SECONDS = 30


def _end_when_stuck(application: QCoreApplication) -> None:
    """Ends this process if its event loop stands still for long. The game's next line then starts a new one.

    A speech server that hangs would otherwise keep it for ever, also after the game has gone. The stuck call holds
    Python's lock, and faulthandler's timer is the one that runs without it.
    """
    nowhere = os.open(os.devnull, os.O_WRONLY)

    def put_off() -> None:
        faulthandler.dump_traceback_later(_STUCK_SECONDS, exit=True, file=nowhere)

    put_off()
    timer = QTimer(application)
    timer.timeout.connect(put_off)
    timer.start(1000 * _STUCK_SECONDS // 4)


def main(engine: str = "") -> None:
    application = QCoreApplication([])
    _end_when_stuck(application)
    engines = [engine] if engine else _SYSTEM_ENGINES.get(sys.platform, [])
    try:
        from .speech import Speech

        if "speechd" in engines:
            # Qt does not say which library a plug-in lacks.
            plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            ctypes.CDLL(str(plugins / "texttospeech" / "libqtexttospeech_speechd.so"))
    except (ImportError, OSError) as error:
        reply(complaint=why_no_voice(error))
        return
    speech = Speech(engines)
    reply(languages=speech.languages)
    if speech.languages:
        threading.Thread(target=speech.listen, daemon=True).start()
        application.exec()


if __name__ == "__main__":
    main(*sys.argv[1:])
