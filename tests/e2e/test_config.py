"""`settlerd check-config`, the command line, and where secrets come from."""

import re

import pytest

from support import ROOT, run

SAMPLE = ROOT / "config/settlerd.conf"
HOMESERVER = "[matrix]\nhomeserver = http://127.0.0.1:1\n"


def check(folder, text, **env):
    (folder / "my.conf").write_text(text)
    return run("check-config", folder / "my.conf", env=env)


def test_help_lists_commands_that_each_explain_themselves_and_are_in_the_manual():
    commands = re.findall(r"^  ([a-z-]+)  ", run("--help").stdout, re.MULTILINE)
    manual = (ROOT / "deploy/settlerd.1").read_text().replace("\\-", "-")
    assert {"console", "referee", "doctor", "backup"} < set(commands)
    for command in set(commands) - {"help"}:
        assert f"settlerd {command}" in run(command, "--help").stdout
        assert re.search(rf"^\.B[RI]? {command}\b", manual, re.MULTILINE)


def test_the_version_is_that_of_the_build():
    version = re.search(r" version: '(.*)'", (ROOT / "meson.build").read_text())[1]
    assert run("--version").stdout == f"settlerd {version}\n"


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["consol"], "did you mean 'console'?"),
        (["--confg", "x"], "Unknown option --confg"),
        (["backup"], "needs FILE"),
        (["check-config", "a", "b"], "unexpected 'b'"),
        (["console", "--seed", "-1"], "--seed takes a whole number"),
        (["console", "--board", "wood"], "--board is text or picture"),
    ],
)
def test_a_bad_command_line_is_refused_with_its_cause(arguments, cause):
    result = run(*arguments)
    assert result.returncode == 2 and cause in result.stderr


def test_the_sample_sets_nothing_up():
    result = run("check-config", SAMPLE)
    assert result.returncode == 0 and "platforms: none" in result.stdout


def test_every_example_in_the_sample_is_valid(tmp_path):
    for name in "discord.txt", "matrix.txt":
        (tmp_path / name).write_text("secret")
    (tmp_path / "maps").mkdir()
    text = re.sub(r"^#(?=[a-z[])(?!ca-file|user)", "", SAMPLE.read_text(), flags=re.MULTILINE)
    result = check(tmp_path, re.sub("/srv/settlerd|/etc/settlerd/maps", str(tmp_path), text))
    assert "platforms: discord, matrix" in result.stdout, result.stderr


@pytest.mark.parametrize("section", ["settlerd", "discord", "matrix"])
def test_every_key_is_in_the_manual(tmp_path, section):
    keys = check(tmp_path, f"[{section}]\nzzzzzzzz = 1").stderr.split("the choices are ")[1]
    manual = (ROOT / "deploy/settlerd.conf.5").read_text().replace("\\-", "-")
    described = manual.split(f".SH [{section}]")[1].split(".SH")[0]
    for key in keys.strip().split(", "):
        assert key in described or key.removesuffix("-file") in described


def test_a_mistake_is_told_with_file_line_and_cause(tmp_path):
    result = check(tmp_path, "[defaults]\n\npionts = 8\n")
    assert result.returncode == 1
    assert f"{tmp_path}/my.conf:3: unknown key 'pionts'; did you mean 'points'?" in result.stderr


def test_a_platforms_own_check_is_told_with_its_line_too(tmp_path):
    result = check(tmp_path, HOMESERVER + "token = t\nmoderator-level = high\n")
    assert result.returncode == 1 and "my.conf:4: " in result.stderr


@pytest.mark.parametrize(
    "path, cause", [("missing", "No such file"), (".", "Is a directory"), ("/dev/zero", "longer")]
)
def test_what_is_no_config_file_is_refused(tmp_path, path, cause):
    result = run("check-config", path, cwd=tmp_path)
    assert result.returncode == 1 and cause in result.stderr


def test_the_environment_alone_sets_a_platform_up():
    env = {"MATRIX_HOMESERVER": "http://127.0.0.1:1", "MATRIX_TOKEN": "t"}
    assert "platforms: matrix\n" in run("check-config", env=env).stdout
    assert "platforms: discord\n" in run("check-config", env={"DISCORD_TOKEN": "t"}).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_token_is_found_in_each_of_its_places(tmp_path, encoding):
    vault = tmp_path / "vault"
    vault.mkdir()
    (vault / "matrix-token").write_text(" syt_secret\r\n\r\n", encoding=encoding)
    assert check(tmp_path, HOMESERVER).returncode == 1
    assert check(tmp_path, HOMESERVER + "token-file = vault/matrix-token").returncode == 0
    assert check(tmp_path, HOMESERVER, MATRIX_TOKEN_FILE=vault / "matrix-token").returncode == 0
    assert check(tmp_path, HOMESERVER, CREDENTIALS_DIRECTORY=vault).returncode == 0
    assert check(vault, HOMESERVER).returncode == 0


def test_a_blank_credential_sets_nothing_up(tmp_path):
    (tmp_path / "discord-token").write_text("\n")
    assert "platforms: none" in check(tmp_path, "", CREDENTIALS_DIRECTORY=tmp_path).stdout


@pytest.mark.parametrize(
    "content, more, cause",
    [
        ("", "", "is empty"),
        ("syt_secret\nsyt_other\n", "", "t:2: the file must hold the secret alone"),
        ("syt_secret", "token = syt_other", "'token' is set too"),
    ],
)
def test_an_unclear_token_is_refused_without_being_shown(tmp_path, content, more, cause):
    (tmp_path / "t").write_text(content)
    result = check(tmp_path, f"{HOMESERVER}token-file = t\n{more}")
    assert result.returncode == 1 and cause in result.stderr and "syt_" not in result.stderr
