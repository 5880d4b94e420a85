"""Typed talk reaches the computer players as moves, and as nothing else."""

from itertools import count

import pytest
from msgspec.structs import replace

from bot.store import transaction
from engine.game import Play, Timeout
from engine.mafia import Mafia
from engine.mafia.moves import Accuse, Ask, Claim, Retract, Topic, Vouch, Wish
from engine.mafia.roles import Role
from engine.mafia.talk import unretracted


@pytest.fixture
def language():
    return "ru"


def deal(monkeypatch, *roles, night=False):
    """Reshuffle until the first seats have these roles; for `night`, skip the first day too."""
    start = Mafia.start

    def rigged(game, setup):
        steps = (start(game, replace(setup, seed=seed)) for seed in count())
        step = next(s for s in steps if tuple(map(s.state.role, range(len(roles)))) == roles)
        while night and game.phase(step.state).id != "n1":
            later = game.apply(step.state, Timeout(excused=True))
            step = replace(later, events=(*step.events, *later.events))
        return step

    monkeypatch.setattr(Mafia, "start", rigged)


async def mixed_game(club, bot="admin", **settings):
    """Starts a game of Аня, Боря (@bob_77) and six computers."""
    [ann] = await club.people(1)
    bob = club.telegram.person("Боря", username="bob_77", language_code="ru")
    await bob.start()
    group = club.telegram.group("Клуб", ann, bob, bot=bot)
    if settings:
        await club.configure(group, **settings)
    await club.lobby("mafia", group, [ann, bob])
    await ann.say(group, f"/addbot@{club.app.services.bot_name} 6")
    await ann.say(group, f"/go@{club.app.services.bot_name}")
    await club.wait(6)
    return group, ann, bob


async def solo_game(club):
    [ann] = await club.people(1)
    await ann.dm("/mafia")
    await club.wait(6)
    return ann


async def said(club, chat, thread=None):
    """Returns the first seat's moves, from the record."""
    plays = (entry.input for entry in await club.record((await club.table(chat, thread)).id))
    return [play.move for play in plays if isinstance(play, Play) and play.seat == 0]


async def name_of(club, chat, seat):
    return (await club.table(chat)).players[seat].name.removeprefix("🤖\u00a0")


async def test_a_group_is_heard_by_name_mention_and_reply(club, capfd):
    group, ann, bob = await mixed_game(club)
    computer, name = 2, await name_of(club, group, 2)
    hello = (await bob.say(group, "привет")).message
    answer = await club.say(ann, group, f"{name} мафия, qwerty")
    await ann.say(group, "@bob_77 не маф")
    await ann.say(group, "нет, ты всё-таки врёшь", reply_to=hello)
    await ann.say(group, "верю", reply_to=group.find(answer.splitlines()[-1]))
    await ann.say(group, "отмена")

    lines = Accuse(computer), Vouch(1), Accuse(1), Vouch(computer), Retract()
    assert await said(club, group) == [replace(line, typed=True) for line in lines]
    assert "qwerty" not in repr(await club.dump()) + "".join(capfd.readouterr())


async def test_talk_that_nobody_listens_to_costs_no_commit(club, monkeypatch):
    group, ann, _ = await mixed_game(club)
    onlooker = club.telegram.person("Вера")
    await onlooker.join(group)
    await ann.say(group, "я тут")  # her first word of the day shows that she is present
    monkeypatch.setattr(
        "bot.handlers.events.message_count.REPORT_EVERY", 1000
    )  # it moves the panel down
    commits, commit = [], transaction.COMMIT

    async def cost(person, text):
        with monkeypatch.context() as patch:
            patch.setattr(
                transaction, "COMMIT", lambda *a, **k: commits.append(1) or commit(*a, **k)
            )
            commits.clear()
            await person.say(group, text)
        return len(commits)

    assert await cost(ann, "как дела, Боря") == 0
    assert await cost(onlooker, "Боря мафия") == 0
    assert await cost(ann, "Боря мафия") == 1
    assert await cost(ann, "Боря мафия") == 0


async def test_a_group_can_turn_hearing_off(club):
    group, ann, _ = await mixed_game(club, bot="member", hearing="off")
    assert not group.find("🙉")
    await group.promote_bot()
    await ann.say(group, "Боря мафия")
    assert await said(club, group) == []


async def test_privacy_mode_is_explained_once(club):
    group, ann, bob = await mixed_game(club, bot="member")
    await ann.say(group, "Боря мафия", reply_to=club.panel(group))
    assert await said(club, group) == [Accuse(1, typed=True)]
    await ann.say(group, "/stop")
    await club.wait(10)
    await club.lobby("mafia", group, [ann, bob])
    await ann.say(group, "/addbot 6")
    await club.say(ann, group, "/go")
    assert await club.phase(group) == "d1"
    assert sum("🙉" in message.text for message in group.bot_messages) == 1


async def test_alone_a_person_is_told_what_was_understood(club, monkeypatch):
    deal(monkeypatch, Role.JUDY)
    ann = await solo_game(club)
    name = await name_of(club, ann.chat, 1)
    assert "не поняли" in await club.say(ann, ann.chat, "абырвалг")
    assert "✍️" in await club.say(ann, ann.chat, f"{name}, кого подозреваешь?")
    await ann.dm(f"я комиссар, проверила {name} — мафия")
    # Nobody can have been checked before the first night.
    lines = Ask(1), Claim(Role.JUDY), Accuse(1)
    assert await said(club, ann.chat) == [replace(line, typed=True) for line in lines]


async def test_alone_an_unclear_line_is_answered_by_whom_it_names(club):
    ann = await solo_game(club)
    one, other = [await name_of(club, ann.chat, seat) for seat in (1, 2)]
    assert f"{one}: " in await club.say(ann, ann.chat, f"{one} как уж на сковородке")
    await ann.dm(f"{other} и {one} два сапога")
    assert await said(club, ann.chat) == [Ask(1, 1, typed=True), Ask(2, 1, typed=True)]


async def test_in_a_group_a_computer_keeps_the_floor_until_someone_else_writes(club):
    group, ann, bob = await mixed_game(club)
    computer, name = 2, await name_of(club, group, 2)
    await club.say(ann, group, f"{name}, кого подозреваешь?")
    assert f"{name} → Аня:" in await club.say(ann, group, "а ты сам кто по роли")
    await bob.say(group, "я за чаем")
    assert "→ Аня:" not in await club.say(ann, group, "ты надолго?")
    lines = Ask(computer), Ask(computer, topic=Topic.ROLE)
    assert await said(club, group) == [replace(line, typed=True) for line in lines]


async def test_the_dens_computers_follow_a_typed_wish(club, monkeypatch):
    deal(monkeypatch, Role.BANDIT, Role.CITIZEN, night=True)
    group, ann, _ = await mixed_game(club, hush="off")
    await ann.say(group, "убираем Борю")  # the den does not meet in the group
    assert await said(club, group) == []
    assert "Боря" in await club.say(ann, ann.chat, "давай борю")
    assert await said(club, group) == [Wish(1)]
    assert {pick.target for pick in (await club.position(group)).state.tonight.picks} == {1}


async def test_a_room_is_heard_as_it_is_relayed(club):
    ann, bob = await club.people(2)
    await club.room([ann, bob], "mafia")
    await ann.dm("/addbot 5")
    await club.say(ann, ann.chat, "/go")
    assert "нельзя" not in await club.say(bob, bob.chat, "Аня, ты кто?")
    answer = await club.say(ann, ann.chat, "врёшь", reply_to=ann.chat.find("Аня, ты кто?"))
    assert "✍️" in answer
    assert bob.chat.find("врёшь")
    assert bob.chat.find("→ Аня:")
    assert await said(club, ann.chat) == [Accuse(1, typed=True)]


async def test_whoever_opened_a_topic_is_not_replied_to_by_all_in_it(club):
    group, (ann, bob) = await club.group(2, kind="forum", bot="admin")
    topic = group.topic("Мафия")
    await club.lobby("mafia", group, [bob, ann], topic)
    for text in "/addbot 5", "/go", "ты мафия", "я мирный":
        await club.say(bob, group, text, thread=topic)
    assert group.topics[topic].opening.sender is ann
    # A computer that has just turned to him may answer "ты", but nobody is accused.
    stated = [line for line in await said(club, group, topic) if not isinstance(line, Ask)]
    assert [replace(line, to=None) for line in stated] == [Claim(Role.CITIZEN, typed=True)]


async def test_alone_a_confession_is_a_joke_and_a_retraction_takes_back_what_it_names(
    club, monkeypatch
):
    deal(monkeypatch, Role.CITIZEN, Role.JUDY)
    ann = await solo_game(club)
    name = await name_of(club, ann.chat, 2)
    await club.say(ann, ann.chat, f"{name}, кого подозреваешь?")
    assert "шутк" in await club.say(ann, ann.chat, "я мафия")
    assert not any(isinstance(line, Accuse) for line in await said(club, ann.chat))

    for text in "я комиссар", f"{name} маф":
        await club.say(ann, ann.chat, text)
    assert "я не Джуди" in await club.say(ann, ann.chat, "шучу, я не комиссар")
    panel = club.panel(ann.chat, button="К голосованию").text
    assert "Аня — Джуди" not in panel
    lines = unretracted((await club.position(ann.chat)).view(None).lines).values()
    assert [s.line.target for s in lines if s.seat == 0 and isinstance(s.line, Accuse)] == [2]
