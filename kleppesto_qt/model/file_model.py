"""The base of everything that is read from a file that people may write."""

from typing import Self

from pydantic import BaseModel, ConfigDict

ID_PATTERN = r"^[\w.-]+$"


class FileModel(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)

    def changed(self, **values: object) -> Self:
        """Gives a copy with those values. Raises ValueError for a wrong name or value."""
        return self.model_validate(dict(self) | values)
