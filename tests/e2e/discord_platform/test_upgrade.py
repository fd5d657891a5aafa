"""Posts that the release left unsent go out after the upgrade, in order and under their keys."""

import json

from service.disk import query
from support import ROOT

from .test_posting import POSTING

WAITING = "SELECT private, address, letter FROM outbox ORDER BY id"


def test_the_releases_unsent_posts_are_delivered(discord, start, tmp_path):
    database = tmp_path / "settlerd.db"
    database.write_bytes((ROOT / "tests/fixtures/0.1.0-pending.db").read_bytes())
    waiting = query(database, WAITING)
    ann = discord.add_user("ann", id=next(address for private, address, _ in waiting if private))

    start()
    discord.wait(lambda: not query(database, WAITING), "the outbox to empty")

    for channel, private in (discord.channel, 0), (ann.dm, 1):
        sent = discord.calls_to(POSTING.replace(".*", channel.id), 200)
        keys = [json.loads(letter)["key"] for p, _, letter in waiting if p == private]
        assert [call.body["nonce"] for call in sent] == keys
    assert "ann rolls" in discord.channel.posts[0].content
    assert len(discord.channel.posts[1].files) == 2  # the record and the board
    assert query(f"{database}.v1", WAITING) == waiting
