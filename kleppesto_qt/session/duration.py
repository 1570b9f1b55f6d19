"""How long a game usually takes. docs/measurements.md has the method."""

from ..engine.options import Options
from ..model.lengths import Length, length_of

# Median turns for two to six players, between those of the two editions, from tools/benchmark_bots.py.
_TURNS = {
    Length.STANDARD: (84, 114, 142, 171, 200),
    Length.SHORT: (80, 109, 112, 122, 136),
    Length.FAMILY: (50, 57, 57, 56, 57),
}
# Seconds for a turn. A person's is an estimate that allows for thought and talk.
_A_PERSONS = 35
_A_COMPUTERS = 4
_ROUNDED_TO = 5


def usual_minutes(options: Options, people: int, computers: int) -> int:
    if options.time_limit_minutes:
        return options.time_limit_minutes
    players = people + computers
    turns = _TURNS[length_of(options)][players - 2]
    if options.round_limit:
        turns = min(turns, options.round_limit * players)
    return minutes_for(turns, people, computers)


def minutes_for(turns: int, people: int, computers: int = 0) -> int:
    seconds = turns * (people * _A_PERSONS + computers * _A_COMPUTERS) / (people + computers)
    return max(round(seconds / 60 / _ROUNDED_TO), 1) * _ROUNDED_TO
