"""The bot's own keys: their signing, their stock, and the loss of its database or its device."""

import json
import shutil

import pytest

from support import run, wait_until

from .harness import probe
from .signing import cross_signed_devices, master_key, published_keys

pytestmark = pytest.mark.xdist_group("matrix-encryption")


@pytest.fixture
def synapse(encrypting_synapse):
    return encrypting_synapse


@pytest.fixture
def ann(harness):
    return harness.person("ann", encrypts=True)


def operate(harness, *arguments, **keys):
    """Runs one of the operator's commands on the daemon's database."""
    return run(*arguments, "--db", harness.daemon.database, env=harness.environment(**keys))


def signed_devices(harness):
    return cross_signed_devices(harness.synapse, harness.bot)


def claim(harness, person):
    """Takes one of the bot's one-time keys from the server."""
    wish = {"one_time_keys": {harness.bot.id: {harness.bot.device: "signed_curve25519"}}}
    claimed = person.call("POST", "/keys/claim", wish)["one_time_keys"]
    (key,) = claimed[harness.bot.id][harness.bot.device].values()
    return key


def stock(harness):
    counts = harness.synapse.call("POST", "/keys/upload", {}, harness.bot.token)
    return counts["one_time_key_counts"]["signed_curve25519"]


def lose_database(daemon):
    daemon.stop()
    for path in daemon.database.parent.glob(daemon.database.name + "*"):
        path.unlink()


def test_the_first_start_signs_the_device_through_kills_and_doctor_says_so(harness):
    proxy, killed = harness.proxy(), []

    def kill_after(request):
        proxy.forward(request)
        wait_until(lambda: hasattr(harness, "daemon"), "the launch")
        harness.daemon.kill()
        killed.append(request)

    steps = ["/keys/upload", "/keys/device_signing/upload", "/keys/signatures/upload"]
    for step in steps:
        proxy.script(step, kill_after, 1)
    harness.launch()
    for count in range(len(steps)):
        wait_until(lambda count=count: len(killed) > count, "the next kill")
        harness.daemon.start()
    harness.daemon.wait_online("matrix")
    assert signed_devices(harness) == [harness.bot.device]
    assert stock(harness) == 50

    uploads = len(proxy.seen("upload"))
    found = operate(harness, "doctor").stdout
    device = published_keys(harness.synapse, harness.bot)["device_keys"][harness.bot.id]
    fingerprint = device[harness.bot.device]["keys"][f"ed25519:{harness.bot.device}"]
    assert f"device {harness.bot.device} with the fingerprint {fingerprint}" in found
    assert f"cross-signed, under the master key {master_key(harness.synapse, harness.bot)}" in found
    assert len(proxy.seen("upload")) == uploads


def test_the_fallback_key_serves_while_it_is_down_and_then_all_are_replaced(harness, ann):
    daemon = harness.start()
    room = harness.room(ann)
    daemon.stop()
    fallback = [claim(harness, ann) for _ in range(51)][-1]
    assert fallback["fallback"]
    phone = harness.new_device(ann)
    phone.say(room, probe("probe0"))
    harness.resume()
    phone.hear(room, "probe0")
    wait_until(lambda: stock(harness) == 50, "a new stock")
    daemon.stop()
    new_fallback = [claim(harness, ann) for _ in range(51)][-1]
    assert new_fallback["fallback"]
    assert new_fallback["key"] != fallback["key"]


def play_on_after_a_backup(harness, ann, backup):
    """Returns a game's room, in which keys of every kind have changed since the backup."""
    room = harness.game(ann)
    assert operate(harness, "backup", backup).returncode == 0
    ann.discard_session(room)
    ann.ask(room, probe("probe0"), "probe0")
    harness.open_private_rooms(room, ann)
    return room


def test_after_a_restore_a_password_gives_a_new_signed_device(harness, ann, tmp_path):
    daemon = harness.start(**harness.by_password())
    room = play_on_after_a_backup(harness, ann, tmp_path / "backup")
    (old,), identity = signed_devices(harness), master_key(harness.synapse, harness.bot)
    daemon.stop()
    assert operate(harness, "restore", tmp_path / "backup").returncode == 0
    harness.resume()
    ann.ask(room, probe("probe1"), "probe1")
    ann.ask(ann.private_room, "hand", "Your hand")
    wait_until(lambda: old not in signed_devices(harness), "the old device to be deleted")
    assert len(signed_devices(harness)) == 1
    assert master_key(harness.synapse, harness.bot) == identity
    assert not ann.unreadable


def test_after_a_restore_a_token_keeps_its_device_and_says_what_it_missed(harness, ann, tmp_path):
    proxy = harness.proxy()
    daemon = harness.start()
    room = play_on_after_a_backup(harness, ann, tmp_path / "backup")
    for _ in range(50):  # so that the server has no key that the backup knows
        claim(harness, ann)
    ann.ask(room, probe("probe1"), "probe1")
    wait_until(lambda: stock(harness) == 50, "a new stock")
    daemon.stop()
    assert operate(harness, "restore", tmp_path / "backup").returncode == 0
    uploads = len(proxy.seen("/keys/upload"))
    harness.resume()
    wait_until(lambda: len(proxy.seen("/keys/upload")) > uploads, "new one-time keys")
    assert len(json.loads(proxy.seen("/keys/upload")[uploads].body)["one_time_keys"]) == 50
    wait_until(lambda: stock(harness) == 50, "the server to have them")

    harness.new_device(ann).ask(room, probe("probe2"), "couldn't decrypt")
    ann.discard_session(room)
    ann.ask(room, probe("probe3"), "probe3")
    assert "probe2" in ann.transcript(room)
    assert not ann.unreadable


def test_an_old_copy_of_the_file_is_noticed_when_its_key_ids_are_taken(harness, ann, tmp_path):
    daemon = harness.start()
    room = harness.room(ann)
    daemon.stop()
    shutil.copy(daemon.database, tmp_path / "copy")
    claim(harness, ann)
    harness.resume()
    wait_until(lambda: stock(harness) == 50, "a key that the copy lacks")
    daemon.stop()
    shutil.copy(tmp_path / "copy", daemon.database)
    for _ in range(49):
        claim(harness, ann)
    harness.resume()
    daemon.wait_for_log("already exists")
    ann.set_state(room, "m.room.name", {"name": "This ends the long poll."})
    wait_until(lambda: stock(harness) == 50, "a new stock")
    harness.new_device(ann).ask(room, probe("probe0"), "probe0")


def test_after_a_lost_database_it_plays_as_a_new_device_until_it_is_signed_anew(harness, ann):
    login = harness.by_password()
    daemon = harness.start(**login)
    room = harness.room(ann)
    ann.ask(room, probe("probe0"), "probe0")
    (old,), identity = signed_devices(harness), master_key(harness.synapse, harness.bot)
    lose_database(daemon)
    harness.resume()
    ann.ask(room, probe("probe1"), "probe1")
    assert "not cross-signed" in daemon.log
    assert master_key(harness.synapse, harness.bot) == identity
    assert "settlerd reset-identity" in operate(harness, "doctor", **login).stdout

    refused = operate(harness, "reset-identity")
    assert (refused.returncode, "password" in refused.stderr) == (1, True)
    assert operate(harness, "reset-identity", **login).returncode == 0
    (new,) = wait_until(lambda: signed_devices(harness), "the running bot to sign its device")
    assert new != old
    assert operate(harness, "doctor", **login).returncode == 0


def test_after_a_lost_database_a_token_alone_says_that_it_cannot_read(harness, ann):
    daemon = harness.start()
    room = harness.room(ann)
    keys = published_keys(harness.synapse, harness.bot)
    lose_database(daemon)
    harness.resume()
    ann.ask(room, "!new", "I can't read it just now")
    assert "encryption is off" in daemon.log
    assert published_keys(harness.synapse, harness.bot) == keys
    found = operate(harness, "doctor")
    assert found.returncode == 1
    assert "encryption is off" in found.stdout


def test_a_device_that_the_server_deletes_is_replaced_under_a_new_id(harness, ann):
    harness.start(**harness.by_password())
    room = harness.room(ann)
    (old,) = signed_devices(harness)
    path = f"/_synapse/admin/v2/users/{harness.bot.id}/devices/{old}"
    harness.synapse.call("DELETE", path, token=harness.synapse.admin.token)
    ann.do("room_put_state", room, "m.room.name", {"name": "This ends the long poll."})
    assert wait_until(lambda: signed_devices(harness), "a new device") != [old]
    ann.ask(room, probe("probe0"), "probe0")
