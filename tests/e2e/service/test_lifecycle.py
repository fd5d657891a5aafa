"""The daemon from start to stop, as systemd sees it."""

import re
import socket
import urllib.error
import urllib.request
from contextlib import ExitStack

import pytest

from discord_platform.standin import Fault
from support import PATIENCE, run, wait_until

from .disk import query


@pytest.fixture
def manager(tmp_path_factory):
    """Stands in for systemd's notification socket."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(str(tmp_path_factory.mktemp("run") / "notify"))
        manager.settimeout(PATIENCE)
        yield manager


def expect(manager, state):
    while state not in manager.recv(4096).decode().splitlines():
        pass


def answer(discord, user, text):
    seen = len(discord.channel.posts)
    discord.say(user, text)
    return discord.wait(lambda: discord.channel.posts[seen:], f"an answer to {text}")[0].content


def test_it_tells_systemd_of_each_stage(start_daemon, discord, manager):
    env = {"NOTIFY_SOCKET": manager.getsockname(), "WATCHDOG_USEC": 600_000}
    daemon = start_daemon(env=discord.env | env)
    for state in "READY=1", "STATUS=discord: online", "WATCHDOG=1", "WATCHDOG=1":
        expect(manager, state)
    daemon.reload()
    for state in "RELOADING=1", "READY=1":
        expect(manager, state)
    daemon.process.terminate()
    expect(manager, "STOPPING=1")
    manager.close()  # or unread watchdog messages could fill its queue and block the daemon
    assert daemon.wait() == 0


def test_a_reload_takes_a_good_config_and_keeps_the_old_over_a_bad_one(start_daemon, discord):
    ann = discord.add_user("ann")
    daemon = start_daemon(env=discord.env)
    daemon.wait_online("discord")
    daemon.config.write_text("[defaults]\npoints = 7\n[discord]\nmoderator-role = 5")
    daemon.reload()
    daemon.wait_for_log("reloaded the config")
    assert "the change to [discord] needs a restart" in daemon.log
    daemon.config.write_text("[defaults]\npoints = 12\npionts = 8")
    daemon.reload()
    daemon.wait_for_log(f"keeping the old config: {daemon.config}:3: unknown key")
    assert re.search(r"points\W+7", answer(discord, ann, "!settings"))


def test_a_reload_picks_up_a_new_map(start_daemon, discord, tmp_path):
    ann = discord.add_user("ann")
    daemon = start_daemon(env=discord.env | {"SETTLERD_MAPS": tmp_path})
    daemon.wait_online("discord")
    (tmp_path / "row.map").write_text("players 2\nmap\nwo6   br5   sh4   wh9   or8\nend")
    assert "There is no map" in answer(discord, ann, "!new map=row")
    daemon.reload()
    daemon.wait_for_log("reloaded the config")
    assert "map=row" in answer(discord, ann, "!new map=row")


def test_sigterm_sends_what_waits(start_daemon, discord, manager):
    ann = discord.add_user("ann")

    def is_sent_while_stopping(channel):
        daemon = start_daemon(env=discord.env | {"NOTIFY_SOCKET": manager.getsockname()})
        daemon.wait_online("discord")
        stall = Fault(f"POST .*/channels/{channel.id}/messages", stall=True)
        discord.faults.append(stall)
        discord.say(ann, "!costs", channel)
        discord.wait(lambda: not stall.times, "the first post to stall")
        discord.say(ann, "!new", channel)
        wait_until(
            lambda: query(daemon.database, "SELECT 1 FROM games WHERE channel = ?", channel.id),
            "the commit",
        )
        daemon.process.terminate()
        expect(manager, "STOPPING=1")
        stall.stall = False
        assert daemon.wait() == 0
        return any("`!join`" in post.content for post in channel.posts)

    # A starved machine can use up the three seconds of draining. Without them, no try works.
    assert any(is_sent_while_stopping(discord.add_channel(f"try-{n}")) for n in range(5))


def test_what_only_the_operator_can_mend_exits_with_78(start_daemon, discord):
    assert run().returncode == 78
    bad_config = start_daemon(config="[settlerd]\nlog-level = loud", env=discord.env)
    assert bad_config.wait() == 78 and "settlerd.conf:2" in bad_config.log
    bad_token = start_daemon(env=discord.env | {"DISCORD_TOKEN": "mistaken"})
    assert bad_token.wait() == 78 and "token" in bad_token.log and "mistaken" not in bad_token.log


def test_a_platform_that_fails_leaves_the_other_running(start_daemon, discord, manager):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        env = {
            "MATRIX_HOMESERVER": f"http://127.0.0.1:{silent.getsockname()[1]}",
            "MATRIX_TOKEN": "t",
            "DISCORD_TOKEN": "mistaken",
            "NOTIFY_SOCKET": manager.getsockname(),
        }
        daemon = start_daemon(env=discord.env | env)
        expect(manager, "STATUS=discord: stopped (see the log), matrix: connecting")
        assert daemon.stop() == 0


def test_the_log_holds_no_token_hand_seed_or_talk(start_daemon, discord):
    ann = discord.add_user("ann")
    daemon = start_daemon(env=discord.env | {"SETTLERD_LOG_LEVEL": "debug"})
    daemon.wait_online("discord")
    discord.say(ann, "my gossip")
    discord.say(ann, "!new draft=auto order=joined; bot; start; roll; hand; rumour")
    discord.wait(lambda: ann.inbox, "a hand")
    daemon.stop()
    assert discord.token not in daemon.log
    assert not re.search(r"gossip|rumour|wood|brick|sheep|wheat|[0-9a-f]{32}", daemon.log)


def test_the_database_goes_to_the_state_directory(start_daemon, discord, tmp_path):
    env = {"SETTLERD_DATABASE": "", "STATE_DIRECTORY": tmp_path / "new/state"}
    start_daemon(env=discord.env | env).wait_online("discord")
    assert (tmp_path / "new/state/settlerd.db").stat().st_mode & 0o077 == 0


def test_metrics_are_served_if_asked_for(start_daemon, discord):
    daemon = start_daemon(config="[settlerd]\nmetrics = 127.0.0.1:0", env=discord.env)
    daemon.wait_online("discord")
    answer(discord, discord.add_user("ann"), "!help")
    port = int(re.search(r"serving metrics on 127.0.0.1 port (\d+)", daemon.log)[1])
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    with ExitStack() as idlers:
        for _ in range(40):
            idlers.enter_context(socket.create_connection(("127.0.0.1", port)))
        page = browser.open(f"http://127.0.0.1:{port}/metrics").read().decode().splitlines()
    assert "settlerd_commands_total 1" in page
    assert 'settlerd_platform_online{platform="discord"} 1' in page
    with pytest.raises(urllib.error.HTTPError, match="404"):
        browser.open(f"http://127.0.0.1:{port}/")
