"""The pages that can lie over the screen."""

from enum import Enum, auto


class Overlay(Enum):
    NONE = auto()
    MENU = auto()
    RULES = auto()
    LOG = auto()
    SETTINGS = auto()
    GIVE_UP = auto()
    PLAYERS = auto()
    PRESENTER = auto()
    ARCHIVE = auto()
    STOP = auto()
    PAUSE = auto()
    # What a tap on the clock opens. It stops the clock, but only PAUSE makes a kiosk keep the game for longer.
    CLOCK = auto()
    LEAVE = auto()
    REMATCH = auto()
    QUIT = auto()
