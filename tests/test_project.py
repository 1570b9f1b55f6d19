"""Holds the project to its own structure."""

import ast
import doctest
import json
import re
import shutil
import sys
import xml.etree.ElementTree as ET
from dataclasses import fields
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from kleppesto_qt import engine
from kleppesto_qt.engine.options import Options
from kleppesto_qt.model.languages import LANGUAGES
from tools import translations

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "kleppesto_qt"
# Each part may import those after it, and the libraries named here.
LAYERS = {
    "cli": {"tqdm"},
    "app": {"PySide6", "shiboken6", "miniaudio"},
    "viewmodels": {"PySide6"},
    "drawing": {"PySide6"},
    "beats": set(),
    "texts": {"PySide6"},
    "session": set(),
    "storage": {"pydantic", "pydantic_core", "platformdirs", "bs4", "filelock", "python_calamine", "xlrd"},
    "model": {"pydantic"},
    "bots": set(),
    "engine": set(),
    "causes": set(),
}
MODULES = {path.relative_to(ROOT).with_suffix("").parts: path for path in PACKAGE.rglob("*.py")}


def imports_of(module):
    """Also those inside functions and under TYPE_CHECKING. A package is its __init__."""
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (tuple(alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = (*module[: -node.level or 0], *(node.module or "").split("."))[: None if node.module else -1]
            for alias in node.names:
                choices = ((*base, alias.name), (*base, alias.name, "__init__"), (*base, "__init__"))
                yield next((each for each in choices if each in MODULES), base)


def test_the_top_of_the_package_holds_only_its_entry_points():
    assert {module[1] for module in MODULES} == {"__init__", "__main__", *LAYERS}


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    allowed = {*[*LAYERS][[*LAYERS].index(layer) :], "__init__", *LAYERS[layer], *sys.stdlib_module_names}
    used = {each for module in MODULES if module[1] == layer for each in imports_of(module)}
    assert {each[each[0] == PACKAGE.name] for each in used} - allowed == set()


@pytest.mark.parametrize("depth", [None, 3], ids=["modules", "folders"])
def test_there_is_no_cycle(depth):
    graph = {}
    for module in MODULES:
        graph.setdefault(module[:depth], set()).update({each[:depth] for each in imports_of(module)} - {module[:depth]})
    assert len([*TopologicalSorter(graph).static_order()]) > 50


def test_pydantic_is_used_only_in_storage_and_the_model():
    outside = (path for module, path in MODULES.items() if module[1] not in ("storage", "model"))
    assert [path.name for path in outside if re.search(r"\.model_\w", path.read_text("utf-8"))] == []


def test_a_feature_has_one_name_everywhere():
    def folders(path):
        return {each.parent.name for kind in ("py", "qml") for each in path.glob(f"*/*.{kind}")}

    features = folders(PACKAGE / "viewmodels") - {"play"}
    assert (folders(ROOT / "qml") - {"controls", "splash"}, folders(ROOT / "tests" / "ui")) == (features, features)


def test_each_engine_module_names_its_section_of_the_rules():
    sections = re.findall(r"^## (.*)", (ROOT / "docs" / "rules.md").read_text("utf-8"), re.MULTILINE)
    for path in (PACKAGE / "engine").rglob("[a-z]*.py"):
        named = re.search(r'Rules: "(.*)"', ast.get_docstring(ast.parse(path.read_text("utf-8"))))
        assert named and named[1] in sections, path.name


def test_the_engines_example_runs():
    outcome = doctest.testmod(engine)
    assert (outcome.failed, outcome.attempted > 5) == (0, True)


@pytest.mark.parametrize("catalogue", sorted(translations.FOLDER.glob("*.ts")), ids=lambda path: path.name)
def test_every_text_is_translated_and_compiled(catalogue, tmp_path):
    fresh = Path(shutil.copy(catalogue, tmp_path))
    translations.update(fresh)
    for message in ET.parse(fresh).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, f"not translated: {source}"
        assert set(re.findall(r"{[\w:,]+}", translation.text)) == set(re.findall(r"{[\w:,]+}", source))
    assert fresh.with_suffix(".qm").read_bytes() == catalogue.with_suffix(".qm").read_bytes()
    contexts = {context.findtext("name") for context in ET.parse(fresh).iter("context")}
    assert contexts <= {"", "p", "language", *(path.stem for path in (ROOT / "qml").rglob("*.qml"))}


def test_no_sentence_in_qml_goes_untranslated():
    bare = re.compile(r'\b(?:text|title|caption|detail|reason|Accessible\.name): "[^"]*[A-Za-z]')
    assert [path.name for path in (ROOT / "qml").rglob("*.qml") if bare.search(path.read_text("utf-8"))] == []


def test_every_link_in_the_manual_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {file}#{anchor}"


def test_every_option_has_its_words_in_every_language_with_the_same_placeholders():
    groups = json.loads((ROOT / "resources" / "translations" / "options.json").read_bytes())
    options = {name: words for group in groups for name, words in group["options"].items()}
    assert options.keys() == {each.name for each in fields(Options)}
    for holder in (*groups, *options.values()):
        for text in (holder[key] for key in ("title", "line", "rule") if key in holder):
            placeholders = {frozenset(re.findall(r"{\w+}", words)) for words in text.values()}
            assert (text.keys(), len(placeholders)) == ({*LANGUAGES}, 1), text
