"""Changes the code in thousands of small ways with mutmut, and counts how many of them the tests notice.

    python tools/run.py --group mutation python tools/mutate.py [--survivors] [AREA ...]

The areas are rules, saves and input. It fails if under 90% of an area's mutants die. It works on a copy in build/, and
uses only each area's quick tests, so the score is a lower bound for the whole suite. A hang counts as a death.
"""

import argparse
import ast
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LEAST_KILLED = 0.9
_COPIED = ["data", "docs", "qml", "resources", "tests", "tools"]
# pytest's status when the tests passed, or when there were none.
_SURVIVED = (0, 5, 33)
_IMPORT = "from mutmut.__main__ import cli"


@dataclass(frozen=True)
class Area:
    code: list[str]
    tests: list[str]


AREAS = {
    "rules": Area(
        ["kleppesto_qt/engine/rules/*.py"],
        [
            "tests/engine/test_cases.py",
            "tests/engine/test_edges.py",
            "tests/engine/test_events.py",
            "tests/engine/test_family_options.py",
            "tests/engine/test_plans.py",
            "tests/engine/test_rules.py",
        ],
    ),
    "saves": Area(
        [
            "kleppesto_qt/storage/files/durable.py",
            "kleppesto_qt/storage/files/lock.py",
            "kleppesto_qt/storage/saves/*.py",
        ],
        [
            "tests/storage/test_durable.py",
            "tests/storage/test_released_files.py",
            "tests/storage/test_save_contents.py",
            "tests/storage/test_save_order.py",
            "tests/storage/test_saves.py",
            "tests/storage/test_stored_rules.py",
            "tests/storage/test_unruly_disks.py",
        ],
    ),
    "input": Area(
        ["kleppesto_qt/viewmodels/input/*.py"], ["tests/ui/input/test_action.py", "tests/ui/input/test_touch_guard.py"]
    ),
}


class _Undecorator(ast.NodeTransformer):
    """Rewrites `@decorator def f` as `def f` and `f = decorator(f)`, since mutmut passes over decorated functions."""

    def visit_FunctionDef(self, function: ast.FunctionDef) -> list[ast.stmt]:
        decorators = [ast.unparse(each) for each in function.decorator_list]
        if {*decorators} <= {"staticmethod", "classmethod"}:
            return [function]
        function.decorator_list = []
        calls = (f"{function.name} = {decorator}({function.name})" for decorator in reversed(decorators))
        return [function, *ast.parse("\n".join(calls)).body]


def lay_out(home: Path, area: Area) -> None:
    shutil.rmtree(home, ignore_errors=True)
    for name in ("kleppesto_qt", *_COPIED):
        shutil.copytree(ROOT / name, home / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in (path for pattern in area.code for path in home.glob(pattern)):
        path.write_text(ast.unparse(_Undecorator().visit(ast.parse(path.read_text("utf-8")))) + "\n", "utf-8")
    settings = {
        "source_paths": ["kleppesto_qt"],
        "only_mutate": area.code,
        "also_copy": _COPIED,
        "pytest_add_cli_args": ["--numprocesses=0"],
        "pytest_add_cli_args_test_selection": area.tests,
        # Qt does not outlive a fork.
        "process_isolation": "forkserver",
    }
    table = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    (home / "pyproject.toml").write_text(f"{project}\n[tool.mutmut]\n{table}", "utf-8")


def statuses(home: Path) -> dict[str, int]:
    """Gives pytest's status for each mutant."""
    found = {}
    for path in (home / "mutants").rglob("*.py.meta"):
        found |= json.loads(path.read_bytes())["exit_code_by_key"]
    if not found or None in found.values():
        sys.exit(f"mutmut did not finish. See {home / 'mutmut.log'}")
    return found


def print_changes(home: Path, mutants: list[str]) -> None:
    script = f"{_IMPORT}\nfor name in {mutants}: cli(['show', name], standalone_mode=False)"
    shown = subprocess.run([sys.executable, "-c", script], cwd=home, capture_output=True, check=True)
    for line in shown.stdout.decode().splitlines():
        if line.startswith(("# ", "-", "+")) and not line.startswith(("---", "+++")):
            print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("areas", nargs="*", metavar="AREA", help="default: all")
    parser.add_argument("--survivors", action="store_true", help="print each change that no test noticed")
    arguments = parser.parse_args()
    if unknown := {*arguments.areas} - AREAS.keys():
        parser.error(f"{', '.join(unknown)} is not one of {', '.join(AREAS)}")
    too_low = []
    for name in arguments.areas or AREAS:
        home = ROOT / "build" / "mutation" / name
        lay_out(home, AREAS[name])
        with (home / "mutmut.log").open("wb") as log:
            command = [sys.executable, "-c", f"{_IMPORT}; cli()", "run"]
            subprocess.run(command, cwd=home, stdout=log, stderr=log, env=os.environ | {"PYTHONUTF8": "1"}, check=False)
        found = statuses(home)
        survivors = [mutant for mutant, status in found.items() if status in _SURVIVED]
        if arguments.survivors:
            print_changes(home, survivors)
        killed = len(found) - len(survivors)
        print(f"{name}: {killed} of {len(found)} mutants died, {killed / len(found):.1%}", flush=True)
        if killed < LEAST_KILLED * len(found):
            too_low.append(name)
    sys.exit(f"Under {LEAST_KILLED:.0%}: {', '.join(too_low)}" if too_low else 0)


if __name__ == "__main__":
    main()
