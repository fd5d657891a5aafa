"""The places of a board. A hex is a pair, an edge a set of two hexes, and a corner one of three."""

from collections import defaultdict

STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]  # in order around a hex


def read_hex(written):
    return written and tuple(written)


def read_place(written):
    return frozenset(map(tuple, written))


class Board:
    """What a record's header says of the board. None of it changes during a game."""

    def __init__(self, written):
        hexes = {read_hex(entry["at"]): entry for entry in written["hexes"]}
        self.terrain = {at: entry["terrain"] for at, entry in hexes.items()}
        self.numbers = {at: entry["number"] for at, entry in hexes.items() if "number" in entry}
        self.land = [at for at in hexes if self.terrain[at] != "sea"]
        self.sea = [at for at in hexes if self.terrain[at] == "sea"]
        self.robber = read_hex(written.get("robber"))
        self.pirate = read_hex(written.get("pirate"))
        self.start_islands = written.get("start")
        self.bonus = written.get("bonus", 0)

        self.corners_of, self.edges_of, self.ends = {}, {}, {}
        for at in hexes:
            self._add_places_around(at)
        self.edges_at = defaultdict(list)
        for edge, ends in self.ends.items():
            for corner in ends:
                self.edges_at[corner].append(edge)

        land = set(self.land)
        self.land_corners = {corner for corner in self.edges_at if corner & land}
        self.edges_for = {  # S6
            "road": {edge for edge in self.ends if edge & land},
            "ship": {edge for edge in self.ends if edge - land},
        }
        self.island = {
            corner: entry["island"]
            for at, entry in hexes.items()
            if "island" in entry
            for corner in self.corners_of[at]
        }
        self.harbors = {
            corner: harbor["trades"]
            for harbor in written["harbors"]
            for corner in self.ends[read_place(harbor["at"])]
        }

    def _add_places_around(self, at):
        ring = [(at[0] + q, at[1] + r) for q, r in STEPS]
        corners = [frozenset((at, ring[i - 1], ring[i])) for i in range(6)]
        self.corners_of[at] = corners
        self.edges_of[at] = [frozenset((at, neighbour)) for neighbour in ring]
        for i, edge in enumerate(self.edges_of[at]):
            self.ends[edge] = corners[i], corners[(i + 1) % 6]

    def across(self, edge, corner):
        """The other end of the edge."""
        one, other = self.ends[edge]
        return other if one == corner else one
