"""Where roads and ships lead, how long they are, and which of them are open.

A way is a road or a ship.
"""

from functools import lru_cache

from .state import until_pieces_move


@until_pieces_move
def network(game, seat):
    """For each corner of the seat's ways, a list of (edge, kind, the corner at its other end)."""
    links = {}
    for edge, kind in game.players[seat].ways.items():
        one, other = game.board.ends[edge]
        links.setdefault(one, []).append((edge, kind, other))
        links.setdefault(other, []).append((edge, kind, one))
    return links


@until_pieces_move
def way_sites(game, seat, kind, pirate, lifted=None):
    """C10, K17, S6, S7 and S17, with the way on the edge `lifted` left out of account."""
    corners = set(game.players[seat].buildings)
    for corner, links in network(game, seat).items():
        carried = any(way == kind and edge != lifted for edge, way, _ in links)
        if carried and not game.blocks(corner, seat):
            corners.add(corner)
    edges = {edge for corner in corners for edge in game.board.edges_at[corner]}
    return [
        edge
        for edge in edges & game.board.edges_for[kind]
        if edge not in game.way_owners and not (kind == "ship" and pirate in edge)
    ]


def reach(game, seat, start, through_opponents=False, without=None):
    """The corners at which a knight that sets out from `start` can arrive (K19, K42)."""
    links, buildings = network(game, seat), game.players[seat].buildings
    waiting, arrivals = [(start, None)], set()
    while waiting:
        corner, came_by = waiting.pop()
        for edge, kind, onward in links.get(corner, ()):
            joined = came_by in (None, kind) or corner in buildings
            if joined and edge != without and (onward, kind) not in arrivals:
                arrivals.add((onward, kind))
                if through_opponents or not game.blocks(onward, seat):
                    waiting.append((onward, kind))
    return sorted({corner for corner, _ in arrivals} - {start}, key=hash)


@until_pieces_move
def road_lengths(game):
    lengths = []
    for seat, player in enumerate(game.players):
        links = network(game, seat)
        lengths.append(
            _longest_trail(
                tuple((corner, tuple(ways)) for corner, ways in links.items()),
                frozenset(corner for corner in links if game.blocks(corner, seat)),
                frozenset(player.buildings),
            )
        )
    return lengths


@lru_cache(maxsize=64)
def _longest_trail(links, blocked, buildings):
    """C19, K17 and S13"""
    links, used = dict(links), set()

    def longest_from(corner, came_by):
        best = 0
        for edge, kind, onward in links[corner]:
            if edge not in used and (came_by in (None, kind) or corner in buildings):
                used.add(edge)
                best = max(best, 1 if onward in blocked else 1 + longest_from(onward, kind))
                used.remove(edge)
        return best

    return max((longest_from(corner, None) for corner in links), default=0)


def decide_longest_road(game):
    """C20"""
    lengths = road_lengths(game)
    best = max(lengths)
    leaders = [seat for seat in game.seats if lengths[seat] == best and best >= 5]
    if game.longest_road not in leaders:
        game.longest_road = leaders[0] if len(leaders) == 1 else None


@until_pieces_move
def open_ways(game, seat, kind):
    """S11, S12, K37, K43 and K46"""
    player, links = game.players[seat], network(game, seat)
    anchors = player.buildings.keys() | player.knights.keys()
    ties = ("road", "ship") if kind == "road" else ("ship",)

    def is_loose(corner, edge):
        tied = any(other != edge and way in ties for other, way, _ in links[corner])
        return not tied and corner not in anchors

    def paths(path, without):
        """Each way to go on that visits no corner twice and passes no anchor."""
        yield path
        if path[-1] not in anchors:
            for edge, way, onward in links[path[-1]]:
                if way == kind and edge != without and onward not in path:
                    yield from paths([*path, onward], without)

    def is_open(edge):
        one, other = game.board.ends[edge]
        if is_loose(one, edge) or is_loose(other, edge):
            return True
        left, right = list(paths([one], edge)), list(paths([other], edge))
        on_ring = any(path[-1] == other for path in left) or any(path[-1] == one for path in right)
        if not on_ring:
            return False
        left, right = ([set(p) for p in side if p[-1] in anchors] for side in (left, right))
        on_chain = any(a.isdisjoint(b) for a in left for b in right)
        game.seen[f"a {kind} on a ring"] += 1
        return not on_chain

    def is_connected(knight, without=None):
        corners = reach(game, seat, knight, through_opponents=True, without=without)
        return not player.buildings.keys().isdisjoint(corners)

    def cuts_off_a_knight(edge):
        return any(not is_connected(at, edge) and is_connected(at) for at in player.knights)

    return [
        edge
        for edge, way in player.ways.items()
        if way == kind and is_open(edge) and not cuts_off_a_knight(edge)
    ]


def ship_moves(game, seat):
    """S10"""
    if not game.at_sea or game.turn.moved_ship:
        return []
    return [
        (seat, "move-ship", source, target)
        for source in open_ways(game, seat, "ship")
        if source not in game.turn.new_ships and game.pirate not in source
        for target in way_sites(game, seat, "ship", game.pirate, source)
    ]


def move_ship(game, seat, source, target):
    game.put_way(seat, game.lift_way(source), target)
    game.turn.moved_ship = True
