"""The rules: standard library only, with no clock, no files and no Qt. Each module names its section of docs/rules.md.

Two players on a board of bare streets. The first throws, tries to buy out of order, and then buys:

>>> from kleppesto_qt.engine import board, commands, game, options
>>> from kleppesto_qt.engine.rules import opening
>>> street = board.Square(board.Kind.STREET, "blue", price=100, building_cost=50, rent=(6, 30, 90, 270, 400, 550))
>>> state = opening.lay_out(board.Rules((street,) * 40, {}, options.Options()), player_count=2, seed=1)
>>> game.refusal(state, commands.Buy(player=0))
<Refusal.ROLL_FIRST: 'roll_first'>
>>> [type(event).__name__ for event in game.apply(state, commands.Roll(player=0))]
['DiceThrown', 'Moved']
>>> [command.name for command in game.legal_commands(state, player=0)]
['end_turn', 'buy', 'give_up', 'call_time']
>>> events = game.apply(state, commands.Buy(player=0))
>>> state.players[0].cash, state.deeds_of(0) == [state.players[0].position]
(1400, True)
"""
