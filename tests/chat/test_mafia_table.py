"""Mafia in a busy group: private panels, presence, last words, and computers finishing a game."""

from bot.tables.model.table import Running
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, act
from engine.game import Leave
from tests.chat.club import result
from tests.chat.players import holding, offered, press


async def seated(club, size=5, **settings):
    group, people = await club.group(size, bot="admin")
    if settings:
        await club.configure(group, **settings)
    await club.game("mafia", group, people)
    return group, people


async def open_private_panel(club, group, person):
    await person.follow(club.panel(group).button("In private").url)
    await club.wait(3)
    return person.chat.bot_messages[-1]


async def test_a_player_nominates_and_votes_in_private_and_others_cost_them_no_edit(club):
    group, [ann, bob, cleo, *_] = await seated(club, 8)
    day = await open_private_panel(club, group, ann)
    await press(club, bob, group, "name_2")
    await club.wait(5)
    assert not day.edits and not offered(club, bob.chat)

    await ann.tap(day, "Bob")
    await club.wait(5)
    assert "You nominate Bob" in day.text and "Bob ← Ann" in club.panel(group).text

    await club.reach(group, "v1")
    vote = club.panel(ann.chat)
    await press(club, cleo, group, "vote_1")
    await club.wait(5)
    assert day.deleted and not vote.edits
    await ann.tap(vote, "Bob")
    await club.wait(5)
    assert "Bob — 2 ← Cleo, Ann" in club.panel(group).text and not offered(club, ann.chat)

    await club.reach(group, "d2")
    assert vote.deleted and "ready" not in offered(club, ann.chat)


async def test_a_lone_candidate_is_not_offered_their_own_expulsion(club):
    group, [ann, bob, *_] = await seated(club)
    await open_private_panel(club, group, bob)
    await press(club, ann, group, "name_1")
    await club.reach(group, "v1")
    assert offered(club, bob.chat).keys() == {"abstain"}


async def test_status_in_private_brings_the_keys_too(club):
    _, [ann, *_] = await seated(club)
    await club.say(ann, ann.chat, "/status")
    assert "ready" in offered(club, ann.chat)


async def test_a_late_private_panel_buys_no_time_and_an_onlooker_gets_none(club):
    group, people = await seated(club)
    [stranger] = await club.people(1)
    assert not (await open_private_panel(club, group, stranger)).buttons
    await club.wait((await club.table(group)).timing.deadline - club.clock.time - 5)
    await open_private_panel(club, group, people[0])
    await club.wait(6)
    assert await club.phase(group) == "v1"


async def test_talk_is_presence_and_costs_one_commit_a_day(club):
    group, [ann, *_] = await seated(club)
    steps = (await club.table(group)).steps
    for line in ("hello", "anyone?", "I am here"):
        await ann.say(group, line)
    assert (await club.table(group)).steps == steps + 1

    await club.reach(group, "n1")
    warning = group.find("not heard from you").text
    assert "Bob" in warning and "Ann" not in warning


async def test_last_words_written_in_private_are_published(club):
    group, people = await seated(club, mafia__o__last_words="on")
    victim = (await holding(club, group, people, "citizen"))[0]
    seat, others = people.index(victim), [person for person in people if person is not victim]
    await club.reach(group, "v1")
    for person in others:
        await press(club, person, group, f"vote_{seat}")
    await club.reach(group, "e1")

    assert "whole town" in await club.say(victim, victim.chat, "It <b>was not me")
    assert group.find(f"🎤 {victim.name}: It <b>was not me")
    await club.reach(group, "n1")
    assert "nobody to hear" in await club.say(victim, victim.chat, "Too late")


async def test_when_the_last_person_is_out_the_rest_is_played_out_in_few_words(club):
    [person] = await club.people(1)
    await person.dm("/mafia easy")
    await club.until(lambda: result(person.chat) or club.panel(person.chat))
    table = await club.table(person.chat)

    async def ban_for_leaving(tx, table, actor):
        match = Match(tx, table)
        match.apply(Leave(table.seat_of(person.id)))
        await match.save()

    await act(club.store, SYSTEM, table.id, Running, ban_for_leaving)
    await club.until(lambda: result(person.chat))
    told = [message.text for message in person.chat.bot_messages]
    [parting] = [text for text in told if "No people are left" in text]
    assert "has left the game" in parting and not any("morning of day" in text for text in told)
    assert "played out the rest" in result(person.chat).text
    assert "Your fate: left" in result(person.chat).text


async def test_a_closed_vote_loses_its_keys_at_once_however_busy_the_group_was(club):
    group, people = await seated(club, 12)
    for person in people * 2:
        await press(club, person, group, f"name_{club.rng.randrange(12)}")
        await club.wait(2)
    for person in people:
        await press(club, person, group, "ready")
    await club.until(lambda: "abstain" in offered(club, group))
    for person in people:
        await club.wait(4)
        await press(club, person, group, "abstain")
    await club.wait(4)
    assert not offered(club, group)
