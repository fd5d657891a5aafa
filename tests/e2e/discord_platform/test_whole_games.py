"""Whole games through the stand-in, with trouble all the way."""

from .button_game import ButtonGame
from .button_player import is_offer
from .mirrored_game import MirroredGame
from .talk import await_post


def test_a_whole_game_by_text(discord, start, console):
    game = MirroredGame(discord, start(), console)
    game.begin()
    game.play(lambda user, command: lambda: discord.say(user, command, game.channel))

    since = len(game.channel.posts)
    discord.say(game.users["ann"], "!export", game.channel)
    game.check_record(await_post(discord, "", game.channel, since))


def test_a_whole_game_with_trades_by_buttons_and_forms(discord, start, console):
    game = ButtonGame(discord, start(), console, names=("ann", "bo", "cy", "dee"))
    ann, _, cy, _ = game.users.values()
    cy.takes_dms = False
    game.begin()
    turns = trades = 0

    def after_move(user, command):
        nonlocal turns, trades
        turns += command == "!roll"
        may_trade = "Trade" in [choice.label for choice in game.player.prompt.choices]
        if command == "!roll" and may_trade and trades < min(turns / 8, 6):
            trades += game.trade(user.name, by_counter=trades % 2)

    game.play(game.prepare, after_move)

    posts = game.channel.posts
    new_messages = len([post for post in posts if not is_offer(post)])
    print(f"{new_messages} messages and {len(posts) - new_messages} offers in {turns} turns")
    table = f"/channels/{game.channel.id}"
    for kind in f"POST {table}", f"PATCH {table}", f"/channels/(?!{game.channel.id})", "/webhooks":
        print(f"{len(discord.calls_to(kind, 200)) / turns:.1f} requests a turn for {kind}")
    game.check_events()
    assert trades >= 4 and new_messages <= 1.3 * turns
    assert [post for post in posts if post.choices] == [game.player.prompt]
    assert {m for user in game.users.values() for m in user.inbox if m.choices} <= game.orphans

    press = discord.press(ann, game.player.prompt.choice("Record"))
    record = discord.wait(
        lambda: [m for m in press.answers + posts[-1:] if "jsonl" in str(m.files)], "the record"
    )
    game.check_record(record[0])

    press = discord.press(cy, game.player.prompt.choice("My review"))
    review = discord.wait(
        lambda: [m for m in press.answers if "I weighed" in m.content], "a review"
    )
    assert review[0].ephemeral and review[0].files
    assert all(message.author.bot for message in game.channel.messages)
    assert all(message.ephemeral for message in cy.inbox)
