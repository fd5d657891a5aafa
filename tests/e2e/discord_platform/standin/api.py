"""The endpoints of the HTTP API. Each takes a Call and returns its JSON, or raises a Refusal."""

import time

from . import rules
from .world import EPHEMERAL, MODAL, Interaction, Message, Permission, new_id

MESSAGE, THINKING, SILENT, UPDATE, CHOICES = 4, 5, 6, 7, 8
CALLBACKS = {
    Interaction.COMMAND: (MESSAGE, THINKING, MODAL),
    Interaction.COMPONENT: (MESSAGE, THINKING, SILENT, UPDATE, MODAL),
    Interaction.SUBMISSION: (MESSAGE, THINKING, SILENT, UPDATE),
    Interaction.AUTOCOMPLETE: (CHOICES,),
}
ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
ONE_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
EMOJIS = "/applications/{application_id}/emojis"
ENDPOINTS = []


class Refusal(Exception):
    def __init__(self, status, code, message, **more):
        self.status = status
        self.json = {"code": code, "message": message, **more}


class Breach(Refusal):
    """A request that no correct client makes."""

    def __init__(self, what):
        super().__init__(400, 50035, f"Invalid Form Body: {what}")


def refuse_any(problems):
    if found := list(problems):
        raise Breach("; ".join(found))


def endpoint(method, route):
    def register(handler):
        ENDPOINTS.append((method, route, handler))
        return handler

    return register


@endpoint("GET", "/gateway/bot")
def get_gateway(discord, call):
    limits, starts = discord.limits, discord.gateway.starts
    limit = {
        "total": limits.session_starts,
        "remaining": starts.left(limits.session_starts),
        "reset_after": int(starts.reset_after * 1000),
        "max_concurrency": limits.max_concurrency,
    }
    url = discord.advertised_gateway or discord.gateway_url
    return {"url": url, "shards": discord.gateway.shards, "session_start_limit": limit}


@endpoint("GET", "/users/@me")
def get_self(discord, call):
    return discord.bot.json()


@endpoint("GET", "/applications/@me")
@endpoint("GET", "/oauth2/applications/@me")
def get_application(discord, call):
    return {
        "id": discord.application,
        "name": discord.bot.name,
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": discord.bot.json(),
        "verify_key": "",
        "flags": discord.application_flags,
        "interactions_endpoint_url": discord.interactions_endpoint,
    }


@endpoint("GET", "/users/@me/guilds")
def list_guilds(discord, call):
    return [
        {"id": guild.id, "name": guild.name, "permissions": str(int(guild.granted(discord.bot)))}
        for guild in discord.guilds
    ]


@endpoint("GET", "/guilds/{guild_id}/members/{user_id}")
def get_member(discord, call):
    for guild in discord.guilds:
        for user in guild.members:
            if (guild.id, user.id) == (call.path["guild_id"], call.path["user_id"]):
                return {**user.member_json(), "user": user.json()}
    raise Refusal(404, 10007, "Unknown Member")


@endpoint("GET", "/applications/{application_id}/commands")
def list_commands(discord, call):
    return discord.commands


def _as_stored(definition):
    """Discord leaves out what is false or empty."""
    options = [_as_stored(option) for option in definition.get("options", [])]
    return {key: value for key, value in {**definition, "options": options}.items() if value}


@endpoint("PUT", "/applications/{application_id}/commands")
def replace_commands(discord, call):
    refuse_any(rules.in_commands(call.body))
    added = {"application_id": discord.application, "version": new_id(), "nsfw": False}
    ordered = sorted(call.body, key=lambda command: command["name"])
    discord.commands = [{**_as_stored(command), **added, "id": new_id()} for command in ordered]
    return discord.commands


@endpoint("GET", EMOJIS)
def list_emoji(discord, call):
    return {"items": list(discord.emoji.values())}


@endpoint("POST", EMOJIS)
def create_emoji(discord, call):
    refuse_any(rules.in_emoji(call.body))
    if any(emoji["name"] == call.body["name"] for emoji in discord.emoji.values()):
        raise Refusal(400, 50035, "Invalid Form Body: the name is taken")
    emoji = {"id": new_id(), "name": call.body["name"], "roles": [], "user": discord.bot.json()}
    discord.emoji[emoji["id"]] = emoji
    return emoji


@endpoint("DELETE", EMOJIS + "/{emoji_id}")
def delete_emoji(discord, call):
    if not discord.emoji.pop(call.path["emoji_id"], None):
        raise Refusal(404, 10014, "Unknown Emoji")


@endpoint("POST", "/users/@me/channels")
def open_private_channel(discord, call):
    if not (user := discord.users.get(str(call.body["recipient_id"]))):
        raise Refusal(400, 50033, "Invalid Recipient(s)")
    return user.dm.json()


def _visible_channel(discord, call):
    if not (channel := discord.channels.get(call.path["channel_id"])):
        raise Refusal(404, 10003, "Unknown Channel")
    if not channel.permissions(discord.bot) & Permission.VIEW_CHANNEL:
        raise Refusal(403, 50001, "Missing Access")
    return channel


@endpoint("GET", "/channels/{channel_id}")
def get_channel(discord, call):
    return _visible_channel(discord, call).json()


@endpoint("GET", "/channels/{channel_id}/messages")
def list_messages(discord, call):
    channel = _visible_channel(discord, call)
    limit = int(call.query.get("limit", 50))
    if not 1 <= limit <= 100:
        raise Breach(f"a page of {limit} messages")
    if not channel.permissions(discord.bot) & Permission.READ_MESSAGE_HISTORY:
        return []
    if "after" in call.query:
        page = [m for m in channel.messages if int(m.id) > int(call.query["after"])][:limit]
    else:
        page = channel.messages[-limit:]
    return [m.json(discord.content_intent or discord.concerns_bot(m)) for m in reversed(page)]


def _check_may_post(discord, channel, files):
    needed = Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES
    needed |= Permission.ATTACH_FILES if files else 0
    if channel.recipient and not channel.recipient.takes_dms:
        raise Refusal(403, 50007, "Cannot send messages to this user")
    if channel.permissions(discord.bot) & needed != needed:
        raise Refusal(403, 50013, "Missing Permissions")
    if channel.locked and channel.archived:
        raise Refusal(400, 50083, "Thread is archived")
    if channel.locked:
        raise Refusal(403, 160005, "Thread is locked")


def _take_in(discord, body, files, kept=()):
    refuse_any(rules.in_message(body, files, kept))
    for row in body.get("components") or []:
        if any(
            item["emoji"]["id"] not in discord.emoji
            for item in row["components"]
            if "emoji" in item
        ):
            raise Refusal(400, 50035, "Invalid Form Body", errors={"emoji": "Invalid emoji"})
    for attachment in body.get("attachments") or []:
        files[int(attachment["id"])].alt = attachment.get("description")


def _message_of(discord, channel, body, files):
    _take_in(discord, body, files)
    return Message(channel, discord.bot, body.get("content") or "", body, files)


@endpoint("POST", "/channels/{channel_id}/messages")
def create_message(discord, call):
    channel = _visible_channel(discord, call)
    _check_may_post(discord, channel, call.files)
    nonce = call.body.get("nonce")
    if nonce and call.body.get("enforce_nonce") and nonce in discord.nonces:
        return discord.nonces[nonce].json()
    message = discord.nonces[nonce] = _message_of(discord, channel, call.body, call.files)
    discord.publish(message)
    return message.json()


def _own_message(discord, call):
    messages = _visible_channel(discord, call).messages
    if not (message := next((m for m in messages if m.id == call.path["message_id"]), None)):
        raise Refusal(404, 10008, "Unknown Message")
    if message.author is not discord.bot:
        raise Breach("that message is another's")
    return message


def _edit(discord, message, call):
    """What the request leaves out stays. Files are added, unless it lists the attachments."""
    kept = [] if "attachments" in call.body else message.files
    unchanged = {key: message.body.get(key) for key in ("content", "components")}
    _take_in(discord, unchanged | call.body, call.files, kept)
    message.earlier_words.append(message.words)
    message.body = message.body | call.body
    message.content, message.files = message.body.get("content") or "", kept + call.files
    message.edits += 1
    if not message.ephemeral:
        discord.publish(message, "MESSAGE_UPDATE")
    return message.json()


@endpoint("PATCH", ONE_MESSAGE)
def edit_message(discord, call):
    message = _own_message(discord, call)
    if message.channel.archived:
        raise Refusal(400, 50083, "Thread is archived")
    if call.files:
        _check_may_post(discord, message.channel, call.files)
    if message.old:
        limit = {"retry_after": discord.limits.old_edits_seconds, "global": False}
        raise Refusal(429, 30046, "Maximum number of edits to old messages reached", **limit)
    return _edit(discord, message, call)


@endpoint("DELETE", ONE_MESSAGE)
def delete_message(discord, call):
    discord.delete(_own_message(discord, call))


@endpoint("POST", ONE_MESSAGE + "/threads")
def start_thread(discord, call):
    message = _own_message(discord, call)
    refuse_any(rules.in_thread(call.body))
    if message.channel.parent or not message.channel.guild:
        raise Refusal(400, 50024, "Cannot execute action on this channel type")
    if not message.channel.permissions(discord.bot) & Permission.CREATE_PUBLIC_THREADS:
        raise Refusal(403, 50013, "Missing Permissions")
    if message.id in discord.channels:
        raise Refusal(400, 160004, "A thread has already been created for this message")
    return discord.add_channel(call.body["name"], parent=message.channel, id=message.id).json()


@endpoint("PUT", "/channels/{channel_id}/thread-members/{user_id}")
def add_thread_member(discord, call):
    thread = _visible_channel(discord, call)
    _check_may_post(discord, thread, files=None)
    if (user := discord.users[call.path["user_id"]]) not in thread.members:
        thread.members.append(user)


@endpoint("PATCH", "/channels/{channel_id}")
def archive_thread(discord, call):
    thread = _visible_channel(discord, call)
    discord.update_channel(thread, archived=call.body["archived"])
    return thread.json()


def _answer(discord, interaction, body, files):
    """An answer that replaces "thinking" is as visible as that was."""
    flags = (interaction.callback.get("data") or {} if interaction.thinking else body).get("flags")
    message = _message_of(discord, interaction.channel, body, files)
    message.ephemeral = bool((flags or 0) & EPHEMERAL)
    if message.ephemeral:
        interaction.user.inbox.append(message)
    else:
        discord.publish(message)
    interaction.answers.append(message)
    interaction.thinking = False
    return message.json()


@endpoint("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def call_back(discord, call):
    interaction = discord.interactions.get(call.path["interaction_token"])
    kind, data = call.body["type"], call.body.get("data") or {}
    if interaction and interaction.callback:
        raise Refusal(400, 40060, "Interaction has already been acknowledged")
    if interaction and time.monotonic() - interaction.made_at > discord.limits.acknowledge_seconds:
        interaction.expired = True
    if not interaction or interaction.expired or interaction.id != call.path["interaction_id"]:
        raise Refusal(404, 10062, "Unknown interaction")
    if kind not in CALLBACKS[interaction.type]:
        raise Breach(f"callback {kind} for an interaction of type {interaction.type}")
    if kind == CHOICES:
        refuse_any(rules.in_choices(data["choices"]))
    if kind == MODAL:
        refuse_any(rules.in_modal(data))
    if kind == MESSAGE:
        _answer(discord, interaction, data, call.files)
    interaction.thinking = kind == THINKING
    interaction.callback = call.body
    if call.query.get("with_response"):
        return {"interaction": {"id": interaction.id, "type": interaction.type}}
    return None


def _acknowledged(discord, call):
    interaction = discord.interactions.get(call.path["webhook_token"])
    if call.path["webhook_id"] != discord.application or not (interaction and interaction.callback):
        raise Refusal(404, 10015, "Unknown Webhook")
    if interaction.expired or time.monotonic() - interaction.made_at > 15 * 60:
        raise Refusal(401, 50027, "Invalid Webhook Token")
    return interaction


def _thinking(discord, call):
    interaction = _acknowledged(discord, call)
    if interaction.callback["type"] != THINKING:
        raise Breach("the original response of a press is the message that was pressed")
    return interaction


@endpoint("POST", "/webhooks/{webhook_id}/{webhook_token}")
def follow_up(discord, call):
    return _answer(discord, _acknowledged(discord, call), call.body, call.files)


@endpoint("PATCH", ORIGINAL)
def edit_original(discord, call):
    interaction = _acknowledged(discord, call)
    if interaction.callback["type"] == SILENT:
        return _edit(discord, interaction.message, call)
    if _thinking(discord, call).thinking:
        return _answer(discord, interaction, call.body, call.files)
    if not interaction.answers:
        raise Refusal(404, 10008, "Unknown Message")
    return _edit(discord, interaction.answers[0], call)


@endpoint("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def edit_follow_up(discord, call):
    for answer in _acknowledged(discord, call).answers:
        if answer.id == call.path["message_id"]:
            return _edit(discord, answer, call)
    raise Refusal(404, 10008, "Unknown Message")


@endpoint("DELETE", ORIGINAL)
def delete_original(discord, call):
    interaction = _thinking(discord, call)
    if interaction.answers:
        raise Breach("an answer was deleted")
    interaction.thinking = False
