"""Installs the game on the newest Python that it admits, and plays a turn, adds a board and prints it there.

    python3 tools/run.py python tools/check_newest_python.py [--all-tests]

The Python comes from conda-forge, so it needs micromamba. All is kept in build/newest-python/.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / "build" / "newest-python"
# `uv run` says where uv is.
UV = os.environ.get("UV") or "uv"
# These play by touch in the real window.
TESTS_OF_A_TURN = "tests/ui/turn_panel/test_phases.py"


def newest_version() -> str:
    admitted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    first_refused = int(re.search(r"<3\.(\d+)", admitted)[1])
    return f"3.{first_refused - 1}"


def run(*command: object, cwd: Path = ROOT, **environment: str) -> None:
    if subprocess.run([*map(str, command)], cwd=cwd, env=os.environ | environment, check=False).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def install(version: str) -> Path:
    """Gives the folder with the new environment's programs."""
    if not shutil.which("micromamba"):
        sys.exit(f"micromamba is not installed.\n\n{__doc__}")
    python = HOME / version
    environment = HOME / f"{version}-venv"
    if not python.exists():
        run("micromamba", "create", "--yes", "--quiet", "-c", "conda-forge", "-p", python, f"python={version}")
    sync = [UV, "sync", "--quiet", "--frozen", "--python", python / "bin" / "python"]
    run(*sync, UV_PROJECT_ENVIRONMENT=str(environment), VIRTUAL_ENV=str(environment))
    return environment / "bin"


def try_commands(kleppesto: Path, folder: Path) -> None:
    examples = ROOT / "docs" / "examples"
    for arguments in (
        ["--scenario", examples / "late-game.json", "--screenshot", "table.png"],
        ["edition", "new", "--name", "Elvedal", "--streets", examples / "streets.txt", "--out", "elvedal.json"],
        ["edition", "pack", "elvedal.json"],
        ["edition", "add", "Elvedal.kleppesto"],
        ["edition", "print", "elvedal"],
    ):
        run(kleppesto, "--data-dir", "data", *arguments, cwd=folder, QT_QPA_PLATFORM="offscreen")
    if not (folder / "Elvedal.pdf").read_bytes().startswith(b"%PDF"):
        sys.exit("The printed board is not a PDF.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--all-tests", action="store_true", help="run every test there, and not only those of a turn")
    tests = "tests" if parser.parse_args().all_tests else TESTS_OF_A_TURN
    programs = install(newest_version())
    with tempfile.TemporaryDirectory() as folder:
        try_commands(programs / "kleppesto", Path(folder))
    run(programs / "pytest", tests)


if __name__ == "__main__":
    main()
