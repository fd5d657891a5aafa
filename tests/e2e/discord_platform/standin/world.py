"""Users, guilds, channels and messages, and the JSON in which Discord describes them."""

import enum
import re
import secrets
import time
from dataclasses import dataclass, field
from datetime import datetime, timezone

EPOCH_MS = 1420070400000
EPHEMERAL = 1 << 6
MODAL = 9
LONG_AGO = "2020-01-01T00:00:00+00:00"
TEXT_CHANNEL, DM_CHANNEL, PUBLIC_THREAD = 0, 1, 11
_last_id = 0


def new_id():
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - EPOCH_MS) << 22)
    return str(_last_id)


def old_id(number, shard=0):
    """The same in every run, and dated 2018, so that no new id equals it.

    A guild with this id is on `shard`, for any count of shards up to six.
    """
    return str((60 * (2_000_000_000 + number) + shard) << 22)


def time_of(snowflake):
    seconds = ((int(snowflake) >> 22) + EPOCH_MS) / 1000
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat()


class Permission(enum.IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_CHANNELS = 1 << 4
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    CREATE_PUBLIC_THREADS = 1 << 35
    SEND_MESSAGES_IN_THREADS = 1 << 38
    USUAL = (
        VIEW_CHANNEL
        | SEND_MESSAGES
        | ATTACH_FILES
        | READ_MESSAGE_HISTORY
        | SEND_MESSAGES_IN_THREADS
    )


@dataclass(eq=False)
class User:
    name: str
    bot: bool = False
    nick: str | None = None
    roles: list = field(default_factory=list)
    takes_dms: bool = True
    dm: "Channel | None" = None
    inbox: list = field(default_factory=list)  # what the bot has shown to them alone, by any road
    id: str = field(default_factory=new_id)

    @property
    def mention(self):
        return f"<@{self.id}>"

    def json(self):
        return {
            "id": self.id,
            "username": f"user{self.id[-6:]}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            **({"bot": True} if self.bot else {}),
        }

    def member_json(self):
        return {
            "nick": self.nick,
            "roles": [role.id for role in self.roles],
            "joined_at": LONG_AGO,
            "deaf": False,
            "mute": False,
            "flags": 0,
        }


@dataclass(eq=False)
class Role:
    name: str
    permissions: int = 0
    of_bot: User | None = None
    id: str = field(default_factory=new_id)

    def json(self):
        return {
            "id": self.id,
            "name": self.name,
            "permissions": str(int(self.permissions)),
            "position": 0,
            "color": 0,
            "managed": bool(self.of_bot),
            **({"tags": {"bot_id": self.of_bot.id}} if self.of_bot else {}),
        }


class Guild:
    def __init__(self, name, bot, id):
        self.id = id
        self.name = name
        self.bot = bot
        self.everyone = Role("@everyone", Permission.USUAL, id=self.id)
        self.bot_role = Role(bot.name, of_bot=bot)
        bot.roles.append(self.bot_role)
        self.roles = [self.everyone, self.bot_role]
        self.members = [bot]
        self.channels = []
        self.available = True

    def granted(self, user):
        granted = self.everyone.permissions
        for role in user.roles:
            granted |= role.permissions if role in self.roles else 0
        return granted

    def json(self):
        active = [channel for channel in self.channels if not channel.archived]
        return {
            "id": self.id,
            "name": self.name,
            "owner_id": "1",
            "unavailable": False,
            "member_count": len(self.members),
            "roles": [role.json() for role in self.roles],
            "members": [{**self.bot.member_json(), "user": self.bot.json()}],
            "channels": [channel.json() for channel in active if not channel.parent],
            "threads": [channel.json() for channel in active if channel.parent],
        }


@dataclass(eq=False)
class Channel:
    name: str
    guild: Guild | None = None
    parent: "Channel | None" = None  # of a thread
    recipient: User | None = None  # of a private channel
    overwrites: dict = field(default_factory=dict)  # a role or user -> (allowed, denied)
    archived: bool = False
    locked: bool = False
    members: list = field(default_factory=list)  # of a thread: those whom the bot has added
    messages: list = field(default_factory=list)
    posts: list = field(default_factory=list)  # those of the messages that are the bot's
    id: str = field(default_factory=new_id)

    def permissions(self, user):
        if not self.guild:
            return Permission.USUAL
        granted = int(self.guild.granted(user))
        if granted & Permission.ADMINISTRATOR:
            return (1 << 50) - 1
        overwrites = (self.parent or self).overwrites
        for layer in [self.guild.everyone], user.roles, [user]:
            applied = [overwrites[subject] for subject in layer if subject in overwrites]
            for _, denied in applied:
                granted &= ~int(denied)
            for allowed, _ in applied:
                granted |= int(allowed)
        return granted

    def json(self):
        if self.recipient:
            return {"id": self.id, "type": DM_CHANNEL, "recipients": [self.recipient.json()]}
        common = {"id": self.id, "guild_id": self.guild.id, "name": self.name}
        if self.parent:
            state = {"archived": self.archived, "locked": self.locked}
            times = {"auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
            return {
                **common,
                "type": PUBLIC_THREAD,
                "parent_id": self.parent.id,
                "owner_id": "1",
                "message_count": len(self.messages),
                "member_count": 1,
                "thread_metadata": state | times,
            }
        overwrites = [
            {
                "id": subject.id,
                "type": int(isinstance(subject, User)),
                "allow": str(int(allowed)),
                "deny": str(int(denied)),
            }
            for subject, (allowed, denied) in self.overwrites.items()
        ]
        return {**common, "type": TEXT_CHANNEL, "position": 0, "permission_overwrites": overwrites}


@dataclass
class File:
    name: str
    media_type: str
    data: bytes
    alt: str | None = None


@dataclass
class Choice:
    """A button, or an entry of a select menu."""

    message: "Message"
    label: str
    custom_id: str
    value: str | None = None
    menu: str | None = None  # its placeholder


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    author: User = field(repr=False)
    content: str
    body: dict = field(default_factory=dict, repr=False)  # of the request that made it
    files: list = field(default_factory=list, repr=False)
    ephemeral: bool = False
    extra: dict = field(default_factory=dict, repr=False)  # laid over its JSON
    id: str = field(default_factory=new_id)
    edits: int = 0
    old: bool = False  # so that its edits are capped, and the cap is reached

    def __post_init__(self):
        self.first_content = self.content
        self.earlier_words = []  # of each version that an edit has replaced
        self.pings = self.mentioned  # an edit notifies nobody

    @property
    def words(self):
        """Its content without emoji of the application's, and without escapes."""
        return re.sub(r" <:\w+:\d+>|\\", "", self.content)

    @property
    def mentioned(self):
        """The ids of the users that it may notify, and 'everyone' or 'roles' if it does those."""
        allowed = self.body.get("allowed_mentions") or {"parse": ["users", "roles", "everyone"]}
        parsed = allowed.get("parse", [])
        users = re.findall(r"<@!?(\d+)>", self.content)
        pings = [user for user in users if "users" in parsed or user in allowed.get("users", [])]
        if "everyone" in parsed and re.search("@everyone|@here", self.content):
            pings.append("everyone")
        if "roles" in parsed and "<@&" in self.content:
            pings.append("roles")
        return pings

    @property
    def choices(self):
        found = []
        for row in self.body.get("components") or []:
            for item in row["components"]:
                if "options" not in item:
                    found.append(Choice(self, item["label"], item["custom_id"]))
                for entry in item.get("options", []):
                    title = item.get("placeholder")
                    found.append(
                        Choice(self, entry["label"], item["custom_id"], entry["value"], title)
                    )
        return found

    def choice(self, label):
        """The first button or entry whose label holds `label`, in any case."""
        found = [choice for choice in self.choices if label.lower() in choice.label.lower()]
        assert found, f"no '{label}' among {[choice.label for choice in self.choices]}"
        return found[0]

    def json(self, readable=True):
        return {
            "id": self.id,
            "type": 0,
            "channel_id": self.channel.id,
            "author": self.author.json(),
            "content": self.content if readable else "",
            "timestamp": time_of(self.id),
            "edited_timestamp": time_of(self.id) if self.edits else None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "attachments": [],
            "embeds": [],
            "components": self.body.get("components") or [],
            "flags": EPHEMERAL if self.ephemeral else 0,
            **self.extra,
        }


@dataclass(eq=False)
class Interaction:
    COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5

    type: int
    user: User = field(repr=False)
    channel: Channel = field(repr=False)
    data: dict
    message: Message | None = field(default=None, repr=False)  # the one that was pressed
    callback: dict | None = None  # the bot's first response
    thinking: bool = False
    expired: bool = False
    answers: list = field(default_factory=list)
    id: str = field(default_factory=new_id)
    token: str = field(default_factory=lambda: "aW50ZXJhY3Rpb246" + secrets.token_urlsafe(48))
    made_at: float = field(default_factory=time.monotonic)

    @property
    def form(self):
        """The menus of the modal that it was answered with, by their labels; or None."""
        if not self.callback or self.callback["type"] != MODAL:
            return None
        return {label["label"]: label["component"] for label in self.callback["data"]["components"]}

    def json(self, application, bot):
        guild = self.channel.guild
        permissions = str(int(self.channel.permissions(self.user)))
        member = {**self.user.member_json(), "user": self.user.json(), "permissions": permissions}
        return {
            "id": self.id,
            "application_id": application,
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": self.channel.json(),
            "channel_id": self.channel.id,
            "app_permissions": str(int(self.channel.permissions(bot))),
            "locale": "en-GB",
            "entitlements": [],
            "authorizing_integration_owners": {"0": guild.id if guild else "0"},
            "context": 0 if guild else 1,
            "attachment_size_limit": 10 << 20,
            **({"guild_id": guild.id, "member": member} if guild else {"user": self.user.json()}),
            **({"message": self.message.json()} if self.message else {}),
        }
