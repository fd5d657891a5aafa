"""The Debian package under a real systemd. tests/tools/systemd-trial prepares and runs this."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from discord_platform.standin import Discord
from discord_platform.talk import await_post
from support import PATIENCE, command_in, wait_until

from .disk import moves


class Container:
    def __init__(self, root):
        self.root = root
        self.nspawn = subprocess.Popen(
            ["systemd-nspawn", "-qbD", root, "--register=no", "--keep-unit", "--console=pipe"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        self.init = wait_until(self._find_init, "systemd to start")
        wait_until(lambda: self.run("systemctl is-active multi-user.target", check=False), "boot")

    def _find_init(self):
        assert self.nspawn.poll() is None, "the container did not start"
        found = subprocess.run(
            ["pgrep", "-xP", str(self.nspawn.pid), "systemd"], stdout=subprocess.PIPE
        )
        return int(found.stdout or 0)

    def run(self, script, check=True):
        """What it printed; or, if it fails and need not succeed, None."""
        result = subprocess.run(
            ["nsenter", "--all", f"--target={self.init}", "sh", "-ec", script],
            env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert result.returncode == 0 or not check, result.stdout
        return None if result.returncode else result.stdout.strip() or True

    def service(self, name):
        return self.run(f"systemctl show --value --property {name} settlerd")

    def wait_online(self, other_than=None):
        def online():
            pid = self.service("MainPID")
            is_new = pid not in (other_than, "0")  # it is 0 between a death and the restart
            return is_new and self.service("StatusText") == "discord: online" and pid

        return wait_until(lambda: self.service("SubState") == "running" and online(), "the bot")

    def power_off(self):
        print(self.run("journalctl --no-pager --output=short-monotonic --unit settlerd"))
        os.kill(self.init, signal.SIGRTMIN + 4)
        self.nspawn.wait(PATIENCE)


@pytest.fixture
def boot():
    """Starts a machine of that name, on which the package has never been installed."""
    pristine = Path(os.environ["TRIAL_ROOT"])
    containers = []

    def boot(name):
        root = Path(os.environ["TRIAL_MACHINES"], name)
        subprocess.run(["cp", "--archive", "--reflink=auto", pristine, root], check=True)
        containers.append(Container(root))
        return containers[-1]

    yield boot
    for container in containers:
        if container.nspawn.poll() is None:
            container.power_off()


def configure(container, discord):
    (container.root / "etc/settlerd/ca.pem").write_bytes(discord.ca_file.read_bytes())
    with (container.root / "etc/settlerd/settlerd.conf").open("a") as config:
        config.write(f"[discord]\napi = {discord.api}\nca-file = ca.pem\n")


def follow_hint(discord, user):
    """Returns whether there was one. It must then be answered in the channel."""
    seen = len(user.inbox)
    discord.say(user, "!hint", user.dm)

    def hint():
        lines = "\n".join(message.content for message in user.inbox[seen:]).splitlines()
        return next((line for line in lines if re.match("Try |There is nothing", line)), None)

    if command := command_in(discord.wait(hint, "a hint")):
        posts = len(discord.channel.posts)
        discord.say(user, command)
        discord.wait(lambda: discord.channel.posts[posts:], f"an answer to {command}")
    return bool(command)


def play(discord, user, commands):
    for _ in range(commands):
        wait_until(lambda: follow_hint(discord, user), "the computer to move")


def test_the_game_goes_on_through_a_kill_a_hang_an_upgrade_and_a_restore(boot, tmp_path):
    container = boot("only")
    run = container.run
    run("dpkg --install /root/current.deb")
    assert container.service("ActiveState") == "inactive"
    print(run("systemd-analyze security --threshold=15 settlerd | tail -n 1"))
    run("systemd-analyze security --threshold=15 settlerd")

    with Discord(tmp_path) as discord:
        ann = discord.add_user("ann")
        configure(container, discord)

        # A bad token stops it for good.
        run("umask 077; echo mistaken > /etc/settlerd/discord-token")
        run("systemctl enable --now settlerd", check=False)
        wait_until(lambda: container.service("ActiveState") == "failed", "it to give up")
        assert (container.service("ExecMainStatus"), container.service("NRestarts")) == ("78", "0")

        run(f"echo {discord.token} > /etc/settlerd/discord-token; systemctl start settlerd")
        pid = container.wait_online()
        print(run("settlerd doctor"))
        discord.say(ann, "!new; bot; start")
        discord.wait(lambda: any(post.files for post in discord.channel.posts), "a picture")
        play(discord, ann, 5)

        run("systemctl reload settlerd")
        wait_until(lambda: "reloaded the config" in run("journalctl -u settlerd"), "the reload")
        assert "needs a restart" not in run("journalctl -u settlerd")
        run("echo oops >> /etc/settlerd/settlerd.conf")
        assert not run("systemctl reload settlerd", check=False)
        run("sed -i '$d' /etc/settlerd/settlerd.conf")
        assert container.wait_online() == pid

        for trouble in (
            "kill -KILL {}",
            "kill -STOP {}",  # the watchdog's case
            "dpkg --install /root/next.deb",
            "settlerd backup /root/b.db; systemctl stop settlerd;"
            "settlerd restore /root/b.db; systemctl start settlerd",
        ):
            run(trouble.format(pid))
            pid = container.wait_online(other_than=pid)
            play(discord, ann, 3)

        assert "games open: 1, finished: 0, set aside as damaged: 0" in run("settlerd doctor")
        assert discord.token not in run("journalctl --unit settlerd")
        run("dpkg --remove settlerd; test -s /var/lib/settlerd/settlerd.db")
        assert container.service("MainPID") == "0"


def await_release(container, discord):
    """Version 0.1.0 breaks this one of the stand-in's rules each time that it connects."""
    pid = container.wait_online()
    discord.breaches.remove("the gateway's User-Agent is not a bot's")
    return pid


def test_the_releases_game_goes_on_after_the_upgrade_and_after_going_back(boot, tmp_path):
    """By the steps in docs/operating.md."""
    container = boot("upgraded")
    run = container.run
    database = container.root / "var/lib/private/settlerd/settlerd.db"
    run("dpkg --install /root/release/*.deb")
    released = run("settlerd --version")

    with Discord(tmp_path) as discord:
        ann = discord.add_user("ann")
        configure(container, discord)
        run(f"umask 077; echo {discord.token} > /etc/settlerd/discord-token")
        run("systemctl enable --now settlerd")
        pid = await_release(container, discord)
        discord.say(ann, "!new points=6; bot easy; start")
        discord.wait(lambda: any(post.files for post in discord.channel.posts), "a picture")
        play(discord, ann, 12)
        played = moves(database)

        # Keeping the operator's config is the answer that dpkg suggests.
        run("dpkg --install --force-confold /root/current.deb")
        container.wait_online(other_than=pid)
        assert run("settlerd --version") != released
        assert run("settlerd --version") == run("dpkg-query -Wf 'settlerd ${Version}' settlerd")
        assert "games open: 1, finished: 0, set aside as damaged: 0" in run("settlerd doctor")
        run("systemctl reload settlerd")

        def has_ended():
            follow_hint(discord, ann)
            return any("**wins** with" in post.content for post in discord.channel.posts)

        wait_until(has_ended, "the end of the game", timeout=5 * PATIENCE)
        assert moves(database)[: len(played)] == played
        assert "games open: 0, finished: 1, set aside as damaged: 0" in run("settlerd doctor")
        assert not run("journalctl --quiet --priority warning _COMM=settlerd | grep .", check=False)

        run("systemctl stop settlerd; dpkg --install --force-confold /root/release/settlerd.deb")
        run("settlerd restore /var/lib/settlerd/settlerd.db.v1; systemctl start settlerd")
        await_release(container, discord)
        assert run("settlerd --version") == released
        assert moves(database)[: len(played)] == played
        play(discord, ann, 3)


def test_a_game_moves_to_a_new_machine(boot, tmp_path):
    """By the steps in docs/operating.md."""

    def install(name):
        machine = boot(name)
        machine.run("dpkg --install /root/current.deb")
        configure(machine, discord)
        machine.run(f"umask 077; echo {discord.token} > /etc/settlerd/discord-token")
        return machine

    with Discord(tmp_path) as discord:
        ann = discord.add_user("ann")
        old = install("old")
        old.run("systemctl enable --now settlerd")
        old.wait_online()
        discord.say(ann, "!new; bot; start")
        discord.wait(lambda: any(post.files for post in discord.channel.posts), "a picture")
        play(discord, ann, 3)
        old.run("systemctl disable --now settlerd; settlerd backup /root/b.db; gzip /root/b.db")
        old.power_off()

        new = install("new")
        (new.root / "mnt/b.db.gz").write_bytes((old.root / "root/b.db.gz").read_bytes())
        new.run("mount --bind -o ro /mnt /mnt")
        assert "Restored /var/lib/settlerd/settlerd.db" in new.run("settlerd restore /mnt/b.db.gz")
        assert "games open: 1" in new.run("settlerd doctor")
        new.run("systemctl enable --now settlerd; test ! -e /root/.local/state/settlerd")
        new.wait_online()
        play(discord, ann, 3)
        assert sum("restored a backup" in post.content for post in discord.channel.posts) == 1

        # Root steers the bot, which runs as another user.
        assert ann.id in new.run("settlerd games")
        assert "has yet" not in new.run("settlerd end 1")
        await_post(discord, "has closed this table")
        assert "Games: 1" in new.run(f"settlerd erase {ann.id}")
        assert not new.run(f"grep -r {ann.id} /var/lib/settlerd/", check=False)
