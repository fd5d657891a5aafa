"""The layer check finds each kind of fault that is planted in a small tree."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / ".ci/check_layers.py"

SOUND = {
    "engine/game.h": "int rule(void);",
    "engine/game.c": "int rule(void) { return 1; }",
    "engine/games/list.c": "/* &ruleset_first, &ruleset_second */ const int games = 2;",
    "engine/games/first/first.h": "",
    "engine/games/second/second.h": '#include "engine/games/first/first.h"',
    "daemon/text/words.h": '#include "engine/game.h"',
    "daemon/play/play.h": '#include "daemon/text/words.h"',
    "daemon/play/play.c": "int rule(void); int play(void) { return rule(); }",
}


def check(folder, planted):
    entries = []
    (folder / "build").mkdir()
    for name, text in (SOUND | planted).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text + "\n")
        if name.endswith(".c"):
            output = name.replace("/", "_") + ".o"
            subprocess.run(["cc", "-c", name, "-o", f"build/{output}"], cwd=folder, check=True)
            entries.append({"file": f"../{name}", "output": output})
    (folder / "build/compile_commands.json").write_text(json.dumps(entries))
    command = [sys.executable, CHECK, "build"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_sound_tree_passes(tmp_path):
    result = check(tmp_path, {})
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        (
            {"daemon/text/up.h": '#include "daemon/play/play.h"'},
            "daemon/text/ may not use daemon/play/",
        ),
        (
            {"daemon/text/up.c": "extern int play(void); int up(void) { return play(); }"},
            "daemon/text/up.c: play: daemon/text/ may not use daemon/play/",
        ),
        (
            {
                "daemon/play/inner/a.h": '#include "daemon/play/play.h"',
                "daemon/play/b.h": '#include "daemon/play/inner/a.h"',
            },
            "these folders form a cycle",
        ),
        (
            {"daemon/play/game.h": '#include "engine/games/list.h"'},
            "daemon/play/ may not use engine/games/",
        ),
        (
            {"engine/games/first/later.h": '#include "engine/games/second/second.h"'},
            "only the games that are listed before it",
        ),
        ({"daemon/play/name.h": "int is_second_game(void);"}, "may say 'second'"),
        ({"engine/name.h": "/* With Priests. */"}, "may say 'Priests'"),
        ({"daemon/new/file.h": ""}, "its folder is in no layer"),
        (
            {"engine/clock.c": "long time(void *); long now(void) { return time(0); }"},
            "the engine calls time",
        ),
    ],
)
def test_a_planted_fault_is_found(tmp_path, planted, fault):
    result = check(tmp_path, planted)
    assert result.returncode == 1
    assert fault in result.stdout
