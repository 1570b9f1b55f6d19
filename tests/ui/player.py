"""Plays whole games by touch, and watches the screen's promises after every tap."""

from collections import Counter

from kleppesto_qt.engine import game
from kleppesto_qt.engine.commands import COMMANDS, Build

MONEY_BUTTONS = {*COMMANDS, "raise_cash", "confirm"} - {
    "roll",
    "end_turn",
    "offer",
    "reject",
    "withdraw",
    "decline",
    "pass",
}
COMMAND_BUTTONS = {*COMMANDS, "raise_cash", "confirm", "undo", "continue"}


def layout_of(panel):
    return panel.property("layoutNumber"), panel.property("side")


class TouchPlayer:
    def __init__(self, driver):
        self.driver = driver
        self.pressed, self.refused = Counter(), 0
        self._traded_in_turn = None
        self._layout, self._buttons = self._look()

    def _look(self):
        items = [(item.objectName(), item) for item in self.driver.items(skip="square-")]
        layout = next((layout_of(item) for name, item in items if name == "panel-frame"), None)
        return layout, [(name, self.driver.box(item)) for name, item in items if name in COMMAND_BUTTONS]

    def tap(self, *names):
        for name in names:
            self.driver.tap(name)
            self.pressed[name.rpartition("/")[2]] += 1
            if self.driver.find("explanation"):
                # Does as the game asks: waits, and taps once more.
                self.refused += 1
                self.driver.wait(3)
                self.driver.tap(name)
            layout, buttons = self._look()
            # When the panel moves or changes hands, decisions wait a moment instead; test_mistaps checks that.
            if layout and layout == self._layout:
                for new, box in buttons:
                    covered = [old for old, old_box in self._buttons if old != new and old_box.intersects(box)]
                    assert new not in MONEY_BUTTONS or not covered, f"{new} sits where {covered} just was"
            self._layout, self._buttons = layout, buttons

    def play_to_the_end(self, most_moves=1500):
        self.play_until(lambda: False, most_moves)

    def play_until(self, is_enough, most_moves=1500):
        """Stops early if the game ends."""
        for _ in range(most_moves):
            if self.driver.table.autopilot.has_a_plan:
                self.driver.let_computers_play()
                self._layout, self._buttons = self._look()
            if self.driver.page == "over" or is_enough():
                return
            getattr(self, f"on_{self.driver.page}")()
        raise AssertionError(f"the game did not end: {self.pressed} {self.driver.texts()}")

    def on_roll(self):
        self.tap("use_card" if self.driver.offers("use_card") else "roll")

    def on_notice(self):
        self.tap("continue")

    on_pass_tablet = on_deal = on_notice

    def on_card(self):
        self.tap("pay" if self.driver.offers("pay") else "continue")

    def on_first(self):
        self.tap("throw_first", "continue")

    def on_auction(self):
        auction = self.driver.state.auction
        player = next(bidder for bidder in auction.bidders if bidder != auction.leader)
        bids = auction.leader is None and self.driver.offers(f"paddle-{player}/bid")
        self.tap(f"paddle-{player}/{'bid' if bids else 'pass'}")

    def on_bill(self):
        self.tap("pay")

    on_interest = on_bill

    def on_debt(self):
        if self.driver.offers("raise_cash"):
            self.tap("raise_cash")
        elif self.driver.offers("give_up"):
            self.tap("give_up")
        else:
            self.tap("open_give_up", "ask_again", "give_up")

    def on_answer(self):
        self.tap("accept")

    def on_act(self):
        state = self.driver.state
        if self.driver.offers("buy"):
            self.tap("buy")
        elif self.driver.offers("decline"):
            self.tap("decline")
        elif self._street_to_build_on() is not None:
            first = state.rules.group_of[self._street_to_build_on()][0]
            self.tap("open_build", f"group-{first}", f"more-{first}")
            while self.driver.offers(f"more-{first}"):
                self.tap(f"more-{first}")
            self.tap("confirm")
        elif (street := self._street_wanted()) and self._traded_in_turn != state.turns_played:
            self._traded_in_turn = state.turns_played
            self.tap("open_trade", f"partner-{state.owners[street]}")
            picked = street in self.driver.session.table_state.draft.take.deeds
            self.tap(*[f"square-{street}"] * (not picked), "give-more", "offer")
        else:
            self.tap("end_turn")

    def _street_to_build_on(self):
        state = self.driver.state
        return next((deed for deed in state.rules.deeds if not game.refusal(state, Build(state.turn, deed))), None)

    def _street_wanted(self):
        """The one street that another player holds of a group, which makes for a short game."""
        state = self.driver.state
        for street in state.rules.deeds:
            others = [deed for deed in state.rules.group_of[street] if deed != street]
            is_wanted = state.rules.squares[street].building_cost and all(state.owners[d] == state.turn for d in others)
            if is_wanted and state.owners[street] not in (None, state.turn) and state.players[state.turn].cash > 100:
                return street
        return None
