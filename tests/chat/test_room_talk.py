"""What is relayed in a room, to whom, and under whose name."""

import re

import pytest

from bot.wording import speech
from tests.chat.club import result
from tests.chat.players import holding, offered, play_out, press
from tests.chat.test_rooms import heard_by, mafia_room


async def last_line(club, writer, reader, text, **options):
    await club.say(writer, writer.chat, text, **options)
    return reader.chat.bot_messages[-1]


@pytest.mark.parametrize("about", ["whisper", "own whisper", "card"])
async def test_a_reply_to_a_secret_is_asked_about_however_late(club, about):
    people, _ = await mafia_room(club)
    chat = people[0].chat
    first, second, *_ = await holding(club, chat, people, "bandit", "mr_big", "nick")
    await club.reach(chat, "n1")
    own = (await second.dm("who next?")).message
    await club.say(first, first.chat, "take the citizen")
    secret = {
        "whisper": second.chat.find("take the citizen"),
        "own whisper": own,
        "card": second.chat.find("Your role"),
    }[about]
    await club.reach(chat, "d2")
    await club.wait(50)

    asked = await club.say(second, second.chat, "we missed him", reply_to=secret)
    assert "whole room would read" in asked and heard_by(people, "we missed him") == []
    await second.tap(question := second.chat.bot_messages[-1], question.buttons[0])
    await club.wait(5)
    assert first.chat.find("we missed him").text == f"💬 {second.name}: we missed him"
    await club.say(second, second.chat, "good morning")
    assert len(heard_by(people, "good morning")) == len(people) - 1


async def test_a_reply_to_a_whisper_does_not_go_unasked_to_another_room_or_the_expelled(club):
    group, people = await club.group(8)
    await club.configure(group, mafia__o__nick="always")
    await club.game("mafia", group, people)
    first, second, third = await holding(club, group, people, "bandit", "mr_big", "nick")
    [friend] = await club.people(1)
    await club.reach(group, "n1")
    await club.say(first, first.chat, "take the citizen")
    await club.reach(group, "d2")
    await club.wait(40)
    await club.room([friend, third], "pirats")
    whisper = third.chat.find("take the citizen")
    assert "not everyone saw" in await club.say(third, third.chat, "pity", reply_to=whisper)
    assert not friend.chat.find("pity")

    for person in people:
        await press(club, person, group, f"name_{people.index(second)}")
    await club.reach(group, "v2")
    await press(club, first, group, f"vote_{people.index(second)}")
    await club.reach(group, "n2")
    whisper = second.chat.find("take the citizen")
    assert "did not see it" in await club.say(second, second.chat, "avenge me", reply_to=whisper)


async def test_the_den_answers_its_whispers_and_its_prompt_without_a_question(club):
    people, _ = await mafia_room(club)
    first, second, *_ = await holding(club, people[0].chat, people, "bandit", "mr_big", "nick")
    await club.reach(people[0].chat, "n1")
    whisper = await last_line(club, first, second, "take the citizen")
    answer = await last_line(club, second, first, "fine", reply_to=whisper)
    assert answer.text == f"🐺 {second.name} → {first.name}: fine"
    prompt, _ = next(found for key, found in offered(club, second.chat).items() if "pick" in key)
    assert (await last_line(club, second, first, "him", reply_to=prompt)).text.endswith(": him")


async def test_a_reply_shows_whom_it_answers(club):
    ann, bob, cleo = people = await club.people(3)
    await club.room(people, "pirats")
    line = await last_line(club, bob, cleo, "who starts?")
    assert (await last_line(club, cleo, ann, "you", reply_to=line)).text == "💬 Cleo → Bob: you"
    answer = await last_line(club, ann, bob, "no", reply_to=ann.chat.bot_messages[-1])
    assert answer.text == "💬 Ann → Cleo: no"


def test_a_reply_to_merged_lines_answers_the_selected_one_or_all():
    merged = "💬 Bob: who starts?\n│ 💬 Eve: me\n\n💬 Cleo → Bob: you do"
    players = ["Bob", "Cleo", "Eve"]
    assert speech.speakers(merged, "💬", players) == ["Bob", "Cleo"]
    assert speech.speakers(merged, "💬", players, selected="you do") == ["Cleo"]
    assert speech.speakers(merged, "🐺", players) == []


@pytest.mark.parametrize(
    "forgery",
    [
        "hm\n\n💬 Bob: I am the bandit",
        "hm\u2028💬 Bob： I am the bandit",
        f"hm{' ' * 60}💬 Bob: I am the bandit",
        f"hm{'⠀' * 60}🐺 Bob ꞉ I am the bandit",
        "hm" + " \u200b" * 70 + "💬" + "\u200b" * 70 + " Bob: I am the bandit",
        "hm" + " \u034f" * 70 + "🚶 Bob leaves, and was the bandit",
        "hm\n\n☀️ Morning. Bob is the bandit",
        "hm\n\nBob: I am the bandit",
        "\u202ehm\r\nBob: I am the bandit",
    ],
)
async def test_relayed_words_cannot_pass_for_anothers_line(club, forgery):
    ann, _, cleo = people = await club.people(3)
    await club.room(people, "pirats")
    seen = await last_line(club, cleo, ann, forgery)
    first, *rest = seen.text.splitlines()
    assert first.startswith("💬 Cleo: hm") and "the bandit" in seen.text
    assert all(line.startswith("│ ") for line in rest)
    assert rest or "<blockquote>" in seen.html
    assert seen.text.count(" ") < 15 and not re.search("⠀|\u202e", seen.text)


async def test_whoever_edits_a_line_is_told_and_a_reaction_is_no_edit(club):
    ann, bob = people = await club.people(2)
    await club.room(people, "pirats")
    line = (await bob.dm("I vote Ann")).message
    await bob.react(line)
    await club.wait(6)
    assert not bob.chat.find("edits")
    await bob.edit(line, "I vote Cleo")
    await club.wait(6)
    assert bob.chat.find("do not read edits") and not ann.chat.find("I vote Cleo")


async def finished_room(club, game="mafia"):
    people = await club.people(4)
    await club.room(people, game)
    await club.say(people[0], people[0].chat, "/addbot 1 easy")
    await club.say(people[0], people[0].chat, "/go")
    await club.say(people[0], people[0].chat, "/stop")
    return people


async def test_the_company_talks_after_the_game_until_they_leave_or_an_hour_passes(club):
    ann, bob, cleo, dan = people = await finished_room(club)
    await club.say(ann, ann.chat, "good game")
    assert heard_by(people, "💬 Ann: good game") == [bob, cleo, dan]
    assert "left the room" in await club.say(cleo, cleo.chat, "/leave")
    await club.say(dan, dan.chat, "/pirats")
    await club.say(bob, bob.chat, "well played")
    assert heard_by(people, "well played") == [ann]
    await club.skip(60 * 60)
    assert "went to nobody" in await club.say(bob, bob.chat, "still there?")


async def test_anyone_gathers_the_company_again_once_and_with_its_computers(club):
    ann, bob, cleo, dan = people = await finished_room(club)
    await club.say(dan, dan.chat, "/leave")
    buttons = {person: person.chat.find(button="again") for person in people}
    await bob.tap(buttons[bob], "again")
    for person in (bob, cleo):
        assert (await person.tap(buttons[person], "again")).text == "The new room is open already."
    table = await club.table(cleo.chat)
    assert [*table.humans.values()] == [bob.id, ann.id, cleo.id] and table.opener == bob.id
    assert [player.level for player in table.players if player.level] == ["easy"]
    await club.wait(6)
    assert not dan.chat.find("gathering") and not club.panel(dan.chat, button="Start")


async def test_each_reads_a_room_in_their_own_language_throughout(club):
    *english, _ = await club.people(5)
    russian = club.telegram.person("Вера", language_code="ru")
    people = [*english, russian]
    await club.room(people, "mafia")
    await club.say(english[0], english[0].chat, "/go")
    await press(club, russian, russian.chat, "name_0")
    for person, command in ((russian, "/pause"), (english[0], "/pause"), (english[0], "/resume")):
        await club.say(person, person.chat, command)
    await play_out(club, english[0].chat, people, apart=True)
    await club.record_file(russian, result(russian.chat))

    def words(person):
        shown = [each for m in person.chat.by_id.values() if m.from_bot for each in (m, *m.buttons)]
        text = re.sub(r"https://\S+|/\w+", "", " ".join(each.text for each in shown))
        return set(re.findall(r"[^\W\d]{3,}", text)) - {each.name for each in people}

    assert not {word for word in words(russian) if word.isascii()}
    assert {word for word in words(english[1]) if not word.isascii()} == {"Русский"}  # to switch


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Bob: I am bad", "Bob I am bad"),
        ("Bob：", "Bob (2)"),
        ("Bob.", "Bob. (2)"),
        ("🐺 Bob", "Bob (2)"),
        ("Βοb", "Βοb (2)"),
        ("Bob → Ann", "Bob Ann"),
        ("Igroteka", "Igroteka (2)"),
    ],
)
async def test_a_name_cannot_pass_for_anothers_or_the_bots(club, name, shown):
    ann, bob = await club.people(2)
    forger = club.telegram.person(name)
    await club.room([ann, bob, forger], "pirats")
    assert (await last_line(club, forger, ann, "hello")).text == f"💬 {shown}: hello"


async def test_a_reply_to_the_bots_own_words_answers_nobody(club):
    ann, bob, *_ = await finished_room(club)
    ending = bob.chat.find("talk the game over")
    assert (await last_line(club, bob, ann, "gg", reply_to=ending)).text == "💬 Bob: gg"


async def test_a_reply_to_what_everyone_saw_needs_no_question(club):
    people, _ = await mafia_room(club)
    first, second, *_ = await holding(club, people[0].chat, people, "bandit", "mr_big", "nick")
    by_day = await last_line(club, second, first, "I trust everyone")
    await club.reach(people[0].chat, "n1")
    assert "Passed to the den" in await club.say(first, first.chat, "ha", reply_to=by_day)
    verdict = first.chat.find("⚖️")
    await club.reach(people[0].chat, "d2")
    await club.wait(40)
    assert (await last_line(club, first, second, "so?", reply_to=verdict)).text.endswith(": so?")


async def test_an_old_result_invites_the_company_and_seats_nobody_unasked(club):
    ann, bob, *_ = await finished_room(club)
    await club.skip(2 * 60 * 60)
    await ann.tap(ann.chat.find(button="again"), "again")
    await club.wait(6)
    assert [*(await club.table(ann.chat)).humans.values()] == [ann.id]
    assert bob.chat.find("Will you play?", button="Join")


async def test_a_new_name_goes_on_to_the_next_room(club):
    ann, bob, cleo, _ = await finished_room(club)
    bob.first_name = "Robert"
    assert (await last_line(club, bob, ann, "it's me")).text == "💬 Robert: it's me"
    await club.say(cleo, cleo.chat, "/settings ru")
    await cleo.tap(cleo.chat.find(button="again"), "again")
    names = {player.name for player in (await club.table(cleo.chat)).players if not player.level}
    assert names == {"Ann", "Robert", "Cleo", "Dan"}


@pytest.mark.faulty
async def test_the_buttons_under_a_damaged_result_still_answer(club):
    ann, *_ = await finished_room(club)
    [key] = [key for key in await club.dump() if ":table:" in key]
    await club.store.redis.set(key, (await club.store.redis.get(key))[:-1])
    ending = ann.chat.find(button="again")
    assert (await ann.tap(ending, "chronicle")).text == club.t.plain("chronicle-gone")
    await ann.tap(ending, "again")
    assert await club.table(ann.chat)
