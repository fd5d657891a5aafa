"""`settlerd console`: in JSON, on a pipe, and at a terminal."""

import fcntl
import json
import os
import pty
import select
import signal
import struct
import subprocess
import termios

import pytest

from support import PATIENCE, SETTLERD, environment, run, wait_until


def converse(*lines, flags=()):
    text = "".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines)
    result = run("console", "--json", *flags, stdin=text)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_done_follows_every_line_and_gives_its_id_back():
    new = {"channel": "den", "user": "ann", "text": "!new"}
    output = converse({**new, "id": "m1"}, {**new, "id": "m1"}, "", {**new, "id": 7, "text": "hi"})
    assert output[0]["channel"] == "den" and "user" not in output[0]
    assert output[1:] == [{"done": "m1"}, {"done": "m1"}, {"done": True}, {"done": 7}]


@pytest.mark.parametrize(
    "line, cause",
    [
        (b'{"user":"ann",', "bad JSON at column 14"),
        (b'["!new"]', "must be a JSON object"),
        (b'{"text":"!new"}', '"user" is missing'),
        (b'{"user":"ann"}', '"text" is missing'),
        (b'{"user":"ann","text":5}', '"text" must be a string'),
        (b'{"user":"ann","channel":"","text":"!new"}', '"channel" must have 1 to'),
        (b'{"user":"ann","text":"!new","moderator":"no"}', "must be true or false"),
        (b'{"user":"ann","user":"bo","text":"!new"}', 'the key "user" comes twice'),
        (b'{"user":"ann","text":"!new"} x', "more text after the end"),
        (b'{"user":"ann","text":"!new"', "ends before a closing"),
        (b'{"user":"ann","text":"\\u0000"}', "holds the character"),
        (b'{"user":"ann","id":1e999}', "number is too large"),
        (b"{user:'ann'}", "a word without double quotes"),
        (b'{"user":"caf\xe9","text":"!new"}', "not valid UTF-8"),
    ],
)
def test_a_bad_line_gets_its_cause_and_reading_goes_on(console, line, cause):
    (answer,) = console.send(line)
    assert cause in answer["error"]
    assert "ann" in console.say("ann", "!new").public


def test_a_blank_first_line_is_answered_at_once(console):
    assert console.send(b"") == []


def test_a_display_name_is_shown_and_a_hand_is_private(console):
    assert "Ann Ö" in console.say("ann", "!new draft=auto", name="Ann Ö").public
    console.say("bo", "!join")
    console.say("ann", "!start")
    assert [line.get("user") for line in console.whisper("bo", "!hand")] == ["bo"]


def test_pictures_stay_after_the_exit(console):
    pictures = console.start_game(["ann", "bo"]).files + console.say("ann", "!board").files
    console.close()
    assert len(set(pictures)) == 2
    for path in pictures:
        assert path.name == "board.png" and path.read_bytes().startswith(b"\x89PNG")


def test_games_are_kept_only_with_a_database(open_console, tmp_path):
    for flags, kept in ({"db": tmp_path / "games.db"}, True), ({}, False):
        first = open_console(**flags)
        first.say("ann", "!new")
        first.kill()
        assert ("ann" in open_console(**flags).say("bo", "!status").public) == kept


def test_it_takes_house_rules_but_neither_tokens_nor_the_database_from_a_config(tmp_path):
    config = tmp_path / "my.conf"
    config.write_text("[settlerd]\ndatabase=db\n[matrix]\ntoken-file=none\n[defaults]\nprefix=?")
    output = converse({"channel": "c", "user": "ann", "text": "?new"}, flags=["--config", config])
    assert "`?join`" in output[0]["text"]
    assert not (tmp_path / "db").exists()


def test_plain_text_on_a_pipe_passes_the_keyboard_on():
    script = "Ann: !new order=joined draft=auto\nbo: join\nstart\nroll\nbo: hand\nquit\nend\n"
    result = run("console", "--seed=1", stdin=script)
    assert result.returncode == 0 and "\x1b" not in result.stdout
    assert "Ann rolls" in result.stdout
    assert result.stdout.rstrip().splitlines()[-1].startswith("  │ ")
    assert "only for bo" in result.stdout


def test_the_same_seed_plays_the_same_game():
    games = [run("console", "--bots=2", f"--seed={seed}").stdout for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_a_reader_that_goes_away_ends_it():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as closed:
        result = subprocess.run(
            [SETTLERD, "console"],
            input=b"help\n",
            stdout=closed,
            stderr=subprocess.PIPE,
            env=environment(),
            timeout=PATIENCE,
        )
    assert result.returncode == 1 and b"cannot write to standard output" in result.stderr


class Terminal:
    def __init__(self, folder, *arguments):
        known_leaks = folder / "leaks"
        known_leaks.write_text("leak:wcsdup")  # libedit never frees the names of added functions
        self.keys, self.device = pty.openpty()
        fcntl.ioctl(self.keys, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.modes = termios.tcgetattr(self.device)
        self.process = subprocess.Popen(
            [SETTLERD, "console", *arguments],
            stdin=self.device,
            stdout=self.device,
            process_group=0,  # as under a shell, or the kernel would not let it be suspended
            env=environment(TERM="xterm", LSAN_OPTIONS=f"suppressions={known_leaks}"),
        )

    def type(self, keys, until):
        os.write(self.keys, keys.encode())
        shown = b""
        while not shown.endswith(until.encode()):
            assert select.select([self.keys], [], [], PATIENCE)[0], shown
            shown += os.read(self.keys, 1 << 16)
        return shown.decode()


@pytest.fixture
def terminal(tmp_path):
    terminal = Terminal(tmp_path, "--seed=1")
    terminal.type("", until="> ")
    yield terminal
    terminal.process.kill()
    terminal.process.wait()
    os.close(terminal.keys)
    os.close(terminal.device)


def test_a_terminal_has_editing_completion_history_and_colour(terminal):
    terminal.type("\x7fx\x7f\x1b[Dzoë: nwe\x7f\x7few order=joined\r", until="zoë> ")
    terminal.type("bo: joi\t\r", until="bo> ")
    assert "\x1b[38;5;" in terminal.type("start\r", until="zoë> ")
    assert "bo: join" in terminal.type("\x10\x10\r", until="bo> ")


@pytest.mark.parametrize("leave", ["\x04", "quit\r", None], ids=["ctrl-d", "quit", "sigterm"])
def test_leaving_puts_the_terminal_back(terminal, leave):
    if leave:
        os.write(terminal.keys, leave.encode())
    else:
        terminal.process.terminate()
    assert terminal.process.wait(PATIENCE) == 0
    assert termios.tcgetattr(terminal.device) == terminal.modes
    assert os.get_blocking(terminal.device)


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP], ids=["ctrl-z", "sigstop"])
def test_editing_goes_on_after_a_suspension(terminal, stop):
    terminal.type("bo: nw", until="nw")
    terminal.process.send_signal(stop)
    assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
    assert stop == signal.SIGSTOP or termios.tcgetattr(terminal.device) == terminal.modes

    termios.tcsetattr(terminal.device, termios.TCSANOW, terminal.modes)  # as a shell does
    terminal.process.send_signal(signal.SIGCONT)
    terminal.type("", until="> bo: nw")
    assert "bo opens" in terminal.type("\x1b[De\r", until="bo> ")


@pytest.mark.parametrize("keys", [b"\x1b", b"\x1b[", b"\x16", b"\x18", b"\xc3"], ids=repr)
def test_half_a_key_does_not_hold_up_an_interrupt(terminal, keys):
    def unread():
        return fcntl.ioctl(terminal.device, termios.FIONREAD, bytes(4)) != bytes(4)

    os.write(terminal.keys, b"x" + keys)
    assert select.select([terminal.keys], [], [], PATIENCE)[0]
    wait_until(lambda: not unread(), "the keys to be read")
    assert terminal.process.poll() is None
    terminal.process.send_signal(signal.SIGINT)
    assert terminal.process.wait(PATIENCE) == 0
    assert termios.tcgetattr(terminal.device) == terminal.modes
