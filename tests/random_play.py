"""Random positions and commands, legal and not, for the property tests."""

from random import Random

from hypothesis import strategies as st

from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.state import Goods
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.editions import edition_files
from tests.positions import position

SEEDS = st.integers(0, 2**32)


def random_scenario(chance, **fixed_options):
    """A mid-game with any mix of options. Cash is mostly short, so that debts and endings come soon."""
    name = chance.choice(edition_files.built_in_names())
    edition = edition_files.built_in(name)
    rules = edition_files.rules_of(edition)
    # Each switch has a generator of its own, so that a new option leaves all else in these games as it was.
    seed = chance.getrandbits(32)
    switches = [key for key, value in edition.options if isinstance(value, bool)]
    options = {key: Random(f"{key} {seed}").random() < 0.55 for key in switches} | fixed_options
    count = chance.randint(2, edition.max_players)
    # Some boards are built up to where the bank runs out.
    levels, owned_share = chance.choice(
        [([0, 0, 1, 2], 0.45), ([1, 2, 3], 0.95), ([3 if options["short_game"] else 4, 5, 5], 0.95)]
    )
    deeds, houses, hotels = {}, 32, 12
    for group in sorted({group for group in rules.group_of if group}):
        if chance.random() < owned_share:
            level = chance.choice(levels) if rules.squares[group[0]].building_cost else 0
            if level == 5 and hotels >= len(group):
                hotels -= len(group)
            else:
                level = min(level, 3 if options["short_game"] else 4, houses // len(group))
                houses -= level * len(group)
            owner = chance.randrange(count)
            deeds |= {str(deed): {"owner": owner, "buildings": level} for deed in group}
        else:
            for deed in group:
                if chance.random() < 0.6:
                    deeds[str(deed)] = {"owner": chance.randrange(count), "mortgaged": chance.random() < 0.3}
    most = edition.options.start_cash // 2 if owned_share < 0.5 else edition.options.start_cash * 2
    players = [{"cash": chance.randrange(most)} for _ in range(count)]
    if chance.random() < 0.2:
        players[-1] |= {"jailed": True, "position": 10, "cards": ["luck.release"]}
    return position(*players, edition=name, options=options, deeds=deeds, seed=chance.getrandbits(32))


def _goods(state, chance, player):
    deeds = state.deeds_of(player) if chance.random() < 0.9 else range(40)
    holder = state.players[player]
    return Goods(
        chance.choice([0, 0, 0, -1, holder.cash, holder.cash // 3, holder.cash + 1]),
        tuple(chance.sample(deeds, min(len(deeds), chance.randint(0, 2)))),
        holder.cards[: chance.randint(0, 1)],
    )


def random_command(state, chance):
    player, other = (chance.randrange(len(state.players)) for _ in range(2))
    kind = chance.random()
    if kind < 0.1:
        return chance.choice([plain for plain in c.PLAIN_COMMANDS if plain not in (c.GiveUp, c.CallTime)])(player)
    if kind < 0.2:
        return chance.choice(c.SQUARE_COMMANDS)(player, chance.randrange(40))
    if kind < 0.25:
        return c.Bid(player, chance.randint(-1, 500), chance.choice([None, chance.randrange(40)]))
    if kind < 0.4:
        player = state.bills[0].debtor if state.bills else chance.choice([player, state.turn])
        return c.Offer(
            player, other, _goods(state, chance, player), _goods(state, chance, other), chance.random() < 0.2
        )
    legal = all_legal(state)
    kinds = sorted({type(command) for command in legal}, key=lambda kind: kind.name)
    rare = {c.GiveUp: 1 if state.bills else 0.003, c.CallTime: 0.002, c.Mortgage: 0.3, c.Sell: 0.3, c.SellGroup: 0.1}
    (chosen,) = chance.choices(kinds, [rare.get(kind, 1) for kind in kinds])
    return chance.choice([command for command in legal if type(command) is chosen])


def all_legal(state):
    return [command for player in state.still_in() for command in game.legal_commands(state, player)]


def random_game(chance, folder, presses):
    """A closed session, saved in the folder if there is one."""
    session = Session.from_scenario(random_scenario(chance), folder)
    while len(session.history.entries) < presses and not session.state.winners:
        command = random_command(session.state, chance)
        if game.refusal(session.state, command) is None:
            session.play(command)
    session.close()
    return session
