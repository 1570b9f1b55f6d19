"""Why a touch did not count."""

from .words import tr


def changed() -> str:
    return tr("The screen changed just now. Have a look, and tap again.")


def in_a_run() -> str:
    return tr("You were still tapping. Wait a moment, then tap once.")


def held() -> str:
    return tr("Tap briefly, without holding.")


def slid() -> str:
    return tr("Your finger slid. Tap without moving it.")


def crowded() -> str:
    return tr("One finger at a time, please.")


def broad() -> str:
    return tr("That was a broad touch. Use one fingertip.")
