"""What the bot posts, and what it does when Discord will not take it."""

import time

import pytest

from .standin import Fault, Permission
from .talk import answer_to, ask, await_post, start_game, text_of

POSTING = "POST /channels/.*/messages"


def test_the_board_is_an_upload_with_alt_text_and_only_the_player_is_pinged(discord, start):
    start()
    ann, _, prompt = start_game(discord)
    (picture,) = prompt.files
    assert (picture.media_type, picture.data[:4]) == ("image/png", b"\x89PNG")
    assert picture.alt
    assert [post.pings for post in discord.channel.posts] == [[], [], [ann.id]]


def test_names_stay_text(discord, start):
    start()
    victim = discord.add_user("victim")
    ask(discord, discord.add_user("@everyone **x**"), "!new")
    ask(discord, discord.add_user(victim.mention), "!join")
    post = ask(discord, discord.add_user("bo", nick="https://a.io\n# b"), "!join")
    assert not post.pings
    assert "everyone \\*\\*x\\*\\*" in post.content and "https\\:\\/\\/a\\.io" in post.content
    for live in "@everyone", victim.mention, "\n#":
        assert live not in post.content


def test_a_refused_picture_gives_way_to_words_split_at_the_limit(discord, start):
    start()
    ann, _, _ = start_game(discord)
    discord.faults.append(Fault(POSTING, 413, 40005))
    assert "robber" in ask(discord, ann, "!board").content.lower()

    since = len(discord.channel.posts)
    discord.say(ann, "!where settle; board text; help; rules; costs")
    discord.wait(lambda: len(text_of(discord.channel.posts[since:])) > 2000, "a long answer")
    assert len(discord.channel.posts) - since > 1


def test_where_a_server_limits_uploads_the_words_go_alone(discord, start):
    start()
    ann, _, _ = start_game(discord)
    discord.faults.append(Fault(POSTING, 403, 400001))
    post = ask(discord, ann, "!board")
    assert "robber" in post.content.lower() and not post.files


@pytest.mark.parametrize("refusal", [{"html": True}, {"code": 40333}], ids=str)
def test_a_refusal_by_the_firewall_passes(discord, start, refusal):
    discord.faults += [Fault(path, 403, **refusal) for path in ("/gateway", POSTING, "/webhooks")]
    daemon, ann = start(), discord.add_user("ann")
    assert "ann opens" in ask(discord, ann, "!new").content
    assert answer_to(discord, discord.slash(ann, "hand")).ephemeral
    assert len(discord.calls_to("", 403)) == 3 and "table waits" not in daemon.log


def test_a_post_that_is_called_invalid_goes_again_without_its_buttons(discord, start):
    daemon = start()
    errors = {"components": {"_errors": [{"code": "COMPONENT_LAYOUT_WIDTH_EXCEEDED"}]}}
    discord.faults.append(Fault(POSTING, 400, 50035, errors))
    post = ask(discord, discord.add_user("ann"), "!new")
    assert "ann opens" in post.content and not post.choices
    assert "code 50035" in daemon.log and "COMPONENT_LAYOUT_WIDTH_EXCEEDED" in daemon.log


def test_without_attach_files_no_upload_is_tried(discord, start):
    discord.channel.overwrites[discord.bot] = (0, Permission.ATTACH_FILES)
    start()
    ann = discord.add_user("ann")
    for command in "!new", "!bot", "!start":
        discord.say(ann, command)
    await_post(discord, "place a settlement")
    assert not [call for call in discord.calls if call.files or call.status == 403]


def test_it_keeps_within_a_bucket_and_other_channels_go_on(discord, start):
    discord.limits.per_bucket, discord.limits.bucket_seconds = 2, 2
    start()
    ann, bo, cy = (discord.add_user(name) for name in ("ann", "bo", "cy"))
    ask(discord, ann, "!new")
    ask(discord, bo, "!join")
    discord.say(cy, "!join")
    ask(discord, ann, "!new", discord.add_channel("hall"))
    await_post(discord, "cy (")
    assert not discord.calls_to("", 429)


def test_a_limited_channel_holds_up_no_other(discord, start):
    start()
    discord.faults.append(Fault(f"POST /channels/{discord.channel.id}", 429, retry_after=600))
    ann = discord.add_user("ann")
    discord.say(ann, "!new")
    discord.wait(lambda: discord.calls_to(POSTING, 429), "a refusal")
    discord.say(ann, "!status")
    ask(discord, ann, "!new", discord.add_channel("hall"))
    assert len(discord.calls_to(f"POST /channels/{discord.channel.id}")) == 1


@pytest.mark.parametrize("kind", ["everywhere", "html"])
def test_the_global_limit_holds_up_every_channel(discord, start, kind):
    start()
    discord.faults.append(Fault(POSTING, 429, retry_after=1, **{kind: True}))
    ann, hall = discord.add_user("ann"), discord.add_channel("hall")
    discord.say(ann, "!new")
    (refused,) = discord.wait(lambda: discord.calls_to(POSTING, 429), "a refusal")
    ask(discord, ann, "!new", hall)
    await_post(discord, "ann")
    assert all(call.at - refused.at > 0.9 for call in discord.calls_to(POSTING, 200))


def test_many_tables_at_once_are_paced(discord, start):
    start()
    channels = [discord.add_channel("den") for _ in range(100)]
    with discord.gap():
        for channel in channels:
            discord.say(discord.add_user("ann"), "!new", channel)
        began = time.monotonic()
    discord.wait(lambda: all(channel.posts for channel in channels), "every answer")
    calls = discord.calls_to(POSTING, 200)
    assert len(calls) == 100 and calls[-1].at - began > 2  # 45, 45 and 10


def test_a_post_is_sent_again_under_its_nonce_and_appears_once(discord, start):
    start()
    discord.faults += [Fault(POSTING, 502, html=True), Fault(POSTING, 500, afterwards=True)]
    ann = discord.add_user("ann")
    discord.say(ann, "!new")
    discord.wait(lambda: discord.calls_to(POSTING, 200), "a delivery")
    assert len({call.body["nonce"] for call in discord.calls_to(POSTING)}) == 1
    assert len(discord.calls_to(POSTING)) == 3 and len(discord.channel.posts) == 1


def test_a_rejected_post_does_not_block_the_next(discord, start):
    start()
    discord.faults.append(Fault(POSTING, 400, 200000))
    discord.say(discord.add_user("ann"), "!new")
    discord.wait(lambda: discord.calls_to(POSTING, 400), "a rejection")
    assert "ann opens" not in ask(discord, discord.add_user("bo"), "!join").content


def test_a_wrong_token_is_tried_once(discord, start):
    daemon = start(online=False, DISCORD_TOKEN="not.the.token")
    assert daemon.wait() == 78
    assert "Reset Token" in daemon.log and "not.the.token" not in daemon.log
    assert len(discord.calls) == 1


def test_a_token_that_is_reset_in_mid_game_ends_it(discord, start):
    daemon = start()
    discord.faults.append(Fault(POSTING, 401, times=100))
    discord.say(discord.add_user("ann"), "!new")
    assert daemon.wait() == 78
    assert len(discord.calls_to(POSTING)) == 1

    discord.faults.clear()
    daemon.start()
    await_post(discord, "ann opens")


def test_an_api_that_is_not_discords_ends_it(discord, start):
    discord.faults.append(Fault("GET /gateway", 404, html=True))
    daemon = start(online=False)
    assert daemon.wait() == 78
    assert "check the api setting" in daemon.log


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003), (400, 50083)])
def test_a_refusing_channel_alone_is_paused_and_logged_once(discord, start, status, code):
    daemon = start()
    fault = Fault(f"POST /channels/{discord.channel.id}", status, code, times=100)
    discord.faults.append(fault)
    ann = discord.add_user("ann")
    discord.say(ann, "!new")
    daemon.wait_for_log(discord.channel.id)
    ask(discord, ann, "!new", discord.add_channel("hall"))
    assert len(discord.calls_to(fault.pattern)) == 1
    assert daemon.log.count(discord.channel.id) == 1

    fault.times = 0
    discord.update_channel(discord.channel)
    await_post(discord, "ann opens")


def test_a_lost_permission_pauses_the_table_until_it_is_back(discord, start):
    daemon = start()
    ann = discord.add_user("ann")
    ask(discord, ann, "!new")
    discord.update_channel(discord.channel, overwrites={discord.bot: (0, Permission.SEND_MESSAGES)})
    daemon.wait_for_log(discord.channel.id)
    for name in "bo", "cy":
        discord.say(discord.add_user(name), "!join")
        ask(discord, ann, "!costs", discord.add_channel("hall"))
    discord.update_channel(discord.channel, overwrites={})
    await_post(discord, "cy (")
    assert not discord.calls_to("", 403)
    assert daemon.log.count(discord.channel.id) == 1


def test_a_post_that_is_confirmed_after_the_loss_does_not_hide_it(discord, start):
    daemon = start()
    ann, hall = discord.add_user("ann"), discord.add_channel("hall")
    unconfirmed = Fault(POSTING, afterwards=True, stall=True)
    discord.faults.append(unconfirmed)
    ask(discord, ann, "!new")
    discord.say(discord.add_user("bo"), "!join")
    discord.update_channel(discord.channel, overwrites={discord.bot: (0, Permission.SEND_MESSAGES)})
    daemon.wait_for_log(discord.channel.id)
    unconfirmed.stall = False
    discord.wait(lambda: discord.calls_to(POSTING, 200), "the confirmation")
    ask(discord, ann, "!costs", hall)
    discord.update_channel(discord.channel, overwrites={})
    await_post(discord, "bo (")
    assert daemon.log.count(discord.channel.id) == 1


def test_a_locked_thread_and_a_deleted_channel_pause_their_tables(discord, start):
    daemon = start()
    ann = discord.add_user("ann")
    hall = discord.add_channel("hall")
    threads = [discord.add_channel("game", parent=parent) for parent in (discord.channel, hall)]
    for channel in hall, *threads:
        ask(discord, ann, "!new", channel)
    discord.update_channel(threads[0], archived=True, locked=True)
    discord.delete_channel(hall)
    assert "ann" in ask(discord, ann, "!new").content
    assert [daemon.log.count(channel.id) for channel in (hall, *threads)] == [1, 1, 1]


def test_closed_direct_messages_are_explained_in_the_channel(discord, start):
    start()
    ann, _, _ = start_game(discord)
    ann.takes_dms = False
    discord.say(ann, "!hand")
    assert await_post(discord, "`/hand`").pings == [ann.id]
    assert "Your hand" not in text_of(discord.channel.posts)

    ann.takes_dms = True
    discord.say(ann, "!hand")
    discord.wait(lambda: ann.dm.posts, "the hand")
    assert len(discord.calls_to("POST /users/@me/channels")) == 1


def test_a_direct_message_that_cannot_be_opened_is_explained_too(discord, start):
    start()
    ann, _, _ = start_game(discord)
    discord.faults.append(Fault("POST /users/@me/channels", 400, 50033))
    discord.say(ann, "!hand")
    assert await_post(discord, "`/hand`").pings == [ann.id]
