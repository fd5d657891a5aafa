"""deploy/try-matrix, as a newcomer uses it."""

import re
import signal
import subprocess
import sys

import nio
from nio.store import SqliteMemoryStore

from support import PATIENCE, ROOT, SETTLERD, environment, wait_until


async def is_answered(command, words, homeserver, password):
    config = nio.AsyncClientConfig(store=SqliteMemoryStore, encryption_enabled=True)
    client = nio.AsyncClient(homeserver, "@bo:localhost", config=config)
    try:
        assert isinstance(await client.login(password), nio.LoginResponse)
        await client.keys_upload()
        (room,) = (await client.sync()).rooms.invite
        await client.join(room)
        await client.sync()
        assert client.rooms[room].encrypted
        content = {"msgtype": "m.text", "body": command}
        await client.room_send(room, "m.room.message", content, ignore_unverified_devices=True)
        for _ in range(PATIENCE):
            for news in (await client.sync(1000)).rooms.join.values():
                if any(words in getattr(event, "body", "") for event in news.timeline.events):
                    return True
        return False
    finally:
        await client.close()


async def test_it_sets_up_a_room_to_play_in_and_leaves_nothing_behind(tmp_path, port):
    log, scratch = tmp_path / "log", tmp_path / "scratch"
    scratch.mkdir()
    env = environment(SETTLERD=SETTLERD, PYTHON=sys.executable, TMPDIR=scratch)
    command = [ROOT / "deploy/try-matrix", str(port)]
    with log.open("w") as out, subprocess.Popen(command, env=env, stdout=out, stderr=out) as trial:
        try:
            wait_until(lambda: "joined" in log.read_text() or trial.poll() is not None, "the bot")
            said = dict(re.findall(r"^ +(homeserver|password) +(\S+)$", log.read_text(), re.M))
            assert said, log.read_text()
            assert await is_answered("!new", "bo opens a table", **said)
        finally:
            trial.send_signal(signal.SIGTERM)
    assert trial.returncode == 0, log.read_text()
    assert not list(scratch.iterdir())
