"""Slash commands, buttons and menus."""

from .standin import Fault, Permission
from .talk import answer_to, ask, await_post, finish_draft, start_game, text_of

RELEASED = """
    abandon accept arrange attack banish bank board bot build buy cancel capture city costs counter
    deal dice discard earth end export fire found games hand help hint hits hold join kick knight
    leave log me monopoly moon move new odds offer offers orders pause play plenty priest recruit
    reinforce reject rematch resume retreat road roads robber roll rules sea set settings settle
    ship soldier special start stats status sub sun swap thunder top undo units unset where
"""


def await_acknowledgement(discord, interaction):
    return discord.wait(lambda: interaction.callback, "an acknowledgement")


def test_slash_commands_are_registered_only_when_they_have_changed(discord, start):
    daemon = start()
    commands = {command["name"]: command for command in discord.commands}
    assert "options" not in commands["roll"]
    assert commands["offer"]["options"][0]["required"]
    assert "required" not in commands["city"]["options"][0]

    daemon.restart()
    daemon.wait_online("discord")
    discord.wait(
        lambda: len(discord.calls_to("GET /applications.*commands", 200)) == 2, "a comparison"
    )
    ask(discord, discord.add_user("ann"), "!new")
    assert len(discord.calls_to("PUT /applications")) == 1

    commands["roll"]["description"] = "What an older version said."
    daemon.restart()
    discord.wait(lambda: len(discord.calls_to("PUT /applications", 200)) == 2, "new commands")


def test_every_command_is_listed_and_every_released_one_stands_alone(discord, start):
    daemon = start()
    assert "no room" not in daemon.log
    alone = {c["name"] for c in discord.commands if c.get("options", [{}])[0].get("type") != 1}
    assert set(RELEASED.split()) <= alone
    assert len(discord.commands) <= 95  # Discord takes 100, and each new game needs one


def test_legal_places_are_completed_and_then_played(discord, start):
    start()
    ann, _, _ = start_game(discord)
    typing = discord.slash(ann, "settle", "2", unfinished=True)
    choices = await_acknowledgement(discord, typing)["data"]["choices"]
    place = next(choice["value"] for choice in choices if choice["name"].startswith("29 ("))

    command = discord.slash(ann, "settle", place)
    await_post(discord, "ann builds a settlement at 29")
    discord.wait(lambda: command.callback and not command.thinking, "the thinking to end")
    assert not command.answers


def test_a_slash_command_gets_the_recap_as_a_picture(discord, start):
    start()
    ann, _, _ = start_game(discord, options="draft=auto")
    answer = answer_to(discord, discord.slash(ann, "show recap"))
    assert "The game so far" in answer.content and len(answer.files) == 1


def test_a_completions_label_is_as_good_as_its_value(discord, start):
    start()
    ann, _, _ = start_game(discord)
    for command, piece in ("settle", "a settlement"), ("road", "a road"):
        typing = discord.slash(ann, command, "", unfinished=True)
        choice = await_acknowledgement(discord, typing)["data"]["choices"][-1]
        discord.slash(ann, command, choice["name"])
        assert choice["value"] in await_post(discord, f"ann builds {piece}").content


def test_refusals_and_secrets_are_for_the_sender_alone(discord, start):
    start()
    ann, bo, prompt = start_game(discord)
    ann.takes_dms = bo.takes_dms = False
    posts = len(discord.channel.posts)
    hand = answer_to(discord, discord.slash(ann, "hand"))
    refusal = answer_to(discord, discord.press(bo, prompt.choices[0]))
    assert hand.ephemeral and "hand" in hand.content
    assert refusal.ephemeral and "ann" in refusal.content
    assert len(discord.channel.posts) == posts
    assert not discord.calls_to("POST /users")


def test_buttons_outlive_a_restart_and_a_stale_one_is_answered_in_private(discord, start):
    daemon = start()
    ann, _, prompt = start_game(discord)
    daemon.restart()
    daemon.wait_online("discord")
    first, second, *_ = prompt.choices
    discord.press(ann, first)
    await_post(discord, "ann builds a settlement")
    answer = answer_to(discord, discord.press(ann, second))
    assert answer.ephemeral and "That button" in answer.content


def test_an_interaction_is_acknowledged_and_answered_while_the_outbox_is_stuck(discord, start):
    start()
    ann, _, prompt = start_game(discord)
    stall = Fault("PATCH /channels", stall=True)
    discord.faults.append(stall)
    discord.press(ann, prompt.choices[0])
    discord.wait(lambda: not stall.times, "a post")
    assert answer_to(discord, discord.slash(ann, "hand"))
    stall.stall = False
    await_post(discord, "ann builds")

    discord.faults.append(Fault("POST /channels", 429, everywhere=True, retry_after=600))
    discord.say(ann, "!status")
    discord.wait(lambda: discord.calls_to("", 429), "the global limit")
    assert await_acknowledgement(discord, discord.slash(ann, "hand"))
    assert await_acknowledgement(discord, discord.slash(ann, "road", "", unfinished=True))


def test_an_acknowledgement_is_tried_again_before_its_answer_goes(discord, start):
    start()
    discord.faults += [Fault("/callback", 502), Fault("/callback", 500, afterwards=True)]
    assert answer_to(discord, discord.slash(discord.add_user("ann"), "hand")).ephemeral


def test_a_stalled_acknowledgement_is_sent_again(discord, start):
    start()
    stall = Fault("/callback", stall=True)
    discord.faults.append(stall)
    command = discord.slash(discord.add_user("ann"), "hand")
    first, second, *_ = discord.wait(
        lambda: len(calls := discord.calls_to("/callback")) > 1 and calls, "a second try"
    )
    stall.stall = False
    assert second.at - first.at < 29  # what any other request waits is 30
    assert answer_to(discord, command).ephemeral


def test_a_press_that_was_shown_as_failed_is_said_to_have_arrived(discord, start):
    start()
    lobby = ask(discord, discord.add_user("ann"), "!new")
    discord.faults.append(Fault("/callback", 404, 10062))
    discord.press(discord.add_user("bo"), lobby.choice("Join"))
    assert await_post(discord, "It did reach me").words.startswith("bo, ")
    await_post(discord, "bo (")


def test_an_answer_whose_token_has_died_comes_as_a_direct_message(discord, start):
    start()
    ann, _, _ = start_game(discord)
    discord.faults.append(Fault("/webhooks", 401, 50027))
    discord.slash(ann, "hand")
    discord.wait(lambda: ann.dm.posts, "the hand")


def test_a_replayed_interaction_that_has_expired_is_not_played(discord, start):
    start()
    lobby = ask(discord, discord.add_user("ann"), "!new")
    with discord.gap():
        discord.press(discord.add_user("bo"), lobby.choice("Join")).expired = True
        discord.press(discord.add_user("cy"), lobby.choice("Join"))
        discord.say(discord.add_user("di"), "!join")
    await_post(discord, "ann (red), cy (blue), di (")


def test_with_closed_direct_messages_a_recent_interaction_carries_the_secret(discord, start):
    start()
    ann, _, prompt = start_game(discord)
    ann.takes_dms = False
    finish_draft(discord, prompt)
    discord.say(ann, "!roll")
    discord.wait(lambda: "Your hand" in text_of(ann.inbox), "the hand")
    seen = len(ann.inbox)
    discord.say(ann, "!hand")
    discord.wait(lambda: ann.inbox[seen:], "the hand again")
    assert all(message.ephemeral for message in ann.inbox)
    assert len(discord.calls_to("", 403)) == 1
    assert "direct messages" not in text_of(discord.channel.posts)


def test_a_slash_command_works_in_private(discord, start):
    start()
    ann, _, _ = start_game(discord)
    answer = answer_to(discord, discord.slash(ann, "hand", channel=ann.dm))
    assert ann.dm.posts == [answer]


def test_where_the_bot_may_not_post_it_says_so(discord, start):
    discord.channel.overwrites[discord.bot] = (0, Permission.VIEW_CHANNEL)
    start()
    ann = discord.add_user("ann")
    answer = answer_to(discord, discord.slash(ann, "new"))
    assert answer.ephemeral and "View Channel" in answer.content
    discord.update_channel(discord.channel, overwrites={})
    assert "ann opens" in ask(discord, ann, "!new").content


def test_it_says_so_too_where_only_a_refused_post_shows_it(discord, start):
    start()
    discord.faults.append(Fault("POST /channels", 403, 50001))
    answer = answer_to(discord, discord.slash(discord.add_user("ann"), "new"))
    assert answer.ephemeral and "can't post here" in answer.content
