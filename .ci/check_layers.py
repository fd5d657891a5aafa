"""Checks that includes point one way, and that the engine has no I/O, clock, dice or state.

Usage: check_layers.py BUILD_FOLDER, from the project's root.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

MAY_INCLUDE = {
    "base": {"base"},
    "engine": {"base", "engine"},
    "config": {"base", "engine", "config"},
    "storage": {"base", "storage"},
    "adapters": {"base", "adapters"},
    "daemon": {"base", "engine", "config", "storage", "adapters", "daemon"},
}

# The libraries that only one folder talks to.
LIBRARY_HOMES = {"sqlite3.h": "storage", "ini.h": "config", "curl/curl.h": "adapters"}

ENGINE_HEADERS = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|std\w+|strings?|jansson)\.h"
    r"|base/(array|error|json_writer|nearest)\.h|engine/.*"
)
JSON_FILES = re.compile(r"json|record|save")

# What the engine may call from outside itself: memory, strings and arithmetic.
ENGINE_CALLS = re.compile(
    r"(__)?(v?sn?printf|mem\w+|str(?!ftime)\w+)(_chk)?|__isoc\d+_(sscanf|strto\w+)"
    r"|malloc|calloc|realloc|free|abort|qsort|bsearch|l?abs|to(lower|upper)"
    r"|(sqrt|hypot|exp2?|log2?|pow|tanh|floor|ceil|l?round|fabs|fmin|fmax)f?"
    r"|__(assert_fail|ctype_\w+|errno_location|stack_chk_fail|popcount\w+)|_GLOBAL_OFFSET_TABLE_"
    r"|error_\w+|jw_\w+|nearest_\w+|json_(?!(load|dump)(f|_file|fd))\w+"
)


def includes(path: Path) -> Iterator[tuple[int, bool, str]]:
    """The line number, whether it is one of ours, and the header, of each #include."""
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if found := re.match(r'\s*#\s*include\s*([<"])(.+?)[>"]', line):
            yield number, found[1] == '"', found[2]


def fault_of(path: Path, ours: bool, header: str) -> str | None:
    layer, target = path.parts[0], Path(header).parts
    if ours and (target[0] not in MAY_INCLUDE[layer] or ".." in target):
        return f"{layer}/ may include only from {', '.join(sorted(MAY_INCLUDE[layer]))}"
    if ours and layer == target[0] == "adapters" and target[1] not in (path.parts[1], "net"):
        return "one adapter may not include another" if len(target) > 2 else None
    if LIBRARY_HOMES.get(header, layer) != layer:
        return f"only {LIBRARY_HOMES[header]}/ may use it"
    if layer == "engine" and not ENGINE_HEADERS.fullmatch(header):
        return "the engine uses only the pure parts of the C library"
    brings_json = header == "jansson.h" or (ours and JSON_FILES.search(header))
    if layer == "engine" and brings_json and not JSON_FILES.search(str(path)):
        return "in the engine, only saving and records use JSON"
    return None


def include_faults() -> Iterator[str]:
    for path in sorted(path for layer in MAY_INCLUDE for path in Path(layer).rglob("*.[ch]")):
        for number, ours, header in includes(path):
            if fault := fault_of(path, ours, header):
                yield f"{path}:{number}: {header}: {fault}"


def engine_faults(build: Path) -> Iterator[str]:
    """Asks the compiled engine what it calls, and whether it has variables of its own."""
    objects = sorted((build / "engine").rglob("*.o"))
    if not objects:
        yield f"{build} holds no compiled engine"
        return
    table = subprocess.check_output(
        ["nm", "--print-file-name", "--format=sysv", *objects], text=True
    )
    rows = [[cell.strip() for cell in row.split("|")] for row in table.splitlines() if "|" in row]
    symbols = [(*row[0].rsplit(":", 1), row[-1]) for row in rows]
    defined = {name for _, name, section in symbols if section != "*UND*"}
    for file, name, section in symbols:
        if section == "*UND*" and name not in defined and not ENGINE_CALLS.fullmatch(name):
            yield f"{file}: the engine calls {name}"
        elif section in (".bss", ".tbss"):
            yield f"{file}: the engine keeps state in {name}"


def main(build: str) -> int:
    faults = [*include_faults(), *engine_faults(Path(build))]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
