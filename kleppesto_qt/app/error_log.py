"""The kiosk's log of what went wrong."""

import contextlib
import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_BYTES = 500_000


def opened(folder: Path) -> logging.Logger:
    log = logging.Logger("kiosk")
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / "errors.log", maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)
    return log


def close(log: logging.Logger) -> None:
    for handler in log.handlers:
        handler.close()


def note(folder: Path, message: str) -> None:
    log = opened(folder)
    log.error("%s", message)
    close(log)
