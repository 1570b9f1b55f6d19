import secrets
from random import Random

import pytest
from PySide6.QtCore import QLocale

from tests.positions import position
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def seeded_games(monkeypatch):
    """A game that is started by touch has the same dice in every run."""
    monkeypatch.setattr(secrets, "randbits", Random(1).getrandbits)


@pytest.fixture(autouse=True)
def norwegian_system(monkeypatch):
    """A first start has the same language on every machine."""
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("nb_NO"))


@pytest.fixture
def launch(qapp, qtlog, tmp_path):
    """Opens windows. pytest-qt fails the test on any Qt warning or exception in a slot; closing is checked here."""
    drivers = []

    def open_window(scenario=None, data_dir=tmp_path, **options):
        drivers.append(Driver(data_dir, scenario, **options))
        return drivers[-1]

    yield open_window
    from PySide6.QtCore import qInstallMessageHandler

    warnings = []
    previous = qInstallMessageHandler(lambda kind, context, message: warnings.append(message))
    for driver in drivers:
        driver.close()
    qInstallMessageHandler(previous)
    assert warnings == []


@pytest.fixture
def documents(tmp_path, monkeypatch):
    """Where the file picker opens."""
    from kleppesto_qt.viewmodels.prompts import files

    folder = tmp_path / "Dokument"
    folder.mkdir()
    monkeypatch.setattr(files, "places", lambda: {"Dokument": folder})
    return folder


@pytest.fixture
def table(launch):
    """Opens the table in a prepared position."""
    return lambda *players, window=None, **rest: launch(position(*players, **rest), **(window or {}))
