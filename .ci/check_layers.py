"""Checks the layers of docs/architecture.md, by includes and by linked symbols.

Usage: check_layers.py BUILD_FOLDER, from the project's root.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

# Each folder may use those that it names here, and all that they may use. A sub-folder that is not
# listed has the rights of its parent. GAME stands for the folder of each game.
STANDS_ON = {
    "base": [],
    "engine": ["base"],
    "engine/json": ["engine"],
    "engine/rules": ["engine"],
    "engine/players": ["engine/rules"],
    "engine/games/GAME": ["engine/json", "engine/players"],
    "engine/games": ["engine/games/GAME"],
    "storage": ["base"],
    "config": ["engine"],
    "adapters": ["base"],
    "adapters/net": ["adapters"],
    "adapters/console": ["adapters"],
    "adapters/discord": ["adapters/net"],
    "adapters/matrix": ["adapters/net"],
    "daemon/text": ["engine", "adapters"],
    "daemon/table": ["daemon/text", "engine/json", "engine/players"],
    "daemon/tournament": ["base"],
    "daemon/parse": ["daemon/table"],
    "daemon/picture": ["daemon/table"],
    "daemon/narration": ["daemon/parse"],
    "daemon/outbox": ["daemon/narration", "daemon/picture", "storage"],
    "daemon/play": ["daemon/outbox", "daemon/tournament", "config"],
    "daemon/commands": ["daemon/play"],
    "daemon/games/GAME": ["daemon/commands", "engine/games/GAME"],
    "daemon/games": ["daemon/games/GAME"],
    "daemon/loop": ["daemon/games", "engine/games"],
    "daemon/service": ["daemon/loop", "adapters/console", "adapters/discord", "adapters/matrix"],
    "daemon/cli": ["daemon/service"],
}
TOP_FOLDERS = sorted({layer.split("/")[0] for layer in STANDS_ON})

# Beside the names of the games' folders, these words belong to one game.
WORDS_OF_GAMES = ["priest", "tribe", "homeland"]

# The libraries that only one folder talks to.
LIBRARY_HOMES = {"sqlite3.h": "storage", "curl/curl.h": "adapters"}

ENGINE_HEADERS = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|std\w+|strings?|jansson)\.h"
    r"|base/(array|error|intern|json_writer|nearest|utf8)\.h|engine/.*"
)
JSON_FILES = re.compile(r"json|record|save")

# What the engine may call from outside itself: memory, strings and arithmetic.
ENGINE_CALLS = re.compile(
    r"(__)?(v?sn?printf|mem\w+|str(?!ftime)\w+)(_chk)?|__isoc\d+_(sscanf|strto\w+)"
    r"|malloc|calloc|realloc|free|abort|qsort|bsearch|l?abs|to(lower|upper)"
    r"|(sqrt|hypot|exp2?|log2?|pow|tanh|floor|ceil|l?round|fabs|fmin|fmax)f?"
    r"|__(assert_fail|ctype_\w+|errno_location|stack_chk_fail|popcount\w+)|_GLOBAL_OFFSET_TABLE_"
    r"|(error|intern|jw|nearest|utf8)_\w+|json_(?!(load|dump)(f|_file|fd))\w+"
)


class Use(NamedTuple):
    """A file's use of another, which `where` describes."""

    user: Path
    used: Path
    where: str


class Symbol(NamedTuple):
    source: Path
    name: str
    is_global: bool
    section: str  # "*UND*" if another file defines it


def sources() -> list[Path]:
    return sorted(path for top in TOP_FOLDERS for path in Path(top).rglob("*.[ch]"))


def includes(path: Path) -> Iterator[tuple[str, bool, str]]:
    """The place, whether it is one of ours, and the header, of each #include."""
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if found := re.match(r'\s*#\s*include\s*([<"])(.+?)[>"]', line):
            yield f"{path}:{number}: {found[2]}", found[1] == '"', found[2]


def objects(build: Path) -> dict[str, Path]:
    """The source of each of the program's object files."""
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"].removeprefix("../"))
        if source.parts[0] in TOP_FOLDERS and source.exists() and "tests/" not in entry["output"]:
            found[str(build / entry["output"])] = source
    return found


def symbols(build: Path) -> list[Symbol]:
    source_of = objects(build)
    command = ["nm", "--print-file-name", "--format=sysv", *source_of]
    found = []
    for row in subprocess.check_output(command, text=True).splitlines():
        if "|" in row:
            place, _, kind, *_, section = (cell.strip() for cell in row.split("|"))
            file, name = place.rsplit(":", 1)
            found.append(Symbol(source_of[file], name, kind.isupper(), section))
    return found


def uses(table: list[Symbol]) -> Iterator[Use]:
    for path in sources():
        for where, ours, header in includes(path):
            if ours:
                yield Use(path, Path(header), where)
    homes = {each.name: each.source for each in table if each.is_global and each.section != "*UND*"}
    for each in table:
        if each.section == "*UND*" and each.name in homes:
            yield Use(each.source, homes[each.name], f"{each.source}: {each.name}")


def game_of(path: Path) -> str | None:
    return path.parts[2] if len(path.parts) > 3 and path.parts[1] == "games" else None


def layer_of(path: Path) -> str | None:
    if ".." in path.parts:
        return None
    if game_of(path):
        return f"{path.parts[0]}/games/GAME"
    return next((str(folder) for folder in path.parents if str(folder) in STANDS_ON), None)


def may_use(layer: str) -> set[str]:
    return {layer}.union(*map(may_use, STANDS_ON[layer]))


def listed_games() -> list[str]:
    """In the order of the engine's list."""
    lists = "".join(path.read_text() for path in Path("engine/games").glob("*.c"))
    return re.findall(r"&ruleset_(\w+)", lists)


def layer_faults(all_uses: list[Use]) -> Iterator[str]:
    games = listed_games()
    for path in sources():
        if not layer_of(path) or game_of(path) not in (None, *games):
            yield f"{path}: its folder is in no layer"
    for user, used, where in all_uses:
        layer, game, other_game = layer_of(user), game_of(user), game_of(used)
        if layer and layer_of(used) not in may_use(layer):
            yield f"{where}: {user.parent}/ may not use {used.parent}/"
        elif game in games and other_game not in (None, *games[: games.index(game) + 1]):
            yield f"{where}: a game may use only the games that are listed before it"


def cycle_faults(all_uses: list[Use]) -> Iterator[str]:
    """This also holds for the sub-folders that the table does not list."""
    graph = defaultdict(set)
    for user, used, _ in all_uses:
        # A rule set points to its computer player, so within a game only includes count.
        links_own_game = used.suffix == ".c" and game_of(user) and game_of(user) == game_of(used)
        if user.parent != used.parent and not links_own_game:
            graph[str(user.parent)].add(str(used.parent))
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        yield f"these folders form a cycle: {' -> '.join(reversed(error.args[1]))}"


def name_faults() -> Iterator[str]:
    words = "|".join([*listed_games(), *WORDS_OF_GAMES])
    pattern = re.compile(rf"(?<![a-z])({words})s?(?![a-z])", re.IGNORECASE)
    for path in sources():
        if path.parts[1] == "games":
            continue
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if found := pattern.search(line):
                yield f"{path}:{number}: only a games/ folder may say '{found[0]}'"


def library_fault(path: Path, ours: bool, header: str) -> str | None:
    top = path.parts[0]
    if LIBRARY_HOMES.get(header, top) != top:
        return f"only {LIBRARY_HOMES[header]}/ may use it"
    if top == "engine" and not ENGINE_HEADERS.fullmatch(header):
        return "the engine uses only the pure parts of the C library"
    brings_json = header == "jansson.h" or (ours and JSON_FILES.search(header))
    if top == "engine" and brings_json and not JSON_FILES.search(str(path)):
        return "in the engine, only saving and records use JSON"
    return None


def library_faults() -> Iterator[str]:
    for path in sources():
        for where, ours, header in includes(path):
            if fault := library_fault(path, ours, header):
                yield f"{where}: {fault}"


def engine_faults(table: list[Symbol]) -> Iterator[str]:
    """The engine has no I/O, clock or dice, and no variables of its own."""
    engine = [each for each in table if each.source.parts[0] == "engine"]
    defined = {each.name for each in engine if each.section != "*UND*"}
    if not engine:
        yield "the build holds no compiled engine"
    for source, name, _, section in engine:
        if section == "*UND*" and name not in defined and not ENGINE_CALLS.fullmatch(name):
            yield f"{source}: the engine calls {name}"
        elif section in (".bss", ".tbss"):
            yield f"{source}: the engine keeps state in {name}"


def main(build: str) -> int:
    table = symbols(Path(build))
    all_uses = list(uses(table))
    faults = [
        *layer_faults(all_uses),
        *cycle_faults(all_uses),
        *name_faults(),
        *library_faults(),
        *engine_faults(table),
    ]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
