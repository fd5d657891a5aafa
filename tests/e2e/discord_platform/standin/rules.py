"""What a request must look like: by Discord's documentation, and by its API description."""

import base64
import functools
import gzip
import json
import os
import re
import struct
from pathlib import Path

from jsonschema import Draft202012Validator

MAX_FILE = 10 << 20
ROW, BUTTON, MENU, LABEL = 1, 2, 3, 18
SUBCOMMAND = 1


@functools.cache
def _description():
    if not (path := os.environ.get("DISCORD_OPENAPI")):
        return None
    data = Path(path).read_bytes()
    description = json.loads(gzip.decompress(data) if path.endswith(".gz") else data)
    # The documentation also allows numbers for ids, and discord.py sends them.
    description["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return description


def _mismatches(schema, value):
    validator = Draft202012Validator({**schema, "components": _description()["components"]})
    return [f"{error.json_path}: {error.message[:300]}" for error in validator.iter_errors(value)]


def against_description(method, route, parameters, media_type, body):
    """What the API description has against a request. Nothing, if it is not at hand."""
    if not _description():
        return
    path = _description()["paths"][route]
    operation = path[method.lower()]
    declared = {p["name"]: p for p in path.get("parameters", []) + operation.get("parameters", [])}
    for name, value in parameters.items():
        if name not in declared:
            yield f"unknown parameter {name}"
            continue
        schema = declared[name]["schema"]
        plain = schema.get("type") in ("integer", "boolean")
        typed = json.loads(value.lower()) if plain else value
        yield from _mismatches(schema, bool(typed) if schema.get("type") == "boolean" else typed)
    bodies = operation.get("requestBody", {}).get("content", {})
    if media_type in bodies:
        yield from _mismatches(bodies[media_type]["schema"], body)
    elif bodies or body is not None:
        yield f"unexpected body of type {media_type}"


def _length(what, text, most, least=1):
    if not least <= len(text) <= most:
        yield f"{what} has a length of {len(text)}, not {least} to {most}"


def _unique(what, values):
    if len(set(values)) != len(values):
        yield f"{what} repeat"


def _in_component(item):
    yield from _length("a custom id", item["custom_id"], 100)
    if item["type"] == BUTTON:
        yield from _length("a button's label", item["label"], 80)
        return
    yield from _length("a placeholder", item.get("placeholder", ""), 150, least=0)
    yield from _length("a menu", item["options"], 25)
    yield from _unique("a menu's values", [entry["value"] for entry in item["options"]])
    for entry in item["options"]:
        yield from _length("an entry's label", entry["label"], 100)
        yield from _length("an entry's value", entry["value"], 100)


def _in_rows(rows):
    yield from _length("the list of rows", rows, 5, least=0)
    items = [item for row in rows for item in row["components"]]
    yield from _unique("custom ids", [item["custom_id"] for item in items])
    for row in rows:
        has_menu = any(item["type"] == MENU for item in row["components"])
        yield from _length("a row", row["components"], 1 if has_menu else 5)
    for item in items:
        yield from _in_component(item)


def in_modal(modal):
    yield from _length("a modal's custom id", modal["custom_id"], 100)
    yield from _length("a modal's title", modal["title"], 45)
    yield from _length("a modal", modal["components"], 5)
    menus = [label["component"] for label in modal["components"]]
    yield from _unique("custom ids", [menu["custom_id"] for menu in menus])
    for label in modal["components"]:
        if label["type"] != LABEL:
            yield "a modal's menu has no label around it"
        yield from _length("a label", label["label"], 45)
        yield from _length("a label's description", label.get("description", ""), 100, least=0)
    for menu in menus:
        yield from _in_component(menu)
        least, most = menu.get("min_values", 1), menu.get("max_values", 1)
        if menu.get("required", True) and not least:
            yield "a menu is required, but may stay empty"
        if not least <= most <= len(menu["options"]):
            yield f"a menu of {len(menu['options'])} takes {least} to {most}"
        if sum(entry.get("default", False) for entry in menu["options"]) > most:
            yield "a menu has more defaults than it takes"


def in_emoji(body):
    if not re.fullmatch(r"\w{2,32}", body["name"], re.ASCII):
        yield f"'{body['name']}' cannot name an emoji"
    image = base64.b64decode(body["image"].removeprefix("data:image/png;base64,"), validate=True)
    yield from _length("an emoji's image", image, 256 << 10)
    if not image.startswith(b"\x89PNG") or struct.unpack(">II", image[16:24]) != (128, 128):
        yield "an emoji's image is no PNG of 128 by 128"


def in_thread(body):
    yield from _length("a thread's name", body["name"], 100)
    if body.get("auto_archive_duration", 60) not in (60, 1440, 4320, 10080):
        yield "no thread is archived after that long"


def in_message(body, files, kept=()):
    """`kept` are the files that an edit leaves on the message."""
    content = body.get("content") or ""
    if not (content.strip() or files or kept or body.get("components")):
        yield "the message is empty"
    yield from _length("the content", content, 2000, least=0)
    yield from _length("the nonce", str(body.get("nonce", "")), 25, least=0)
    yield from _length("the list of files", files, 10, least=0)
    yield from _in_rows(body.get("components") or [])
    mentions = body.get("allowed_mentions") or {}
    yield from _length("the list of mentions", mentions.get("users", []), 100, least=0)
    if "users" in mentions.get("parse", []) and mentions.get("users"):
        yield "allowed_mentions both parses and lists users"
    for attachment in body.get("attachments") or []:
        if int(attachment["id"]) >= len(files):
            yield "an attachment has no file"
        yield from _length("alt text", attachment.get("description") or "", 1024, least=0)
    if any(len(file.data) > MAX_FILE for file in files):
        yield "a file is too large"


def _in_named(definitions, most):
    """Commands, subcommands and options have the same rules."""
    yield from _length("a list of commands or options", definitions, most, least=0)
    yield from _unique("names", [named["name"] for named in definitions])
    for named in definitions:
        if not re.fullmatch(r"[-'\w]{1,32}", named["name"]) or not named["name"].islower():
            yield f"'{named['name']}' cannot name a command or option"
        yield from _length(f"the description of {named['name']}", named["description"], 100)
        options = named.get("options", [])
        if len({option["type"] == SUBCOMMAND for option in options}) > 1:
            yield f"{named['name']} has both subcommands and options"
        yield from _in_named(options, 25)


def _characters(named):
    return len(named["name"] + named["description"]) + sum(
        map(_characters, named.get("options", []))
    )


def in_commands(commands):
    yield from _in_named(commands, 100)
    if any(_characters(command) > 8000 for command in commands):
        yield "a command has over 8,000 characters"


def in_choices(choices):
    yield from _length("the list of choices", choices, 25, least=0)
    for choice in choices:
        yield from _length("a choice's name", choice["name"], 100)
        yield from _length("a choice's value", choice["value"], 100)
