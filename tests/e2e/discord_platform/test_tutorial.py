"""The tutorial, for someone who takes no private messages and never types."""

from .talk import await_post


def test_the_lessons_and_the_picture_come_in_the_channel(discord, start):
    start()
    ann = discord.add_user("ann")
    ann.takes_dms = False
    discord.slash(ann, "tutorial")
    first = await_post(discord, "Welcome to Catan")
    assert "The board." in first.content
    assert first.files

    discord.press(ann, first.choices[0])
    second = await_post(discord, "lie on the edges")
    discord.press(ann, second.choices[0])
    await_post(discord, "Your second settlement")
    assert not ann.inbox
