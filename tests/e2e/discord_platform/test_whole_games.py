"""Whole games through the stand-in, with trouble all the way."""

from .button_player import ButtonPlayer
from .mirrored_game import MirroredGame
from .talk import await_post


def test_a_whole_game_by_text(discord, start, console):
    game = MirroredGame(discord, start(), console)
    game.begin()
    game.play(lambda user, command: lambda: discord.say(user, command, game.channel))

    since = len(game.channel.posts)
    discord.say(game.users["ann"], "!export", game.channel)
    game.check_record(await_post(discord, "", game.channel, since))


def test_a_whole_game_by_buttons_and_menus(discord, start, console):
    game = MirroredGame(discord, start(), console)
    presser = ButtonPlayer(discord, game.channel)
    ann, bo, cy = game.users.values()
    cy.takes_dms = False
    game.rehearse("ann", "!new")
    discord.slash(ann, "new", channel=game.channel)
    game.await_channel()
    for user, label in (bo, "join"), (cy, "join"), (ann, "start"):
        game.rehearse(user.name, f"!{label}")
        discord.press(user, presser.prompt.choice(label))
        game.await_channel()

    def prepare(user, command):
        choice = presser.find(user, command.removeprefix("!"))
        return lambda: discord.press(user, choice)

    game.play(prepare)

    press = discord.press(ann, presser.prompt.choice("Record"))
    record = discord.wait(
        lambda: [m for m in press.answers + game.channel.posts[-1:] if "jsonl" in str(m.files)],
        "the record",
    )
    game.check_record(record[0])
    assert all(message.author.bot for message in game.channel.messages)
    assert all(message.ephemeral for message in cy.inbox)
