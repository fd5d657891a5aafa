"""Several games in one channel."""

from .standin import Fault
from .standin.world import Permission
from .talk import ask, await_post, start_game


def await_thread(discord):
    return discord.wait(
        lambda: next((c for c in discord.guild.channels if c.parent is discord.channel), None),
        "a thread",
    )


def test_a_second_game_gets_one_thread_even_across_a_crash(discord, start):
    discord.guild.bot_role.permissions = Permission.CREATE_PUBLIC_THREADS
    daemon = start()
    start_game(discord)
    cy, dee = discord.add_user("cy"), discord.add_user("dee")
    discord.faults.append(fault := Fault("POST /channels/.*/threads", afterwards=True, stall=True))
    notice = ask(discord, cy, "!new")
    thread = await_thread(discord)
    daemon.restart()
    fault.stall = False
    daemon.wait_online("discord")

    lobby = await_post(discord, "Seated: cy", thread)
    discord.press(dee, lobby.choice("Join"))
    discord.wait(lambda: "dee" in thread.posts[-1].words, "the second seat")
    assert thread.name == "Game 2: classic Catan with cy"
    assert discord.channel.posts[-1] is notice and notice.id == thread.id
    discord.wait(lambda: thread.members == [cy], "the opener to be added")


def test_with_the_old_permissions_a_busy_channel_refuses_as_before(discord, start):
    start()
    start_game(discord)
    assert "A game is running here" in ask(discord, discord.add_user("cy"), "!new").words
