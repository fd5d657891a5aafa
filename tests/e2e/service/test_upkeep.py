"""backup, restore, erase, retention and doctor."""

from support import run, wait_until

from .disk import query

START = "draft=auto order=joined"


def test_a_live_backup_can_be_restored_over_a_crashed_database(open_table, database, tmp_path):
    backup = tmp_path / "backup.db"
    console = open_table()
    console.start_game(["ann", "bo"], START)
    status = console.say("ann", "!status")
    assert run("backup", backup, env={"SETTLERD_DATABASE": database}).returncode == 0
    assert backup.stat().st_mode & 0o077 == 0
    roll = console.say("ann", "!roll")

    refused = run("restore", "--db", database, backup)
    assert refused.returncode == 1 and "another settlerd is using it" in refused.stderr
    console.kill()
    assert run("restore", "--db", database, backup).returncode == 0

    console = open_table()
    assert console.say("ann", "!status") == status
    assert console.say("ann", "!roll") == roll
    assert open_table(db=f"{database}.before-restore").say("ann", "!status") != status


def test_nothing_but_a_sound_database_is_backed_up_or_restored(open_table, database, tmp_path):
    junk = tmp_path / "junk"
    junk.write_text("junk" * 1000)
    missing = run("backup", "--db", database, tmp_path / "backup.db")
    assert missing.returncode == 1 and "No such file" in missing.stderr and not database.exists()
    open_table().close()
    before = database.read_bytes()
    assert run("restore", "--db", database, junk).returncode == 1
    assert run("backup", "--db", junk, database).returncode == 1
    assert database.read_bytes() == before


def test_a_user_is_erased_beside_the_running_bot(open_table, database):
    console = open_table()
    users = ["ann", "@zebedee:example.org"]
    console.start_game(users, "draft=auto points=3")
    console.say(users[1], "!me autoroll on")
    refused = run("erase", "--db", database, users[1])
    assert refused.returncode == 1 and "unfinished game in den" in refused.stderr
    assert run("erase", "--force", "--db", database, users[1]).returncode == 1

    console.finish_game(users)
    assert "zebedee" in console.say("ann", "!top").public
    assert "Games: 1" in run("erase", "--db", database, users[1]).stdout
    for file in database.parent.glob(f"{database.name}*"):
        assert b"zebedee" not in file.read_bytes()
    top = console.say("ann", "!top").public
    assert "ann" in top and "zebedee" not in top
    assert "Nothing is stored" in run("erase", "--db", database, users[1]).stdout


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
