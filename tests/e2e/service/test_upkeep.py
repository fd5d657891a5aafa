"""Retention and doctor."""

from support import run, wait_until

from .disk import query

START = "draft=auto order=joined"


def test_retention_deletes_old_finished_games_only(open_table, database, tmp_path):
    console = open_table()
    for channel in "old", "recent", "unfinished":
        console.start_game(["ann", "bo"], START, channel=channel)
        if channel != "unfinished":
            console.say("ann", "!abandon", channel)
            console.say("bo", "!abandon", channel)
    console.close()
    query(database, "UPDATE games SET updated = updated - 31 * 86400000 WHERE channel != 'recent'")
    config = tmp_path / "my.conf"
    config.write_text("[settlerd]\nretention-days = 30")

    console = open_table(config=config)
    console.say("ann", "!help")
    left = [("recent",), ("unfinished",)]
    wait_until(lambda: query(database, "SELECT channel FROM games") == left, "the old game to go")


def test_doctor_finds_all_well(discord, open_table, database):
    open_table().say("ann", "!new")
    result = run("doctor", "--db", database, env=discord.env)
    assert result.returncode == 0, result.stdout
    for finding in "games open: 1", "fonts: installed", "ok    discord":
        assert finding in result.stdout


def test_doctor_gives_each_failure_its_remedy(discord, tmp_path):
    fonts = tmp_path / "fonts.conf"
    fonts.write_text("<fontconfig/>")
    env = {**discord.env, "DISCORD_TOKEN": "wrong", "FONTCONFIG_FILE": fonts}
    result = run("doctor", "--db", tmp_path / "nowhere/db", env=env)
    lines = result.stdout.splitlines()
    failures = [number for number, line in enumerate(lines) if line.startswith("FAIL")]
    assert result.returncode == 1
    assert [lines[number].split()[1] for number in failures] == ["database:", "fonts:", "discord:"]
    assert all("To mend it" in lines[number + 1] for number in failures)
