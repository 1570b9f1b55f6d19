"""Walks every screen, turning, resizing and translating it while it is up.

It tries four to eight mixes of size, language and text size. EVERY_LOOK=1 tries 42.
"""

import os
import subprocess
import sys

import pytest

from tests.ui import inspection
from tests.ui.screens import SCREENS

# Size, language and larger text. EVERY_LOOK=1 tries all their combinations.
LOOKS = [
    ((1280, 800), "nn", False),
    ((1280, 800), "en", True),
    ((800, 1280), "nb", True),
    ((1024, 600), "nb", False),
]
# These differ little from the others, and are slow to draw, so only one screen of each kind gets them.
MORE_LOOKS = [
    ((1024, 600), "en", False),
    ((600, 1024), "en", False),
    ((600, 1024), "nb", False),
    ((3840, 2160), "nn", True),
]
KINDS = ("six entrants", "options", "buy", "compose", "largest answer", "lots", "story 2", "winner")
if os.environ.get("EVERY_LOOK"):
    SIZES = [(1280, 800), (800, 1280), (1024, 600), (600, 1024), (1024, 768), (1920, 1080), (3840, 2160)]
    MORE_LOOKS = []
    LOOKS = [(size, language, large) for size in SIZES for language in ("nn", "nb", "en") for large in (False, True)]


@pytest.mark.parametrize("name", SCREENS)
def test_nothing_is_clipped_overlapping_small_faint_or_nameless(launch, name):
    scenario, taps = SCREENS[name]
    app = launch(scenario, tips=True)
    app.tap(*taps)
    # Until the confetti has fallen.
    app.play_for(5 * bool(app.state.winners) if scenario and app.live else 0)
    found = {}
    for number, (size, language, large) in enumerate(LOOKS + MORE_LOOKS * (name in KINDS)):
        app.settings.change(language=language, large_text=large)
        app.resize(*size)
        for fault in inspection.faults(app, with_contrast=number == 0):
            found.setdefault(fault, f"{size[0]}x{size[1]} {language}{' large' * large}")
    assert not found, "\n".join(f"{look}: {fault}" for fault, look in found.items())


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_at_other_scales(scale):
    tests = [
        f"{__file__}::test_nothing_is_clipped_overlapping_small_faint_or_nameless[{name}]"
        for name in ("debt", "auction")
    ]
    command = [sys.executable, "-m", "pytest", "-q", "--numprocesses=0", "-p", "no:cacheprovider", *tests]
    run = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": scale}, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_the_inspection_finds_faults(launch):
    app = launch(SCREENS["buy"][0])
    app.tap("roll")
    app.item("panel-cash").setProperty("color", "#007C83")
    app.item("panel-title").setProperty("text", "Long " * 40)
    app.item("panel-name").setProperty("x", app.item("panel-cash").x())
    app.item("menu").setSize(app.item("menu").size() / 2)
    app.item("plaque-1").setX(-100)
    app.item("plaque-2").setPosition(app.item("plaque-2").parentItem().mapFromScene(app.middle("buy")))
    inspection.evaluate(app.item("panel-detail"), "wrapMode = Text.Wrap; width = 20")
    found = "\n".join(inspection.faults(app, with_contrast=True))
    kinds = ["contrast", "cut short", "overlap: '", "button of", "covers a square", "covered", "broken in mid-word"]
    assert [kind for kind in kinds if kind not in found] == []
