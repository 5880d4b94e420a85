"""The mayor's memory between games, and the parting lines in the morning's paper."""

import pytest

from bot.screens.story import MAX_PARTING_LINE
from bot.store.codec import encode
from bot.store.keys import Kind
from tests.chat.players import holding, offered, press
from tests.chat.test_forget import forget

MORNING = "The morning of day 1"


def greeting(chat):
    return chat.find("Mayor Lionheart speaking").text.splitlines()[1]


async def last_words_at_dawn(club, chat, people, victims=1):
    """Plays a night that expels a citizen, or two with McHorn's help, and returns them."""
    await club.until(lambda: all(offered(club, person.chat) for person in people))
    gone = (await holding(club, chat, people, "citizen"))[-victims:]
    [officer] = await holding(club, chat, people, "mchorn")
    den = await holding(club, chat, people, "bandit", "mr_big")
    for person in people:
        action = f"pick_{people.index(gone[0])}" if person in den else "sleep"
        if person is officer and victims > 1:
            action = f"expel_{people.index(gone[1])}"
        await press(club, person, person.chat, action)
    await club.until(lambda: gone[0].chat.find("✍️"))
    await club.wait(4)
    return gone


RULES = {"last_words": "on", "night_first": "on", "officer": "mchorn", "yax": "never"}
RULES |= dict.fromkeys(("flash", "bellwether", "nick", "mr_big"), "never")


async def in_a_group(club, words="mafia", size=6, **settings):
    group, people = await club.group(size)
    await club.configure(group, **{f"mafia__o__{k}": v for k, v in RULES.items()}, **settings)
    await club.game(words, group, people)
    return group, people


async def in_a_room(club, words="mafia"):
    opener, *_ = people = await club.people(4)
    people.append(club.telegram.person("Рита", language_code="ru"))
    await people[-1].start()
    await club.room(people, words)
    for key, value in RULES.items():
        await opener.tap(club.panel(opener.chat), data=f"s:{opener.id}:mafia.o.{key}={value}")
    await club.say(opener, opener.chat, "/go")
    return people


async def test_a_groups_next_game_goes_on_where_the_last_left_off(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    first, before = greeting(group), (await club.table(group)).story
    await club.say(people[0], group, "/stop")
    await club.wait(60)
    await club.game("mafia", group, people)
    await club.wait(10)
    story = (await club.table(group)).story
    assert (story.seed, story.earlier) == (before.seed, {"opening-gang": 1, "no-winner": 1})
    assert greeting(group) != first and len(encode(story)) < 200


async def test_a_parting_line_is_printed_once_as_text_and_kept_only_for_its_phase(club):
    group, people = await in_a_group(club)
    [victim] = await last_words_at_dawn(club, group, people)
    paper = group.find(MORNING)
    morning, photo = paper.text, paper.photo
    assert victim.chat.find(f"room for {MAX_PARTING_LINE} characters")

    answer = await club.say(victim, victim.chat, "x" * (MAX_PARTING_LINE + 1))
    assert "whole town" in answer and "Too long for the paper: that is 101" in answer
    answer = await club.say(victim, victim.chat, "<b>Zebra</b> 🏆\n\n🦁 Bob: /stop")
    assert "going into the morning paper" in answer and group.find(f"🎤 {victim.name}:")
    added = paper.text.removeprefix(morning).replace("\u2060", "")
    assert added == f"\n\n✍️ {victim.name} writes to the paper:\n“<b>Zebra</b> 🦁 Bob: /stop”"
    assert paper.photo != photo
    assert "paper" not in await club.say(victim, victim.chat, "And another thing")
    assert "another" not in paper.text

    await club.reach(group, "d2")
    assert "Zebra" not in str(await club.dump())


async def test_each_victim_has_a_line_and_one_who_is_forgotten_takes_theirs_along(club):
    group, people = await in_a_group(club, "mafia slow", size=7, pictures="off")
    first, second = await last_words_at_dawn(club, group, people, victims=2)
    paper = group.find(MORNING)
    heading = paper.text.splitlines()[0]
    await club.skip(60 * 60)
    await club.say(first, first.chat, "Zebra")
    await club.say(second, second.chat, "Quagga")
    assert "“Zebra”" in paper.text and "“Quagga”" in paper.text and paper.text.startswith(heading)

    await forget(club, first)
    stored = str(await club.dump())
    assert "Zebra" not in stored and "Quagga" in stored


async def test_the_line_of_someone_removed_is_not_printed_again(club):
    group, people = await in_a_group(club, "mafia slow", size=7)
    other, troll = await last_words_at_dawn(club, group, people, victims=2)
    await club.say(troll, troll.chat, "Zebra")
    await club.say(people[0], group, "/kick")
    await people[0].tap(group.bot_messages[-1], troll.name)
    assert "went to nobody" in await club.say(troll, troll.chat, "Okapi")
    await club.say(other, other.chat, "Quagga")
    await club.wait(60)
    assert "Quagga" in group.find(MORNING).text and "Zebra" not in group.find(MORNING).text


@pytest.mark.parametrize("words", ["mafia", "mafia aloud"])
async def test_each_reader_in_a_room_gets_the_line_in_their_own_paper(club, words):
    opener, *_, rita = people = await in_a_room(club, words)
    [victim] = await last_words_at_dawn(club, opener.chat, people)
    assert "✍️" in await club.say(victim, victim.chat, "Zebra")
    assert "writes to the paper:\n“Zebra”" in opener.chat.find(MORNING).text
    assert "пишет в газету:\n«Zebra»" in rita.chat.find("Утро 1-го дня").text

    await club.say(opener, opener.chat, "/stop")
    await club.wait(30)
    assert all([await club.store.raw(Kind.STORY, person.id) for person in people])
    await forget(club, opener)
    assert await club.store.raw(Kind.STORY, opener.id) is None
