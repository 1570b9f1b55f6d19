"""The pages that can lie over the screen."""

from enum import Enum


class Overlay(Enum):
    NONE, MENU, RULES, LOG, SETTINGS, GIVE_UP, PLAYERS, PRESENTER, ARCHIVE, STOP, PAUSE, LEAVE, REMATCH, QUIT = range(
        14
    )
