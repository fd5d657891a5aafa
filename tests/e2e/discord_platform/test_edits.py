"""What becomes of a table's messages when Discord will not edit them."""

from service.disk import files_holding, query
from support import run, wait_until

from .standin import Fault
from .talk import ask, await_post, start_game, take_first_choice


def test_the_lobby_is_one_message(discord, start):
    start()
    lobby = ask(discord, discord.add_user("ann"), "!new")
    for name in "bo", "cy":
        discord.press(discord.add_user(name), lobby.choice("Join"))
        await_post(discord, f"{name} (")
    assert discord.channel.posts == [lobby] and lobby.words.count("Seated") == 1


def test_a_message_that_was_deleted_is_posted_anew(discord, start):
    start()
    ann, _, prompt = start_game(discord)
    discord.delete(prompt)
    again = take_first_choice(discord, ann, prompt)
    assert "ann builds a settlement" in again.words and again.files
    assert len(discord.calls_to("PATCH", 404)) == 1


def test_a_message_at_its_cap_on_edits_holds_nothing_up(discord, start):
    discord.limits.old_edits_seconds = 600
    start()
    ann, _, prompt = start_game(discord)
    prompt.old = True
    again = take_first_choice(discord, ann, prompt)
    assert again is not prompt and "ann builds a settlement" in again.words
    assert "@" in take_first_choice(discord, ann, again).content


def test_an_edit_whose_picture_is_refused_goes_without_it(discord, start):
    start()
    ann, _, prompt = start_game(discord)
    discord.faults.append(Fault("PATCH /channels", 403, 400001))
    assert take_first_choice(discord, ann, prompt) is prompt and not prompt.files


def test_a_deadline_counts_down(discord, start):
    start()
    ann, _, _ = start_game(discord, options="timer=1h")
    assert "Deadline: <t:" in ask(discord, ann, "!status").content


def test_erasing_a_user_reaches_the_text_that_is_kept_for_edits(discord, start):
    daemon = start()
    lobby, zebedee = ask(discord, discord.add_user("ann"), "!new"), discord.add_user("Zebedee")
    discord.slash(zebedee, "status")
    for label in "Join", "Leave":
        discord.press(zebedee, lobby.choice(label))
    await_post(discord, "Zebedee leaves")
    wait_until(lambda: not query(daemon.database, "SELECT 1 FROM outbox"), "an empty outbox")
    assert daemon.stop() == 0
    assert "Zebedee" in str(query(daemon.database, "SELECT state FROM slots"))

    assert run("erase", "--force", "--db", daemon.database, zebedee.id).returncode == 0
    assert not files_holding(daemon.database, "Zebedee") + files_holding(
        daemon.database, zebedee.id
    )
