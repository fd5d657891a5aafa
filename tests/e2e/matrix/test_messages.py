"""What the bot makes of people's messages, and how its own appear."""

import io
import re

import pytest
from PIL import Image

from .harness import probe
from .proxy import BAD_GATEWAY, Reply

pytestmark = pytest.mark.xdist_group("matrix")


def html(formatted):
    return {"format": "org.matrix.custom.html", "formatted_body": formatted}


def pill(user_id, name):
    return f'<a href="https://matrix.to/#/{user_id}">{name}</a>'


def in_thread(root):
    return {"m.relates_to": {"rel_type": "m.thread", "event_id": root}}


def test_replies_pills_and_formatting_are_read_but_edits_notices_and_redactions_are_not(
    harness, ann
):
    daemon = harness.start()
    room = harness.room(ann)
    daemon.kill()
    first = ann.say(room, "hello")
    reply = {"m.relates_to": {"m.in_reply_to": {"event_id": first}}}
    edit = {"m.relates_to": {"rel_type": "m.replace", "event_id": first}}
    fallback = f"<mx-reply><blockquote>{probe('no1')}</blockquote></mx-reply>"

    ann.say(room, f"> <{ann.id}> {probe('no0')}\n\n{probe('yes0')}", **reply)
    ann.say(room, "plain", **reply, **html(fallback + probe("yes1")))
    ann.say(room, f"**{probe('yes2')}**", **html(f"<p><strong>{probe('yes2')}</strong></p>"))
    ann.say(room, "Ref: set yes3 on", **html(f"{pill(harness.bot.id, 'Ref')}: set yes3 on"))
    ann.say(room, probe("no2"), **edit, **{"m.new_content": {"msgtype": "m.text", "body": "x"}})
    ann.say(room, probe("no3"), msgtype="m.notice")
    ann.do("room_redact", room, ann.say(room, probe("no4")))
    ann.say(room, probe("yes4"))
    harness.resume()
    ann.hear(room, "yes4")
    assert re.findall(r"(?:yes|no)\d", ann.transcript(room)) == [f"yes{n}" for n in range(5)]


def test_a_thread_is_answered_in_the_thread_and_its_secrets_outside_any(harness, ann):
    harness.start()
    room = harness.game(ann)
    root = ann.say(room, "Let us talk here.")
    answer = ann.ask(room, "!status", "Waiting for", **in_thread(root))
    assert answer["m.relates_to"].items() >= {"rel_type": "m.thread", "event_id": root}.items()
    ann.say(room, "!hand", **in_thread(root))
    assert "m.relates_to" not in ann.hear(ann.accept_private_room(), "Your hand")


def test_names_are_per_room_may_change_or_collide_and_stay_text(harness, ann, bo):
    harness.start()
    room, other = harness.room(ann, bo), harness.room(bo)

    def rename(name):
        bo.set_state(room, "m.room.member", {"membership": "join", "displayname": name}, bo.id)

    ann.ask(room, "!new", "opens a table")
    rename("<b>@room</b> x.org")
    post = bo.ask(room, "!join", "Seated")
    assert "<b>" not in post["formatted_body"]
    assert not re.search(r"@room|x\.org", post.text + post["formatted_body"])
    assert "x.org" in post.text.replace("\u2060", "")
    bo.ask(other, "!new", "bo opens a table")

    rename("ann")
    seats = bo.ask(room, "!status", "Seated").text
    assert len(re.findall(r"ann[^,.]*\(", seats)) == 2
    ann.ask(room, "!kick ann", "Seated", **html(f"!kick {pill(bo.id, 'ann')}"))
    assert "already" in ann.ask(room, "!join").text


def alerts(person):
    found = person.call("GET", "/notifications")["notifications"]
    return {each["event"]["event_id"]: each["actions"] for each in found}


def test_only_the_player_on_turn_is_highlighted_and_notices_alert_nobody(harness, ann, bo, cy):
    harness.start()
    room = harness.game(ann, bo, cy)
    prompt = ann.words(room)[-1]
    notice = cy.ask(room, "!costs", "Road")

    def is_loud(actions):
        tweaks = [action for action in actions if isinstance(action, dict)]
        return any(tweak.get("value", True) for tweak in tweaks)

    assert prompt.mentions == [ann.id]
    assert pill(ann.id, "ann") in prompt["formatted_body"]
    assert is_loud(alerts(ann)[prompt.id])
    assert not any(is_loud(alerts(other).get(prompt.id, [])) for other in (bo, cy))
    assert not any(notice.id in alerts(person) for person in (ann, bo, cy))


def test_a_room_set_to_mentions_notifies_only_the_player_on_turn(harness, ann, bo):
    harness.start()
    room = harness.room(ann, bo)
    for person in ann, bo:
        person.call("PUT", f"/pushrules/global/room/{room}", {"actions": []})
    ann.ask(room, "!new order=joined", "opens a table")
    bo.ask(room, "!join", "Seated")
    prompt = ann.ask(room, "!start", "place a settlement")
    assert prompt.id in alerts(ann)
    assert prompt.id not in alerts(bo)


def test_a_picture_has_its_size_type_and_alt_text_and_can_have_the_words_as_caption(harness, ann):
    harness.start(captions="on")
    post = ann.posts[harness.game(ann)][-1]
    data = harness.synapse.download(post["url"], ann.account)
    width, height = Image.open(io.BytesIO(data)).size
    assert post["info"] == {"mimetype": "image/png", "size": len(data), "w": width, "h": height}
    assert (post["msgtype"], post["filename"]) == ("m.image", "board.png")
    assert "place a settlement" in post["formatted_body"]
    assert "[The board, with" in post.text

    (room,) = ann.posts
    ann.ask(room, "!set captions off", "captions=off")
    assert ann.ask(room, "!board")["msgtype"] == "m.notice"
    assert not ann.see_picture(room).has_words


def test_by_default_the_picture_follows_the_words_even_through_a_rate_limit(harness, ann):
    proxy = harness.proxy()
    proxy.script(r"/send/.*-1$", Reply(429, headers={"Retry-After": "1"}), 1)
    harness.start()
    room = harness.game(ann)
    assert "The board, with" in ann.see_picture(room).text
    assert [post["msgtype"] for post in ann.posts[room][-2:]] == ["m.text", "m.image"]
    assert ann.transcript(room).count("place a settlement") == 1

    ann.ask(room, "!set captions on", "captions=on")
    assert ann.ask(room, "!board")["msgtype"] == "m.image"


def test_a_picture_that_waits_for_the_limit_holds_up_no_words_and_only_the_newest_goes(
    harness, ann
):
    proxy = harness.proxy()
    limit = proxy.script(r"/send/.*-1$", Reply(429, {"retry_after_ms": 200}))
    harness.start()
    room = harness.game(ann)
    ann.ask(room, "!settle 1", "builds a settlement")
    ann.ask(room, "!board")
    ann.ask(room, probe("probe0"), "probe0")
    limit.left = 0
    ann.see_picture(room)
    ann.ask(room, probe("probe1"), "probe1")
    assert len(ann.posts[room]) == len(ann.words(room)) + 1


@pytest.mark.parametrize("failure", [Reply(413, b"<html>Too large</html>"), BAD_GATEWAY])
def test_the_board_comes_in_words_if_uploads_fail(harness, ann, failure):
    harness.proxy().script("/media/.*/upload", failure)
    harness.start()
    assert "The robber is on" in ann.transcript(harness.game(ann))


def test_reactions_join_start_roll_and_end_also_after_a_restart(harness, ann, bo):
    proxy = harness.proxy()
    daemon = harness.start()
    room = harness.room(ann, bo)
    lobby = ann.ask(room, "!new order=joined draft=auto", "👍 Join")
    bo.react(room, lobby, "😀")
    bo.react(room, lobby, "👍🏽")
    ann.react(room, ann.hear(room, "🏁 Start"), "🏁")
    turn = ann.hear(room, "🎲 Roll")
    daemon.restart()
    ann.react(room, turn, "🎲\ufe0f")
    post = ann.hear(room, "ann rolls")
    if "✅" not in post.text:  # a 7
        harness.open_private_rooms(room, ann)
        post = ann.ask(room, ann.hint(), "✅")
    ann.react(room, post, "✅")
    assert ann.hear(room, "your turn").mentions == [bo.id]
    assert not proxy.seen("m.reaction/")


def test_seeded_reactions_can_be_tapped_and_play_nothing_themselves(harness, ann):
    harness.start(seed_reactions="on")
    room = harness.room(ann)
    lobby = ann.ask(room, "!new", "👍 Join")

    def seeds():
        found = ann.call("GET", f"/_matrix/client/v1/rooms/{room}/relations/{lobby.id}")["chunk"]
        return [event["content"]["m.relates_to"]["key"] for event in found]

    ann.wait_until(lambda: "👍" in seeds(), "the bot's own reaction")
    assert "settlerd" not in ann.ask(room, "!status", "Seated").text
