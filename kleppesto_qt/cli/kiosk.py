"""`kleppesto kiosk set-pin`."""

import argparse
import sys
from getpass import getpass

from ..storage.errors import BadInputError
from ..storage.kiosk import pins


def run(arguments: argparse.Namespace) -> None:
    if sys.stdin is None:
        raise BadInputError("the PIN must be typed in a terminal")
    pin = getpass("New PIN: ") if sys.stdin.isatty() else sys.stdin.readline().strip()
    if sys.stdin.isatty() and getpass("Once more: ") != pin:
        raise BadInputError("the two PINs differ")
    try:
        pins.set_pin(arguments.data_dir, pin)
    except OSError as error:
        raise BadInputError(f"{arguments.data_dir}: the PIN cannot be saved there: {error.strerror}") from None
    print("The PIN is set.")
