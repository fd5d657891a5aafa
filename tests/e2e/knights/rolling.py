"""A roll and all that follows from it, in the order of K6."""

from collections import Counter

from . import building, robber
from .state import (
    KINDS,
    POINT_CARDS,
    PROGRESS_LIMIT,
    RESOURCES,
    TRACKS,
    Building,
    Pick,
    in_any_order,
)

CITY_EXTRA = {"wood": "paper", "sheep": "cloth", "ore": "coin"}  # K7


def settle_roll(game, seat, dice, event):
    white, red = dice
    if event == "ship":
        yield from advance_barbarians(game)
    else:
        for drawer in game.in_order():  # K28
            level = game.players[drawer].levels[event]
            if level >= 1 and red <= level + 1:
                yield from draw(game, drawer, [event])
    yield from drop_fifth_cards(game, seat)
    if white + red == 7:
        yield from robber.seven(game, seat)
    else:
        yield from produce(game, white + red)


def draw(game, seat, tracks):
    legal = [(seat, "draw", track) for track in tracks if game.decks[track].possible_tops()]
    if not legal:
        game.seen["an empty deck"] += 1
        return
    _, _, track, card = yield legal
    game.seen["a card from under the deck"] += not game.decks[track].never_drawn
    game.decks[track].draw(card)
    if card in POINT_CARDS:
        game.players[seat].lasting_points += 1
        game.seen[card] += 1
        game.stop_if_won()
    else:
        game.players[seat].progress.append(card)


def drops(game, seat):
    """K30"""
    cards = game.players[seat].progress
    if len(cards) <= PROGRESS_LIMIT:
        return []
    return [(seat, "drop", card) for card in dict.fromkeys(cards)]


def drop_fifth_cards(game, roller):
    """Players choose in any order (K32), and the cards go under their decks in order (K30)."""
    dropped = {}

    def drop(seat, card):
        game.players[seat].progress.remove(card)
        dropped[seat] = card

    yield from in_any_order(game.opponents(roller), lambda seat: drops(game, seat), drop)
    game.seen["several fifth cards at once"] += len(dropped) > 1
    for seat in game.in_order():
        if seat in dropped:
            game.put_under_deck(dropped[seat])


def advance_barbarians(game):
    """K22 to K27, and K44"""
    game.barbarian_steps += 1
    if game.barbarian_steps < 7:
        return
    if not game.attacked:
        game.attacked = True
        game.robber, game.pirate = game.board.robber, game.board.pirate
    strength = sum(len(player.cities()) for player in game.players)
    defences = [sum(k.strength for k in p.knights.values() if k.active) for p in game.players]
    if sum(defences) >= strength:
        yield from reward(game, defences)
    else:
        yield from plunder(game, defences)
    for knight in game.knights.values():
        knight.active = False
    game.barbarian_steps = 0


def reward(game, defences):
    best = [seat for seat in game.in_order() if defences[seat] == max(defences) > 0]
    if len(best) == 1:
        game.players[best[0]].lasting_points += 1
        game.seen["a Defender point"] += 1
        game.stop_if_won()
    else:
        for seat in best:
            game.seen["a shared defence"] += 1
            yield from draw(game, seat, TRACKS)


def plunder(game, defences):
    def losses(seat):
        return [(seat, "lose-city", at) for at in game.plain_cities(seat)]

    def lose(seat, corner):
        ruin = not building.has_settlement_in_stock(game.players[seat])
        game.put_building(corner, Building(seat, ruin=ruin))
        game.seen["a ruin"] += ruin

    exposed = [seat for seat in game.seats if game.plain_cities(seat)]
    lowest = min((defences[seat] for seat in exposed), default=0)
    yield from in_any_order([seat for seat in exposed if defences[seat] == lowest], losses, lose)


def claims_on(game, number):
    """For each kind of card, and for gold, what each seat is owed."""
    claims = {}
    for at, token in game.numbers.items():
        if token != number or at == game.robber:
            continue
        terrain = game.board.terrain[at]
        for corner in game.board.corners_of[at]:
            if standing := game.buildings.get(corner):
                claims.setdefault(terrain, Counter())[standing.owner] += 1
                if standing.city:
                    extra = CITY_EXTRA.get(terrain, terrain)
                    claims.setdefault(extra, Counter())[standing.owner] += 1
    return claims


def produce(game, number):
    """C8, K7, K12 and K45"""
    claims, before = claims_on(game, number), [game.hand_size(seat) for seat in game.seats]
    for kind in KINDS:
        owed = claims.get(kind)
        if not owed:
            continue
        is_short = owed.total() > game.bank[kind]
        game.seen["a short bank"] += is_short
        if not is_short or len(owed) == 1:
            for seat, count in owed.items():
                game.receive(seat, [kind] * min(count, game.bank[kind]))
    yield from pay_gold(game, claims.get("gold", {}))

    unpaid = [seat for seat in game.seats if game.hand_size(seat) == before[seat]]
    yield from in_any_order(
        [seat for seat in unpaid if game.players[seat].levels["science"] >= 3],
        lambda seat: [(seat, "aqueduct", kind) for kind in RESOURCES if game.bank[kind]],
        lambda seat, kind: game.receive(seat, [kind]),
    )


def pay_gold(game, owed):
    """S19"""

    def choices(seat):
        pool = tuple(kind for kind in RESOURCES for _ in range(game.bank[kind]))
        count = min(owed[seat], len(pool))
        return [(seat, "gold", Pick(count, pool))] if count else []

    yield from in_any_order(owed, choices, game.receive)
