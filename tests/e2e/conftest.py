"""Fixtures for tests that use the built program as its users do."""

from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("support")

from support import Console, Daemon  # noqa: E402


@pytest.fixture
def open_console(tmp_path):
    """Starts `settlerd console --json` as often as asked; each must exit cleanly in the end."""
    with ExitStack() as stack:
        yield lambda **flags: stack.enter_context(Console(tmp_path, **flags))


@pytest.fixture
def console(open_console):
    return open_console(seed=1)


@pytest.fixture
def start_daemon(tmp_path):
    """Starts the daemon with its files in the test's folder; it must stop cleanly in the end."""
    with ExitStack() as stack:
        yield lambda **setup: stack.enter_context(Daemon(tmp_path, **setup))
