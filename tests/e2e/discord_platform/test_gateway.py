"""The connection to the gateway: logging in, staying there, and coming back."""

import json
import signal
import time
from itertools import pairwise

import pytest

from .standin import Discord, Fault
from .standin.gateway import HEARTBEAT, INVALID_SESSION, MESSAGE_CONTENT, RECONNECT, RESUME
from .talk import answer_to, ask, await_online, await_post, end_back_off

EX_CONFIG = 78  # the status that the service manager does not retry


def test_it_identifies_prints_its_invite_link_and_says_goodbye(discord, start):
    daemon = start()
    (identify,) = discord.gateway.identifies
    assert identify["intents"] == 1 << 0 | 1 << 9 | 1 << 12 | MESSAGE_CONTENT
    permissions = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 35 | 1 << 38
    assert (
        f"https://discord.com/oauth2/authorize?client_id={discord.application}"
        f"&scope=bot+applications.commands&permissions={permissions}"
    ) in daemon.log
    with open(f"/proc/{daemon.process.pid}/cmdline") as listed:
        assert discord.token not in listed.read()

    assert daemon.stop() == 0
    discord.wait(lambda: not discord.gateway.open_connections, "the connection to end")
    assert discord.gateway.connections[0].goodbye == 1000


def test_it_beats_when_asked_with_the_last_sequence_number(discord, start):
    start()
    (connection,) = discord.gateway.connections
    discord.send_op(HEARTBEAT)
    last = len(connection.session.events)
    discord.wait(lambda: last in connection.sent(HEARTBEAT), "a heartbeat")


def test_the_first_heartbeats_are_spread_over_the_interval(discord, start):
    discord.gateway.shards = discord.limits.max_concurrency = 64
    discord.limits.heartbeat_seconds = 2 * 60
    start()
    connections = discord.gateway.connections

    def beaten():
        return [connection for connection in connections if connection.sent(HEARTBEAT)]

    first = discord.wait(beaten, "a heartbeat")[0]
    assert time.monotonic() - first.asked_at < discord.limits.heartbeat_seconds
    ask(discord, discord.add_user("ann"), "!new")  # so that beats of the same moment are in
    assert len(beaten()) < len(connections) - 1


def test_a_missing_acknowledgement_leads_to_a_resume(discord, start):
    daemon = start()
    usual, discord.limits.heartbeat_seconds = discord.limits.heartbeat_seconds, 0.6
    discord.drop_sockets()

    def fall_silent():
        connection = discord.gateway.connections[-1]
        if not connection.open or len(connection.sent(HEARTBEAT)) < 2:
            return None
        connection.zombie, discord.limits.heartbeat_seconds = True, usual
        return connection

    zombie = discord.wait(fall_silent, "heartbeats")
    discord.say(discord.add_user("ann"), "!new")
    await_post(discord, "ann")
    assert "a heartbeat was not acknowledged" in daemon.log
    discord.wait(lambda: not zombie.open, "the dead connection to be closed")
    assert zombie.goodbye == 4000
    assert len(discord.gateway.identifies) == 1


def test_it_resumes_after_every_kind_of_loss_that_allows_it(discord, start):
    start()
    losses = [
        discord.drop_sockets,
        lambda: discord.drop_sockets(4000),
        lambda: discord.drop_sockets(1001),
        lambda: discord.send_op(RECONNECT),
        lambda: discord.send_op(INVALID_SESSION, True),
    ]
    for number, lose in enumerate(losses):
        channel, before = discord.add_channel("den"), len(discord.gateway.connections)
        lose()
        discord.say(discord.add_user(f"player{number}"), "!new", channel)
        await_post(discord, f"player{number}", channel)
        assert discord.gateway.connections[before].sent(RESUME)
        end_back_off(discord)
    assert len(discord.gateway.identifies) == 1


def lose_to_invalid_session(discord):
    discord.send_op(INVALID_SESSION, False)


def lose_to_timeout(discord):
    discord.drop_sockets(4009, forget_sessions=True)


def lose_the_resume_address(discord):
    discord.gateway.accepting_resumes = False
    discord.drop_sockets()


@pytest.mark.parametrize(
    "lose", [lose_to_invalid_session, lose_to_timeout, lose_the_resume_address]
)
def test_it_starts_a_new_session_when_it_cannot_resume(discord, start, lose):
    discord.limits.identify_seconds = 5
    daemon = start()
    lose(discord)
    await_online(discord, daemon, times=2)
    assert "ann" in ask(discord, discord.add_user("ann"), "!new").content
    assert len(discord.gateway.identifies) == 2  # so it waited its turn
    assert len(discord.calls_to("PUT /applications")) == 1


def test_it_backs_off_while_discord_is_down(discord, start):
    discord.faults.append(Fault("GET /gateway/bot", 502))
    discord.gateway.accepting = False
    daemon = start(online=False)
    discord.wait(lambda: len(discord.gateway.turned_away) >= 3, "three tries")
    discord.gateway.accepting = True
    daemon.wait_online("discord")
    first, second = (b - a for a, b in pairwise(discord.gateway.turned_away[:3]))
    assert first >= 0.2 and second >= 0.45
    assert "HTTP status 503" in daemon.log


def test_a_login_that_gets_no_answer_is_tried_again(discord, start):
    discord.limits.heartbeat_seconds = 1
    discord.gateway.ignored_logins = 1
    daemon = start()
    assert "no READY came" in daemon.log
    discord.gateway.ignored_logins = 1
    discord.drop_sockets()
    daemon.wait_for_log("no RESUMED came")
    assert "ann" in ask(discord, discord.add_user("ann"), "!new").content


def test_a_close_code_counts_even_if_a_reset_follows_it(discord, start):
    daemon = start()
    (connection,) = discord.gateway.connections
    daemon.process.send_signal(signal.SIGSTOP)  # so that both have come when it next looks
    closed = discord.look(lambda: connection.reset(4004))
    discord.wait(lambda: closed.fileno() < 0, "the reset")
    daemon.process.send_signal(signal.SIGCONT)
    assert daemon.wait() == EX_CONFIG


def test_a_handshake_with_many_headers_is_accepted(discord, start):
    discord.gateway.extra_headers = [("Set-Cookie", f"c{i}=" + "x" * 1000) for i in range(20)]
    start()
    assert len(discord.gateway.connections) == 1


def test_fragmented_huge_and_senseless_frames_are_survived(discord, start):
    for number in range(400):
        discord.add_channel(f"🎲 {number} " + "é" * 90)
    discord.gateway.fragment_size = 4099  # so that fragments end inside characters
    start()
    for nonsense in " ", "{", "[]", '{"op":99}', '{"op":0,"t":"MESSAGE_CREATE","d":7}':
        discord.send_raw(nonsense)
    discord.gateway.fragment_size = None
    discord.send_raw(json.dumps({"op": 0, "t": "UNHEARD_OF", "d": "x" * 8_000_000}))
    ann = discord.add_user("ann")
    discord.say(ann, "!new", embeds=[{"title": "\0 \ud83d " + "x" * 300_000}])
    await_post(discord, "ann")
    discord.gateway.fragment_size = 3
    assert ask(discord, ann, "!help")
    assert len(discord.gateway.connections) == 1


def test_it_runs_the_shards_that_discord_asks_for_in_their_turns(discord, start):
    discord.gateway.shards = 3
    discord.limits.max_concurrency = 2
    discord.limits.identify_seconds = 5
    channels = [discord.add_channel("den", discord.add_guild("Club", shard)) for shard in range(3)]
    start()
    shards = [identify["shard"] for identify in discord.gateway.identifies]
    assert sorted(shards[:2]) == [[0, 3], [1, 3]] and shards[2:] == [[2, 3]]
    ann = discord.add_user("ann")
    for channel in channels:
        assert "ann" in ask(discord, ann, "!new", channel).content


def test_while_one_shard_is_down_the_others_commands_wait_and_keep_their_order(discord, start):
    discord.gateway.shards = discord.limits.max_concurrency = 2
    channel = discord.add_channel("den", discord.add_guild("Club", shard=1))
    daemon, ann = start(), discord.add_user("ann")
    ask(discord, ann, "!new", channel)
    discord.gateway.holding_resumes = True
    private_chats = next(session for session in discord.gateway.sessions if session.serves(None))
    discord.look(private_chats.connection.close)
    daemon.wait_for_log("discord is offline")
    discord.say(ann, "bot", ann.dm)
    discord.say(ann, "!start", channel)
    discord.gateway.holding_resumes = False
    await_post(discord, "The game begins", channel)


@pytest.mark.parametrize("resumes", [True, False])
def test_a_shard_that_stays_down_holds_up_only_its_own_servers(discord, start, resumes):
    discord.gateway.shards = discord.limits.max_concurrency = 2
    cut_off = discord.add_channel("den", discord.add_guild("Club", shard=1))
    daemon, ann, bo = start(), discord.add_user("ann"), discord.add_user("bo")
    ask(discord, ann, "!new", cut_off)
    discord.gateway.holding_resumes = True
    session = next(each for each in discord.gateway.sessions if each.serves(cut_off.guild))
    discord.look(session.connection.close)
    daemon.wait_for_log("discord is offline")
    discord.say(bo, "!join", cut_off)
    assert "ann opens" in ask(discord, ann, "!new").content
    assert f"{cut_off.id} any more, so its table waits" in daemon.log

    if not resumes:
        discord.look(lambda: discord.gateway.sessions.remove(session))
    discord.gateway.holding_resumes = False
    await_post(discord, "bo (", cut_off)
    assert "bo (" in ask(discord, bo, "!join").content


def test_a_shard_that_does_not_start_holds_up_only_its_own_servers(discord, start):
    discord.gateway.shards = discord.limits.max_concurrency = 2
    cut_off = discord.add_channel("den", discord.add_guild("Club", shard=1))
    daemon, ann, bo = start(), discord.add_user("ann"), discord.add_user("bo")
    ask(discord, ann, "!new", cut_off)
    daemon.kill()
    discord.gateway.failing_shards = {1}
    discord.say(bo, "!join", cut_off)
    daemon.start()
    daemon.wait_online("discord")
    assert "ann opens" in ask(discord, ann, "!new").content
    assert f"{cut_off.id} any more, so its table waits" in daemon.log
    assert "bo (" not in cut_off.posts[-1].content

    discord.gateway.failing_shards = set()
    await_post(discord, "bo (", cut_off)


def test_a_bot_that_has_outgrown_its_shards_takes_more(discord, start):
    daemon = start()
    discord.gateway.shards = discord.limits.max_concurrency = 2
    discord.drop_sockets(4011, forget_sessions=True)
    await_online(discord, daemon, times=2)
    assert sorted(session.shard for session in discord.gateway.sessions) == [(0, 2), (1, 2)]


def test_it_waits_rather_than_use_up_the_session_starts(discord, start):
    discord.gateway.starts.take(1000, 24 * 60 * 60)
    discord.gateway.starts.used = 999
    daemon = start(online=False)
    daemon.wait_for_log("session starts are used up")
    assert daemon.stop() == 0
    assert not discord.gateway.connections


def test_it_starts_once_there_are_session_starts_again(discord, start):
    discord.limits.session_starts = 5
    discord.gateway.starts.take(5, 2)
    discord.gateway.starts.used = 5
    start()
    assert len(discord.gateway.identifies) == 1


@pytest.mark.parametrize(
    ("code", "remedy"),
    [
        (4004, "Reset Token"),
        (4010, "number of shards"),
        (4011, "number of shards"),
        (4012, "upgrade settlerd"),
        (4013, "upgrade settlerd"),
    ],
)
def test_a_fatal_close_code_ends_it_with_a_remedy(discord, start, code, remedy):
    discord.gateway.refusals.append(code)
    daemon = start(online=False)
    assert daemon.wait() == EX_CONFIG
    assert daemon.log.count(remedy) == 1
    assert len(discord.gateway.connections) == 1


def test_without_the_content_intent_it_says_so_and_carries_on(discord, start):
    discord.content_intent = False
    daemon = start()
    assert daemon.log.count("turn on Message Content Intent") == 1
    ann, bo = discord.add_user("ann"), discord.add_user("bo")
    discord.say(bo, "!new")
    discord.say(ann, f"{discord.bot.mention} new")
    assert "bo" not in await_post(discord, "ann").content.split()
    await_post(discord, "can't read typed commands")
    assert ask(discord, bo, "help", bo.dm)
    assert answer_to(discord, discord.slash(bo, "hand"))


@pytest.mark.parametrize("address", ["untrusted", "misnamed", "unencrypted"])
def test_the_token_goes_to_no_gateway_that_it_cannot_trust(discord, start, tmp_path, address):
    name = "example.org" if address == "misnamed" else "127.0.0.1"
    with Discord(tmp_path, certified_for=name) as other:
        if address == "misnamed":
            with discord.ca_file.open("ab") as trusted:
                trusted.write(other.ca_file.read_bytes())
        discord.advertised_gateway = other.gateway_url
        if address == "unencrypted":
            discord.advertised_gateway = other.gateway_url.replace("wss:", "http:")
        daemon = start(online=False)
        daemon.wait_for_log("has no gateway")
        assert ("wss://" if address == "unencrypted" else "certificate") in daemon.log
        assert not other.gateway.connections


def test_the_usual_ssl_cert_file_is_trusted(discord, start):
    start(DISCORD_CA_FILE=None, SSL_CERT_FILE=discord.ca_file)
    assert discord.gateway.open_connections


@pytest.mark.parametrize("traits", [{"tls": False}, {"host": "localhost"}], ids=str)
def test_plain_http_on_loopback_and_host_names_work(start_daemon, tmp_path, traits):
    with Discord(tmp_path, **traits) as discord:
        start_daemon(env=discord.env).wait_online("discord")
        assert "ann" in ask(discord, discord.add_user("ann"), "!new").content
