import json

import pytest

from kleppesto_qt.storage.kiosk import pins
from tests.ui.clock import ControlledClock


@pytest.fixture
def kiosk(launch, tmp_path):
    def start(at=None, present=False, **settings):
        if not (tmp_path / "kiosk-pin.json").exists():
            pins.set_pin(tmp_path, "4711")
        if settings:
            (tmp_path / "kiosk.json").write_text(json.dumps(settings))
        app = launch(kiosk=True, present=present, clock=at and ControlledClock(at))
        app.resize(1280, 800)
        return app

    return start


@pytest.fixture(autouse=True)
def own_start_up_entry(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("kleppesto_qt.storage.kiosk.autostart._VALUE", f"Kleppesto test {tmp_path.name}")
