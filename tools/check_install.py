"""Installs a wheel, and then the last commit by its git URL, and runs each from another folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# `uv run` says where uv is.
UV = os.environ.get("UV") or shutil.which("uv") or "uv"


def check(requirement: str, folder: Path) -> None:
    picture = folder / "table.png"
    picture.unlink(missing_ok=True)
    scenario = shutil.copy(ROOT / "docs" / "examples" / "late-game.json", folder)
    kleppesto = [UV, "tool", "run", "--quiet", "--isolated", "--from", requirement, "kleppesto"]
    arguments = ["--data-dir", folder, "--scenario", scenario, "--screenshot", picture]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    run = subprocess.run([*kleppesto, *arguments], cwd=folder, env=environment, capture_output=True, text=True)
    if run.returncode or run.stderr or not picture.is_file():
        raise SystemExit(f"{requirement} did not draw the table cleanly:\n{run.stderr}")
    print(f"{requirement}: drew the table")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", name, ROOT], check=True)
        check(str(next(Path(name).glob("*.whl"))), Path(name))
        check(f"git+{ROOT.as_uri()}", Path(name))
