"""A game that is played twice, at the console and through the stand-in.

With one seed and one channel id, the console deals the same game. It plays each move first, in
peace, so whatever Discord's channel shows more, less or otherwise is a fault.
"""

import itertools
import re

from support import wait_until

from .standin import Fault
from .standin.gateway import RECONNECT
from .talk import end_back_off, text_of

SECRET = re.compile(r"Your hand:|You drew|You stole|stole .* from you")
POSTING = "(POST|PATCH) /(channels|webhooks)"


class MirroredGame:
    def __init__(self, discord, daemon, console, names=("ann", "bo", "cy")):
        self.discord, self.daemon, self.console = discord, daemon, console
        self.channel = discord.add_channel("table", id="1234567890123456789")
        self.users = {name: discord.add_user(name) for name in names}
        self.posting = f"(POST|PATCH) /channels/{self.channel.id}"
        self.public = []
        self.private = {name: [] for name in self.users}

    def rehearse(self, name, command):
        self.expect(self.console.say(name, command, self.channel.id))

    def begin(self, rules=""):
        """Seats everyone and starts, by typing."""
        host, *guests = self.users
        joins = [(guest, "!join") for guest in guests]
        for name, command in (host, f"!new {rules}"), *joins, (host, "!start"):
            self.rehearse(name, command)
            self.discord.say(self.users[name], command, self.channel)
            self.await_channel()

    def expect(self, reply):
        self.public += self.lines(reply.public)
        for name, lines in self.private.items():
            lines += self.lines(reply.private(name))

    def moves(self):
        for name, command, reply in self.console.follow_hints(self.users, self.channel.id):
            self.expect(reply)
            yield self.users[name], command

    def lines(self, text):
        for name, user in self.users.items():
            text = text.replace(user.mention, name).replace(f"@{name}", name)
        lines = re.sub(r"[\\*]", "", text).splitlines()
        return [line for line in lines if line and "direct messages" not in line]

    def await_channel(self):
        def shown():
            return self.lines(text_of(self.channel.posts))

        self.discord.wait(lambda: len(shown()) >= len(self.public), f"'{self.public[-1]}'")
        assert shown() == self.public

    def ever_shown(self, messages):
        return self.lines("\n".join(w for m in messages for w in (*m.earlier_words, m.words)))

    def check_secrets(self):
        assert not any(map(SECRET.search, self.ever_shown(self.channel.posts)))
        for name, user in self.users.items():
            theirs = set(filter(SECRET.search, self.private[name]))
            assert theirs
            assert set(filter(SECRET.search, self.ever_shown(user.inbox))) - theirs == set()
            for secret in theirs:
                if user.takes_dms and not secret.startswith("Your hand"):  # a newer may replace it
                    wait_until(lambda u=user, s=secret: s in self.ever_shown(u.inbox), secret)

    def check_record(self, post):
        (expected,) = self.console.say("ann", "!export", self.channel.id).files
        assert post.files[0].data.splitlines()[1:] == expected.read_bytes().splitlines()[1:]

    # Each kind of trouble makes the move, by calling `move`, at the worst moment for it.

    def drop_socket(self, move):
        self.discord.drop_sockets()
        move()
        self.await_channel()
        end_back_off(self.discord)

    def ask_to_reconnect(self, move):
        move()
        connections = len(self.discord.gateway.connections)
        self.discord.send_op(RECONNECT)
        self.discord.wait(lambda: self.discord.gateway.connections[connections:], "a new socket")
        self.await_channel()

    def limit_rates(self, move):
        self.discord.faults += [Fault(POSTING, 429), Fault(POSTING, 429, everywhere=True)]
        move()

    def lose_the_answer(self, move):
        self.discord.faults += [Fault(self.posting, afterwards=True), Fault(self.posting, 502)]
        move()

    def kill_while_posting(self, move):
        fault = Fault(self.posting, afterwards=True, stall=True)
        self.discord.faults.insert(0, fault)
        move()
        self.discord.wait(lambda: not fault.times, "a post or an edit")
        self.daemon.restart()
        fault.stall = False
        self.daemon.wait_online("discord")

    def kill_at_once(self, move):
        action = move()
        self.daemon.restart()
        self.daemon.wait_online("discord")
        if action in self.discord.interactions.values():
            move()  # the player cannot know whether the press counted, and presses again

    def kill_beforehand(self, move):
        self.daemon.kill()
        action = move()
        self.daemon.start()
        self.daemon.wait_online("discord")
        if action in self.discord.interactions.values():
            move()

    def play(self, prepare, after_move=lambda user, command: None):
        """`prepare` takes a user and a command, and returns a function that makes the move."""
        troubles = itertools.cycle(
            [
                self.drop_socket,
                self.limit_rates,
                self.kill_while_posting,
                self.lose_the_answer,
                self.kill_at_once,
                self.ask_to_reconnect,
                self.kill_beforehand,
            ]
        )
        for number, (user, command) in enumerate(self.moves()):
            move = prepare(user, command)
            if number % 17 == 5 and number < 14 * 17:
                next(troubles)(move)
            else:
                move()
            self.await_channel()
            after_move(user, command)
        assert number > 7 * 17 and "wins" in "\n".join(self.public[-20:])
        self.check_secrets()
