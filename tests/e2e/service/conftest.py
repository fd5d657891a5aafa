import shutil
import subprocess
from pathlib import Path

import pytest

from discord_platform.standin import Discord
from support import ROOT


class Faults:
    """Gives orders to faults.c in a program that is started with `env`."""

    def __init__(self, library, folder):
        self._order = folder / "fault"
        self.env = {
            "LD_PRELOAD": library,
            "FAULT_ORDER": self._order,
            "ASAN_OPTIONS": "verify_asan_link_order=0",
        }

    def order(self, kind, number):
        self._order.write_text(f"{kind} {number}")

    def clear(self):
        self._order.unlink()


@pytest.fixture(scope="session")
def fault_library(tmp_path_factory):
    library = tmp_path_factory.mktemp("faults") / "faults.so"
    source = Path(__file__).with_name("faults.c")
    subprocess.run(["cc", "-D_GNU_SOURCE", "-shared", "-fPIC", "-o", library, source], check=True)
    return library


@pytest.fixture
def faults(fault_library, tmp_path):
    return Faults(fault_library, tmp_path)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "settlerd.db"


@pytest.fixture
def open_table(open_console, database):
    """Starts a console on the test's database, without the cost of pictures."""
    return lambda **more: open_console(**{"db": database, "seed": 1, "board": "text", **more})


@pytest.fixture
def discord(tmp_path):
    with Discord(tmp_path, tls=False) as discord:
        yield discord


@pytest.fixture
def released(database):
    """The test's database, as version 0.1.0 left it (tests/fixtures/make_pending.py)."""
    return shutil.copyfile(ROOT / "tests/fixtures/0.1.0-pending.db", database)


@pytest.fixture
def released_copy(tmp_path):
    """The same file as a backup that that version made, alone in its folder."""
    (tmp_path / "old").mkdir()
    return shutil.copyfile(ROOT / "tests/fixtures/0.1.0-pending.db", tmp_path / "old/backup.db")
