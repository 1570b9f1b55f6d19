"""All that one picture on the large screen holds, besides the board."""

from dataclasses import dataclass
from enum import Enum

from ...texts.deeds import DeedRow
from ..board.place import Place
from ..board.race import WorthBar
from ..board.square import SquareLook
from ..play.log_lines import LogRow
from ..story.charts import WorthChart
from ..view import Url


class Stage(Enum):
    """What stands under the sky. The last three also take the place of the race and the map."""

    PIER, POSTER, TRADE, PLACE, STANDINGS, CHART = range(6)


@dataclass(frozen=True, slots=True)
class Sky:
    """The decision in hand: a sentence, its main figure, and below them one of the last four fields."""

    token: Url = ""
    sentence: str = ""
    figure: str = ""
    aside_label: str = ""
    aside_figure: str = ""
    detail_token: Url = ""
    detail: str = ""
    rents: tuple[DeedRow, ...] = ()
    # What has just changed hands.
    news: tuple[LogRow, ...] = ()


@dataclass(frozen=True, slots=True)
class Poster:
    """A picture with words beside it, such as a card."""

    art: Url = ""
    # The picture fills its frame, where a figure would stand in the middle of it.
    is_scenery: bool = False
    text: str = ""


@dataclass(frozen=True, slots=True)
class LotRow:
    look: SquareLook = SquareLook()
    text: str = ""


@dataclass(frozen=True, slots=True)
class TradeColumn:
    token: Url = ""
    title: str = ""
    lots: tuple[LotRow, ...] = ()


@dataclass(frozen=True, slots=True)
class LaneRow:
    """One player in the race. The rows are in the order of the seats, and `place` says where each stands."""

    name: str = ""
    token: Url = ""
    colour: str = "transparent"
    place: int = 0
    bar: WorthBar = WorthBar()
    worth: str = ""
    cash: str = ""
    # In the standings: what the worth is made of, or the player's award.
    note: str = ""
    is_marked: bool = False


@dataclass(frozen=True, slots=True)
class BroadcastShown:
    sky: Sky = Sky()
    stage: Stage = Stage.PIER
    # The square in the middle of the pier, and the token that stands on it, if any.
    square: int = 0
    token: Url = ""
    dice: tuple[int, ...] = ()
    is_festive: bool = False
    poster: Poster = Poster()
    place: Place = Place()
    give: TradeColumn = TradeColumn()
    take: TradeColumn = TradeColumn()
    lanes: tuple[LaneRow, ...] = ()
    worth: WorthChart = WorthChart()
    # In the middle of the map: the round or the time that is left, and a team's thinking time.
    clock: str = ""
    thinking: str = ""
