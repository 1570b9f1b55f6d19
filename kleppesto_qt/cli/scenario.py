"""`kleppesto scenario`."""

import argparse
import json
from pathlib import Path

from ..session import report
from ..storage import scenarios
from ..storage.errors import BadInputError


def run(arguments: argparse.Namespace) -> None:
    for scenario in load_all(arguments.files):
        print(json.dumps(report.of_scenario(scenario)))


def load_all(paths: list[Path]) -> list[scenarios.Scenario]:
    """Reads every file before anything is printed, so that the lines always match the files one for one."""
    loaded = []
    faults = []
    for path in paths:
        try:
            loaded.append(scenarios.load(path))
        except BadInputError as error:
            faults.append(str(error))
    if faults:
        raise BadInputError("\n".join(faults))
    return loaded
