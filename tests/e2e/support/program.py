"""Finds and runs the program under test."""

import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SETTLERD = Path(os.environ.get("SETTLERD", ROOT / "build/settlerd")).resolve()
PATIENCE = int(os.environ.get("TEST_PATIENCE", 120))  # seconds; only a failing test waits this long


def environment(**extra):
    """A bare environment, so that no token, proxy or config of the developer's reaches a test."""
    kept = ("PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS")
    return {
        "LANG": "C.UTF-8",
        "SETTLERD_CONFIG": os.devnull,
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        **{name: os.environ[name] for name in kept if name in os.environ},
        **{name: str(value) for name, value in extra.items()},
    }


def run(*arguments, stdin="", env=None, **options):
    """Runs `settlerd ARGUMENTS` to its end. The output is bytes if `stdin` is, and else text."""
    return subprocess.run(
        [SETTLERD, *map(str, arguments)],
        input=stdin,
        encoding="utf-8" if isinstance(stdin, str) else None,
        env=environment(**(env or {})),
        capture_output=True,
        timeout=PATIENCE,
        **options,
    )


def wait_until(condition, what, timeout=PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value
