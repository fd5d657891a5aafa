"""What can be bought, where it can go, and what it costs."""

from . import routes
from .state import TRACKS, Building, Knight, until_pieces_move

PRICES = {
    "road": ("wood", "brick"),
    "ship": ("wood", "sheep"),
    "settle": ("wood", "brick", "sheep", "wheat"),
    "city": ("wheat", "wheat", "ore", "ore", "ore"),
    "wall": ("brick", "brick"),
    "knight": ("sheep", "ore"),
    "promote": ("sheep", "ore"),
    "activate": ("wheat",),
}


def has_settlement_in_stock(player):
    return sum(not (each.city or each.ruin) for each in player.buildings.values()) < 5


def has_knight_in_stock(player, strength):
    return sum(knight.strength == strength for knight in player.knights.values()) < 2


def has_room_for_building(game, corner):
    """C11, K17 and S8"""
    board = game.board
    return (
        corner in board.land_corners
        and game.is_empty(corner)
        and not any(board.across(edge, corner) in game.buildings for edge in board.edges_at[corner])
    )


def way_sites(game, seat, kind):
    if kind not in game.way_kinds or list(game.players[seat].ways.values()).count(kind) == 15:
        return []
    return routes.way_sites(game, seat, kind, game.pirate)


@until_pieces_move
def settlement_sites(game, seat):
    if not has_settlement_in_stock(game.players[seat]):
        return []
    return [at for at in routes.network(game, seat) if has_room_for_building(game, at)]


def city_sites(game, seat):
    """C12 and K26"""
    player = game.players[seat]
    if ruins := [at for at, building in player.buildings.items() if building.ruin]:
        return ruins
    if len(player.cities()) == 4:
        return []
    return [at for at, building in player.buildings.items() if not building.city]


def wall_sites(game, seat):
    """K10"""
    player = game.players[seat]
    if player.walls() == 3:
        return []
    return [at for at in player.cities() if not player.buildings[at].wall]


def knight_sites(game, seat, strength=1):
    """K15 and K42"""
    if not has_knight_in_stock(game.players[seat], strength):
        return []
    corners = routes.network(game, seat)
    return [at for at in corners if game.is_empty(at) and at in game.board.land_corners]


def promotable(game, seat):
    """K16"""
    player = game.players[seat]
    most = 3 if player.levels["politics"] >= 3 else 2
    return [
        at
        for at, knight in player.knights.items()
        if knight.strength < most
        and not knight.just_promoted
        and has_knight_in_stock(player, knight.strength + 1)
    ]


def inactive(game, seat):
    return [at for at, knight in game.players[seat].knights.items() if not knight.active]


def level_price(game, seat, track, discount=0):
    return (TRACKS[track],) * (game.players[seat].levels[track] + 1 - discount)


def improvable(game, seat, discount=0):
    """K11 and K14"""
    player = game.players[seat]
    return [
        track
        for track, commodity in TRACKS.items()
        if player.levels[track] < 5
        and player.hand[commodity] >= player.levels[track] + 1 - discount
        and player.cities()
        and (player.levels[track] < 3 or game.holder(track) == seat or game.plain_cities(seat))
    ]


def settle(game, seat, corner):
    game.put_building(corner, Building(seat))
    player, island = game.players[seat], game.board.island.get(corner)
    if island and island not in player.islands:  # S20
        player.islands.add(island)
        if game.turn.kind != "draft":
            player.lasting_points += game.board.bonus
            game.seen["an island bonus"] += 1


def build_city(game, seat, corner):
    game.seen["a ruin restored"] += game.buildings[corner].ruin
    game.put_building(corner, Building(seat, city=True))


def build_wall(game, _seat, corner):
    game.buildings[corner].wall = True


def promote(game, _seat, corner):
    game.knights[corner].strength += 1
    game.knights[corner].just_promoted = True
    game.seen["a mighty knight"] += game.knights[corner].strength == 3


def activate(game, _seat, corner):
    game.knights[corner].active = game.knights[corner].just_activated = True


def improve(game, seat, track, discount=0):
    """K11 and K13"""
    pay_for_building(game, seat, level_price(game, seat, track, discount))
    levels, holder = game.players[seat].levels, game.holder(track)
    levels[track] += 1
    to_beat = 3 if holder is None else game.players[holder].levels[track]
    if levels[track] > to_beat:
        game.seen["a metropolis taken over"] += holder is not None
        move = yield [(seat, "metropolis", at) for at in game.plain_cities(seat)]
        game.metropolises[track] = move[2]


SITES = {
    "road": lambda game, seat: way_sites(game, seat, "road"),
    "ship": lambda game, seat: way_sites(game, seat, "ship"),
    "settle": settlement_sites,
    "city": city_sites,
    "wall": wall_sites,
    "knight": knight_sites,
    "promote": promotable,
    "activate": inactive,
}
EFFECTS = {
    "road": lambda game, seat, edge: game.put_way(seat, "road", edge),
    "ship": lambda game, seat, edge: game.put_way(seat, "ship", edge),
    "settle": settle,
    "city": build_city,
    "wall": build_wall,
    "knight": lambda game, seat, corner, strength: game.put_knight(corner, Knight(seat, strength)),
    "promote": promote,
    "activate": activate,
}


def may_pay_for_building(game):
    return not (game.options.get("trading") == "around-build" and game.turn.traded_after_building)


def pay_for_building(game, seat, price):
    """For the option `trading`, only what is paid for counts as building."""
    game.pay(seat, price)
    game.turn.has_built |= bool(price)


def purchases(game, seat):
    if not may_pay_for_building(game):
        return []
    moves = [(seat, "improve", track) for track in improvable(game, seat)]
    for name, price in PRICES.items():
        if game.players[seat].can_pay(price):
            strength = (1,) if name == "knight" else ()
            moves += [(seat, name, at, *strength) for at in SITES[name](game, seat)]
    return moves


def buy(game, seat, name, *where):
    pay_for_building(game, seat, PRICES[name])
    EFFECTS[name](game, seat, *where)
