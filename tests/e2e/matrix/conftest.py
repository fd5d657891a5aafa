from contextlib import ExitStack

import pytest

from .harness import Harness
from .homeserver import Synapse, reserved_port


@pytest.fixture(scope="session")
def synapse(tmp_path_factory):
    """Shared by the tests of one process. Each has accounts and rooms of its own."""
    with Synapse(tmp_path_factory.mktemp("synapse")) as server:
        yield server


@pytest.fixture(scope="session")
def encrypting_synapse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encrypting-synapse")
    with Synapse(folder, encryption_enabled_by_default_for_room_type="all") as server:
        yield server


@pytest.fixture
def harness(synapse, start_daemon):
    with ExitStack() as stack:
        yield Harness(synapse, stack, start_daemon)


@pytest.fixture
def port():
    with reserved_port() as number:
        yield number


@pytest.fixture
def ann(harness):
    return harness.person("ann")


@pytest.fixture
def bo(harness):
    return harness.person("bo")


@pytest.fixture
def cy(harness):
    return harness.person("cy")
