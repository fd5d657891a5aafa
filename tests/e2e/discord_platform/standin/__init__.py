"""A stand-in for Discord on loopback, over TLS, written from Discord's documentation.

    with Discord(folder) as discord:
        daemon = start_daemon(env=discord.env)
        ann = discord.add_user("ann")
        discord.say(ann, "!new")
        discord.wait(lambda: discord.channel.posts, "an answer")

It notes every request that breaks a documented rule, or the API description that $DISCORD_OPENAPI
names, and fails when the `with` ends if there was one.
"""

from .front import Fault
from .limits import Limits
from .server import Discord
from .world import Permission

__all__ = ["Discord", "Fault", "Limits", "Permission"]
