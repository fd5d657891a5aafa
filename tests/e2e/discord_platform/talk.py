"""Ways to say something to the bot, and wait for what it says back."""

from .standin.gateway import HEARTBEAT


def text_of(messages):
    return "\n".join(message.words for message in messages)


def await_post(discord, words, channel=None, since=0):
    """The first of the bot's posts, from number `since` on, that holds `words`."""
    posts = (channel or discord.channel).posts
    return discord.wait(
        lambda: next((post for post in posts[since:] if words in post.words), None),
        f"'{words}' in a post",
    )


def ask(discord, user, text, channel=None):
    """Types `text`, and returns the next post in that channel."""
    channel = channel or discord.channel
    since = len(channel.posts)
    discord.say(user, text, channel)
    return await_post(discord, "", channel, since)


def answer_to(discord, interaction):
    """The first answer that was sent with the interaction's token."""
    return discord.wait(lambda: interaction.answers, "an answer to an interaction")[0]


def await_online(discord, daemon, times):
    """Waits until the daemon has come online that many `times` since it was started."""
    discord.wait(lambda: daemon.log.count("discord is online") >= times, "the bot to be back")


def end_back_off(discord):
    """An acknowledged heartbeat shows the bot that its connection is sound again."""
    connection = discord.gateway.connections[-1]
    beats = len(connection.sent(HEARTBEAT))
    discord.send_op(HEARTBEAT)
    discord.wait(lambda: len(connection.sent(HEARTBEAT)) > beats, "a heartbeat")


def start_game(discord, channel=None, options=""):
    """Returns the two players, the one who must place first in front, and the post that asks."""
    players = [discord.add_user("ann"), discord.add_user("bo")]
    ask(discord, players[0], f"!new order=joined {options}", channel)
    ask(discord, players[1], "!join", channel)
    prompt = ask(discord, players[0], "!start", channel)
    assert prompt.pings == [players[0].id]
    return *players, prompt


def take_first_choice(discord, user, prompt):
    """Returns the message with the next choices, which may be the same one."""
    posts, first = prompt.channel.posts, prompt.choices[0]
    discord.press(user, first)
    discord.wait(lambda: posts[-1].choices[:1] not in ([], [first]), "the next choices")
    return posts[-1]


def finish_draft(discord, prompt):
    """Takes the best place each time, and returns the post that asks for the first roll."""
    posts = prompt.channel.posts
    while "your turn" not in prompt.content:
        user = discord.users[next(post for post in reversed(posts) if post.pings).pings[0]]
        prompt = take_first_choice(discord, user, prompt)
    return prompt
