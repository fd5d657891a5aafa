"""Past a limit comes a quick, clear refusal, within a cap on memory and on processor time."""

import json
import resource
import time
from pathlib import Path

import pytest

from support import run

MIB = 1 << 20


def peak_memory(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024


@pytest.fixture
def capped(open_console):
    """A console that is killed after 20 s of work, and must not grow by more than 48 MiB."""
    console = open_console(seed=1, board="text")
    console.say("ann", "!help")
    resource.prlimit(console.process.pid, resource.RLIMIT_CPU, (20, 20))
    before = peak_memory(console.process)
    yield console
    assert "ann" in console.say("ann", "!new", "after").public
    assert peak_memory(console.process) - before < 48 * MIB


@pytest.mark.parametrize("length", [501, 1_000_000])
def test_a_long_command_is_refused_briefly(capped, length):
    reply = capped.say("bo", "!new " + "x" * (length - 5))
    assert "500" in reply.public and len(reply.text) < 200


def test_a_chain_has_at_most_ten_commands(capped):
    assert "10" in capped.say("bo", "!new" + "; status" * 10).public


def test_an_endless_line_is_not_kept(capped):
    (answer,) = capped.send(b'{"user":"bo","text":"' + b"x" * (64 * MIB) + b'"}')
    assert "longer than 1048576 bytes" in answer["error"]


def test_deep_json_is_refused(capped):
    (answer,) = capped.send(b"[" * 500_000)
    assert "too deeply" in answer["error"]


def test_a_long_id_is_refused(capped):
    assert "255" in capped.say("b" * 256, "!new")[0]["error"]


def test_a_user_sits_at_twenty_tables_at_most(capped):
    for number in range(20):
        assert "`!join`" in capped.say("bo", "!new", f"room {number}").public
    assert "20" in capped.say("bo", "!new", "one more").public
    capped.say("cy", "!new", "one more")
    assert "20" in capped.say("bo", "!join", "one more").public


def test_a_player_has_four_open_offers_at_most(capped):
    capped.start_game(["bo", "cy"], "gifts=on draft=auto order=joined")
    capped.say("bo", "!roll")
    for kind in "wood", "brick", "sheep", "wheat", "ore":
        capped.say("bo", f"!offer nothing for 1 {kind}")
    assert capped.say("cy", "!offers").public.count("bo gives") == 4


def test_a_record_with_a_long_or_deep_line_is_refused():
    for line, cause in ("x" * (8 * MIB), "longer than 65536 bytes"), ("[" * 60_000, "deeply"):
        result = run("referee", stdin=line)
        assert result.returncode == 2 and cause in json.loads(result.stdout)["error"]


def test_a_config_with_a_long_line_is_refused(tmp_path):
    (tmp_path / "my.conf").write_text("[matrix]\ntoken = " + "x" * 9000)
    assert "my.conf:2: the line is longer" in run("check-config", tmp_path / "my.conf").stderr


def test_a_flood_gets_one_warning_and_others_are_answered(start_daemon, discord):
    ann, bo, attic = discord.add_user("ann"), discord.add_user("bo"), discord.add_channel("attic")
    start_daemon(env=discord.env).wait_online("discord")
    start = time.monotonic()
    # The same look would be answered only once while its answer waits, so these are moves.
    for corner in range(300):
        discord.say(ann, f"!settle {corner}")
    discord.say(bo, "!new", attic)
    discord.say(bo, "!new")
    discord.wait(lambda: attic.posts, "an answer to bo")

    def said():
        return "\n".join(post.content for post in discord.channel.posts)

    discord.wait(lambda: "`!join`" in said(), "the answers to ann")
    # However long this took, the guard lets in 30 commands and then one a second. It warns again
    # only after a rest that has made up for those 30.
    seconds = time.monotonic() - start
    assert 30 <= said().count("There is no game here") <= 31 + seconds
    assert 1 <= said().count("a lot at once") <= 1 + seconds // 29
