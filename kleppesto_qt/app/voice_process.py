"""The process that holds the speech engine. `Voice` starts it and tells it what to say."""

import ctypes
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo

from .companion import reply
from .preflight import why_no_voice

_SYSTEM_ENGINES = {"linux": ["speechd"], "win32": ["winrt", "sapi"]}


def main(engine: str = "") -> None:
    application = QCoreApplication([])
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
