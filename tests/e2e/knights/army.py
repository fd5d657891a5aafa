"""What knights do in their owner's turn: K18 to K21."""

from . import robber, routes


def chased_from(game, corner):
    """Which of the robber and the pirate a knight on that corner could chase (K21, K44)."""
    return [p for p in ("robber", "pirate") if game.attacked and getattr(game, p) in corner]


def actions(game, seat):
    moves = []
    for at, knight in game.players[seat].knights.items():
        if not knight.active or knight.just_activated:
            continue
        for target in routes.reach(game, seat, at):
            rival = game.knights.get(target)
            weaker = rival and rival.owner != seat and rival.strength < knight.strength
            if weaker or game.is_empty(target):
                moves.append((seat, "move-knight", at, target))
        if chased_from(game, at):
            moves.append((seat, "chase", at))
    return moves


def retreat(game, knight, corner):
    """K20, for a knight that has been lifted from `corner`."""
    refuges = [at for at in routes.reach(game, knight.owner, corner) if game.is_empty(at)]
    if refuges:
        move = yield [(knight.owner, "retreat", at) for at in refuges]
        game.put_knight(move[2], knight)
    else:
        game.seen["a knight with no retreat"] += 1


def move_knight(game, _seat, source, target):
    knight = game.lift_knight(source)
    knight.active = False
    displaced = game.lift_knight(target) if target in game.knights else None
    game.put_knight(target, knight)
    game.seen["a knight at sea"] += target not in game.board.land_corners
    if displaced:
        game.seen["a displacement"] += 1
        yield from retreat(game, displaced, target)


def chase(game, seat, corner):
    game.knights[corner].active = False
    yield from robber.move_and_steal(game, seat, chased_from(game, corner))
