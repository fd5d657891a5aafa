"""The second referee as a whole: it knows the legal moves, takes one, and tells the state."""

from collections import Counter

from . import routes, trading, turns
from .state import Game, Pick, Won


class Referee:
    def __init__(self, header):
        self.game = Game(header)
        self.winner = None
        self._course = turns.whole_game(self.game)
        self.awaited = next(self._course)

    @property
    def legal(self):
        return self.awaited and self.awaited + turns.requests_for_steps(self.game)

    def allows(self, move):
        """Whether the move, which comes without its chance, is legal."""
        seat, name, *values = move
        alike = [legal for legal in self.legal if legal[:2] == (seat, name)]
        if not alike:
            return False
        if name == "bank":
            return trading.is_fair_at_bank(self.game, seat, *values)
        if name == "trade":
            return trading.is_fair_deal(self.game, seat, *values)
        if isinstance(pick := alike[0][-1], Pick):
            return len(values[0]) == pick.count and Counter(values[0]) <= Counter(pick.pool)
        return move in alike

    def play(self, move):
        """Takes a legal move, with its chance."""
        if move[1] == "special":
            self.game.asked_for_step.add(move[0])
            return
        try:
            self.awaited = self._course.send(move)
        except Won:
            self.winner, self.awaited = self.game.on_turn, []

    def state(self):
        """What `settlerd referee` should answer, but for `legal`."""
        game = self.game
        return {
            "turn": game.on_turn,
            "winner": self.winner,
            "robber": game.robber and list(game.robber),
            "pirate": game.pirate and list(game.pirate),
            "hands": [{kind: n for kind, n in player.hand.items() if n} for player in game.players],
            "points": [game.points(seat) for seat in game.seats],
            "road_lengths": routes.road_lengths(game),
            "longest_road": game.longest_road,
            "largest_army": None,
        }
