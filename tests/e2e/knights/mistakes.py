"""Makes up moves that are illegal, most of them only just."""

from . import notation, routes
from .state import DECK_OF, DECKS, KINDS, TRACKS, Pick


class Mistakes:
    def __init__(self, referee, chance, random):
        self.referee, self.game = referee, referee.game
        self.chance, self.random = chance, random

    def make(self):
        """An illegal move, with its chance."""
        while True:
            move = self._guess()
            if not self.referee.allows(move):
                return self.chance.added_to(move)
            if impossible := self._with_impossible_chance(move):
                return impossible

    def _guess(self):
        """A legal move with one value changed, a card in hand played anyhow, or any move at all."""
        game, choose = self.game, self.random.choice
        seat, name, *values = choose(self.referee.legal or [(game.on_turn, "end")])
        style = choose(["changed", "changed", "card", "any", "other seat"])
        if style == "card":
            name = choose(game.players[seat].progress or [name])
        elif style == "any":
            name = choose(list(notation.KEYS))
        sorts = list(notation.KEYS[name].values())
        if style in ("card", "any") or name == "trade":
            values = [self._value(seat, sort) for sort in sorts]
        elif values and isinstance(pick := values[0], Pick):
            count = pick.count + choose([-1, 0, 1])
            values = [tuple(self.random.choices([*pick.pool, choose(KINDS)], k=count))]
        elif values and style == "changed":
            index = self.random.randrange(len(values))
            values[index] = self._value(seat, sorts[index])
        return choose(game.seats) if style == "other seat" else seat, name, *values

    def _value(self, seat, sort):
        game, choose = self.game, self.random.choice
        if sort in ("corner", "edge"):
            near = list(routes.network(game, seat)) or list(game.board.land_corners)
            corner = choose(choose([near, list(game.knights | game.buildings) or near]))
            return corner if sort == "corner" else choose(game.board.edges_at[corner])
        if sort == "cards":
            return (choose(KINDS),) * self.random.randint(1, 4)
        pools = {
            "hex": list(game.board.terrain),
            "seat": game.seats,
            "card": list(DECK_OF),
            "track": list(TRACKS),
            "kind": KINDS,
            "strength": [1, 2, 3],
            "dice": [(3, 4), (6, 2), (0, 5), (1, 7)],
        }
        return choose(pools[sort])

    def _with_impossible_chance(self, move):
        """A draw of a card that cannot be on top, or a theft of one that the victim lacks."""
        match move:
            case _, "draw", track:
                tops = self.game.decks[track].possible_tops()
                wrong = [card for card in DECKS[track] if card not in tops]
            case _, "robber" | "pirate", _, int(victim):
                wrong = [kind for kind in KINDS if not self.game.players[victim].hand[kind]]
            case _:
                wrong = []
        return wrong and (*move, self.random.choice(wrong))
