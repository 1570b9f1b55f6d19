import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QWindow

from tests.ui import inspection
from tests.ui.screens import SCREENS
from tests.ui.stage.two_screens_process import audience_of


def test_on_two_screens_the_audience_view_agrees_with_the_table(tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=tests/fixtures/two-screens.json"}
    command = [sys.executable, "-m", "tests.ui.stage.two_screens_process", tmp_path]
    run = subprocess.run(
        command, env=environment, cwd=Path(__file__).parents[3], capture_output=True, text=True, timeout=200
    )
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize("name", ["card", "auction", "answer", "kleppestø's rent"])
def test_with_one_display_it_is_a_window_where_all_fits(launch, name):
    app = launch(SCREENS[name][0])
    app.tap(*SCREENS[name][1], "menu", "presenter", "large_screen", "close")
    audience = audience_of(app)
    assert audience.window.visibility() == QWindow.Visibility.Windowed
    audience.resize(1920, 1080)
    assert list(inspection.faults(audience)) == []
    audience.window.close()
    app.settle()
    assert (app.game.shell.presenter.shown.is_on, app.window.isVisible()) == (False, True)
