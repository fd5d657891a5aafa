"""The position of a game: who holds what, and what stands where."""

from collections import Counter, deque
from dataclasses import dataclass, field
from functools import wraps
from typing import NamedTuple

from .board import Board

RESOURCES = ("wood", "brick", "sheep", "wheat", "ore")
COMMODITIES = ("paper", "cloth", "coin")
KINDS = RESOURCES + COMMODITIES
TRACKS = {"science": "paper", "trade": "cloth", "politics": "coin"}
DECKS = {  # K33 to K35
    "science": {
        "alchemist": 2,
        "crane": 2,
        "engineer": 1,
        "inventor": 2,
        "irrigation": 2,
        "medicine": 2,
        "mining": 2,
        "printer": 1,
        "roads": 2,
        "smith": 2,
    },
    "trade": {
        "harbor": 2,
        "master-merchant": 2,
        "merchant": 6,
        "fleet": 2,
        "resource-monopoly": 4,
        "trade-monopoly": 2,
    },
    "politics": {
        "bishop": 2,
        "constitution": 1,
        "deserter": 2,
        "diplomat": 2,
        "intrigue": 2,
        "saboteur": 2,
        "spy": 3,
        "warlord": 2,
        "wedding": 2,
    },
}
DECK_OF = {card: track for track, cards in DECKS.items() for card in cards}
POINT_CARDS = ("printer", "constitution")
PROGRESS_LIMIT = 4


class Won(Exception):
    """Ends the game, wherever it stands."""


class Pick(NamedTuple):
    """In a legal move, stands for any `count` of the cards in `pool`."""

    count: int
    pool: tuple


@dataclass
class Building:
    owner: int
    city: bool = False
    wall: bool = False
    ruin: bool = False


@dataclass
class Knight:
    owner: int
    strength: int
    active: bool = False
    just_activated: bool = False
    just_promoted: bool = False


@dataclass
class Player:
    hand: Counter = field(default_factory=Counter)
    progress: list = field(default_factory=list)
    levels: Counter = field(default_factory=Counter)
    buildings: dict = field(default_factory=dict)  # by corner
    knights: dict = field(default_factory=dict)  # by corner
    ways: dict = field(default_factory=dict)  # "road" or "ship", by edge
    islands: set = field(default_factory=set)
    lasting_points: int = 0  # Defender points, point cards and island bonuses

    def cards(self, kinds=KINDS):
        return tuple(kind for kind in kinds for _ in range(self.hand[kind]))

    def can_pay(self, price):
        return all(self.hand[kind] >= price.count(kind) for kind in price)

    def cities(self):
        return [corner for corner, building in self.buildings.items() if building.city]

    def walls(self):
        return sum(building.wall for building in self.buildings.values())


@dataclass
class Turn:
    """What lasts for one turn, paired turn or special step."""

    seat: int
    kind: str  # "draft", "rolled", "paired" or "special"
    has_built: bool = False
    traded_after_building: bool = False
    moved_ship: bool = False
    new_ships: set = field(default_factory=set)
    fleets: set = field(default_factory=set)
    visits: Counter = field(default_factory=Counter)  # what a Commercial Harbor has left, by seat


class Deck:
    def __init__(self, cards):
        self.never_drawn = list(Counter(cards).elements())
        self.returned = deque()

    def possible_tops(self):
        return self.never_drawn or list(self.returned)[:1]

    def draw(self, card):
        (self.never_drawn or self.returned).remove(card)


def until_pieces_move(function):
    """Remembers `function(game, ...)` until a piece comes or goes."""

    @wraps(function)
    def remembered(game, *arguments):
        key = function, arguments
        if key not in game.memory:
            game.memory[key] = function(game, *arguments)
        return game.memory[key]

    return remembered


class Game:
    def __init__(self, header):
        self.options = header["options"]
        self.board = Board(header["board"])
        self.at_sea = bool(self.board.sea)
        self.way_kinds = ("road", "ship") if self.at_sea else ("road",)
        self.goal = self.options.get("points", 13)
        self.players = [Player() for _ in header["players"]]
        self.seats = range(len(self.players))
        resources, commodities = (24, 18) if len(self.players) > 4 else (19, 12)
        self.bank = Counter(
            dict.fromkeys(RESOURCES, resources) | dict.fromkeys(COMMODITIES, commodities)
        )
        self.decks = {track: Deck(cards) for track, cards in DECKS.items()}
        self.numbers = dict(self.board.numbers)
        self.buildings, self.knights, self.way_owners = {}, {}, {}
        self.metropolises = {}  # a corner, by track
        self.robber = None if self.at_sea else self.board.robber  # K44
        self.pirate = None
        self.merchant_hex = self.merchant_holder = self.longest_road = None
        self.barbarian_steps = 0
        self.attacked = False
        self.turn = Turn(0, "draft")
        self.on_turn = 0  # which a special step does not change
        self.asked_for_step = set()
        self.memory = {}
        self.seen = Counter()  # how often each rare rule came into play

    def in_order(self):
        return [(self.on_turn + i) % len(self.players) for i in self.seats]

    def opponents(self, seat):
        return [other for other in self.in_order() if other != seat]

    def hand_size(self, seat):
        return self.players[seat].hand.total()

    def holder(self, track):
        """Who has the track's metropolis."""
        corner = self.metropolises.get(track)
        return corner and self.buildings[corner].owner

    def plain_cities(self, seat):
        return [at for at in self.players[seat].cities() if at not in self.metropolises.values()]

    def points(self, seat):
        """K4"""
        player = self.players[seat]
        return (
            len(player.buildings)
            + len(player.cities())
            + player.lasting_points
            + 2 * sum(corner in player.buildings for corner in self.metropolises.values())
            + 2 * (self.longest_road == seat)
            + (self.merchant_holder == seat)
        )

    def stop_if_won(self):
        """C22"""
        if self.turn.kind in ("rolled", "paired") and self.points(self.on_turn) >= self.goal:
            raise Won

    def pay(self, seat, cards):
        self.players[seat].hand.subtract(cards)
        self.bank.update(cards)

    def receive(self, seat, cards):
        self.bank.subtract(cards)
        self.players[seat].hand.update(cards)

    def hand_over(self, giver, taker, cards):
        self.players[giver].hand.subtract(cards)
        self.players[taker].hand.update(cards)

    def put_under_deck(self, card):
        self.decks[DECK_OF[card]].returned.append(card)

    def is_empty(self, corner):
        return corner not in self.buildings and corner not in self.knights

    def blocks(self, corner, seat):
        """Whether an opponent's building or knight stands there (C10, K17)."""
        piece = self.buildings.get(corner) or self.knights.get(corner)
        return piece is not None and piece.owner != seat

    def put_building(self, corner, building):
        self.buildings[corner] = self.players[building.owner].buildings[corner] = building
        self.memory.clear()

    def put_knight(self, corner, knight):
        self.knights[corner] = self.players[knight.owner].knights[corner] = knight
        self.memory.clear()

    def lift_knight(self, corner):
        self.memory.clear()
        return self.players[self.knights.pop(corner).owner].knights.pop(corner)

    def put_way(self, seat, kind, edge):
        self.way_owners[edge] = seat
        self.players[seat].ways[edge] = kind
        if kind == "ship":
            self.turn.new_ships.add(edge)
        self.memory.clear()

    def lift_way(self, edge):
        self.memory.clear()
        return self.players[self.way_owners.pop(edge)].ways.pop(edge)


def in_any_order(seats, moves_of, settle):
    """Has each seat make one of `moves_of(seat)`, unless there is none by the time it would."""
    seats = list(seats)
    while legal := [move for seat in seats for move in moves_of(seat)]:
        seat, _, choice = yield legal
        seats.remove(seat)
        settle(seat, choice)
