"""Counts how often the review finds blunders that were made on purpose, and how soon.

    python tools/benchmark_review.py [--games 30] [--edition kleppesto]

One of four `normal` computers makes three blunders in a family game. A blunder is giving away its dearest free deed and
half its cash, selling all its buildings for no reason, or letting go of a deed that would complete a group. It makes
them at the first chance from rounds 2, 4 and 6, but not once it has under two thirds of the leader's worth, where a
blunder would change little. A game without all three is left out. Times are processor time.
"""

import argparse
import time
from itertools import count
from statistics import median

from kleppesto_qt.bots.computers import Knowledge
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.rules import trades, values
from kleppesto_qt.engine.state import Goods, State
from kleppesto_qt.model import lengths
from kleppesto_qt.model.edition import OptionChanges
from kleppesto_qt.model.seats import Seat, default_sides
from kleppesto_qt.session.review import Review
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.texts.groups import would_complete

ROUNDS = (2, 4, 6)


def blunder(state: State) -> list[c.Command]:
    """Gives the commands of a blunder that seat 0 can make now, if there is one."""
    worths = [values.worth(state, player).total for player in range(len(state.players))]
    is_busy = state.turn or not state.rolled or state.bills or state.offer or state.auction
    if is_busy or 3 * worths[0] < 2 * max(worths):
        return []
    if state.on_sale is not None:
        can_buy = game.refusal(state, c.Buy(0)) is None and not state.rules.options.auctions
        return [c.EndTurn(0)] if can_buy and would_complete(state, state.on_sale, 0) else []
    built = [
        group[0]
        for group in state.rules.colour_groups
        if state.owners[group[0]] == 0 and state.group_is_built(group[0])
    ]
    if built:
        return [*(c.SellGroup(0, street) for street in built), c.EndTurn(0)]
    free = [deed for deed in state.deeds_of(0) if not trades.check_tradable(state, 0, deed)]
    partner = state.next_after(0)
    gift = c.Offer(0, partner, Goods(state.players[0].cash // 2, tuple(free[-1:])))
    return [gift, c.Accept(partner)] if free else []


def play(edition_name: str, seed: int) -> tuple[Session, list[State]]:
    """Plays a game, and gives it with the states in which its blunders were made."""
    edition = edition_files.built_in(edition_name)
    rules = edition_files.rules_of(edition, OptionChanges.naming(**lengths.preset(lengths.Length.FAMILY)))
    seats = tuple(Seat(token.id, token.id, side) for token, side in zip(edition.tokens, default_sides(4), strict=False))
    session = Session.start(edition, rules, seats, None, seed)
    computers = Knowledge(rules).seat(["normal"] * 4)
    blunders: list[State] = []
    while not (state := session.state).winners:
        is_due = len(blunders) < len(ROUNDS) and state.rounds_played + 1 >= ROUNDS[len(blunders)]
        is_new_turn = not blunders or blunders[-1].turns_played != state.turns_played
        if is_due and is_new_turn and (commands := blunder(state)):
            blunders.append(state)
            session.play(*commands)
        else:
            session.play(computers.next_command(state))
    return session, blunders


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--edition", default="kleppesto")
    arguments = parser.parse_args()
    found, firsts, wholes, longest_step = [], [], [], 0.0
    for seed in count(1):
        session, blunders = play(arguments.edition, seed)
        if len(blunders) < len(ROUNDS):
            continue
        review = Review(session.history.start, session.history.entries, 0)
        began = last = time.process_time()
        first = None
        for _ in review.steps():
            now = time.process_time()
            longest_step = max(longest_step, now - last)
            last = now
            first = first or (review.findings and now - began)
        firsts += [first] if first else []
        wholes.append(last - began)
        turns = {finding.decision.state.turns_played for finding in review.findings}
        found.append(sum(state.turns_played in turns for state in blunders))
        print(f"seed {seed}: found {found[-1]}, costs {[round(each.cost, 2) for each in review.findings]}", flush=True)
        if len(found) == arguments.games:
            break
    print(f"Two or three found in {sum(each >= 2 for each in found)} of {len(found)} games")
    print(f"First finding: median {median(firsts):.1f} s, at most {max(firsts):.1f} s")
    print(f"Whole review: median {median(wholes):.1f} s. Longest step: {1000 * longest_step:.0f} ms")


if __name__ == "__main__":
    main()
