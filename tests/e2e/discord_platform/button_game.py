"""A mirrored game in which nobody types."""

import re
from collections import Counter

from .button_player import ButtonPlayer, is_offer
from .mirrored_game import MirroredGame
from .talk import text_of

# What happened, as opposed to what is asked for, which an edit replaces.
EVENT = re.compile(r" (rolls \d|builds|buys|gives|plays|discards|moves the|would take|turns down)")


class ButtonGame(MirroredGame):
    def __init__(self, discord, daemon, console, names=("ann", "bo", "cy")):
        super().__init__(discord, daemon, console, names)
        self.player = ButtonPlayer(discord, self.channel, daemon.database)
        self.unfinished = None  # the last interaction, until all that it led to has been sent
        self.orphans = set()

    def await_channel(self):
        if self.unfinished:
            self.player.await_rest(self.unfinished)
            self.unfinished = None
            self.check_buttons()

    def press(self, user, choice):
        self.unfinished = self.discord.press(user, choice)
        return self.unfinished

    def begin(self, rules=""):
        host, *guests = self.users
        self.rehearse(host, f"!new {rules}")
        self.unfinished = self.discord.slash(self.users[host], "new", rules or None, self.channel)
        for name, label in *((guest, "join") for guest in guests), (host, "start"):
            self.await_channel()
            self.rehearse(name, f"!{label}")
            self.press(self.users[name], self.player.prompt.choice(label))
        self.await_channel()

    def prepare(self, user, command):
        """Opens the menus on the way, and returns a function that makes the move."""
        hand = self.console.say(user.name, "!hand", self.channel.id)  # a spent picker shows it
        self.private[user.name] += self.lines(hand.private(user.name))
        choice = self.player.find(user, command.removeprefix("!"))
        return lambda: choice and self.press(user, choice)

    def check_buttons(self):
        """One message of the table's has live buttons, and one picker for each player at most."""
        live = [post for post in self.channel.posts if post.choices and not is_offer(post)]
        assert len(live) == 1, [post.content for post in live]
        for user in self.users.values():
            pickers = {message for message in user.inbox if message.choices} - self.orphans
            assert len(pickers) <= 1, [picker.content for picker in pickers]
            assert self.moments(pickers) <= self.moments(live) or not self.moments(live)

    @staticmethod
    def moments(messages):
        values = (choice.value or choice.custom_id for m in messages for choice in m.choices)
        return set(re.findall(r"^at \d+\.\d+", "\n".join(values), re.MULTILINE))

    def kill_while_posting(self, move):
        super().kill_while_posting(move)
        self.note_orphans()

    def kill_at_once(self, move):
        super().kill_at_once(move)
        self.note_orphans()

    def note_orphans(self):
        """An answer in place has no key, so one whose id the crash lost cannot be found again."""
        self.orphans |= {message for user in self.users.values() for message in user.inbox[-2:]}

    def check_events(self):
        def events(lines):
            return Counter(line for line in lines if EVENT.search(line))

        def sentences(lines):
            return [part for line in lines for part in re.split(r"(?<=\.) ", line)]

        shown = self.lines(text_of(self.channel.posts))
        assert events(sentences(shown)) == events(sentences(self.public))

    def hand_of(self, name):
        hand = self.console.say(name, "!hand", self.channel.id).private(name).split(".")[0]
        return [kind for _, kind in re.findall(r"(\d+) (\w+)", hand)]

    def answer(self, name, command, label):
        self.rehearse(name, command)
        self.player.press(self.users[name], self.player.offer.choice(label))

    def compose(self, name, command, choice, give, get):
        self.rehearse(name, f"{command} 1 {give} for 1 {get}")
        answers = {"You give": [f"1 {give}"], "You get": [f"1 {get}"]}
        self.player.await_rest(self.player.fill_in(self.users[name], choice, answers))

    def trade(self, maker, by_counter):
        """Trades one card for another if the hands allow it, and returns whether they did."""
        taker, refuser, *_ = sorted(
            set(self.users) - {maker}, key=lambda name: (-len(self.hand_of(name)), name)
        )
        pairs = [(a, b) for a in self.hand_of(maker) for b in self.hand_of(taker) if a != b]
        if len(pairs) < 2:
            return False
        self.compose(maker, "!offer", self.player.prompt.choice("Trade"), *pairs[0])
        offer = self.player.offer
        self.answer(refuser, "!reject", "Reject")
        if by_counter:
            self.compose(taker, "!counter", offer.choice("Counter"), *reversed(pairs[1]))
            self.answer(maker, f"!accept {self.player.offer.content.split()[1][:-1]}", "Accept")
        else:
            self.answer(taker, "!accept", "Accept")
            self.answer(maker, f"!deal {taker}", f"Deal with {taker}")
        assert "have traded" in self.player.offer.content and not self.player.offer.choices
        return True
