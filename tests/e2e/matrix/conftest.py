from contextlib import ExitStack

import pytest

from .homeserver import Synapse, reserved_port
from .stage import Stage


@pytest.fixture(scope="session")
def synapse(tmp_path_factory):
    """Shared by the tests of one process. Each has accounts and rooms of its own."""
    with Synapse(tmp_path_factory.mktemp("synapse")) as server:
        yield server


@pytest.fixture
def stage(synapse, start_daemon):
    with ExitStack() as stack:
        yield Stage(synapse, stack, start_daemon)


@pytest.fixture
def port():
    with reserved_port() as number:
        yield number


@pytest.fixture
def ann(stage):
    return stage.person("ann")


@pytest.fixture
def bo(stage):
    return stage.person("bo")


@pytest.fixture
def cy(stage):
    return stage.person("cy")
