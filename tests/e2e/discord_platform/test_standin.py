"""The stand-in is checked by a client that was written against the real Discord: discord.py."""

import asyncio
import io
import ssl
import time
from types import SimpleNamespace

import aiohttp
import discord as discord_py
import pytest
import yarl

from support import PATIENCE

from .standin import Discord, Fault, Limits, Permission, world


@pytest.fixture
async def client(discord, monkeypatch):
    """An unmodified discord.py, with its two addresses pointed at the stand-in."""
    monkeypatch.setattr(discord_py.http.Route, "BASE", discord.api)
    monkeypatch.setattr(
        discord_py.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url)
    )
    intents = discord_py.Intents.default()
    intents.message_content = True
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=discord.ca_file))
    async with discord_py.Client(
        intents=intents, connector=connector, guild_ready_timeout=0.2
    ) as client:
        await client.login(discord.token)
        ready, guild = expect(client, "ready"), expect(client, "guild_available")
        running = asyncio.create_task(client.connect())
        await asyncio.gather(ready, guild)
        yield client
    await running


def expect(client, event, check=None):
    return client.wait_for(event, check=check, timeout=PATIENCE)


async def test_discord_py_logs_in_hears_posts_and_resumes(discord, client):
    ann = discord.add_user("ann", nick="Annie")
    heard = expect(client, "message")
    discord.say(ann, "hello")
    message = await heard
    assert (message.content, message.author.display_name) == ("hello", "Annie")
    assert (message.guild.name, message.channel.name) == ("Friends", "den")

    picture = discord_py.File(io.BytesIO(b"pixels"), "board.png", description="A board")
    await message.channel.send("hello yourself", file=picture)
    (post,) = discord.channel.posts
    assert post.content == "hello yourself"
    assert (post.files[0].data, post.files[0].alt) == (b"pixels", "A board")

    resumed = expect(client, "resumed")
    missed = expect(client, "message", lambda message: not message.author.bot)
    discord.drop_sockets(4000)
    discord.say(ann, "while you were away")
    assert (await missed).content == "while you were away"
    await resumed
    assert len(discord.gateway.identifies) == 1


async def test_discord_py_answers_slash_commands_and_presses(discord, client):
    ann = discord.add_user("ann")
    await client.http.bulk_upsert_global_commands(
        client.application_id, [{"name": "hand", "description": "Show it", "type": 1}]
    )
    arrived = expect(client, "interaction")
    discord.slash(ann, "hand")
    interaction = await arrived
    assert (interaction.data["name"], interaction.user.id) == ("hand", int(ann.id))
    view = discord_py.ui.View().add_item(discord_py.ui.Button(label="Roll", custom_id="roll"))
    await interaction.response.defer(ephemeral=True)
    await interaction.edit_original_response(content="2 wood", view=view)

    arrived = expect(client, "interaction")
    discord.press(ann, ann.inbox[0].choice("Roll"))
    interaction = await arrived
    assert interaction.data["custom_id"] == "roll"
    await interaction.response.defer()
    await interaction.followup.send("Not now", ephemeral=True)
    assert [(m.content, m.ephemeral) for m in ann.inbox] == [("2 wood", True), ("Not now", True)]
    assert not discord.channel.posts


async def test_discord_py_edits_deletes_and_opens_a_thread(discord, client):
    discord.guild.everyone.permissions |= Permission.CREATE_PUBLIC_THREADS
    ann = discord.add_user("ann")
    view = discord_py.ui.View().add_item(discord_py.ui.Button(label="Roll", custom_id="roll"))
    channel = client.get_channel(int(discord.channel.id))
    message = await channel.send("one", view=view, file=discord_py.File(io.BytesIO(b"1"), "a.png"))
    (post,) = discord.channel.posts
    message = await message.edit(content="two", view=None)
    assert message.edited_at and (post.content, post.choices, len(post.files)) == ("two", [], 1)
    await message.edit(attachments=[discord_py.File(io.BytesIO(b"2"), "b.png")])
    assert [file.data for file in post.files] == [b"2"]

    thread = await message.create_thread(name="A game")
    await thread.add_user(discord_py.Object(ann.id))
    assert thread.id == message.id and discord.channels[post.id].members == [ann]
    assert (await thread.edit(archived=True)).archived
    await message.delete()
    with pytest.raises(discord_py.NotFound):
        await message.edit(content="three")


async def test_discord_py_uploads_emoji(discord, client):
    png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + (128).to_bytes(4, "big") * 2
    emoji = await client.create_application_emoji(name="wood", image=png)
    assert await client.fetch_application_emojis() == [emoji]
    await emoji.delete()
    assert not discord.emoji


async def test_discord_py_opens_a_modal_and_edits_private_answers(discord, client):
    ann = discord.add_user("ann")
    view = discord_py.ui.View().add_item(discord_py.ui.Button(label="Trade", custom_id="trade"))
    await client.get_channel(int(discord.channel.id)).send("Your turn", view=view)
    entries = [discord_py.SelectOption(label=kind) for kind in ("wood", "ore")]
    menu = discord_py.ui.Select(options=entries, max_values=2, required=True)
    modal = discord_py.ui.Modal(title="Trade", timeout=PATIENCE)
    modal.add_item(discord_py.ui.Label(text="You give", component=menu))

    arrived = expect(client, "interaction")
    press = discord.press(ann, discord.channel.posts[0].choice("Trade"))
    await (await arrived).response.send_modal(modal)
    arrived = expect(client, "interaction")
    discord.submit(press, {"You give": ["ore"]})
    submission = await arrived
    assert not await modal.wait() and menu.values == ["ore"]

    await submission.response.defer()
    answer = await submission.followup.send("one", view=view, ephemeral=True, wait=True)
    await answer.edit(content="two")
    arrived = expect(client, "interaction")
    discord.press(ann, ann.inbox[0].choice("Trade"))
    interaction = await arrived
    await interaction.response.defer()
    await interaction.edit_original_response(view=None)
    assert [(m.content, m.choices, m.edits) for m in ann.inbox] == [("two", [], 2)]


async def test_discord_py_agrees_on_pages_permissions_threads_and_limits(discord, client):
    ann = discord.add_user("ann", takes_dms=False)
    channel = client.get_channel(int(discord.channel.id))
    said = [discord.say(ann, str(number)).id for number in range(130)]
    history = channel.history(after=discord_py.Object(said[9]), limit=None)
    assert [str(message.id) async for message in history] == said[10:]

    discord.faults.append(Fault("POST /channels", 429))
    await channel.send("after a wait")
    with pytest.raises(discord_py.Forbidden):
        await (await client.create_dm(discord_py.Object(ann.id))).send("closed")

    created = expect(client, "thread_join")
    discord.add_channel("game", parent=discord.channel)
    assert (await created).parent == channel

    updated = expect(client, "guild_channel_update")
    overwrites = {
        discord.guild.everyone: (0, Permission.SEND_MESSAGES | Permission.ATTACH_FILES),
        discord.guild.bot_role: (Permission.SEND_MESSAGES, 0),
    }
    discord.update_channel(discord.channel, overwrites=overwrites)
    await updated
    theirs = channel.permissions_for(channel.guild.me).value
    assert theirs == discord.channel.permissions(discord.bot)


async def test_a_request_that_breaks_a_rule_fails_the_test(tmp_path):
    stand_in = Discord(tmp_path, Limits(per_bucket=2, bucket_seconds=60), tls=False)
    login = {"Authorization": f"Bot {stand_in.token}", "User-Agent": "DiscordBot (test, 1)"}
    statuses = []
    with pytest.raises(AssertionError, match="the content has a length of 2001"), stand_in:
        url = f"{stand_in.api}/channels/{stand_in.channel.id}/messages"
        async with aiohttp.ClientSession(headers=login) as session:
            for content in "x" * 2000, "x" * 2001, "one too many":
                async with session.post(url, json={"content": content}) as response:
                    statuses.append(response.status)
    assert statuses == [200, 400, 429]


def test_no_guild_shares_its_id_with_anything_made_in_the_same_millisecond(tmp_path, monkeypatch):
    now = time.time()
    for step in range(60):
        monkeypatch.setattr(world, "time", SimpleNamespace(time=lambda ms=step: now + ms / 1000))
        monkeypatch.setattr(world, "_last_id", 0)
        with Discord(tmp_path, tls=False) as discord:
            for shard in range(3):
                guild = discord.add_guild("Club", shard)
                assert (int(guild.id) >> 22) % 3 == shard
        ids = [discord.application, discord.bot.id, *discord.channels]
        ids += [role.id for guild in discord.guilds for role in guild.roles]
        assert len(set(ids)) == len(ids)
