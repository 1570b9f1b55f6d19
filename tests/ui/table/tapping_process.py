"""DATA_DIR SCENARIO_JSON TAP...: taps, prints the game's report, and runs on until it is killed."""

import json
import sys
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from kleppesto_qt.session import report
from tests.positions import load
from tests.ui.driver import Driver

if __name__ == "__main__":
    application = QGuiApplication([])
    app = Driver(Path(sys.argv[1]), load(json.loads(sys.argv[2])))
    app.tap(*sys.argv[3:])
    print(json.dumps(report.of_state(app.state, app.session.seats)), flush=True)
    application.exec()
