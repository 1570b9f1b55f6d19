import os
import shutil
import subprocess
import sys

import pytest

from tests.towns import STREETS, town, write


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_the_printed_game_has_real_text_and_its_fonts_and_needs_no_display(tmp_path):
    data = town("<b>Elvedal</b>")
    data["cards"][0]["text"] = "Ein <i>fin</i> dag & {amount}"
    out, environment = (
        tmp_path / "spel.pdf",
        {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QT_" not in k},
    )
    command = [sys.executable, "-m", "kleppesto_qt", "edition", "print", write(tmp_path / "e.json", data), "--out", out]
    subprocess.run(command, env=environment, check=True)
    pages = subprocess.check_output(["pdftotext", "-raw", out, "-"], encoding="utf-8").split("\f")
    text = " ".join(" ".join(pages).split())
    assert sum("Skjer etter merka" in page for page in pages) == 6
    wanted = [*STREETS, "<b>Elvedal</b>", "Ein <i>fin</i> dag & {amount}", "5 000 kr", "Panteverdi", "Kjøp og leige"]
    assert [words for words in wanted if words not in text] == []
    assert [words for words in ("du trykkjer", "Trykk", "meny", "Angre") if words in text] == []
    fonts = subprocess.check_output(["pdffonts", out], encoding="utf-8").splitlines()[2:]
    assert {line.split()[-5] for line in fonts} == {"yes"}
