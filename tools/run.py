"""Sets the project up with only Python and pip, then runs a command in it.

    python tools/run.py kleppesto [ARGUMENTS]
    python tools/run.py pytest [ARGUMENTS]

It fetches uv into .uv/ unless uv is installed, and uv fills .venv/ from the lock file. Nothing is installed elsewhere.
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PRIVATE = ROOT / ".uv"


def private_uv() -> str:
    """Empty until it has been fetched."""
    return next((str(path) for name in ("uv", "uv.exe") for path in PRIVATE.glob(f"*/{name}") if path.is_file()), "")


def find_uv() -> str:
    if found := private_uv() or shutil.which("uv"):
        return found
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(PRIVATE), "uv"]
    if subprocess.run(pip, check=False).returncode:
        sys.exit("uv could not be installed. Setting up needs pip and a connection to the package index.")
    return private_uv()


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if not (3, 11) <= sys.version_info < (3, 16):
        sys.exit("Kleppestø needs a Python from 3.11 to 3.15.")
    command = [find_uv(), "run", "--frozen", "--project", str(ROOT), "--python", sys.executable, *sys.argv[1:]]
    try:
        return subprocess.run(command, check=False).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
