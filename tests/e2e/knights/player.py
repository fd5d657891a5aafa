"""Chooses the moves of all seats: greedy enough to win, and random enough to try everything."""

from collections import Counter

from . import building, progress, routes
from .state import TRACKS, Pick

WEIGHTS = {
    "city": 300,
    "settle": 300,
    "improve": 100,
    "bank": 30,
    "trade": 4,
    "road": 1,
    "ship": 1,
    "knight": 5,
    "activate": 8,
    "promote": 5,
    "wall": 1,
    "move-knight": 0.5,
    "move-ship": 0.4,
    "chase": 3,
    "special": 0.15,
    "pass": 1,
    "end": 1,
}
OTHER_WEIGHT = 5


class Player:
    def __init__(self, game, random):
        self.game, self.random = game, random
        # Games differ: some seats neglect their knights, build roads for their own sake, or hoard
        # progress cards.
        self.tastes = [self._taste() for _ in game.seats]

    def _taste(self):
        choose = self.random.choice
        return {
            **dict.fromkeys(["knight", "activate", "promote"], choose([0.05, 1, 1, 4])),
            **dict.fromkeys(["road", "ship"], choose([1, 1, 10])),
            **dict.fromkeys(progress.CARDS, choose([0.02, 1, 1])),
            "city": choose([0.01, 1, 1, 1]),
        }

    def choose(self, legal):
        """Picks a name by weight, and then one of the moves of that name."""
        groups = {}
        for move in legal:
            groups.setdefault(move[:2], []).append(move)
        weights = [self._weight(moves) for moves in groups.values()]
        while True:
            (moves,) = self.random.choices(list(groups.values()), weights)
            if move := self._one_of(moves):
                return move

    def _weight(self, moves):
        seat, name = moves[0][:2]
        weight = WEIGHTS.get(name, OTHER_WEIGHT) * self.tastes[seat].get(name, 1)
        if name in ("road", "ship") and not building.settlement_sites(self.game, seat):
            return 20 * weight
        if name == "move-knight" and any(move[3] in self.game.knights for move in moves):
            return 50 * weight
        return weight

    def _one_of(self, moves):
        """A move, or None if the seat has no use for any of them."""
        seat, name = moves[0][:2]
        if name == "bank":
            return self._bank_trade(seat, moves)
        if name == "trade":
            return self._deal(seat)
        if isinstance(pick := moves[0][-1], Pick):
            return seat, name, tuple(self.random.sample(pick.pool, pick.count))
        return max(self.random.choices(moves, k=6), key=self._merit)

    def _merit(self, move):
        game = self.game
        match move:
            case _, "settle", corner:
                return sum(6 - abs(7 - game.numbers[at]) for at in corner if at in game.numbers)
            case seat, "road" | "ship", edge:
                ends = [at for at in game.board.ends[edge] if at not in routes.network(game, seat)]
                if not ends:  # It closes a ring or joins two lines.
                    return 1
                return building.has_room_for_building(game, ends[0])
            case seat, "knight", corner, _:
                return any(corner in routes.network(game, s) for s in game.opponents(seat))
            case _, "move-knight", _, target:
                return target in game.knights
        return 0

    def _goal(self, seat):
        """The cards that the seat lacks for its nearest purchase, and those that it can spare."""
        game, hand = self.game, self.game.players[seat].hand
        names = [name for name in ("settle", "city") if building.SITES[name](game, seat)]
        if "settle" not in names:
            names += [way for way in game.way_kinds if building.way_sites(game, seat, way)]
        prices = [building.PRICES[name] for name in names or ["knight"]]
        if game.plain_cities(seat):
            levels = game.players[seat].levels
            prices += [building.level_price(game, seat, t) for t in TRACKS if 2 <= levels[t] < 5]
        price = min(map(Counter, prices), key=lambda price: (price - hand).total() / price.total())
        return price - hand, hand - price

    def _bank_trade(self, seat, lots):
        lacking, spare = self._goal(seat)
        useful = [lot for lot in lots if lacking[lot[3][0]] and spare[lot[2][0]] >= len(lot[2])]
        if not useful:
            return None
        first, second = self.random.choices(useful, k=2)
        if first[2] != second[2] and first[3] != second[3]:
            return seat, "bank", first[2] + second[2], first[3] + second[3]
        return first

    def _deal(self, seat):
        lacking, spare = self._goal(seat)
        partner = self.random.choice(self.game.opponents(seat))
        get = tuple((lacking & self.game.players[partner].hand).elements())
        if not get or not spare:
            return None
        is_gift = self.game.options.get("gifts") == "on" and self.random.random() < 0.3
        return seat, "trade", partner, () if is_gift else (self.random.choice(list(spare)),), get
