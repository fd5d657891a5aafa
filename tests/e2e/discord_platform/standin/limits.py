"""Discord's rate limits."""

import time
from dataclasses import dataclass


@dataclass
class Limits:
    """By default the waits are shortened and the deadlines stretched, for a loaded machine."""

    per_bucket: int = 50
    bucket_seconds: float = 1
    global_per_second: int = 50
    identify_seconds: float = 0
    acknowledge_seconds: float = 60
    session_starts: int = 1000
    session_starts_seconds: float = 24 * 60 * 60
    max_concurrency: int = 1
    old_edits_seconds: float = 0.5
    heartbeat_seconds: float = 41.25


class Window:
    """Counts uses in periods that each begin with a use."""

    def __init__(self):
        self.used = 0
        self.ends_at = 0

    @property
    def reset_after(self):
        return max(0, self.ends_at - time.monotonic())

    def left(self, most):
        return max(0, most - self.used) if self.reset_after else most

    def take(self, most, seconds, since=None):
        """A period counts from `since`, if given, so that a use which is seen late does no harm."""
        if not self.reset_after:
            self.used, self.ends_at = 0, (since or time.monotonic()) + seconds
        self.used += 1
        return self.used <= most
