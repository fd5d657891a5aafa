"""Drives the built program: one-off commands, the JSON console and the daemon."""

from .console import Console, Reply, command_in
from .daemon import Daemon
from .program import PATIENCE, ROOT, SETTLERD, environment, run, wait_until

__all__ = [
    "PATIENCE",
    "ROOT",
    "SETTLERD",
    "Console",
    "Daemon",
    "Reply",
    "command_in",
    "environment",
    "run",
    "wait_until",
]
