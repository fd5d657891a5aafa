"""A whole tournament, with crashes, a no-show and a drop-out."""

import re
import time

from support import command_in

from .standin.world import Permission
from .talk import await_post

ROUNDS = 3


class Tournament:
    def __init__(self, discord, daemon, size):
        self.discord, self.daemon = discord, daemon
        keeper = discord.add_role("Keeper", Permission.MANAGE_CHANNELS)
        self.moderator = discord.add_user("mo")
        self.moderator.roles = [keeper]
        self.players = [discord.add_user(f"p{number}") for number in range(size)]

    def say(self, user, text, words="", channel=None):
        channel = channel or self.discord.channel
        since = len(channel.posts)
        self.discord.say(user, text, channel)
        return await_post(self.discord, words, channel, since)

    def crash(self):
        """Stays down for the second that Discord's global limit counts; the service waits five.

        A new process cannot know how many requests the last one made in that second.
        """
        self.daemon.kill()
        time.sleep(1)
        self.daemon.start()
        self.daemon.wait_online("discord")

    @property
    def threads(self):
        return [c for c in self.discord.guild.channels if c.parent is self.discord.channel]

    def begin_round(self, tables):
        """Returns each table's thread, and its players in order. It crashes while opening them."""
        known = len(self.threads)
        self.say(self.moderator, "!tournament next", "begins")
        self.crash()
        self.discord.wait(lambda: len(self.threads) == known + tables, "the threads")
        lobbies = [await_post(self.discord, "reserved", thread) for thread in self.threads[known:]]
        return [(post.channel, [self.discord.users[id] for id in post.pings]) for post in lobbies]

    def confirm(self, thread, users):
        for user in users:
            self.say(user, "!join", channel=thread)

    def hint(self, user):
        since = len(user.inbox)
        self.discord.say(user, "!hint", user.dm)
        answers = self.discord.wait(
            lambda: [m for m in user.inbox[since:] if re.search("Try `|nothing for you", m.words)],
            "a hint",
        )
        return command_in(answers[0].words.partition("Try ")[2])

    def next_move(self, thread, users):
        prompt = next(post for post in reversed(thread.posts) if post.pings)
        if prompt is thread.posts[-1] and prompt.words.rstrip().endswith("`!roll`"):
            return self.discord.users[prompt.pings[-1]], "!roll"
        hints = (
            (user, self.hint(user))
            for user in sorted(users, key=lambda u: u.id not in prompt.pings)
        )
        return next(pair for pair in hints if pair[1])

    def play_to_a_win(self, thread, users):
        moves = 0
        while not any("Seed of the dice" in post.words for post in thread.posts):
            self.say(*self.next_move(thread, users), channel=thread)
            moves += 1
            if moves % 16 == 1:  # which also refills their allowance of hints
                self.crash()

    def resign_to_the_first(self, thread, users):
        for user in users[1:]:
            self.say(user, "!resign", "resigns", thread)

    def await_end(self, words):
        return await_post(self.discord, words)


def test_fourteen_players_play_three_rounds_and_a_final(discord, start):
    discord.guild.bot_role.permissions = Permission.CREATE_PUBLIC_THREADS
    t = Tournament(discord, start(), 14)
    opened = t.say(t.moderator, f"!tournament new rounds={ROUNDS} points=3 draft=auto")
    for user in t.players:
        discord.press(user, opened.choice("Join"))
    t.await_end("has 14 players")
    seatings, dropout = [], None

    for number in range(1, ROUNDS + 1):
        played, *others = tables = t.begin_round(4)
        seatings += [users for _, users in tables]
        assert dropout not in [user for _, users in tables for user in users]
        t.confirm(*played)
        for thread, users in others:
            is_late = number == 1 and thread is others[0][0]
            t.confirm(thread, users[:-1] if is_late else users)
            if is_late:
                t.say(t.moderator, "!tournament start", "1 table starts")
                await_post(discord, f"stands in for {users[-1].name}", thread)
            if number == 2 and not dropout:
                dropout = users[-1]
                t.say(dropout, "!tournament leave", "has 13 players")
            if is_late or dropout is users[-1]:
                table = re.search(r"\d+$", thread.name)[0]
                t.say(t.moderator, f"!tournament end {table}", f"{users[-1].name} (no score)")
            else:
                t.resign_to_the_first(thread, users)
        t.play_to_a_win(*played)
        t.await_end(f"Round {number} is over")
        t.crash()

    rows = t.say(t.moderator, "!tournament standings", "Standings after round 3")
    best = re.findall(r"\d+\. (p\d+):", rows.words)[:4]
    ((final, finalists),) = t.begin_round(1)
    assert [user.name for user in finalists] == best and "standings.png" in str(rows.files)
    t.confirm(final, finalists)
    t.play_to_a_win(final, finalists)
    winner = re.search(
        r"🏆 (p\d+) \W*wins the tournament", t.await_end("wins the tournament").words
    )[1]
    assert any(re.search(rf"🏆 \W*{winner}\b", post.words) for post in final.posts)

    assert len(t.threads) == 13
    assert sum("is over" in post.words for post in discord.channel.posts) == ROUNDS
    assert [len(users) for users in seatings] == [4, 4, 3, 3] * 2 + [4, 3, 3, 3]
    assert not discord.calls_to("", 429)
