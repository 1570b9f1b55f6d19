"""`kleppesto kiosk set-pin`."""

import argparse
import sys
from getpass import getpass

from ..storage import kiosk
from ..storage.errors import BadInputError


def run(arguments: argparse.Namespace) -> None:
    if sys.stdin is None:
        raise BadInputError("the PIN must be typed in a terminal")
    pin = getpass("New PIN: ") if sys.stdin.isatty() else sys.stdin.readline().strip()
    if sys.stdin.isatty() and getpass("Once more: ") != pin:
        raise BadInputError("the two PINs differ")
    kiosk.set_pin(arguments.data_dir, pin)
    print("The PIN is set.")
