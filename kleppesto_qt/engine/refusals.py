"""Why a command is refused. The values stand in reports, so they never change."""

from enum import StrEnum


class Refusal(StrEnum):
    GAME_OVER = "game_over"
    PLAYER_OUT = "player_out"
    AUCTION_OPEN = "auction_open"
    BILL_WAITING = "bill_waiting"
    NOT_YOUR_TURN = "not_your_turn"
    ROLL_FIRST = "roll_first"
    ALREADY_ROLLED = "already_rolled"
    NOT_ENOUGH_CASH = "not_enough_cash"
    OPTION_OFF = "option_off"
    NOTHING_ON_SALE = "nothing_on_sale"
    BUY_OR_DECLINE = "buy_or_decline"
    NO_BILL = "no_bill"
    NOT_JAILED = "not_jailed"
    NO_CARD = "no_card"
    NO_CLAIMS = "no_claims"
    NOT_YOUR_DEED = "not_your_deed"
    NOT_A_STREET = "not_a_street"
    GROUP_INCOMPLETE = "group_incomplete"
    GROUP_MORTGAGED = "group_mortgaged"
    UNEVEN_BUILDING = "uneven_building"
    FULLY_BUILT = "fully_built"
    NO_HOUSES_LEFT = "no_houses_left"
    NO_HOTELS_LEFT = "no_hotels_left"
    NO_BUILDINGS = "no_buildings"
    UNEVEN_SELLING = "uneven_selling"
    GROUP_HAS_BUILDINGS = "group_has_buildings"
    ALREADY_MORTGAGED = "already_mortgaged"
    NOT_MORTGAGED = "not_mortgaged"
    NO_AUCTION = "no_auction"
    NOT_IN_AUCTION = "not_in_auction"
    ALREADY_LEADING = "already_leading"
    BID_TOO_LOW = "bid_too_low"
    WRONG_BUILDING = "wrong_building"
    OFFER_OPEN = "offer_open"
    NO_OFFER = "no_offer"
    NOT_YOUR_OFFER = "not_your_offer"
    BAD_PARTNER = "bad_partner"
    MALFORMED_OFFER = "malformed_offer"
    GOODS_NOT_HELD = "goods_not_held"
    PARTNER_LACKS_CASH = "partner_lacks_cash"
    CARDS_NOT_TRADABLE = "cards_not_tradable"
    NOTHING_TRADED = "nothing_traded"
    NO_BILL_TO_SETTLE = "no_bill_to_settle"
    GIVES_ESTATE_AWAY = "gives_estate_away"
    CAN_PAY = "can_pay"
    CLAIM_AGAINST = "claim_against"
    TIME_ALREADY_CALLED = "time_already_called"


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
