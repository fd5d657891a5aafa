"""`settlerd doctor` names each fault in the set-up, with its remedy."""

import pytest

from support import run

from .standin import Permission


@pytest.fixture
def doctor(discord, tmp_path):
    def doctor(*flags, **env):
        places = {"SETTLERD_DATABASE": tmp_path / "settlerd.db", "XDG_CACHE_HOME": tmp_path}
        done = run("doctor", *flags, env=discord.env | places | env)
        assert discord.token not in done.stdout + done.stderr
        assert not discord.gateway.identifies
        return done

    return doctor


def test_a_sound_set_up_passes(doctor):
    done = doctor()
    assert done.returncode == 0, done.stdout
    assert "intent is on" in done.stdout and "the gateway answers" in done.stdout


def test_a_wrong_token_is_named(doctor):
    done = doctor(DISCORD_TOKEN="not.the.token")
    assert done.returncode == 1 and "Reset Token" in done.stdout


def test_an_untrusted_certificate_is_named(discord, doctor):
    done = doctor(DISCORD_CA_FILE="")
    assert done.returncode == 1 and "certificate" in done.stdout
    assert not discord.calls


def test_each_other_fault_comes_with_its_remedy(discord, doctor):
    discord.content_intent = False
    discord.interactions_endpoint = "https://example.org/interactions"
    discord.guild.everyone.permissions &= ~Permission.ATTACH_FILES
    discord.gateway.accepting = False
    done = doctor()
    assert done.returncode == 1
    for words in (
        "turn on Message Content Intent",
        "clear Interactions Endpoint URL",
        "Friends the bot lacks Attach Files",
        f"client_id={discord.application}",
        "no answer from the gateway",
    ):
        assert words in done.stdout


def test_it_says_what_one_more_permission_would_give(discord, doctor):
    assert "Create Public Threads would give" in doctor().stdout
    discord.guild.everyone.permissions |= Permission.CREATE_PUBLIC_THREADS
    assert "Create Public Threads" not in doctor().stdout


def test_a_channel_is_tried_with_each_kind_of_message_and_left_clean(discord, doctor):
    discord.guild.everyone.permissions |= Permission.CREATE_PUBLIC_THREADS
    done = doctor("--channel", discord.channel.id)
    assert done.returncode == 0, done.stdout
    for kind in "words and a countdown", "buttons and a menu", "a picture", "a file":
        for step, status in ("sent", 200), ("edited", 200), ("deleted", 204):
            assert f"{kind}, {step}: Discord said {status}" in done.stdout
    assert "an emoji, sent" in done.stdout and "a thread, archived" in done.stdout
    assert not discord.emoji
    assert not any(channel.messages for channel in discord.channels.values())


def test_a_refusal_in_the_channel_is_quoted(discord, doctor):
    discord.channel.overwrites[discord.bot] = (0, Permission.ATTACH_FILES)
    done = doctor("--channel", discord.channel.id)
    assert done.returncode == 1
    assert "a picture, sent: POST /channels/{}/messages: 403, Missing Permissions" in done.stdout
    assert "one game at a time" in done.stdout and not discord.channel.messages
    for wrong, words in ("#den", "Copy Channel ID"), ("123", "Unknown Channel"):
        done = doctor("--channel", wrong)
        assert done.returncode == 1 and words in done.stdout
