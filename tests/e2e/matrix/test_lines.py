"""Messages of several lines, as plain text and as clients format them."""

import re

import pytest

from .harness import probe

pytestmark = pytest.mark.xdist_group("matrix")


def test_the_first_line_that_is_no_quote_decides(harness, ann):
    harness.start()
    room = harness.room(ann)
    formatted = (
        f"<blockquote>\n<p>{probe('no2')}</p>\n</blockquote>\n"
        f"<p>!costs<br />\n{probe('yes1')}<br />\nhi all</p>"
    )

    ann.say(room, f"hi all\n{probe('no0')}")
    ann.say(room, f"> {probe('no1')}\n!costs\n{probe('yes0')}\nhi all")
    ann.say(room, "plain", format="org.matrix.custom.html", formatted_body=formatted)
    ann.hear(room, "yes1")
    assert set(re.findall(r"(?:yes|no)\d", ann.transcript(room))) == {"yes0", "yes1"}
