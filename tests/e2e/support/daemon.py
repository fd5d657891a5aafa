"""Runs the daemon as a service manager would."""

import signal
import subprocess

from .program import PATIENCE, SETTLERD, environment, wait_until


class Daemon:
    """Keeps its config, database and log in `folder`. `with` starts it, and stops it in the end."""

    def __init__(self, folder, config="", env=None, arguments=(), wrapper=()):
        self.config = folder / "settlerd.conf"
        self.config.write_text(config)
        self.database = folder / "settlerd.db"
        self.env = {"SETTLERD_DATABASE": self.database, "XDG_CACHE_HOME": folder, **(env or {})}
        self.command = [*wrapper, SETTLERD, "--config", self.config, *map(str, arguments)]
        self.process = None
        self._log = folder / "settlerd.log"
        self._log_start = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure and self.process.returncode is None:
                assert self.stop() == 0, self.log
        finally:
            self.kill()
            print(self.whole_log)  # pytest shows it if the test fails

    @property
    def log(self):
        """What it has logged since it was last started."""
        return self._log.read_bytes()[self._log_start :].decode(errors="replace")

    @property
    def whole_log(self):
        return self._log.read_text(errors="replace")

    def start(self):
        with self._log.open("ab") as log:
            self._log_start = log.tell()
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=environment(**self.env),
            )

    def wait_for_log(self, text):
        def logged():
            ended = self.process.poll() is not None
            assert text in self.log or not ended, f"it ended without '{text}':\n{self.log}"
            return text in self.log

        wait_until(logged, f"'{text}' in the log")

    def wait_online(self, platform):
        self.wait_for_log(f"{platform} is online")

    def wait(self):
        """Waits until it ends by itself, and returns its exit status."""
        return self.process.wait(PATIENCE)

    def reload(self):
        self.process.send_signal(signal.SIGHUP)

    def stop(self):
        self.process.terminate()
        return self.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        """SIGKILL, and a new start on the same database."""
        self.kill()
        self.start()
