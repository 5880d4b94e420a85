"""Drawing computer players' characters, and carrying what they have said from game to game."""

from bot.screens import cast
from bot.tables.model.player import characters
from bot.tables.play import computer_worker
from bot.wording.names import computer


async def test_play_again_draws_other_characters_and_remembers_what_was_said(club):
    [ann] = await club.people(1)
    await ann.dm("/mafia")
    await club.wait(15)
    first = await club.table(ann.chat)
    assert first.story.speech.characters == characters(first.players) and first.story.speech.current

    await club.say(ann, ann.chat, "/stop")
    await ann.tap(ann.chat.find(button="again"), "again")
    second = await club.table(ann.chat)
    assert [p.level for p in second.players] == [p.level for p in first.players]
    assert not {*second.story.speech.characters.values()} & {*characters(first.players).values()}
    assert second.story.speech.earlier[0].startswith(first.story.speech.current)


async def test_a_new_mafia_command_remembers_what_was_said_in_the_chats_earlier_games(club):
    [ann] = await club.people(1)
    said = []
    for _ in range(3):
        await ann.dm("/mafia")
        await club.wait(10)
        log = (await club.table(ann.chat)).story.speech
        assert log.current and len(log.earlier) == len(said)
        assert all(map(bytes.startswith, log.earlier, said))
        said.append(log.current)
        await club.say(ann, ann.chat, "/stop")


async def test_a_new_mafia_command_draws_none_of_the_last_two_games_characters(club):
    [ann] = await club.people(1)
    met = set()
    for _ in range(3):
        await ann.dm("/mafia")
        met.update(characters((await club.table(ann.chat)).players).values())
        await club.say(ann, ann.chat, "/stop")
    assert len(met) == 21


async def test_a_full_table_has_23_characters_and_none_is_named_like_the_person(club):
    group, [ann] = await club.group(1)
    ann.first_name = "Moose"
    await club.lobby("mafia", group, [ann])
    await ann.say(group, "/addbot 23")
    names = {player.name for player in (await club.table(group)).players}
    assert len(names) == 24 and "Moose" in names and computer("Moose") not in names


async def test_each_computer_plays_with_its_characters_temper(club, monkeypatch):
    given = []
    monkeypatch.setattr(computer_worker, "next_move", lambda *_, tempers: given.append(tempers))
    [ann] = await club.people(1)
    await ann.dm("/mafia")
    await club.wait(4)
    seated = characters((await club.table(ann.chat)).players)
    assert given[0] == {seat: cast.TEMPERS[character] for seat, character in seated.items()}
