"""Lists the letters that the fonts in resources/fonts can draw. Run it after changing a font."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PySide6.QtGui import QGuiApplication, QRawFont

from kleppesto_qt.storage.editions import letters

# Past the emoji, Unicode has only rare ideographs and private letters.
_CODES = [*range(0x21, 0xD800), *range(0xF900, 0x20000)]
_LETTERS_A_LINE = 60


def listed() -> str:
    fonts = [QRawFont(str(path), 12) for path in letters.FILE.parent.glob("*.ttf")]
    found = "".join(chr(code) for code in _CODES if any(font.supportsCharacter(code) for font in fonts))
    # Which letters are printable differs from one Python to the next, but controls and spaces do not.
    found = "".join(letter for letter in found if not (letter.isspace() or "\x7f" <= letter <= "\x9f"))
    return "".join(f"{found[at : at + _LETTERS_A_LINE]}\n" for at in range(0, len(found), _LETTERS_A_LINE))


if __name__ == "__main__":
    application = QGuiApplication(["letters", "-platform", "offscreen"])
    letters.FILE.write_text(listed(), "utf-8", newline="\n")
