import json
from pathlib import Path

import pytest

from kleppesto_qt.session import report
from tests.positions import load

FILES = sorted((Path(__file__).parent.parent / "fixtures").glob("cases-*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def look_up(outcome, path):
    if path == "refused":
        return [refusal["index"] for refusal in outcome["refused"]]
    for key in path.split("."):
        outcome = outcome[int(key)] if isinstance(outcome, list) else outcome.get(key)
    return outcome


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_case(case):
    outcome = report.of_scenario(load(case["scenario"]))
    expected = {"refused": []} | case["expect"]
    assert {path: look_up(outcome, path) for path in expected} == expected
