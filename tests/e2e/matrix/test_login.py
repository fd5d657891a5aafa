"""Finding the homeserver, logging in and staying logged in; and `settlerd doctor`."""

import json

import pytest

from support import run, wait_until

from .harness import ENCRYPTION, probe
from .proxy import BAD_GATEWAY, Reply
from .signing import published_keys

pytestmark = pytest.mark.xdist_group("matrix")


def test_a_password_makes_one_device_whose_token_is_refreshed_across_restarts(harness, ann):
    proxy = harness.proxy()
    devices = harness.synapse.devices(harness.bot)
    daemon = harness.start(**harness.by_password())
    room = harness.room(ann)
    daemon.stop()
    harness.resume()

    def is_refreshed():
        ann.say(room, "This ends the long poll.")
        return len(proxy.seen("/refresh")) >= 2

    ann.wait_until(is_refreshed, "the short-lived token to be refreshed twice")
    ann.ask(room, probe("alive"), "alive")
    assert len(proxy.seen("/login")) == 1
    assert len(harness.synapse.devices(harness.bot)) == len(devices) + 1
    tokens = {r.headers["Authorization"].split()[1] for r in proxy.seen("/sync")}
    assert not [secret for secret in {*tokens, harness.bot.password} if secret in daemon.whole_log]


def test_after_a_soft_logout_the_password_takes_over_from_the_token(harness, ann):
    proxy = harness.proxy()
    harness.start(user=harness.bot.id, password=harness.bot.password)
    room = harness.room(ann)
    assert not proxy.seen("/login")
    proxy.script("/send/", Reply(401, {"errcode": "M_UNKNOWN_TOKEN", "soft_logout": True}), 1)
    ann.ask(room, probe("alive"), "alive")
    assert len(proxy.seen("/login")) == 1


def test_a_refresh_token_from_the_config_is_used_once_and_its_successor_is_kept(harness):
    who = {"type": "m.id.user", "user": harness.bot.id}
    form = {"type": "m.login.password", "identifier": who, "password": harness.bot.password}
    tokens = harness.synapse.call("POST", "/login", {**form, "refresh_token": True})
    proxy = harness.proxy()
    expired = Reply(401, {"errcode": "M_UNKNOWN_TOKEN", "soft_logout": True})
    proxy.hold("/sync.*timeout=30000")  # or the stop might cut a refresh short
    proxy.script("/whoami", expired, 1)
    harness.start(token=tokens["access_token"], refresh_token=tokens["refresh_token"]).stop()
    proxy.script("/whoami", expired, 1)
    harness.resume()
    used = [json.loads(request.body)["refresh_token"] for request in proxy.seen("/refresh")]
    assert used[0] == tokens["refresh_token"]
    assert len(set(used)) == len(used) >= 2


def test_a_token_that_dies_is_reported_in_one_sentence(harness, ann):
    daemon = harness.start()
    room = harness.room(ann)
    harness.synapse.call("POST", "/logout", {}, harness.bot.token)
    ann.say(room, "This ends the long poll.")
    assert daemon.wait() == 78
    assert daemon.log.count("does not accept the token; set token (MATRIX_TOKEN) to a new") == 1
    assert harness.bot.token not in daemon.log


def test_a_wrong_password_is_tried_once_and_not_shown_even_if_the_server_repeats_it(harness):
    proxy = harness.proxy()
    proxy.script("/login", Reply(403, {"errcode": "M_FORBIDDEN", "error": "hunter2 is wrong"}))
    daemon = harness.launch(token=None, user=harness.bot.id, password="hunter2")
    assert daemon.wait() == 78
    assert "*** is wrong" in daemon.log
    assert "hunter2" not in daemon.log
    assert len(proxy.seen("/login")) == 1


def test_the_homeserver_is_found_from_the_user_id(harness, tmp_path):
    proxy = harness.proxy(tmp_path / "ca.pem")
    user = f"@settlerd:{proxy.name}"
    proxy.script("^/.well-known/matrix/client", Reply(302, headers={"Location": "/moved"}))
    proxy.script("^/moved", Reply(200, {"m.homeserver": {"base_url": f"{proxy.url}/base/"}}))
    proxy.script("^/base/_matrix/.*/whoami", Reply(200, {"user_id": user}))
    daemon = harness.launch(homeserver=None, user=user, ca_file=tmp_path / "ca.pem")
    daemon.wait_for_log(f"logged in as {user} at {proxy.url}/base\n")
    assert not [r for r in proxy.seen("well-known|moved") if "Authorization" in r.headers]


def test_a_server_with_an_unknown_certificate_gets_no_request(harness, tmp_path):
    proxy = harness.proxy(tmp_path / "ca.pem")
    harness.launch().wait_for_log("certificate")
    assert not proxy.requests


def test_the_token_follows_no_redirect(harness):
    elsewhere, proxy = harness.proxy(), harness.proxy()
    proxy.script("", Reply(307, headers={"Location": elsewhere.url}))
    harness.launch().wait_for_log("a redirect, which is not followed")
    wait_until(lambda: len(proxy.requests) > 1, "a second attempt")
    assert not elsewhere.requests


def test_plain_http_beyond_loopback_works_with_a_warning(harness):
    same_server = harness.synapse.url.replace("127.0.0.1", "0.0.0.0")
    daemon = harness.start(homeserver=same_server)
    assert "is plain http" in daemon.log


def test_plain_rooms_work_while_the_server_fails_to_take_the_keys(harness, ann):
    failing = harness.proxy().script("/keys/upload", BAD_GATEWAY)
    harness.start()
    harness.room(ann)
    failing.left = 0
    wait_until(lambda: published_keys(harness.synapse, harness.bot)["master_keys"], "the set-up")


def test_doctor_reports_the_login_and_rooms_and_leaves_no_device(harness, ann):
    room = ann.create_room(harness.bot.id, initial_state=[ENCRYPTION])
    harness.synapse.call("POST", f"/join/{room}", {}, harness.bot.token)
    devices = harness.synapse.devices(harness.bot)
    found = run("doctor", env=harness.environment(**harness.by_password())).stdout
    assert f"logged in as {harness.bot.id}" in found
    assert "rooms joined: 1" in found
    assert "will get its keys at the next start" in found
    assert not published_keys(harness.synapse, harness.bot)["device_keys"][harness.bot.id]
    assert harness.synapse.devices(harness.bot) == devices


def test_doctor_says_what_to_fix(harness, port):
    dead = run("doctor", env=harness.environment(token="syt_dead"))
    assert dead.returncode == 1
    assert "does not accept the token" in dead.stdout
    assert "syt_dead" not in dead.stdout + dead.stderr
    absent = run("doctor", env=harness.environment(homeserver=f"http://127.0.0.1:{port}"))
    assert absent.returncode == 1
    assert "that it is running" in absent.stdout
