"""Trades with the bank and between players."""

from collections import Counter

from .state import COMMODITIES, KINDS


def rates(game, seat):
    """C14, K9, K11, K34 and K36"""
    player = game.players[seat]
    harbors = {game.board.harbors.get(corner) for corner in player.buildings}
    at_two = harbors | game.turn.fleets
    if player.levels["trade"] >= 3:
        at_two.update(COMMODITIES)
    if game.merchant_holder == seat:
        at_two.add(game.board.terrain[game.merchant_hex])
    return {kind: 2 if kind in at_two else 3 if "any" in harbors else 4 for kind in KINDS}


def may_trade(game):
    return not (game.options.get("trading") == "before-build" and game.turn.has_built)


def trades(game, seat):
    """Each single lot at the bank, and one bare `trade` that stands for all deals."""
    if not may_trade(game):
        return []
    hand = game.players[seat].hand
    moves = [
        (seat, "bank", (given,) * rate, (wanted,))
        for given, rate in rates(game, seat).items()
        if hand[given] >= rate
        for wanted in KINDS
        if wanted != given and game.bank[wanted]
    ]
    if game.turn.kind == "rolled" and game.options.get("deals") != "off":
        moves.append((seat, "trade"))
    return moves


def is_fair_at_bank(game, seat, give, get):
    rate, given = rates(game, seat), Counter(give)
    return (
        game.players[seat].can_pay(give)
        and Counter(get) <= game.bank
        and given.keys().isdisjoint(get)
        and all(count % rate[kind] == 0 for kind, count in given.items())
        and sum(count // rate[kind] for kind, count in given.items()) == len(get) > 0
    )


def is_fair_deal(game, seat, partner, give, get):
    """C15"""
    return (
        partner != seat
        and bool(give or get if game.options.get("gifts") == "on" else give and get)
        and set(give).isdisjoint(get)
        and game.players[seat].can_pay(give)
        and game.players[partner].can_pay(get)
    )


def bank(game, seat, give, get):
    game.pay(seat, give)
    game.receive(seat, get)
    game.turn.traded_after_building = game.turn.has_built


def deal(game, seat, partner, give, get):
    game.hand_over(seat, partner, give)
    game.hand_over(partner, seat, get)
    game.turn.traded_after_building = game.turn.has_built
