"""The bot, its homeserver and some people, set up as a test needs them."""

from .encrypting import EncryptingPerson
from .people import Person
from .proxy import Proxy

ENCRYPTION = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


def probe(word):
    """A moderator's command that changes nothing, and whose answer repeats `word`."""
    return f"!set {word} on"


class Harness:
    """What it starts is ended by `stack`. `start_daemon` takes the arguments of a Daemon."""

    def __init__(self, synapse, stack, start_daemon, limited=False):
        self.synapse = synapse
        self.bot = synapse.register("settlerd", limited=limited)
        self.homeserver = synapse.url
        self._stack = stack
        self._start_daemon = start_daemon

    def person(self, name, encrypts=False, account=None, synapse=None):
        kind = EncryptingPerson if encrypts else Person
        person = kind(synapse or self.synapse, name, self.bot.id, account)
        self._stack.callback(person.close)
        return person

    def new_device(self, person):
        return self.person(person.name, True, self.synapse.log_in(person.account))

    def share_token_with_a_client(self):
        """As if it had been copied from Element. The bot then cannot encrypt with it."""
        self.person("settlerd", True, self.bot)

    def by_password(self):
        return {"token": None, "user": self.bot.id, "password": self.bot.password}

    def proxy(self, ca_file=None):
        """Puts a proxy between Synapse and a daemon that is yet to start."""
        proxy = self._stack.enter_context(Proxy(self.synapse.url, ca_file))
        self.homeserver = proxy.url
        return proxy

    def environment(self, **keys):
        """Keys are those of [matrix]; None leaves one out."""
        keys = {"homeserver": self.homeserver, "token": self.bot.token, **keys}
        return {f"MATRIX_{key.upper()}": value for key, value in keys.items() if value}

    def launch(self, env=None, **keys):
        env = {**self.environment(**keys), **(env or {})}
        self.daemon = self._start_daemon(env=env, arguments=["--seed=1"])
        return self.daemon

    def start(self, **keys):
        self.launch(**keys).wait_online("matrix")
        return self.daemon

    def resume(self):
        self.daemon.start()
        self.daemon.wait_online("matrix")

    def room(self, host, *guests, **options):
        """A room of the host's, which the bot and the guests have joined."""
        room = host.create_room(self.bot.id, *(guest.id for guest in guests), **options)
        for guest in guests:
            guest.do("join", room)
        host.hear(room, "Hello")
        return room

    def game(self, host, *guests, options="", until="place a settlement"):
        """A room where a game has begun, with the host to move. Alone, they get a computer."""
        room = self.room(host, *guests)
        host.ask(room, f"!new order=joined {options}", "opens a table")
        for guest in guests:
            guest.ask(room, "!join", "Seated")
        host.ask(room, "!start" if guests else "!bot easy; start", until)
        return room

    def open_private_rooms(self, room, *players):
        for player in players:
            player.say(room, "!hand")
            player.hear(player.accept_private_room(), "Your hand")
