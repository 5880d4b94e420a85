"""Whole games through the webhook. The fixture fails a test if Telegram refuses any call."""

import pytest

from bot.cli import replay
from bot.playground.standin import transcript
from engine.mafia.roles import OFFICERS, Role
from tests.chat.players import ask_for_record, play_out
from tests.mafia.town import DEFAULT_ROLES

TABLES = [(5, "en", "clawhauser"), (8, "ru", "bogo"), (12, "en", "mchorn"), (16, "ru", "judy")]


@pytest.mark.parametrize(("size", "language", "officer"), TABLES)
async def test_mafia_from_lobby_to_result(club, size, officer, tmp_path):
    group, people = await club.group(size, bot="admin")
    await club.configure(group, mafia__o__officer=officer)
    await club.game("mafia", group, people)
    roles = [player.role for player in (await club.position(group)).state.players]

    final = await play_out(club, group, people)

    chats = [group, *(person.chat for person in people)]
    (tmp_path / "transcript.txt").write_text("\n\n".join(map(transcript, chats)))
    for person, role in zip(people, roles, strict=True):
        title = club.t.plain(f"mafia-role-{role}")
        assert title in person.chat.bot_messages[1].text
        assert all(message.protected for message in person.chat.bot_messages[1:])
        assert person.name in final.text and title in final.text
    assert [m for chat in chats for m in chat.bot_messages if "🏆" in m.text] == [final]
    assert [club.moves(chat) for chat in chats] == [[]] * len(chats)
    assert await club.table(group) is None
    assert Role(officer) in roles
    if size == 16:
        assert set(roles) >= DEFAULT_ROLES - set(OFFICERS)


@pytest.mark.parametrize(("size", "language", "board"), [(2, "en", "picture"), (5, "ru", "text")])
async def test_pirats_from_lobby_to_result_with_no_private_chats(club, size, board):
    group, people = await club.group(size, started=False)
    await club.configure(group, pirats__o__board=board)
    await club.game("pirats", group, people)
    assert bool(club.panel(group).photo) == (board == "picture")

    final = await play_out(club, group, people)

    assert all(person.name in final.text for person in people)
    assert not any(person.chat.messages for person in people)
    assert club.moves(group) == []


@pytest.mark.helpers
@pytest.mark.parametrize("language", ["ru"])
async def test_a_solo_game_of_mafia_and_its_record(club):
    [person] = await club.people(1)
    await person.dm("/mafia")

    final = await play_out(club, person.chat, [person])
    await ask_for_record(club, person, person.chat, final)
    await club.wait()

    assert "🤖" in final.text
    record, entries = replay.read(person.chat.bot_messages[-1].document.content)
    assert replay.check(record, entries) is None
    assert str(person.id).encode() not in person.chat.bot_messages[-1].document.content
    assert len(list(replay.tell(record, entries))) > 10
