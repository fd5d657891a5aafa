"""Adds the dice, draws and thefts to a move."""

from itertools import product

from . import robber
from .state import DECKS, TRACKS

EVENTS = [*TRACKS, "ship", "ship", "ship"]
DICE = list(product(range(1, 7), repeat=2))


class Chance:
    def __init__(self, game, random):
        self.game, self.random = game, random
        self.dice_left = list(DICE)

    def added_to(self, move):
        """The move with an outcome that is possible, if the move is."""
        game, choose = self.game, self.random.choice
        match move:
            case _, "roll":
                return *move, choose(self.dice_left), choose(EVENTS)
            case _, "alchemist", _:
                return *move, choose(EVENTS)
            case _, "draw", track:
                return *move, choose(game.decks[track].possible_tops() or list(DECKS[track]))
            case _, "robber" | "pirate", _, victim:
                return *move, self._card_of(victim)
            case seat, "bishop", at:
                victims = robber.neighbours(game, seat, "robber", at)
                stolen = [self._card_of(s) if s in victims else None for s in game.seats]
                while stolen and stolen[-1] is None:
                    stolen.pop()
                return *move, stolen
        return move

    def note(self, move):
        """With `dice=deck`, a roll uses up its card."""
        if move[1] == "roll" and self.game.options.get("dice") == "deck":
            self.dice_left.remove(move[2])
            if len(self.dice_left) == 5:
                self.dice_left = list(DICE)

    def _card_of(self, seat):
        cards = () if seat is None else self.game.players[seat].cards()
        return self.random.choice(cards) if cards else None
