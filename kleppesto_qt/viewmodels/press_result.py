"""What comes of a press. None means that it did its work, and has nothing to say."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Refused:
    """The press changed nothing, and the words say why."""

    words: str


@dataclass(frozen=True, slots=True)
class Remark:
    """The press did its work, and has these words to show."""

    words: str


PressResult = Refused | Remark | None


def refused_if(reason: str) -> Refused | None:
    """Gives a refusal if there is a reason for one."""
    return Refused(reason) if reason else None


def words_of(result: PressResult) -> str:
    """Gives the words to show by the control that was pressed, which may be none."""
    return result.words if result else ""
