"""Holds a conversation with `settlerd console --json`."""

import json
import re
import select
import subprocess
import tempfile
from pathlib import Path

from .program import PATIENCE, SETTLERD, environment


def command_in(hint):
    """The command that a hint holds in backticks, or None."""
    found = re.search(r"`([^`]+)`", hint)
    return found and found[1]


class Reply(list):
    """The lines that answered one input line, without the closing `done`."""

    @property
    def public(self):
        return "\n".join(line["text"] for line in self if "channel" in line)

    def private(self, user):
        return "\n".join(line["text"] for line in self if line.get("user") == user)

    @property
    def text(self):
        return "\n".join(line.get("text", "") for line in self)

    @property
    def mentions(self):
        return [user for line in self for user in line.get("mentions", [])]

    @property
    def files(self):
        return [Path(path) for line in self for path in line.get("files", [])]


class Console:
    """Keyword arguments become flags: `Console(folder, seed=1, db=path)`."""

    def __init__(self, folder, env=None, wrapper=(), **flags):
        self._errors = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._unread = b""
        self.process = subprocess.Popen(
            [*wrapper, SETTLERD, "console", "--json", *(f"--{k}={v}" for k, v in flags.items())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            bufsize=0,
            env=environment(TMPDIR=folder, XDG_CACHE_HOME=folder, **(env or {})),
        )

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure and self.process.returncode is None:
                self.close()
        finally:
            self.kill()
            for file in self.process.stdin, self.process.stdout, self._errors:
                file.close()

    @property
    def log(self):
        return Path(f"/proc/self/fd/{self._errors.fileno()}").read_text(errors="replace")

    def write(self, line):
        """Sends a dict as JSON, or bytes as they are, without waiting for the answer."""
        data = memoryview((line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n")
        while data:
            data = data[self.process.stdin.write(data) :]

    def read(self):
        """The next line of output, or None if the program has ended."""
        while b"\n" not in self._unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "no answer came"
            if not (more := self.process.stdout.read(1 << 16)):
                return None
            self._unread += more
        line, self._unread = self._unread.split(b"\n", 1)
        return json.loads(line)

    def send(self, line):
        self.write(line)
        reply = Reply()
        while (answer := self.read()) and "done" not in answer:
            reply.append(answer)
        assert answer, f"the console ended:\n{self.log}"
        return reply

    def say(self, user, text, channel="den", **more):
        return self.send({"channel": channel, "user": user, "text": text, **more})

    def whisper(self, user, text, **more):
        return self.send({"user": user, "text": text, **more})

    def start_game(self, users, options="", bots=(), channel="den"):
        """Seats `users` and a computer player of each level in `bots`, and starts."""
        self.say(users[0], f"!new {options}", channel)
        for user in users[1:]:
            self.say(user, "!join", channel)
        for level in bots:
            self.say(users[0], f"!bot {level}", channel)
        return self.say(users[0], "!start", channel)

    def hint(self, user, channel="den"):
        return command_in(self.say(user, "!hint", channel).private(user))

    def follow_hints(self, users, channel="den", most=20_000):
        """Plays what `!hint` says until nobody has a hint. Yields (user, command, reply)."""
        order = list(users)
        for _ in range(most):
            hints = ((user, self.hint(user, channel)) for user in order)
            user, command = next((pair for pair in hints if pair[1]), (None, None))
            if not command:
                return
            reply = self.say(user, command, channel)
            yield user, command, reply
            likely = [*reversed(reply.mentions), user]
            order = list(dict.fromkeys(u for u in likely + order if u in users))
        raise AssertionError(f"the game was not over after {most} commands")

    def finish_game(self, users, channel="den"):
        """Follows the hints to the end, and returns the path of the exported record."""
        for _ in self.follow_hints(users, channel):
            pass
        reply = self.say(users[0], "!export", channel)
        assert reply.files, reply.text
        return reply.files[0]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.process.stdin.close()
        while self.read():
            pass
        assert self.process.wait(PATIENCE) == 0, self.log
