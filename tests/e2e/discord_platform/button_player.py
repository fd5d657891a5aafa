"""A player who types nothing."""

import re

from service.disk import query
from support import wait_until

MOVES = "SELECT count(*) FROM records"
OPENERS = {"build": "road ship settle city buy", "bank": "swap sea", "recruit": "reinforce"}


def command_of(choice):
    """What it plays, without the table and the moment that it is for."""
    return re.sub(r"^at \S+ ", "", choice.value or choice.custom_id)


def next_step(message, command):
    """The choice that holds most of `command`, or else the one that opens its kind of move."""
    choices = {command_of(choice): choice for choice in message.choices}
    words = command.split()
    starts = [" ".join(words[:count]) for count in range(len(words), 0, -1)]
    opener = next((name for name, verbs in OPENERS.items() if words[0] in verbs.split()), "play")
    found = next((choices[step] for step in [*starts, opener] if step in choices), None)
    assert found, f"nothing leads to '{command}' among {list(choices)}"
    return found


def is_offer(message):
    return bool(re.match(r"Offer \d", message.content))


def single_cards(cards):
    return [kind for count, kind in re.findall(r"(\d+) (\w+)", cards) for _ in range(int(count))]


class ButtonPlayer:
    """Finds a command among the buttons and menus that are on a player's screen."""

    def __init__(self, discord, channel, database):
        self.discord, self.channel, self.database = discord, channel, database

    @property
    def prompt(self):
        posts = reversed(self.channel.posts)
        return next(post for post in posts if post.choices and not is_offer(post))

    @property
    def offer(self):
        return next(post for post in reversed(self.channel.posts) if is_offer(post))

    def await_rest(self, interaction):
        """Waits until it has been played, and all that it led to has been sent."""
        done = "SELECT 1 FROM heard WHERE id = ? AND NOT EXISTS (SELECT 1 FROM outbox)"
        wait_until(lambda: query(self.database, done, interaction.id), "the bot to be done")

    def press(self, user, choice):
        self.await_rest(self.discord.press(user, choice))

    def open(self, user, choice):
        """The menu behind `choice`; or None if there was only one answer, which is then played."""
        moves = query(self.database, MOVES)
        self.press(user, choice)
        if query(self.database, MOVES) != moves:
            return None
        return next(message for message in reversed(user.inbox) if message.choices)

    def fill_in(self, user, choice, answers):
        """Returns the submission of the form behind `choice`."""
        press = self.discord.press(user, choice)
        self.discord.wait(lambda: press.form, "a form")
        return self.discord.submit(press, answers)

    def find(self, user, command):
        """Opens the menus on the way, and returns the choice that is left to press, if any."""
        verb = command.split()[0]
        if verb == "discard":
            return self.pick_cards(user, verb, single_cards(command))
        if verb in ("swap", "sea"):
            give, take = map(single_cards, command.split(" for "))
            labels = [f"Give {kind}" for kind in give] + [f"Take {kind}" for kind in take]
            return self.pick_cards(user, verb, labels)
        return self.follow(user, command)

    def follow(self, user, command):
        choice, opened = next_step(self.prompt, command), []
        while (step := command_of(choice)) != command:
            assert step not in opened, f"'{command}' is not behind {opened}"
            opened.append(step)
            if not (menu := self.open(user, choice)):
                return None
            choice = next_step(menu, command)
        return choice

    def pick_cards(self, user, verb, labels):
        choice = self.follow(user, verb)
        for label in labels:
            choice = self.open(user, choice).choice(label)
        return choice
