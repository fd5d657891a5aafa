"""The tutorial in a room."""

import pytest

pytestmark = pytest.mark.xdist_group("matrix")


def test_the_first_lesson_comes_with_its_picture(harness, ann):
    harness.start()
    room = harness.room(ann)
    ann.ask(room, "!tutorial", "Welcome to Catan")
    ann.see_picture(room)
    ann.ask(room, "!settle 19", "lie on the edges")
    ann.ask(room, "!road 25", "Your second settlement")
