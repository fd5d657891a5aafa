"""Input past a limit is refused there, while its writer is still at it."""

import select
import subprocess
from contextlib import contextmanager, suppress

import pytest

from support import PATIENCE, SETTLERD, environment, run

KIB = 1024


@contextmanager
def writing_to(arguments, data, **env):
    """Gives the process once `data` is written. Its input stays open."""
    with subprocess.Popen(
        [SETTLERD, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment(**env),
        bufsize=0,
    ) as process:
        try:
            with suppress(BrokenPipeError):
                process.stdin.write(data)
            yield process
        finally:
            process.kill()


def next_line(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0]
    return process.stdout.readline().decode()


@pytest.mark.parametrize(
    ("arguments", "env", "limit"),
    [
        (["referee"], {}, 64 * KIB),
        (["verify", "-"], {}, 64 * KIB),
        (["check-config", "/dev/stdin"], {}, 8 * KIB),
        (["check-config"], {"DISCORD_TOKEN_FILE": "/dev/stdin"}, 8 * KIB),
    ],
    ids=["referee", "verify", "config", "token"],
)
def test_an_unfinished_line_ends_the_program(arguments, env, limit):
    with writing_to(arguments, b"x" * (limit + 1), **env) as process:
        assert f"the line is longer than {limit} bytes" in next_line(process)
        assert process.wait(PATIENCE) > 0


def test_the_console_refuses_an_unfinished_line_and_reads_on_after_its_end():
    with writing_to(["console", "--json"], b"x" * (KIB * KIB + 1)) as process:
        assert "the line is longer" in next_line(process)
        assert next_line(process) == '{"done":true}\n'
        process.stdin.write(b'xx\n{"channel":"den","user":"ann","text":"!new"}\n')
        assert "ann opens" in next_line(process)


def test_a_config_of_too_many_lines_is_refused():
    result = run("check-config", "/dev/stdin", stdin=("#" * 999 + "\n") * 5000)
    assert result.returncode == 1 and "the file is larger than 4 MiB" in result.stderr
