"""The robber and the pirate, and the discards that come before them."""

from .state import Pick, in_any_order


def neighbours(game, seat, piece, at):
    """The opponents whom the robber or the pirate could rob on that hex."""
    if piece == "robber":
        corners = game.board.corners_of[at]
        owners = {game.buildings[corner].owner for corner in corners if corner in game.buildings}
    else:
        owners = {
            owner
            for edge in game.board.edges_of.get(at, ())
            if (owner := game.way_owners.get(edge)) is not None
            and game.players[owner].ways[edge] == "ship"
        }
    return sorted(owners - {seat})


def destinations(game, seat, piece):
    """C9, S15, S16 and K40. The frame is None."""
    places = game.board.land if piece == "robber" else [*game.board.sea, None]
    places = [at for at in places if at != getattr(game, piece)]
    if game.options.get("robber") != "friendly":
        return places
    spared = {other for other in game.seats if game.points(other) <= 3}
    return [at for at in places if spared.isdisjoint(neighbours(game, seat, piece, at))] or places


def move_and_steal(game, seat, pieces):
    legal = []
    for piece in pieces:
        for at in destinations(game, seat, piece):
            victims = neighbours(game, seat, piece, at)
            if not any(map(game.hand_size, victims)):
                victims.append(None)
            legal += [(seat, piece, at, victim) for victim in victims]
    _, piece, at, victim, stolen = yield legal
    setattr(game, piece, at)
    if stolen:
        game.hand_over(victim, seat, [stolen])


def discard_half(game, seats):
    def discards(seat):
        return [(seat, "discard", Pick(game.hand_size(seat) // 2, game.players[seat].cards()))]

    yield from in_any_order(seats, discards, game.pay)


def seven(game, seat):
    """K8"""
    limit = game.options.get("hand-limit", 7)
    if limit != "off":
        over = [s for s in game.seats if game.hand_size(s) > limit + 2 * game.players[s].walls()]
        yield from discard_half(game, over)
    if game.attacked:
        yield from move_and_steal(game, seat, ["robber", "pirate"] if game.at_sea else ["robber"])
