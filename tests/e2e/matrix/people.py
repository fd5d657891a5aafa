"""People in Matrix rooms, each driven by matrix-nio, a client that shares no code with the bot."""

import asyncio
import re
import time
from collections import defaultdict

import nio

from support import PATIENCE, command_in

HINT = r"Try `.*`|nothing for you to decide"
FILTER = {"room": {"timeline": {"limit": 500}}}


class Post(dict):
    """The content of a message by the bot."""

    def __init__(self, event):
        super().__init__(event["content"])
        self.id = event["event_id"]
        self.sent_at = event["origin_server_ts"] / 1000
        self.text = self.get("body", "")
        self.mentions = self.get("m.mentions", {}).get("user_ids", [])
        self.has_words = "info" not in self or "formatted_body" in self  # not just a file


class Person:
    """Every method waits for the server's answer, so a test reads from top to bottom."""

    def __init__(self, synapse, name, bot_id, account=None):
        self.account = account or synapse.register(name)
        self.id = self.account.id
        self.name = name
        self.bot_id = bot_id
        self.posts = defaultdict(list)  # by room
        self.invitations = []  # the ids of the rooms that the bot has invited them to
        self.private_room = None
        self._synapse = synapse
        self._read = defaultdict(int)
        self._loop = asyncio.new_event_loop()
        self._nio = self._connect()

    def _connect(self):
        client = nio.AsyncClient(self._synapse.url, self.id)
        client.user_id, client.access_token = self.id, self.account.token
        return client

    def close(self):
        self._loop.run_until_complete(self._nio.close())
        self._loop.close()

    def do(self, method, *arguments, **options):
        """Calls a method of nio's client."""
        reply = self._loop.run_until_complete(getattr(self._nio, method)(*arguments, **options))
        assert not isinstance(reply, nio.ErrorResponse), reply
        return reply

    def call(self, method, path, body=None):
        """For the few endpoints that nio lacks."""
        return self._synapse.call(method, path, body, self.account.token)

    def sync(self, timeout_ms=0):
        rooms = self.do("sync", timeout=timeout_ms, sync_filter=FILTER).rooms
        for room, news in rooms.invite.items():
            if any(event.sender == self.bot_id for event in news.invite_state):
                self.invitations.append(room)
        for room, news in rooms.join.items():
            known = {post.id for post in self.posts[room]}
            for event in news.timeline.events:
                if event.sender == self.bot_id and event.event_id not in known:
                    self._take(room, event)

    def _take(self, room, event):
        if event.source["type"] == "m.room.message":
            self.posts[room].append(Post(event.source))

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            said = [post.text for posts in self.posts.values() for post in posts[-4:]]
            assert time.monotonic() < deadline, f"{self.name} waited for {what}, but saw {said}"
            self.sync(1000)
        return value

    def create_room(self, *guests, **options):
        return self.do("room_create", invite=list(guests), **options).room_id

    def send(self, room, content, kind="m.room.message"):
        return self.do("room_send", room, kind, content).event_id

    def say(self, room, text, **more):
        return self.send(room, {"msgtype": "m.text", "body": text, **more})

    def react(self, room, post, emoji):
        relation = {"rel_type": "m.annotation", "event_id": post.id, "key": emoji}
        self.send(room, {"m.relates_to": relation}, "m.reaction")

    def state(self, room, kind, key=""):
        return self.call("GET", f"/rooms/{room}/state/{kind}/{key}")

    def set_state(self, room, kind, content, key=""):
        self.do("room_put_state", room, kind, content, key)

    def set_power(self, room, user_id, level):
        powers = self.state(room, "m.room.power_levels")
        powers["users"][user_id] = level
        self.set_state(room, "m.room.power_levels", powers)

    def hear(self, room, words="", where=lambda post: post.has_words):
        """Reads on in the room, to the next post of the bot's that holds `words`."""

        def read_on():
            while self._read[room] < len(self.posts[room]):
                post = self.posts[room][self._read[room]]
                self._read[room] += 1
                if words in post.text and where(post):
                    return post
            return None

        return self.wait_until(read_on, f"'{words}' in {room}")

    def see_picture(self, room):
        return self.hear(room, where=lambda post: post["msgtype"] == "m.image")

    def download(self, post):
        return self._synapse.download(post["url"], self.account)

    def catch_up(self, room):
        self.sync()
        self._read[room] = len(self.posts[room])

    def ask(self, room, text, words="", **more):
        self.catch_up(room)
        self.say(room, text, **more)
        return self.hear(room, words)

    def words(self, room):
        """The bot's posts so far, without those that are just a file."""
        return [post for post in self.posts[room] if post.has_words]

    def transcript(self, room):
        self.sync()
        return "\n".join(post.text for post in self.posts[room])

    def next_invitation(self):
        self.wait_until(lambda: self.invitations, "an invitation")
        return self.invitations.pop(0)

    def accept_private_room(self):
        self.private_room = self.next_invitation()
        self.do("join", self.private_room)
        return self.private_room

    def hint(self):
        """Asks in private, and passes over the hands that come unasked."""
        self.say(self.private_room, "!hint")
        post = self.hear(self.private_room, where=lambda post: re.search(HINT, post.text))
        return command_in(re.search(HINT, post.text)[0])
