"""The stand-in as a test sees it: what people do there, and what can go wrong."""

import asyncio
import dataclasses
import functools
import itertools
import secrets
import ssl
import threading
import time
from contextlib import contextmanager

import trustme
from aiohttp import web

from support import PATIENCE

from . import gateway as ws
from .api import ENDPOINTS
from .front import Front
from .limits import Limits
from .world import Channel, Guild, Interaction, Message, Role, User, new_id, old_id


def on_its_thread(method):
    @functools.wraps(method)
    def call(self, *arguments, **options):
        async def run():
            return method(self, *arguments, **options)

        if threading.current_thread() is self._thread or not self._thread.is_alive():
            return method(self, *arguments, **options)
        return self._run(run())

    return call


class Discord:
    """It serves from a thread of its own, and starts with one `guild` that has one `channel`."""

    def __init__(self, folder, limits=None, tls=True, host="127.0.0.1", certified_for=None):
        self.host = host  # a name for 127.0.0.1
        self.limits = dataclasses.replace(limits or Limits())
        self.token = ".".join(secrets.token_urlsafe(size) for size in (18, 4, 28))
        self.application = new_id()
        self.content_intent = True
        self.interactions_endpoint = None
        self.advertised_gateway = None  # in place of its own
        self.faults = []

        self.calls = []
        self.breaches = []
        self.commands, self.emoji = [], {}
        self.guilds, self.channels, self.users = [], {}, {}
        self.interactions, self.nonces = {}, {}
        self._places = itertools.count()
        self.gateway = ws.Gateway(self)

        self.ca_file = folder / f"discord-ca-{self.application}.pem"
        self._tls = self._certify(certified_for or host) if tls else None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._change = threading.Event()

        self.bot = User("Settler", bot=True)
        self.guild = self.add_guild("Friends")
        self.channel = self.add_channel("den")

    def _certify(self, name):
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.ca_file)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(name).configure_cert(context)
        return context

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def _listen(self):
        app, front = web.Application(client_max_size=25 << 20), Front(self)
        for method, route, endpoint in ENDPOINTS:
            app.router.add_route(method, "/api/v10" + route, front.handler(route, endpoint))
        for path in "/", "/resume":
            app.router.add_get(path, self.gateway.serve)
        app.router.add_route("*", "/{anything:.*}", front.unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()
        return self._runner.addresses[0][1]

    def __enter__(self):
        self._thread.start()
        address = f"{'s' if self._tls else ''}://{self.host}:{self._run(self._listen())}"
        self.api, self.gateway_url = f"http{address}/api/v10", f"ws{address}"
        return self

    def __exit__(self, failure, *_):
        self.drop_sockets()
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        assert failure or not self.breaches, self.breaches

    @property
    def env(self):
        """The environment that points the daemon here."""
        trust = {"DISCORD_CA_FILE": self.ca_file} if self._tls else {}
        return {"DISCORD_TOKEN": self.token, "DISCORD_API": self.api, **trust}

    @property
    def application_flags(self):
        return 1 << 19 if self.content_intent else 0

    def changed(self):
        self._change.set()

    @on_its_thread
    def look(self, question):
        """Asks between requests, so that none is seen with its effect but without its status."""
        return question()

    def wait(self, condition, what):
        """Returns the first true value of `condition()`."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self.look(condition)):
            assert not self.breaches, self.breaches
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            self._change.wait(0.1)
            self._change.clear()
        return value

    @on_its_thread
    def calls_to(self, pattern, status=None):
        return [c for c in self.calls if c.matches(pattern) and status in (None, c.status)]

    # Servers and their members

    @on_its_thread
    def add_guild(self, name, shard=0):
        guild = Guild(name, self.bot, old_id(next(self._places), shard))
        self.guilds.append(guild)
        self.gateway.dispatch("GUILD_CREATE", guild.json(), guild)
        return guild

    @on_its_thread
    def add_channel(self, name, guild=None, parent=None, **traits):
        """With a `parent` it is a thread. Its id repeats, so that a seed deals the same game."""
        traits.setdefault("id", old_id(next(self._places)))
        channel = Channel(name, parent.guild if parent else guild or self.guild, parent, **traits)
        channel.guild.channels.append(channel)
        self.channels[channel.id] = channel
        self._announce(channel, "CREATE")
        return channel

    @on_its_thread
    def update_channel(self, channel, **changes):
        vars(channel).update(changes)
        self._announce(channel, "UPDATE")

    @on_its_thread
    def delete_channel(self, channel):
        channel.guild.channels.remove(channel)
        del self.channels[channel.id]
        self._announce(channel, "DELETE")

    def _announce(self, channel, change):
        kind = "THREAD" if channel.parent else "CHANNEL"
        self.gateway.dispatch(f"{kind}_{change}", channel.json(), channel.guild)

    @on_its_thread
    def add_role(self, name, permissions=0):
        role = Role(name, permissions)
        self.guild.roles.append(role)
        event = {"guild_id": self.guild.id, "role": role.json()}
        self.gateway.dispatch("GUILD_ROLE_CREATE", event, self.guild)
        return role

    @on_its_thread
    def add_user(self, name, **traits):
        """A member of every guild that there is so far."""
        user = User(name, **traits)
        user.dm = Channel("", recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        for guild in self.guilds:
            guild.members.append(user)
        return user

    @on_its_thread
    def set_available(self, guild, available):
        """An outage, during which the guild's events are lost."""
        if not available:
            self.gateway.dispatch("GUILD_DELETE", {"id": guild.id, "unavailable": True}, guild)
        guild.available = available
        self.gateway.dispatch("GUILD_CREATE", guild.json(), guild)

    # What people do

    def concerns_bot(self, message):
        """Whether its content is shown even without the Message Content intent."""
        private = not message.channel.guild
        return private or message.author is self.bot or self.bot.mention in message.content

    def publish(self, message, event="MESSAGE_CREATE"):
        channel, guild = message.channel, message.channel.guild
        if channel.archived:
            self.update_channel(channel, archived=False)
        if event == "MESSAGE_CREATE":
            channel.messages.append(message)
        if event == "MESSAGE_CREATE" and message.author is self.bot:
            channel.posts.append(message)
            if channel.recipient:
                channel.recipient.inbox.append(message)

        def describe(intents):
            readable = intents & ws.MESSAGE_CONTENT or self.concerns_bot(message)
            place = {"guild_id": guild.id, "member": message.author.member_json()} if guild else {}
            return message.json(readable) | place

        intent = ws.GUILD_MESSAGES if guild else ws.DIRECT_MESSAGES
        self.gateway.dispatch(event, describe, guild, intent)
        return message

    @on_its_thread
    def say(self, user, text, channel=None, **extra):
        """Use `user.dm` as the channel for a private message."""
        return self.publish(Message(channel or self.channel, user, text, extra=extra))

    @on_its_thread
    def edit(self, message, text):
        message.content = text
        message.extra["edited_timestamp"] = message.json()["timestamp"]
        self.publish(message, "MESSAGE_UPDATE")

    @on_its_thread
    def delete(self, message):
        message.channel.messages.remove(message)
        if message in message.channel.posts:
            message.channel.posts.remove(message)

    def _interact(self, interaction):
        self.interactions[interaction.token] = interaction
        event = interaction.json(self.application, self.bot)
        self.gateway.dispatch("INTERACTION_CREATE", event, interaction.channel.guild, intent=0)
        return interaction

    @on_its_thread
    def slash(self, user, name, arguments=None, channel=None, unfinished=False):
        """Only what the bot has registered can be sent. `unfinished` asks for autocompletion."""
        name, _, subcommand = name.partition(" ")
        command = next(command for command in self.commands if command["name"] == name)
        data = innermost = {"id": command["id"], "name": name, "type": 1}
        if subcommand:
            command = next(option for option in command["options"] if option["name"] == subcommand)
            data["options"] = [innermost := {"name": subcommand, "type": 1}]
        option = command.get("options", [{}])[0]
        assert option.get("type") != 1, "a command with subcommands cannot be sent by itself"
        assert arguments or unfinished or not option.get("required")
        assert not unfinished or option["autocomplete"]
        if arguments is not None:
            focus = {"focused": True} if unfinished else {}
            innermost["options"] = [
                {"name": option["name"], "type": 3, "value": arguments, **focus}
            ]
        kind = Interaction.AUTOCOMPLETE if unfinished else Interaction.COMMAND
        return self._interact(Interaction(kind, user, channel or self.channel, data))

    @on_its_thread
    def press(self, user, choice):
        message = choice.message
        assert message.channel.guild and not message.ephemeral or message in user.inbox
        data = {"custom_id": choice.custom_id, "component_type": 3 if choice.value else 2}
        if choice.value:
            data["values"] = [choice.value]
        return self._interact(
            Interaction(Interaction.COMPONENT, user, message.channel, data, message)
        )

    @on_its_thread
    def submit(self, press, answers):
        """Fills in the modal that `press` opened. Menus and entries go by their labels."""
        assert set(answers) <= set(press.form), list(press.form)
        labels = []
        for number, (label, menu) in enumerate(press.form.items()):
            entries = {entry["label"]: entry["value"] for entry in menu["options"]}
            defaults = [entry["label"] for entry in menu["options"] if entry.get("default")]
            values = [entries[chosen] for chosen in answers.get(label, defaults)]
            assert menu.get("min_values", 1) <= len(values) <= menu.get("max_values", 1), label
            answer = {"type": 3, "id": 2 * number + 2, "custom_id": menu["custom_id"]}
            labels.append(
                {"type": 18, "id": 2 * number + 1, "component": answer | {"values": values}}
            )
        data = {"custom_id": press.callback["data"]["custom_id"], "components": labels}
        return self._interact(
            Interaction(Interaction.SUBMISSION, press.user, press.channel, data, press.message)
        )

    # Trouble on the gateway. For trouble with requests, add to `faults`.

    @on_its_thread
    def drop_sockets(self, code=None, forget_sessions=False):
        for connection in self.gateway.open_connections:
            connection.close(code)
        if forget_sessions:
            self.gateway.sessions = []

    @contextmanager
    def gap(self, seconds=0):
        """The bot hears what happens in the `with` only afterwards, and `seconds` late at least."""
        self.gateway.holding_resumes, self.gateway.resume_delay = True, seconds
        self.drop_sockets()
        yield
        self.gateway.holding_resumes = False

    @on_its_thread
    def send_op(self, op, data=None):
        for connection in self.gateway.open_connections:
            connection.send_op(op, data)
        if op == ws.INVALID_SESSION and not data:
            self.gateway.sessions = []

    @on_its_thread
    def send_raw(self, text):
        for connection in self.gateway.open_connections:
            connection.send(text)
