"""The buttons and menus of Inca and Armed, until each of a few kinds of move has been made."""

from .button_game import ButtonGame


def press(game, user, command):
    game.prepare(user, command)()
    game.await_channel()


def press_until(game, *verbs):
    unmade = set(verbs)
    for user, command in game.moves():
        press(game, user, command)
        unmade.discard(command.removeprefix("!").split()[0])
        if not unmade:
            break
    assert not unmade


def test_inca_is_played_by_buttons_up_to_a_swap_and_a_new_tribe(discord, start, console):
    game = ButtonGame(discord, start(), console)
    game.begin("inca priests=on")
    press_until(game, "swap", "priest")


def test_armed_is_played_by_buttons_up_to_a_battle_and_a_capture(discord, start, console):
    game = ButtonGame(discord, start(), console, names=("ann", "bo"))
    game.begin("armed")
    for name, user in game.users.items():
        game.rehearse(name, "!arrange auto")
        press(game, user, "arrange auto")
    press_until(game, "recruit", "move", "fire", "retreat", "capture")
