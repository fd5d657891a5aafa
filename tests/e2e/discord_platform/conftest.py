import pytest

from .standin import Discord


@pytest.fixture
def discord(tmp_path):
    with Discord(tmp_path) as stand_in:
        yield stand_in
