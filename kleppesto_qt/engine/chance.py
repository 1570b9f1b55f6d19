"""Chance whose whole state is one integer, so that it can be saved. Rules: "A turn".

SplitMix64. Python does not promise that `random` gives the same numbers from one version to the next.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self, TypeVar

_MASK = (1 << 64) - 1
_Item = TypeVar("_Item")


class Use(IntEnum):
    DICE = 1
    DECKS = 2
    DEAL = 3


@dataclass(slots=True)
class Stream:
    position: int

    @classmethod
    def seeded(cls, seed: int, use: Use) -> Self:
        return cls(cls((cls(seed & _MASK).below(1 << 64) + use) & _MASK).below(1 << 64))

    def below(self, limit: int) -> int:
        value = self.position = (self.position + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return (value ^ (value >> 31)) % limit

    def shuffle(self, items: list[_Item]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
