"""Holds the project to its own structure."""

import ast
import re
import shutil
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from tools import translations

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "kleppesto_qt"
# What each part may import, besides itself and the standard library.
ALLOWED = {
    "engine": set(),
    "bots": {"engine"},
    "storage": {"bots", "engine", "errors", "paths", "pydantic", "pydantic_core"},
    "undo": {"engine", "storage"},
    "session": {"bots", "engine", "storage", "story", "undo"},
    "story": {"engine"},
    "report": {"engine", "storage"},
    "texts": {"bots", "engine", "storage", "paths", "PySide6"},
    "viewmodels": {
        "bots",
        "engine",
        "storage",
        "demonstration",
        "session",
        "story",
        "texts",
        "errors",
        "paths",
        "PySide6",
    },
}


def imports_of(path):
    package = path.relative_to(PACKAGE).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            yield from ((*base, *(node.module or alias.name).split("."))[0] for alias in node.names)


@pytest.mark.parametrize("part", ALLOWED)
def test_imports_point_one_way(part):
    files = [*(PACKAGE / part).rglob("*.py")] or [PACKAGE / f"{part}.py"]
    used = {name for path in files for name in imports_of(path)}
    assert used - sys.stdlib_module_names - {part} <= ALLOWED[part]


@pytest.mark.parametrize("catalogue", sorted(translations.FOLDER.glob("*.ts")), ids=lambda path: path.name)
def test_every_text_is_translated_and_compiled(catalogue, tmp_path):
    fresh = Path(shutil.copy(catalogue, tmp_path))
    translations.update(fresh)
    for message in ET.parse(fresh).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, f"not translated: {source}"
        assert set(re.findall(r"{\w+}", translation.text)) == set(re.findall(r"{\w+}", source))
    assert fresh.with_suffix(".qm").read_bytes() == catalogue.with_suffix(".qm").read_bytes()
    contexts = {context.findtext("name") for context in ET.parse(fresh).iter("context")}
    assert contexts <= {"", "p", *(path.stem for path in (ROOT / "qml").rglob("*.qml"))}


def test_no_sentence_in_qml_goes_untranslated():
    bare = re.compile(r'\b(?:text|title|caption|detail|reason|Accessible\.name): "[^"]*[A-Za-z]')
    assert [path.name for path in (ROOT / "qml").rglob("*.qml") if bare.search(path.read_text("utf-8"))] == []


def test_every_link_in_the_manual_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {file}#{anchor}"
