import pytest

from .standin import Discord


@pytest.fixture
def discord(tmp_path):
    with Discord(tmp_path) as stand_in:
        yield stand_in


@pytest.fixture
def start(discord, start_daemon):
    """Starts the daemon against the stand-in. In the end, no token may be in its log."""
    started = []

    def start(config="", online=True, **env):
        env = {name: value for name, value in (discord.env | env).items() if value is not None}
        assert "127.0.0.1" in env["DISCORD_API"]
        started.append(daemon := start_daemon(config=config, env=env, arguments=["--seed=1"]))
        if online:
            daemon.wait_online("discord")
            discord.wait(lambda: discord.commands, "the slash commands")
        return daemon

    yield start
    for daemon in started:
        log = daemon.whole_log
        assert not [token for token in (discord.token, *discord.interactions) if token in log]
