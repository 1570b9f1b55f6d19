import re
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from kleppesto_qt.storage.kiosk import pins
from tests.devices.servers import ROOT
from tools.bundle.check import alike, reduced

TABLE = "--scenario", ROOT / "docs" / "examples" / "late-game.json", "--size", "1280x800"
# Qt takes the basic loop for some drivers.
THREADED = {"QSG_RENDER_LOOP": "threaded", "QSG_INFO": "1"}
FELL_BACK = "so the game uses the software renderer"


def photograph(bench, *flags, **environment):
    """Gives a reduced picture of the game's window, and what the game printed."""
    picture = bench.home / "picture.png"
    game = bench.game(*flags, "--screenshot", picture, **environment)
    bench.until(lambda: game.poll() == 0, "the game ends well", game)
    return reduced(picture), bench.said(game)


@pytest.fixture(scope="module")
def pictures():
    return {}


@pytest.fixture
def is_the_table(bench, pictures):
    """Compares a picture with one that was drawn offscreen."""

    def compare(picture):
        if not pictures:
            pictures["table"], _ = photograph(bench, *TABLE, QT_QPA_PLATFORM="offscreen")
        return alike(picture, pictures["table"])

    return compare


@pytest.fixture
def opengl(bench, needs):
    bench.x_server()
    drivers = [*Path("/usr").glob("lib*/dri/swrast_dri.so"), *Path("/usr").glob("lib/*/dri/swrast_dri.so")]
    needs(bool(drivers), "Mesa's software driver is not installed (Debian: libgl1-mesa-dri)")


def test_opengl_draws_the_table_on_its_own_thread(bench, opengl, is_the_table):
    picture, said = photograph(bench, *TABLE, **THREADED)
    assert "threaded render loop" in said
    assert "OpenGL VENDOR" in said
    assert FELL_BACK not in said
    assert is_the_table(picture)


def test_a_kiosk_resets_and_closes_while_the_render_thread_prints(bench, opengl):
    pins.set_pin(bench.home / "data", "2468")
    # A kiosk with no saved game begins with a reset.
    _, said = photograph(bench, "--kiosk", "--present", QT_LOGGING_RULES="qt.scenegraph.renderloop=true", **THREADED)
    assert re.search(r"\(RT\) WM_ReleaseResources|\(RT\) WM_TryRelease", said)
    assert FELL_BACK not in said


@pytest.mark.parametrize("broken", ["the driver", "the driver, on the render thread", "the GLX library"])
def test_broken_graphics_fall_back_to_software(bench, is_the_table, broken):
    bench.x_server()
    # Qt reports a missing driver, but aborts at a GLX library that cannot be loaded.
    for vendor in ("mesa", "indirect"):
        (bench.home / f"libGLX_{vendor}.so.0").touch()
    damage = {
        "the driver": {"LIBGL_DRIVERS_PATH": str(bench.home)},
        "the driver, on the render thread": {"LIBGL_DRIVERS_PATH": str(bench.home), **THREADED},
        "the GLX library": {"LD_LIBRARY_PATH": str(bench.home)},
    }
    picture, said = photograph(bench, *TABLE, **damage[broken])
    assert said.count(FELL_BACK) == 1
    assert is_the_table(picture)


def test_the_table_is_seen_on_a_wayland_screen(bench, is_the_table):
    bench.wayland_server()
    game = bench.game(*TABLE, "--fullscreen")

    def screen_shows_the_table():
        bench.ask("weston-screenshooter")
        (picture,) = bench.home.glob("wayland-screenshot*.png")
        seen, pixels = reduced(picture), QImage(str(picture)).convertToFormat(QImage.Format.Format_RGB32)
        picture.unlink()
        # With 16 bits to a pixel there would be 32 blues.
        return is_the_table(seen) and len({*bytes(pixels.constBits())[::4]}) > 32

    bench.until(screen_shows_the_table, "the compositor shows the table in full colour", game)


@pytest.mark.parametrize(
    ("screen", "scale", "is_maximised"), [((1366, 768), 1, True), ((1920, 1080), 1.5, True), ((1920, 1080), 1, False)]
)
def test_the_first_window_is_wholly_on_the_screen(bench, screen, scale, is_maximised):
    bench.needs(xprop="x11-utils", xwininfo="x11-utils")
    bench.x_server("{}x{}".format(*screen))
    bench.window_manager()
    game = bench.game(QT_SCALE_FACTOR=str(scale), QT_QUICK_BACKEND="software")

    def shown():
        listed = re.search(r"# (0x\w+)", bench.ask("xprop", "-root", "_NET_CLIENT_LIST"))
        facts = bench.ask("xwininfo", "-id", listed[1], "-stats", "-wm") if listed else ""
        return "IsViewable" in facts and facts

    facts = bench.until(shown, "the window is shown", game)
    left, top, width, height = map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts))
    assert 0 <= left <= screen[0] - width
    assert 0 <= top <= screen[1] - height
    assert ("Maximized" in facts) == is_maximised
    assert is_maximised or (width, height) == (1280, 800)
