"""Typed commands: who is heard, where, and what was typed while the bot was away."""

from .standin import Fault, Permission
from .talk import (
    answer_to,
    ask,
    await_online,
    await_post,
    finish_draft,
    start_game,
    take_first_choice,
    text_of,
)


def test_edits_bots_webhooks_and_notices_are_ignored(discord, start):
    start()
    ann = discord.add_user("ann")
    discord.say(discord.add_user("robot", bot=True), "!new")
    discord.say(ann, "!new", webhook_id="5")
    discord.say(ann, "!new", type=18)
    discord.edit(discord.say(ann, "hello"), "!new")
    assert "bo opens" in ask(discord, discord.add_user("bo"), "!new").content


def test_a_mention_of_the_bot_or_its_role_replaces_the_prefix(discord, start):
    start()
    ann, bo = discord.add_user("ann"), discord.add_user("bo")
    assert "ann opens" in ask(discord, ann, f"{discord.bot.mention} new").content
    assert "bo (" in ask(discord, bo, f"<@&{discord.guild.bot_role.id}> join").content


def test_the_first_line_that_is_no_quote_decides(discord, start):
    start()
    ann, bo = discord.add_user("ann"), discord.add_user("bo")
    discord.say(bo, "anyone for a game?\n!new")
    assert "ann opens" in ask(discord, ann, "> anyone for a game?\n!new\nsure").content
    joined = ask(discord, bo, f"> ann opens\n{discord.bot.mention} join\nbot\nhi all").content
    assert "bo (" in joined
    assert "computer)" in joined


def test_a_private_command_goes_to_the_senders_game(discord, start):
    start()
    ann, _, _ = start_game(discord)
    discord.say(ann, "settle 29", ann.dm)
    await_post(discord, "ann builds a settlement at 29")


def test_a_thread_is_its_own_table_with_its_channels_settings(discord, start):
    start()
    ann = discord.add_user("ann", roles=[discord.add_role("Admin", Permission.ADMINISTRATOR)])
    ask(discord, ann, "!set prefix ?")
    thread = discord.add_channel("game", parent=discord.channel)
    assert "ann opens" in ask(discord, ann, "?new").content
    assert "ann opens" in ask(discord, ann, "?new", thread).content


def test_moderators_manage_the_channel_or_have_the_named_role(discord, start):
    start("[discord]\nmoderator-role = Game Masters\n")
    master, keeper = discord.add_role("game masters"), discord.add_role("Keeper")
    discord.update_channel(discord.channel, overwrites={keeper: (Permission.MANAGE_CHANNELS, 0)})
    hall = discord.add_channel("hall")

    def may_set(roles, channel):
        user = discord.add_user("ann", roles=roles)
        return "New games here" in ask(discord, user, "!set points 12", channel).content

    assert may_set([master], hall) and may_set([keeper], discord.channel)
    assert not may_set([keeper], hall) and not may_set([], discord.channel)
    discord.slash(discord.add_user("bo", roles=[keeper]), "set", "points 13")
    await_post(discord, "points=13")
    assert (
        "oderator"
        in answer_to(discord, discord.slash(discord.add_user("cy"), "set", "points 9")).content
    )


def test_downtime_is_caught_up_on_in_pages_and_before_what_is_typed_next(discord, start):
    daemon = start()
    ann, bo, cy, di = (discord.add_user(name) for name in ("ann", "bo", "cy", "di"))
    bo.nick, cy.roles = "Bobby", [discord.add_role("Keeper", Permission.MANAGE_CHANNELS)]
    idle = discord.add_channel("idle")
    ask(discord, ann, "!new")
    daemon.kill()

    discord.say(ann, "!new", idle)
    discord.edit(discord.say(di, "hello"), "!join")
    for user in bo, cy:
        for _ in range(110):
            discord.say(ann, "chatter")
        discord.say(user, "!join")
    discord.say(cy, "!set points 12")
    stall = Fault("GET /channels/.*/messages", stall=True)
    discord.faults += [Fault(stall.pattern, 503), Fault(stall.pattern, 429), stall]
    daemon.start()
    discord.wait(lambda: not stall.times, "the first page to be asked for")
    discord.say(di, "!join")
    stall.stall = False

    await_post(discord, "ann (red), Bobby (blue), cy (white), di (")
    said = text_of(discord.channel.posts)
    assert said.count("New games here") == said.count("ann opens") == 1
    assert len(discord.calls_to(stall.pattern, 200)) == 3
    assert not idle.posts


def test_a_second_restart_answers_nothing_again(discord, start):
    daemon = start()
    ann = discord.add_user("ann")
    ask(discord, ann, "!new")
    for _ in range(120):
        discord.say(ann, "chatter")
    ask(discord, ann, "!costs", discord.add_channel("hall"))
    daemon.restart()
    daemon.wait_online("discord")
    assert "bo (" in ask(discord, discord.add_user("bo"), "!join").content
    assert len(discord.channel.posts) == 2
    assert len(discord.calls_to("GET /channels/.*/messages")) == 1  # old talk is not read again


def test_moves_typed_blind_during_downtime_are_skipped(discord, start):
    daemon = start()
    ann, _, prompt = start_game(discord)
    finish_draft(discord, prompt)
    daemon.kill()
    discord.say(ann, "!roll")
    discord.say(ann, "!end")
    daemon.start()
    await_post(discord, "ann rolls")
    await_post(discord, "so I skipped it")


def test_so_are_those_that_a_resume_replays_after_a_real_gap(discord, start):
    start()
    ann, _, prompt = start_game(discord)
    finish_draft(discord, prompt)
    with discord.gap(seconds=3.2):
        discord.say(ann, "!roll")
        discord.say(ann, "!end")
    await_post(discord, "so I skipped it")
    assert len(discord.gateway.identifies) == 1


def test_archived_threads_and_private_chats_are_caught_up_on(discord, start):
    daemon = start()
    thread, gone = discord.add_channel("game", parent=discord.channel), discord.add_channel("gone")
    ann, _, _ = start_game(discord)
    discord.say(ann, "!hand")
    discord.wait(lambda: ann.dm.posts, "a hand")
    for channel in thread, gone:
        ask(discord, discord.add_user("cy"), "!new", channel)
    assert daemon.stop() == 0

    discord.say(ann, "settle 29", ann.dm)
    discord.say(discord.add_user("di"), "!join", thread)
    discord.update_channel(thread, archived=True)
    discord.delete_channel(gone)
    daemon.start()
    await_post(discord, "ann builds a settlement at 29")
    await_post(discord, "di (", thread)
    assert daemon.log.count(gone.id) == 1


def test_a_lost_session_and_a_servers_outage_lose_no_command(discord, start):
    daemon = start()
    ask(discord, discord.add_user("ann"), "!new")
    discord.set_available(discord.guild, False)
    discord.say(discord.add_user("bo"), "!join")
    discord.set_available(discord.guild, True)
    await_post(discord, "bo (")

    discord.drop_sockets(forget_sessions=True)
    discord.say(discord.add_user("cy"), "!join")
    await_online(discord, daemon, times=3)
    await_post(discord, "cy (")
    assert len(discord.channel.posts) == 3


def test_a_server_that_stays_unavailable_holds_up_no_other(discord, start):
    discord.set_available(discord.add_guild("Dark"), False)
    start()
    assert "ann opens" in ask(discord, discord.add_user("ann"), "!new").content


def test_a_player_who_has_left_the_server_is_noticed_when_pinged(discord, start):
    daemon = start()
    ann, bo, prompt = start_game(discord)
    discord.guild.members.remove(bo)
    daemon.restart()  # or it would trust for some minutes that bo is still there
    daemon.wait_online("discord")
    discord.press(ann, take_first_choice(discord, ann, prompt).choices[0])
    await_post(discord, "bo has left")
