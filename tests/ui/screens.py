"""Every screen at its most crowded: long names, seven-digit cash and six tokens on a square."""

from tests.positions import do, owned, position
from tests.ui.child.pages import pages

NAMES = [
    "Wilhelmine Møyås",
    "Maximilianusborg",
    "<b>Ola</b> %1 🎲",
    "Anne-Margrethe Ø",
    "Gudbrand Håvards",
    "Tor Øyvind Myhre",
]
SIDES = ["bottom", "left", "top", "top", "right", "bottom"]
RICH = 1_234_567
BUILT = owned(0, 37, 39, buildings=5) | owned(0, 16, 18, 19, buildings=4) | owned(1, 31, 32, 34, buildings=4)
BUILT |= owned(1, 11, 13, 14, buildings=2)
DEEDS = BUILT | owned(0, 6, 8, 12, 1, 3) | owned(0, 5, 35, mortgaged=True) | owned(1, 9, 15, 28) | owned(2, 21, 23)


def crowded(edition="eventyr", at=20, first=None, dice=(), options=None, deeds=DEEDS, bot=None, sides=SIDES, **rest):
    count = 6 if edition == "eventyr" else 4
    players = [
        {"name": name, "cash": RICH, "position": at, "side": side}
        for name, side in zip(NAMES, sides[:count], strict=False)
    ]
    players[0] |= {"cards": CARDS} | (first or {})
    players[1] |= {"bot": bot} if bot else {}
    options = {"time_limit_minutes": 120, "parking_pot": True} | (options or {})
    return position(*players, edition=edition, deeds=deeds, dice=[*dice], options=options, pot=RICH, **rest)


SALE = {"at": 22, "dice": [[1, 2]]}
TRADE = ["open_trade", "add-luck.release", "square-5", "square-35", "square-6", "square-8", "square-9", "square-15"]
SIX = ["new_game", "change", "edition-eventyr", "done", "add-2", "role-3-child", "add-4", "role-5-computer"]
LONG_NAME = ["name-0", *(f"key-{letter}" for letter in NAMES[1].lower()), "key-done"]
PROPERTIES = [square for square in range(40) if square % 10 and square not in (2, 4, 7, 17, 22, 33, 36, 38)]
CARDS = ["luck.release", "chance.release"]
RUINED = {"deeds": owned(1, 31, 32, 34, buildings=5), "options": {"first_out_end": True}}
RIVALS_OFFER = do(1, "offer", to=0, give={"cash": RICH}, take={"deeds": [6, 8]})
OUT = {"cash": 0, "cards": [], "out": True}


def whole_board_offered(edition="eventyr", given=28):
    """Every property, mortgaged, with the cards and seven-digit cash. The first player gives `given` of them."""
    give, take = PROPERTIES[:given], PROPERTIES[given:]
    offer = do(
        0, "offer", to=1, give={"deeds": give, "cards": CARDS, "cash": RICH - 1}, take={"deeds": take, "cash": RICH - 2}
    )
    deeds = owned(0, *give, mortgaged=True) | owned(1, *take, mortgaged=True)
    options = {"trade_cards": True, "transfer_interest": True}
    return crowded(edition, deeds=deeds, options=options, at=7, dice=[[1, 2]], commands=[do(0, "roll"), offer])


# Each is a position, or None for the home screen, and the taps that lead there.
SCREENS = {
    "first start": (None, []),
    "more": (None, ["more"]),
    "new game": (None, ["new_game"]),
    "choices": (None, [*SIX, "change", "length-2"]),
    "six entrants": (None, [*SIX, *LONG_NAME, "change", "length-3", "done", "help-3", "choice-advice_and_cash"]),
    "rivals": (None, [*SIX, "role-4-computer", "level-5", "rival-eagle"]),
    "no record": (None, ["more", "records"]),
    "forgetting": (None, ["new_game", *LONG_NAME, "back", "new_game", "forget_names"]),
    "keyboard": (None, ["new_game", "name-0", "key-erase", "key-done"]),
    "options": (None, ["new_game", "change", "options", "option-fairy"]),
    "number pad": (None, ["new_game", "change", "options", "option-opening_bid", "key-0", "key-done"]),
    "workshop": (None, ["more", "workshop"]),
    "workshop's streets": (None, ["more", "workshop", "tab-1"]),
    "workshop's square": (None, ["more", "workshop", "tab-2", "square-39"]),
    "workshop's card": (None, ["more", "workshop", "tab-3", "card-2"]),
    "workshop's story": (None, ["more", "workshop", "tab-2", "square-39", "open_story"]),
    "a story being typed": (None, ["more", "workshop", "tab-5", "story"]),
    "walk": (None, ["more", "open_walk"]),
    "walk's place": (None, ["more", "open_walk", "next_place"]),
    "place": (crowded("kleppesto"), ["square-25"]),
    "place from the side": (crowded("kleppesto", turn=1), ["square-0"]),
    "what a kiosk is": (None, ["settings", "use_as_kiosk"]),
    "choice": (None, ["more", "workshop", "tab-3", "effect"]),
    "settings": (None, ["settings"]),
    "deal": (None, [*SIX, *LONG_NAME, "change", "length-1", "done", "start_game"]),
    "first throws": (None, [*SIX, *LONG_NAME, "start_game", "throw_first"]),
    "home": (crowded(options={"round_limit": 25}), ["menu", "new_game", "agree", "back"]),
    "roll": (crowded(at=0), []),
    "kleppestø": (crowded("kleppesto", at=39), []),
    "kleppestø's rent": (crowded("kleppesto", at=29, dice=[[2, 3]]), ["roll"]),
    "jail": (crowded(at=10, first={"jailed": True}), []),
    "ferry queue": (crowded("kleppesto", at=38, first={"jailed": True, "position": 10}), []),
    "buy": (crowded(**SALE), ["roll"]),
    "undo at the plaque": (crowded(**SALE), ["roll", "buy", "end_turn"]),
    "claim": (crowded(at=12, dice=[[1, 2]], options={"claim_rent": True}), ["roll"]),
    "fairy": (crowded(at=23, dice=[[1, 2]], fairy=26), ["roll"]),
    "card": (crowded(at=4, dice=[[1, 2]], cards=["chance.utility"]), ["roll"]),
    "card that costs": (crowded(at=4, dice=[[1, 2]], cards=["chance.pay-each"]), ["roll"]),
    "utility's rent": (
        crowded("kleppesto", at=4, dice=[[1, 2], [6, 6]], cards=["chance.transport-a"]),
        ["roll", "continue"],
    ),
    "debt": (crowded(at=31, dice=[[1, 2]], first={"cash": 1}), ["roll"]),
    "mortgaging": (crowded(), ["open_mortgage", "square-6", "square-5", "group-5"]),
    "building": (crowded(at=0, options={"limited_buildings": False}), ["plaque-0", "more-1", "more-1"]),
    "sale": (crowded(), ["plaque-0", "group-37", "less-37"]),
    "another's estate": (crowded("kleppesto"), ["plaque-1", "group-6"]),
    "largest estate": (whole_board_offered("kleppesto"), ["plaque-0", "group-37"]),
    "empty estate": (crowded(), ["plaque-3"]),
    "helped": (crowded(first={"helping_hand": True}, **SALE), ["roll"]),
    "family": (None, ["new_game", *LONG_NAME, "change", "length-3", "done", "role-2-child", "role-3-computer"]),
    "family's deal": (None, [*SIX, *LONG_NAME, "change", "length-3", "done", "start_game"]),
    "compose": (crowded(), TRADE),
    "hand over": (crowded(sides=["bottom"] * 6), [*TRADE, "offer"]),
    "answer": (crowded(), [*TRADE, "square-6", "square-8", "offer"]),
    "largest answer": (whole_board_offered("kleppesto"), []),
    "three partners": (crowded("kleppesto", **SALE), ["roll", "buy", "open_trade", "square-5"]),
    "interest": (crowded(), [*TRADE, "offer", "accept"]),
    "auction": (crowded(**SALE), ["roll", "decline", "paddle-1/bid", "paddle-2/pass"]),
    "lots": (crowded(commands=[do(1, "give_up")]), ["paddle-0/bid"]),
    "scarce building": (crowded(), ["open_build", "square-1", "confirm"]),
    "computer": (crowded(first={"bot": "hard"}, commands=[do(0, "roll"), do(0, "buy")], **SALE), []),
    "waiting": (crowded(bot="hard", turn=1, options={"act_between_turns": False}), []),
    "rounds": (crowded(options={"time_limit_minutes": 0, "round_limit": 25}), []),
    "terms": (
        crowded(bot="normal", options={"counter_offers": False}),
        ["open_trade", "square-9", "square-15", "square-28", "offer", "panel-title", "panel-title"],
    ),
    "a rival's offer": (
        crowded(bot="seal", turn=1, at=7, dice=[[1, 2]], commands=[do(1, "roll"), RIVALS_OFFER]),
        [],
    ),
    "own deed": (crowded(bot="seal"), ["square-39"]),
    "giving up": (crowded(), ["menu", "choose_leaver", "give_up-0", "ask_again"]),
    "deed": (crowded("kleppesto"), ["square-39"]),
    "corner": (crowded(), ["square-10"]),
    "presenting": (crowded(), ["menu", "presenter"]),
    "lessons": (None, ["more", "presenter", "lessons"]),
    "no positions": (None, ["more", "presenter", "positions"]),
    "preparing": (crowded(), ["menu", "presenter", "positions", "new_position", "answer-1", "square-39"]),
    "positions": (crowded(), ["menu", "presenter", "positions", "new_position", "answer-1", "done"]),
    "throws": (None, ["more", "presenter", "chance", "throw-10000", "throw-10"]),
    **{f"chance {page}": (None, ["more", "presenter", "chance", f"pages-{page}"]) for page in (1, 2, 3)},
    "puzzles": (None, ["puzzles"]),
    "puzzle": (None, ["puzzles", "puzzle-11"]),
    "who learns": (None, ["learn"]),
    "guide": (None, ["learn", "answer-0", *["skip_step"] * 7]),
    "review": (
        crowded(commands=[do(0, "call_time")], options={"last_lap": False}),
        ["open_review", "person-1"],
    ),
    "all games": (crowded(), ["menu", "new_game", "agree", "back", "more", "archive"]),
    "demonstration": (None, ["more", "presenter", "demonstrate", "hold"]),
    **{
        f"story {n}": (crowded(at=29, dice=[[2, 3]]), ["roll", "pay", "menu", "open_story", f"chapters-{n}"])
        for n in range(5)
    },
    "menu": (crowded(), ["menu"]),
    "settings at the table": (crowded(turn=1), ["menu", "settings"]),
    "rules": (crowded(), ["menu", "rules"]),
    "log": (crowded(**SALE), ["roll", "buy", "menu", "log"]),
    "players": (crowded(), ["menu", "players"]),
    "leaver": (crowded(), ["menu", "choose_leaver"]),
    "stop": (crowded(), ["menu", "ask_to_stop"]),
    "pause": (crowded(), ["pause"]),
    "standings": (crowded(options={"time_limit_minutes": 0, "round_limit": 25}), ["pause"]),
    "ruin": (crowded("kleppesto", at=31, dice=[[1, 2]], first={"cash": 1}, **RUINED), ["roll"]),
    **{f"child: {name}": page for name, page in pages(name=NAMES[1]).items()},
    "worth": (crowded(commands=[do(0, "call_time")], options={"last_lap": False}), ["standing-0"]),
    "winner": (
        crowded(
            commands=[do(0, "call_time"), *(do(player, "give_up") for player in range(5, 0, -1))],
            options={"auctions": False},
        ),
        [],
    ),
}
