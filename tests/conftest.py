import pytest
from hypothesis import HealthCheck, settings

from kleppesto_qt.app import preflight
from kleppesto_qt.storage.errors import SetupError

preflight.go_offscreen()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    try:
        preflight.check_libraries()
    except SetupError as error:
        raise pytest.UsageError(str(error)) from None


@pytest.fixture(scope="session")
def qapp_cls():
    from PySide6.QtGui import QGuiApplication

    return QGuiApplication
