"""The lessons that come with the game, in data/lessons: a row of steps, and a sheet for the pupils."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from ..model.edition import Art, Text
from ..model.file_model import FileModel
from .files.json_files import read_json
from .files.validation import validated
from .paths import shipped

# In the order in which they are best given.
NAMES = ("chance", "payback", "trade")


class _Step(FileModel):
    title: Text
    minutes: int
    # For the teacher alone.
    note: Text


class WordsStep(_Step):
    show: Literal["words"]
    text: Text
    art: Art


class ChanceStep(_Step):
    show: Literal["throws", "next_throw", "long_run", "payback"]
    buildings: int = 0


class FileStep(_Step):
    """A task to ask the room about, or a position to play. The file's path is from the folder data/."""

    show: Literal["task", "position"]
    file: str

    @property
    def path(self) -> Path:
        return shipped("data") / self.file


class Exercise(FileModel):
    text: Text
    # Lines to write on, or the cells of a table, where an empty one is for the pupil to fill in.
    lines: int = 0
    table: list[list[Text | None]] = Field(default_factory=list)


class Lesson(FileModel):
    version: Literal[1]
    title: Text
    summary: Text
    steps: list[Annotated[WordsStep | ChanceStep | FileStep, Field(discriminator="show")]]
    sheet: list[Exercise]


def load(name: str) -> Lesson:
    return validated(Lesson, read_json(shipped("data") / "lessons" / f"{name}.json"))
