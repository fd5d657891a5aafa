"""The progress cards: K31 to K36, and K46.

Each card has two functions. One lists the choices with which it can be played, each a tuple of the
move's values, and the other is its effect.
"""

from functools import partial
from itertools import permutations, product

from . import army, building, robber, routes
from .state import COMMODITIES, KINDS, RESOURCES, Knight, Pick, in_any_order

MEDICINE_PRICE = ("wheat", "ore", "ore")


def each(values):
    return [(value,) for value in values]


def only_if(condition):
    return [()] if condition else []


def opponents_with_cards(game, seat):
    return [other for other in game.opponents(seat) if game.hand_size(other)]


def leaders_with_cards(game, seat):
    return [s for s in opponents_with_cards(game, seat) if game.points(s) > game.points(seat)]


def two_cards_of(game, seat):
    return Pick(min(2, game.hand_size(seat)), game.players[seat].cards())


def hexes_beside(game, seat):
    corners = game.players[seat].buildings
    return [at for at in game.board.land if any(at in corner for corner in corners)]


def one_or_pass(seat, moves):
    """Offers the moves, if there are any. Returns the one that was made, or None."""
    if not moves:
        return None
    move = yield [*moves, (seat, "pass")]
    return None if move[1] == "pass" else move


# Science


def alchemies(game, seat):
    if "alchemist" not in game.players[seat].progress:
        return []
    return [(seat, "alchemist", dice) for dice in product(range(1, 7), repeat=2)]


def crane_choices(game, seat):
    tracks = building.improvable(game, seat, discount=1)
    if not building.may_pay_for_building(game):
        tracks = [track for track in tracks if not building.level_price(game, seat, track, 1)]
    return each(tracks)


def inventor_choices(game, _seat):
    hexes = [at for at, number in game.numbers.items() if number not in (2, 6, 8, 12)]
    return [(a, b) for a, b in permutations(hexes, 2) if game.numbers[a] != game.numbers[b]]


def inventor(game, _seat, one, other):
    game.numbers[one], game.numbers[other] = game.numbers[other], game.numbers[one]


def harvest_size(game, seat, kind):
    hexes = sum(game.board.terrain[at] == kind for at in hexes_beside(game, seat))
    return min(2 * hexes, game.bank[kind])


def harvest_card(kind):
    return (
        lambda game, seat: only_if(harvest_size(game, seat, kind)),
        lambda game, seat: game.receive(seat, [kind] * harvest_size(game, seat, kind)),
    )


def medicine_choices(game, seat):
    can_pay = game.players[seat].can_pay(MEDICINE_PRICE) and building.may_pay_for_building(game)
    return each(building.city_sites(game, seat)) if can_pay else []


def medicine(game, seat, corner):
    building.pay_for_building(game, seat, MEDICINE_PRICE)
    building.build_city(game, seat, corner)


def free_ways(game, seat, kinds=("road", "ship")):
    return [(seat, kind, at) for kind in kinds for at in building.way_sites(game, seat, kind)]


def road_building(game, seat):
    for _ in range(2):
        if legal := free_ways(game, seat):
            game.put_way(*(yield legal))
            routes.decide_longest_road(game)
            game.stop_if_won()


def smith(game, seat, corner):
    building.promote(game, seat, corner)
    others = [(seat, "promote", at) for at in building.promotable(game, seat)]
    if move := (yield from one_or_pass(seat, others)):
        building.promote(game, seat, move[2])


# Trade


def harbor(game, seat):
    game.turn.visits.update(game.opponents(seat))


def visits(game, seat):
    return [
        (seat, "visit", other, kind)
        for other, left in game.turn.visits.items()
        for kind in RESOURCES
        if left and game.players[seat].hand[kind]
    ]


def visit(game, seat, other, kind):
    game.turn.visits[other] -= 1
    if commodities := game.players[other].cards(COMMODITIES):
        move = yield [(other, "give", Pick(1, commodities))]
        game.hand_over(other, seat, move[2])
        game.hand_over(seat, other, [kind])


def master_merchant(game, seat, victim):
    move = yield [(seat, "take", two_cards_of(game, victim))]
    game.hand_over(victim, seat, move[2])


def merchant_choices(game, seat):
    return each(
        at
        for at in hexes_beside(game, seat)
        if game.board.terrain[at] != "gold"
        and (at, seat) != (game.merchant_hex, game.merchant_holder)
    )


def merchant(game, seat, at):
    game.merchant_hex, game.merchant_holder = at, seat


def monopoly_card(kinds, most):
    def collect(game, seat, kind):
        for other in game.opponents(seat):
            game.hand_over(other, seat, [kind] * min(most, game.players[other].hand[kind]))

    return lambda game, seat: each(kinds) if opponents_with_cards(game, seat) else [], collect


# Politics


def bishop_choices(game, seat):
    return each(robber.destinations(game, seat, "robber")) if game.attacked else []


def bishop(game, seat, at, stolen):
    game.robber = at
    for victim, kind in enumerate(stolen):
        if kind:
            game.hand_over(victim, seat, [kind])


def deserter_choices(game, seat):
    return each(other for other in game.opponents(seat) if game.players[other].knights)


def deserter(game, seat, victim):
    move = yield [(victim, "desert", at) for at in game.players[victim].knights]
    gone = game.lift_knight(move[2])
    recruits = [
        (seat, "knight", at, strength)
        for strength in range(1, gone.strength + 1)
        for at in building.knight_sites(game, seat, strength)
    ]
    if move := (yield from one_or_pass(seat, recruits)):
        game.put_knight(move[2], Knight(seat, move[3], gone.active))


def diplomat_choices(game, _seat):
    owners_and_kinds = product(game.seats, game.way_kinds)
    return each(edge for pair in owners_and_kinds for edge in routes.open_ways(game, *pair))


def diplomat(game, seat, edge):
    is_own = game.way_owners[edge] == seat
    kind = game.lift_way(edge)
    if is_own:
        elsewhere = [move for move in free_ways(game, seat, [kind]) if move[2] != edge]
        if move := (yield from one_or_pass(seat, elsewhere)):
            game.put_way(*move)


def intrigue_choices(game, seat):
    corners = routes.network(game, seat)
    return each(at for at, knight in game.knights.items() if knight.owner != seat and at in corners)


def intrigue(game, _seat, corner):
    yield from army.retreat(game, game.lift_knight(corner), corner)


def sabotaged(game, seat):
    return [
        other
        for other in game.opponents(seat)
        if game.points(other) >= game.points(seat) and game.hand_size(other) >= 2
    ]


def spy_choices(game, seat):
    return each(other for other in game.opponents(seat) if game.players[other].progress)


def spy(game, seat, victim):
    cards = game.players[victim].progress
    takes = [(seat, "take-card", card) for card in dict.fromkeys(cards)]
    if move := (yield from one_or_pass(seat, takes)):
        cards.remove(move[2])
        game.players[seat].progress.append(move[2])


def warlord(game, seat):
    for corner in building.inactive(game, seat):
        building.activate(game, seat, corner)


def wedding(game, seat):
    yield from in_any_order(
        leaders_with_cards(game, seat),
        lambda guest: [(guest, "give", two_cards_of(game, guest))],
        lambda guest, cards: game.hand_over(guest, seat, cards),
    )


CARDS = {  # all that are played after the roll
    "crane": (crane_choices, partial(building.improve, discount=1)),
    "engineer": (lambda game, seat: each(building.wall_sites(game, seat)), building.build_wall),
    "inventor": (inventor_choices, inventor),
    "irrigation": harvest_card("wheat"),
    "medicine": (medicine_choices, medicine),
    "mining": harvest_card("ore"),
    "roads": (lambda game, seat: only_if(free_ways(game, seat)), road_building),
    "smith": (lambda game, seat: each(building.promotable(game, seat)), smith),
    "harbor": (lambda game, seat: only_if(opponents_with_cards(game, seat)), harbor),
    "master-merchant": (lambda game, seat: each(leaders_with_cards(game, seat)), master_merchant),
    "merchant": (merchant_choices, merchant),
    "fleet": (lambda *_: each(KINDS), lambda game, _seat, kind: game.turn.fleets.add(kind)),
    "resource-monopoly": monopoly_card(RESOURCES, 2),
    "trade-monopoly": monopoly_card(COMMODITIES, 1),
    "bishop": (bishop_choices, bishop),
    "deserter": (deserter_choices, deserter),
    "diplomat": (diplomat_choices, diplomat),
    "intrigue": (intrigue_choices, intrigue),
    "saboteur": (
        lambda game, seat: only_if(sabotaged(game, seat)),
        lambda game, seat: robber.discard_half(game, sabotaged(game, seat)),
    ),
    "spy": (spy_choices, spy),
    "warlord": (lambda game, seat: only_if(building.inactive(game, seat)), warlord),
    "wedding": (lambda game, seat: only_if(leaders_with_cards(game, seat)), wedding),
}


def plays(game, seat):
    return [
        (seat, card, *choice)
        for card in dict.fromkeys(game.players[seat].progress)
        if card in CARDS
        for choice in CARDS[card][0](game, seat)
    ]


def give_up(game, seat, card):
    game.players[seat].progress.remove(card)
    game.put_under_deck(card)


def play(game, seat, card, *choice):
    give_up(game, seat, card)
    return CARDS[card][1](game, seat, *choice)
