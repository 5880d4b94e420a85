"""Tables with no clock go on whatever legal choices their people make."""

from random import Random

import pytest

from engine.mafia import den, night
from engine.mafia.roles import Role
from tests.chat.club import result
from tests.chat.players import offered, play_round, press
from tests.chat.test_hearing import deal, solo_game

QUESTIONS = (
    ("name", "defend"),
    ("ready",),
    ("vote", "spare", "abstain"),
    ("done",),
    ("pick", "nobody"),
    ("sleep", "check", "expel", "lead", "protect", "bar"),
)
"""The verbs of the keys that answer each thing that Mafia asks."""
LONGEST_PHASE = 120


async def solo(club, game):
    [ann] = await club.people(1)
    await ann.dm(f"/{game} easy")
    return ann.chat, [ann]


async def alone_in_a_group(club, game):
    group, [ann] = await club.group(1)
    await club.lobby(game, group, [ann])
    await ann.say(group, f"/addbot {7 if game == 'mafia' else 1} easy")
    await ann.say(group, "/go")
    return group, [ann]


async def aloud(club, game):
    ann, _ = people = await club.people(2)
    await club.room(people, f"{game} aloud")
    await ann.dm(f"/addbot {6 if game == 'mafia' else 1} easy")
    await ann.dm("/go")
    return ann.chat, people


async def answer_once(club, rng, person, chat):
    keys = offered(club, chat if chat.id < 0 else person.chat) | offered(club, person.chat)
    for verbs in QUESTIONS:
        ways = [[key for key in keys if key.partition("_")[0] == verb] for verb in verbs]
        ways = [[key for key in way if person.name not in keys[key][1].text] for way in ways]
        if any(ways):
            club.clock.time += 0.25
            await person.tap(*keys[rng.choice(rng.choice(list(filter(None, ways))))])


@pytest.mark.parametrize("venue", [solo, alone_in_a_group, aloud])
async def test_mafia_goes_on_once_each_question_has_any_answer(club, monkeypatch, venue):
    deal(monkeypatch, Role.BANDIT)
    chat, people = await venue(club, "mafia")
    rng = Random(venue.__name__)
    await club.wait(6)
    while phase := await club.phase(chat):
        for person in people:
            await answer_once(club, rng, person, chat)
        began = club.clock.time
        while await club.phase(chat) == phase:
            assert club.clock.time < began + LONGEST_PHASE, f"it stalls in {phase}"
            await club.wait(4)
        await club.wait(3)
    await club.skip(11 * 60)  # the result waits while a lone player who is out chooses
    assert result(chat)


@pytest.mark.parametrize("venue", [solo, alone_in_a_group, aloud])
async def test_pirats_goes_on_when_the_small_choices_are_left_to_the_computer(club, venue):
    chat, people = await venue(club, "pirats")
    await club.wait(6)
    table = await club.table(chat)
    for person in people:
        panel = club.panel(chat if chat.id < 0 else person.chat)
        for _ in range(2):
            await person.tap(panel, data=f"g:{table.id}:{await club.phase(chat)}:delegate")
    for _ in range(12):
        phase, began = await club.phase(chat), club.clock.time
        while await club.phase(chat) == phase:
            assert club.clock.time < began + LONGEST_PHASE, f"it stalls in {phase}"
            await play_round(club, chat, people, apart=chat.id > 0)
            await club.wait(3)


@pytest.mark.parametrize(("key", "within"), [("nobody", 8), ("pick_1", 30)])
async def test_alone_in_the_den_any_pick_brings_the_dawn(club, monkeypatch, key, within):
    deal(monkeypatch, Role.BANDIT, Role.NICK, night=True)
    [ann] = await club.people(1)
    await ann.dm("/mafia 9")
    await club.wait(30)
    await press(club, ann, ann.chat, key)
    await club.wait(within)
    assert await club.phase(ann.chat) == "d2"


@pytest.mark.parametrize("away", [60, 3600])
async def test_a_night_that_was_stored_stuck_ends_at_the_same_tap(club, monkeypatch, away):
    deal(monkeypatch, Role.BANDIT, night=True)
    ann = await solo_game(club)
    await club.wait(30)
    with monkeypatch.context() as stuck:
        stuck.setattr(den, "awaited", den.pickers)
        stuck.setattr(night, "answered", lambda state: ())
        stuck.setattr("engine.mafia.computer.den.pick", lambda *_: None)
        await press(club, ann, ann.chat, "nobody")
        await club.skip(away)
    assert (await club.table(ann.chat)).paused == (away > 900)
    await press(club, ann, ann.chat, "nobody")
    await club.wait(30)
    assert await club.phase(ann.chat) == "d2"


async def test_the_only_two_people_may_differ_in_the_den_without_pausing_the_game(
    club, monkeypatch
):
    deal(monkeypatch, Role.BANDIT, Role.NICK, night=True)
    chat, people = await aloud(club, "mafia")
    await club.wait(10)
    for person, key in zip(people, ("pick_4", "nobody"), strict=True):
        await press(club, person, person.chat, key)
    await club.wait(80)
    assert await club.phase(chat) == "d2" and not (await club.table(chat)).paused
