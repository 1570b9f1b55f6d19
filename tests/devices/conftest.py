"""Tests against real display and sound servers, which each test starts for itself."""

import os
import sys
import tempfile
from pathlib import Path

import pytest

from tests.devices.recording import Recorder
from tests.devices.servers import Bench


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.devices)


@pytest.fixture(scope="session")
def needs():
    """Skips a test whose device is missing. CI installs them all, so there a missing one is a failure."""

    def check(condition_met: bool, reason: str) -> None:
        __tracebackhide__ = True
        if condition_met:
            return
        if os.environ.get("KLEPPESTO_REQUIRE_DEVICES"):
            pytest.fail(f"KLEPPESTO_REQUIRE_DEVICES is set, but: {reason}", pytrace=False)
        pytest.skip(reason)

    return check


@pytest.fixture
def bench(needs):
    needs(sys.platform == "linux", "the display and sound servers run only on Linux")
    # The path of tmp_path may be too long for a socket.
    with tempfile.TemporaryDirectory(prefix="kleppesto-") as home, Bench(Path(home), needs) as started:
        yield started


@pytest.fixture
def recorder(bench):
    """Starts a sound server and a speech server, and records all that the bench's programs play and say."""
    bench.sound_server()
    bench.speech_server()
    return Recorder(bench)
