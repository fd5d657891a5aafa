"""A flood, against Discord's usual limit of five posts in five seconds."""

from .talk import await_post, start_game

FLOODS = [
    "!" + ";".join(["board text"] * 10),
    "!board text; rules; help; log; costs; where road; board; dice; settings; status",
    "!roll; board text; rules; help; where road; costs",
    "!offer 1 wood for 1 ore; board text; rules; help",
    "!pause; board text; rules; help; resume",
]


def test_a_move_is_answered_while_an_onlooker_and_a_player_flood(discord, start):
    start()
    ann, bo, _ = start_game(discord, options="draft=auto")
    onlooker = discord.add_user("dee")
    discord.limits.per_bucket, discord.limits.bucket_seconds = 5, 5
    since = len(discord.channel.posts)

    for line in FLOODS * 12:
        discord.say(onlooker, line)
        discord.say(bo, line)
    discord.say(ann, "!resume")
    discord.say(ann, "!roll")
    for line in FLOODS * 12:
        discord.say(onlooker, line)
        discord.say(bo, line)

    # Two of the limit's windows are ten seconds. Counting posts does not depend on the machine.
    answer = await_post(discord, "ann rolls", since=since)
    assert discord.channel.posts.index(answer) - since < 10
    assert not discord.calls_to("", 429)
