"""`/game`, `/roles`, `/profile` and `/me`, which other bots answer too."""

import pytest

from bot.handlers.commands.rules import search
from bot.handlers.routing.shared_commands import REMEMBERED_FOR
from bot.handlers.rules_index import Page
from bot.playground.standin.members import MEMBER, Member
from bot.playground.standin.model import Message, User


def other_bot(group, username, admin=False):
    bot = User(900 + len(group.members), "Other", username=username, is_bot=True)
    group.members[bot] = Member("administrator") if admin else MEMBER
    return bot


async def answers(club, person, group, text, **options):
    before = len(group.bot_messages)
    await person.say(group, text, **options)
    await club.skip(11)
    return len(group.bot_messages) > before


async def test_game_takes_the_words_of_mafia_and_no_others(club):
    group, [ann] = await club.group(1, bot="admin")
    for text in ("/game of thrones", "/me waves", "/roles are silly"):
        assert not await answers(club, ann, group, text), text
    for text in ("/me", "/profile @bob"):
        assert await answers(club, ann, group, text), text
    await ann.say(group, "/Game Город, slow 2")
    table = await club.table(group)
    assert (table.game, table.deck, table.hours) == ("mafia", "city", 2)
    await ann.say(group, "/игра крысары сточных вод")
    assert await club.table(group, game="pirats")
    assert await answers(club, ann, ann.chat, "/me waves")


async def test_a_command_for_another_bot_leaves_the_bare_one_to_it_for_a_while(club):
    group, [ann] = await club.group(1, bot="admin")
    name = club.app.services.bot_name
    assert not await answers(club, ann, group, "/me@KarmaBot")
    assert not await answers(club, ann, group, "/profile")
    assert await answers(club, ann, group, "/roles")
    assert not await answers(club, ann, group, "/game@WolfBot")
    for text in ("/game", "/roles"):
        assert not await answers(club, ann, group, text)
    assert await answers(club, ann, group, "/me", reply_to=group.bot_messages[-1])
    assert await answers(club, ann, group, f"/game@{name}")
    assert await answers(club, ann, group, "/roles")
    await ann.say(group, "/stop")
    await club.skip(REMEMBERED_FOR)
    assert await answers(club, ann, group, "/game")


async def test_another_mafia_bot_is_known_by_its_name_until_it_leaves(club):
    group, [ann] = await club.group(1, bot="admin")
    rival = other_bot(group, "BigMafiaBot")
    await ann.say(group, "good game", reply_to=group.post(Message(group, rival, "The end")))
    assert not await answers(club, ann, group, "/game")
    await group.remove(rival)
    assert await answers(club, ann, group, "/me")
    await group.add(rival, by=ann)
    assert not await answers(club, ann, group, "/me")


@pytest.mark.parametrize(
    ("username", "after_playing"), [("MafiaHostBot", False), ("NoSpamBot", True)]
)
async def test_a_bot_among_the_admins(club, username, after_playing):
    group, [ann, bob] = await club.group(2)
    other_bot(group, username, admin=True)
    assert not await answers(club, ann, group, "/game")
    assert await answers(club, ann, group, "/mafia")
    await bob.say(group, "/game")
    assert ((await club.table(group)).seat_of(bob.id) is not None) is after_playing


async def test_an_ignored_command_is_deleted_at_night(club):
    group, people = await club.group(5, bot="admin")
    await club.configure(group, mafia__o__night_first="on")
    await club.game("mafia", group, people)
    await people[0].say(group, "/game@WolfBot")
    said = [(await people[1].say(group, text)).message for text in ("/game", "/me is the cop")]
    await club.wait(3)
    assert all(message.deleted for message in said)


@pytest.mark.parametrize("deck", ["box", "chaos"])
async def test_roles_lists_the_running_games_unless_they_are_secret(club, deck):
    [ann] = await club.people(1)
    before = await club.say(ann, ann.chat, f"/roles {deck}")
    await club.say(ann, ann.chat, f"/mafia {deck} 7")
    during = await club.say(ann, ann.chat, "/roles")
    page = ann.chat.find("🎭 Roles")
    pages = {button.data.rpartition(":")[2] for button in page.buttons}
    dealt = {player.role.value for player in (await club.position(ann.chat)).state.players}
    if deck == "chaos":
        assert pages == {"roles", "guests"} and page.text in before and "secret" in page.text
    else:
        assert pages == {"roles", "guests", *dealt} and "Roles in this game" in during


async def test_roles_lists_a_groups_own_deck(club):
    group, [ann] = await club.group(1)
    assert await club.say(ann, group, "/roles own") == club.t.plain("deck-no-own")
    await ann.say(group, "/deck judy, yax, 2 bandit")
    await club.wait(6)
    assert "Bandit × 2" in await club.say(ann, group, "/roles")
    page = group.bot_messages[-1]
    assert [button.data.rpartition(":")[2] for button in page.buttons] == [
        *("citizen", "judy", "yax", "bandit", "roles", "guests")
    ]


@pytest.mark.parametrize("word", ["победа", "Победы", "victory"])
def test_rules_finds_the_page_on_victory(word):
    assert search.named(word, None) == search.named(word, "mafia") == [Page("mafia", "victory")]
    assert search.named(word, "pirats") == [Page("pirats", "scoring")]


async def test_a_persons_name_after_the_command_is_not_taken_for_another_bot(club):
    group, [ann] = await club.group(1, bot="admin")
    await ann.say(group, "/profile@bobby")
    assert await answers(club, ann, group, "/me")
