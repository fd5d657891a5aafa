"""`settlerd doctor` names each fault in the set-up, with its remedy."""

import pytest

from support import run

from .standin import Permission


@pytest.fixture
def doctor(discord, tmp_path):
    def doctor(**env):
        places = {"SETTLERD_DATABASE": tmp_path / "settlerd.db", "XDG_CACHE_HOME": tmp_path}
        done = run("doctor", env=discord.env | places | env)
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
