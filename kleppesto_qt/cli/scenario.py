"""`kleppesto scenario`."""

import argparse
import json

from ..session import report
from ..storage import scenarios
from ..storage.errors import BadInputError


def run(arguments: argparse.Namespace) -> None:
    # Every file is read first, so that the lines printed always match the files one for one.
    loaded = []
    faults = []
    for path in arguments.files:
        try:
            loaded.append(scenarios.load(path))
        except BadInputError as error:
            faults.append(str(error))
    if faults:
        raise BadInputError("\n".join(faults))
    for scenario in loaded:
        print(json.dumps(report.of_scenario(scenario)))
