"""The neutral board, which every new one starts from."""

import json
from functools import cache
from typing import Any

from ...model.edition import Edition
from ..paths import shipped

# An edition as its file has it.
Data = dict[str, Any]


def data() -> Data:
    fresh: Data = json.loads((shipped("data") / "templates" / "town.json").read_bytes())
    return fresh


@cache
def edition() -> Edition:
    return Edition.model_validate(data())
