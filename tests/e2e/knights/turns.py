"""The course of a game: the draft, and then turns, special steps and paired turns."""

from itertools import cycle

from . import army, building, progress, rolling, routes, trading
from .state import RESOURCES, Turn

ACTIONS = {
    "improve": building.improve,
    "bank": trading.bank,
    "trade": trading.deal,
    "move-ship": routes.move_ship,
    "move-knight": army.move_knight,
    "chase": army.chase,
    "visit": progress.visit,
    "drop": progress.give_up,
}


def whole_game(game):
    for seat in game.seats:
        yield from draft(game, seat, is_second=False)
    for seat in reversed(game.seats):
        yield from draft(game, seat, is_second=True)
    for seat in cycle(game.seats):
        begin(game, seat, "rolled")
        yield from roll(game, seat)
        yield from act_until_end(game, seat)
        if len(game.players) > 4:
            yield from extra_turns(game, seat)


def begin(game, seat, kind):
    game.turn = Turn(seat, kind)
    if kind != "special":
        game.on_turn = seat
    for knight in game.knights.values():
        knight.just_activated = knight.just_promoted = False
    game.stop_if_won()


def draft(game, seat, is_second):
    """C6, K3, S4 and S5"""
    begin(game, seat, "draft")
    board = game.board
    _, _, corner = yield [
        (seat, "settle", at)
        for at in board.land_corners
        if building.has_room_for_building(game, at)
        and (not board.start_islands or board.island.get(at) in board.start_islands)
    ]
    building.settle(game, seat, corner)
    if is_second:
        building.build_city(game, seat, corner)
        terrains = [board.terrain.get(at) for at in corner]
        game.receive(seat, [terrain for terrain in terrains if terrain in RESOURCES])
        yield from rolling.pay_gold(game, {seat: terrains.count("gold")})
    game.put_way(*(yield [move for move in progress.free_ways(game, seat) if move[2] < corner]))


def roll(game, seat):
    _, name, dice, event = yield [(seat, "roll"), *progress.alchemies(game, seat)]
    if name == "alchemist":
        progress.give_up(game, seat, name)
    yield from rolling.settle_roll(game, seat, dice, event)


def open_moves(game, seat):
    """What the seat may do while nothing is owed. K30 bars the end while it has to drop a card."""
    moves = building.purchases(game, seat) + (rolling.drops(game, seat) or [(seat, "end")])
    if game.turn.kind != "special":  # K39
        moves += trading.trades(game, seat) + routes.ship_moves(game, seat)
        moves += army.actions(game, seat) + progress.plays(game, seat) + progress.visits(game, seat)
    return moves


def act_until_end(game, seat):
    while True:
        _, name, *values = yield open_moves(game, seat)
        if name == "end":
            return
        if name in building.PRICES:
            sequel = building.buy(game, seat, name, *values)
        elif name in progress.CARDS:
            sequel = progress.play(game, seat, name, *values)
        else:
            sequel = ACTIONS[name](game, seat, *values)
        yield from sequel or ()
        routes.decide_longest_road(game)
        game.stop_if_won()


def extra_turns(game, roller):
    """C24 and K39"""
    if game.options.get("extra-turn") == "paired":
        seat = (roller + 3) % len(game.players)
        begin(game, seat, "paired")
        yield from act_until_end(game, seat)
    for seat in game.opponents(roller):
        if seat in game.asked_for_step:
            game.asked_for_step.remove(seat)
            begin(game, seat, "special")
            yield from act_until_end(game, seat)


def requests_for_steps(game):
    """C24"""
    has_steps = len(game.players) > 4 and game.options.get("extra-turn") != "paired"
    if not has_steps or game.turn.kind != "rolled":
        return []
    return [(s, "special") for s in game.opponents(game.on_turn) if s not in game.asked_for_step]
