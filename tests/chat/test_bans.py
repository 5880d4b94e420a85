"""`/ban`, `/unban`, `/kick` and the short ban for leaving a game."""

import asyncio

import pytest

from bot.community.bans import Ban, Bans
from bot.community.groups import Rating, Ratings
from bot.community.people import Person
from bot.store.batcher import Batcher
from bot.wording import ban_terms
from bot.wording.durations import DAY, HOUR, read, tell
from bot.wording.texts import texts
from engine.game import Standing
from tests.chat.players import holding, offered, vote_out
from tests.chat.test_lobby import seated
from tests.chat.test_statistics import town_wins


async def forget(club, person):
    await club.say(person, person.chat, "/forget")
    question = person.chat.find("Only bans stay")
    await person.tap(question, "Erase")
    await club.wait()
    assert "is erased" in question.text


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("2h", 2 * HOUR),
        ("For 1 Day, 12 hours", 36 * HOUR),
        ("1ч30м", 1.5 * HOUR),
        ("1,5 часа", 1.5 * HOUR),
        ("на неделю", 7 * DAY),
        ("an hour", HOUR),
        ("3 дн.", 3 * DAY),
        ("1 мес", 30 * DAY),
        *((words, None) for words in ("30", "1h 30", "spam", "-1d", "0m", "9" * 190 + "y")),
    ],
)
def test_lengths_of_time_as_people_type_them(words, seconds):
    assert read(words) == seconds


@pytest.mark.parametrize(
    ("words", "hours", "reason"),
    [
        *((words, 2, "spam") for words in ("2h spam", "spam 2h", "2H, spam.", "spam (two hours)")),
        ("@bob_77 2h", 2, ""),
        ("2h @bob_77 - spam", 2, "spam"),
        ("2 часа за флуд", 2, "за флуд"),
        ("за флуд на пару часов!", 2, "за флуд"),
        ("полчаса\nмат", 0.5, "мат"),
        ("2h posted 5 links", 2, "posted 5 links"),
        ("for spam for a week", 168, "for spam"),
        ("spam", 0, "spam"),
        ("не слушает, часто флудит", 0, "не слушает, часто флудит"),
        ("навсегда: 5 ссылок", 0, "5 ссылок"),
        ("spam " * 60 + "2h", 2, "spam " * 19 + "spam…"),
    ],
)
def test_a_bans_length_and_reason_as_admins_type_them(words, hours, reason):
    assert ban_terms.read(words)[:2] == (hours * HOUR, reason)


@pytest.mark.parametrize(
    ("cause", "lines"),
    [
        ("unit", "30; 30 spam; spam 2; 1h 30; 2 hrz; 1-2 часа; a day and a half; три"),
        ("length", "до завтра; tommorow; на эту игру; for now; недлю; all day; не навсегда; h"),
        ("range", "0m; 30s spam; -1d; 100 years"),
    ],
)
def test_what_may_have_been_meant_as_a_length_is_no_ban_for_good(cause, lines):
    for words in lines.split("; "):
        with pytest.raises(ban_terms.Unclear, match=cause):
            ban_terms.read(words)


async def test_a_bans_reason_is_shown_as_text_in_the_answer_and_the_list(club):
    group, [admin, troll] = await club.group(2)
    words = (await troll.say(group, "boo")).message
    assert "“30” stands for" in await club.say(admin, group, "/ban 30 spam", reply_to=words)
    assert "someone else's" in await club.say(admin, group, "/ban @cleo 2h", reply_to=words)
    assert not await club.store.read(Bans, group.id)

    said = await club.say(admin, group, "/ban 2h <b>spam</b> 🏆 t.me/ads", reply_to=words)
    listed = await club.say(admin, group, "/unban")
    for text in (said, listed):
        assert "2 h" in text and "Reason: <b>spam</b> t.\u2060me/\u2060ads" in text
    assert "for 3 h" in await club.say(admin, group, f"/ban {'spam ' * 60} 3h", reply_to=words)


async def test_after_a_result_the_last_games_players_are_offered_and_known_by_username(club):
    group, people = await club.group(5)
    people[2].username = "Cleo_5"
    await town_wins(club, group, people)
    await club.wait(60)
    await club.say(people[0], group, "/ban 2h spam")
    question = group.bot_messages[-1]
    assert [button.text for button in question.buttons] == [person.name for person in people]
    await people[0].tap(question, "Bob")
    await club.wait()
    assert "Bob is barred" in question.text and "Reason: spam" in question.text

    assert "has that username" in await club.say(people[0], group, "/ban @nobody 2h")
    assert "Cleo is barred" in await club.say(people[0], group, "/ban @cleo_5 2h")
    bans = (await club.store.read(Bans, group.id)).people
    assert list(bans) == [people[1].id, people[2].id] and all(ban.until for ban in bans.values())


async def banned_at_pirats(club, command, game="pirats slow", size=2, started=True):
    """Returns the group, its admin, Bob, and a message of Bob's."""
    group, people = await club.group(size, started)
    await club.configure(group, pirats__o__board="text")
    await club.game(game, group, people)
    words = (await people[-1].say(group, "boo")).message
    await club.say(people[0], group, command, reply_to=words)
    return group, people[0], people[-1], words


@pytest.mark.parametrize("game", ["pirats slow", "pirats"])
@pytest.mark.parametrize("way", ["reply", "list"])
async def test_after_unban_the_seat_can_be_taken_back(club, game, way):
    group, admin, bob, words = await banned_at_pirats(club, "/ban", game)
    assert "barred you" in await club.say(bob, bob.chat, "/join")
    await club.say(admin, group, "/unban", reply_to=words if way == "reply" else None)
    if way == "list":
        await admin.tap(group.find("Barred from games"), "Bob")
    await club.until(lambda: group.find("the seat is kept") and "back" in offered(club, group))
    assert bob.chat.find("send /join to take your seat back")
    assert club.t.plain("toast-back") in await club.say(bob, bob.chat, "/join")
    assert (await club.position(group)).standing(1) is Standing.PLAYING


@pytest.mark.parametrize("started", [True, False])
@pytest.mark.parametrize("paused", [True, False])
async def test_a_ban_that_runs_out_gives_the_seat_back_and_says_so(club, started, paused):
    group, admin, bob, words = await banned_at_pirats(club, "/ban 10 min", started=started)
    await club.say(admin, group, "/ban 30 min", reply_to=words)
    if paused:
        await club.say(admin, group, "/pause")
    await club.skip(20 * 60)
    assert "for another 10 min" in await club.say(bob, group, "/join")
    await club.skip(HOUR)
    assert (
        len([m for m in (bob.chat if started else group).bot_messages if "is over" in m.text]) == 1
    )
    await bob.say(group, "/join")
    assert (await club.position(group)).standing(1) is Standing.PLAYING


@pytest.mark.parametrize("commands", [("/kick", "/ban 30 min"), ("/ban 30 min", "/kick")])
async def test_a_kick_outlasts_a_ban(club, commands):
    group, admin, bob, words = await banned_at_pirats(club, commands[0])
    await club.say(admin, group, commands[1], reply_to=words)
    assert "/kick stands" in await club.say(admin, group, "/unban", reply_to=words)
    await club.skip(HOUR)
    assert "removed you" in await club.say(bob, group, "/join") and not bob.chat.find("is over")


async def test_after_unban_a_mafia_seat_stays_lost_and_both_are_told(club):
    group, people = await club.group(9)
    await club.game("mafia slow", group, people)
    troll = (await holding(club, group, people, "citizen"))[-1]
    words = (await troll.say(group, "boo")).message
    await club.say(people[0], group, "/ban", reply_to=words)
    assert "no way back" in await club.say(people[0], group, "/unban", reply_to=words)
    assert troll.chat.find("no way back")
    assert (await club.table(group)).addresses(people.index(troll))
    await club.say(troll, group, "/pirats")
    assert await seated(club, group) == [troll.name]


def test_a_wait_is_told_rounded_up():
    told = [tell(texts("ru"), seconds) for seconds in (0.2, 61, HOUR + 1, 2 * DAY - 5, 5 * DAY + 1)]
    assert told == ["1 мин", "2 мин", "1 ч 1 мин", "2 дня", "5 дней 1 ч"]


async def test_a_ban_unseats_outlasts_forget_and_is_lifted_from_the_list(club):
    group, [admin, troll] = await club.group(2)
    lobby = await club.lobby("pirats", group, [admin, troll])
    words = (await troll.say(group, "boo")).message
    assert "Only the group's admins" in await club.say(troll, group, "/ban", reply_to=words)
    assert "/ban 30 min" in await club.say(admin, group, "/ban 30", reply_to=words)
    assert "Bob is barred" in await club.say(admin, group, "/ban", reply_to=words)
    assert await seated(club, group) == ["Ann"]

    await forget(club, troll)
    assert "barred you" in (await troll.tap(lobby, "Join")).text
    assert "barred you" in await club.say(troll, group, "/next")
    assert "1. Bob — for good" in await club.say(admin, group, "/unban")
    listed = group.find("Barred from games")
    assert "admins" in (await troll.tap(listed, "Bob")).text
    await admin.tap(listed, "Bob")
    assert (await troll.tap(lobby, "Join")).text == "You have a seat!"


async def test_a_ban_chosen_from_the_table_ends_by_itself(club):
    group, [admin, troll] = await club.group(2)
    await club.lobby("pirats", group, [troll])
    await club.say(admin, group, "/ban 2h")
    await admin.tap(group.find("barred from games for 2 h"), "Bob")
    assert "another 2 h" in await club.say(troll, group, "/pirats")
    assert await club.table(group) is None
    club.clock.time += 2 * HOUR
    await troll.say(group, "/pirats")
    assert await seated(club, group) == ["Bob"]


async def test_someone_who_is_out_can_be_chosen_for_a_ban(club):
    group, people = await club.group(9)
    await club.game("mafia", group, people)
    await club.say(people[1], group, "/leave")
    await club.say(people[0], group, "/ban")
    await people[0].tap(group.bot_messages[-1], "Bob")
    assert list((await club.store.read(Bans, group.id)).people) == [people[1].id]


@pytest.mark.parametrize("way", ["ban", "kick", "own leave", "out of the group"])
async def test_an_expelled_player_who_is_removed_loses_the_floor_and_the_relay(club, way):
    group, people = await club.group(9)
    await club.configure(group, mafia__o__last_words="on")
    await club.game("mafia slow", group, people)
    troll = (await holding(club, group, people, "citizen"))[-1]
    await vote_out(club, group, people, troll)
    assert await club.phase(group) == "e1" and "done" in offered(club, troll.chat)

    if way == "out of the group":
        await group.remove(troll)
    elif way == "own leave":
        assert "nothing more" in await club.say(troll, troll.chat, "/leave")
    else:
        await club.say(people[0], group, f"/{way}")
        await people[0].tap(group.bot_messages[-1], troll.name)
    await club.wait(10)
    assert await club.phase(group) == "n1" and not club.moves(troll.chat)
    assert "went to nobody" in await club.say(troll, troll.chat, "spam")
    table = await club.table(group)
    assert not table.addresses(people.index(troll)) and not group.find("spam")


async def test_a_kicked_player_who_was_away_is_not_offered_the_seat(club):
    group, [admin, bob] = await club.group(2)
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats slow", group, [admin, bob])
    left = await bob.say(group, "/leave")
    await club.until(lambda: "back" in offered(club, group))
    await club.say(admin, group, "/pause")
    await club.say(admin, group, "/kick", reply_to=left.message)
    await club.wait(60)
    assert "back" not in offered(club, group)


async def test_a_long_list_of_bans_has_pages(club):
    group, [admin] = await club.group(1)

    async def fill(tx):
        tx.save(group.id, Bans({user: Ban(f"Troll {user}") for user in range(1, 11)}))

    await club.store.change(fill)
    await club.say(admin, group, "/unban")
    listed = group.bot_messages[-1]
    for label in ("Next", "9. Troll 2", "9. Troll 1"):
        await admin.tap(listed, label)
        await club.wait()
    assert "Troll 1 may play again" in listed.text and len(listed.buttons) == 8


async def test_walking_out_costs_a_wait_which_coming_back_ends(club):
    group, [admin, bob, cleo] = await club.group(3)
    await club.configure(group, walkout="30", pirats__o__board="text")
    await club.game("pirats", group, [admin, bob, cleo])
    for person, command in ((bob, "/leave"), (cleo, "/leave"), (cleo, "/join"), (admin, "/stop")):
        await person.say(group, command)
    await forget(club, bob)

    lobby = await club.lobby("pirats", group, [admin, cleo])
    assert "takes a break" in (await bob.tap(lobby, "Join")).text
    assert await seated(club, group) == ["Ann", "Cleo"]


async def test_kick_lists_the_invited_and_the_away_and_forget_does_not_undo_it(club):
    group, [admin, invited] = await club.group(2, started=False)
    await admin.start()
    lobby = await club.lobby("mafia", group, [admin, invited])
    await club.say(admin, group, "/kick")
    await admin.tap(group.find("Who is to be removed"), "Bob")
    await forget(club, invited)
    assert "removed you" in (await invited.tap(lobby, "Join")).text

    await admin.say(group, "/stop")
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats", group, [admin, invited])
    await invited.say(group, "/leave")
    await club.say(admin, group, "/kick")
    assert [button.text for button in group.find("Who is to be").buttons] == ["Ann", "Bob"]


async def test_forget_takes_few_round_trips_however_many_groups(club, monkeypatch):
    [person], chats = await club.people(1), range(-500, 0)

    async def fill(tx):
        tx.save(person.id, Person("en", reachable=True, groups=list(chats)))
        for chat in chats:
            tx.save(chat, Ratings({"mafia": {person.id: Rating("Ann", 25, 8)}}))

    await club.store.change(fill)
    await club.say(person, person.chat, "/forget")
    trips, round_trip = [], Batcher.round_trip

    async def distant(self, commands):
        trips.append(len(commands))
        await asyncio.sleep(0.01)
        return await round_trip(self, commands)

    monkeypatch.setattr(Batcher, "round_trip", distant)
    await person.tap(person.chat.find("Erase all"), "Erase")

    assert len(trips) < 20
    left = await club.store.read_many((Ratings, chat) for chat in chats)
    assert not any(ratings.games["mafia"] for ratings in left)


async def test_a_username_never_bans_or_unbans_the_wrong_person(club):
    group, [admin, bob, cleo] = await club.group(3)
    bob.username, cleo.username = "bob", "cleo"
    await club.game("pirats", group, [bob, cleo])
    await club.say(admin, group, "/stop")
    assert "more than one person" in await club.say(admin, group, "/ban @bob @cleo 2h")
    bob.username, cleo.username = "troll", "bob"
    assert "Reply to the person" in await club.say(admin, group, "/ban @bob")
    words = (await bob.say(group, "hello")).message
    await club.say(admin, group, "/ban", reply_to=words)
    assert "No ban is lifted" in await club.say(admin, group, "/unban @bob", reply_to=words)
