"""People whose client encrypts: matrix-nio on vodozemac, which shares no code with libolm."""

from uuid import uuid4

import nio
from nio.crypto import decrypt_attachment
from nio.store import SqliteMemoryStore

from .people import Person


class EncryptingPerson(Person):
    """One device of theirs. It trusts every other, as nio knows nothing of cross-signing."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.unreadable = []  # the bot's events, as nio.MegolmEvent
        self.plain_posts = []  # those that came unencrypted
        self.device_messages = []
        self._nio.add_to_device_callback(self.device_messages.append, None)
        self.do("keys_upload")

    def _connect(self):
        config = nio.AsyncClientConfig(store=SqliteMemoryStore, encryption_enabled=True)
        client = nio.AsyncClient(self._synapse.url, self.id, config=config)
        client.restore_login(self.id, self.account.device, self.account.token)
        return client

    def sync(self, timeout_ms=0):
        super().sync(timeout_ms)
        if self._nio.should_upload_keys:
            self.do("keys_upload")
        if self._nio.should_query_keys:
            self.do("keys_query")

    def _take(self, room, event):
        if isinstance(event, nio.MegolmEvent):
            self.unreadable.append(event)
            return
        if event.source["type"] == "m.room.message" and not event.decrypted:
            self.plain_posts.append(event.source)
        super()._take(room, event)

    def send(self, room, content, kind="m.room.message"):
        self.sync()
        return self.do("room_send", room, kind, content, ignore_unverified_devices=True).event_id

    def send_as_is(self, room, content, kind):
        return self.call("PUT", f"/rooms/{room}/send/{kind}/{uuid4()}", content)["event_id"]

    def event(self, room, event_id):
        """As the server has it."""
        return self.call("GET", f"/rooms/{room}/event/{event_id}")

    def can_decrypt(self, room, event):
        try:
            self._nio.decrypt_event(nio.Event.parse_event({**event, "room_id": room}))
        except nio.EncryptionError:
            return False
        return True

    def discard_session(self, room):
        """Their next message there comes under a new key."""
        self._nio.invalidate_outbound_session(room)

    def withheld_codes(self):
        sources = [event.source for event in self.device_messages]
        return [s["content"]["code"] for s in sources if s.get("type") == "m.room_key.withheld"]

    def download(self, post):
        file = post["file"]
        data = self._synapse.download(file["url"], self.account)
        return decrypt_attachment(data, file["key"]["k"], file["hashes"]["sha256"], file["iv"])
