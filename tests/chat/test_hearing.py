"""Typed talk reaches the computer players as moves, and as nothing else."""

from itertools import count

import pytest
from msgspec.structs import replace

from bot.hearing import labels
from bot.hearing.meaning import decide
from bot.store import transaction
from engine.game import Play, Timeout
from engine.mafia import Mafia
from engine.mafia.moves import Accuse, Ask, Claim, Nominate, Ready, Retract, Topic, Vouch, Wish
from engine.mafia.roles import Role
from engine.mafia.talk import unretracted
from engine.pirats.moves import DrawDeck


@pytest.fixture
def language():
    return "ru"


@pytest.fixture
def by_labels(monkeypatch):
    """Makes the bot read a message as its labels, with seats for names, in place of the network."""

    def hear(text, players, speaker, **_):
        return decide(labels.parse(text, [str(seat) for seat in range(len(players))]))

    monkeypatch.setattr("bot.hearing.hear", hear)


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
    answer = await club.say(ann, group, f"{name} мафия")
    await ann.say(group, "@bob_77 не маф")
    await ann.say(group, "ты врёшь", reply_to=hello)
    await ann.say(group, "я тебе верю", reply_to=group.find(answer.splitlines()[-1]))
    await ann.say(group, "отмена")
    await ann.say(group, "qwerty")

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


async def test_alone_plain_questions_are_answered_by_the_bot_and_make_no_move(club, monkeypatch):
    deal(monkeypatch, Role.JUDY)
    ann = await solo_game(club)
    for text, words in {
        "как голосовать?": "выдвинуть кандидата",
        "что мне делать? я первый раз": "Идёт обсуждение",
        "сколько осталось мафии?": "2 преступника",
        "кого ночью убили?": "ночи ещё не прошло",
        "какая у меня роль?": "Ваша роль — 🐰 Джуди",
        "а кто такой Якс?": "Якс",
        "я Ник Уайлд": "себя не раскрывает",
        "ывапр": "Я не понял",
    }.items():
        assert words in await club.say(ann, ann.chat, text)
    assert await said(club, ann.chat) == []
    await ann.dm("/stop")
    await club.say(ann, ann.chat, "/pirats")
    assert "В свой ход" in await club.say(ann, ann.chat, "как играть?")


async def test_alone_a_statement_is_echoed_and_a_vote_takes_a_tap(club, by_labels, monkeypatch):
    deal(monkeypatch, Role.JUDY)
    ann = await solo_game(club)
    assert "✍️" not in await club.say(ann, ann.chat, "suspect @1")
    assert "✍️" in await club.say(ann, ann.chat, "=officer >1!")
    offer = club.panel(ann.chat, button="Выдвинуть")
    assert "нажимайте" in await club.say(ann, ann.chat, "yes")
    await ann.tap(offer, "Выдвинуть")
    assert "вы готовы" in await club.say(ann, ann.chat, "ready")
    # Nobody can have been checked before the first night.
    lines = Ask(1), Claim(Role.JUDY), Accuse(1, continues=True)
    typed = [replace(line, typed=True) for line in lines]
    assert await said(club, ann.chat) == [*typed, Nominate(1), Ready()]
    await club.wait(20)
    assert await club.say(ann, ann.chat, "name ?0") == "Себя выбрать нельзя."
    await club.say(ann, ann.chat, "/pause")
    assert "на паузе" in await club.say(ann, ann.chat, ">1")
    assert "В игре:" in await club.say(ann, ann.chat, "alive")


async def test_a_question_back_is_for_one_player_one_tap_and_one_phase(club, by_labels):
    group, ann, bob = await mixed_game(club)
    assert "под подозрением" not in await club.say(ann, group, "~-3")
    assert "под подозрением" in await club.say(ann, group, "~-3 @2")
    question = club.panel(group, button="Да")
    assert "другому игроку" in (await bob.tap(question, "Да")).text
    await ann.tap(question, "Да")
    await club.wait(6)
    assert "уже закрыт" in (await ann.tap(question, "Да")).text
    await club.say(ann, group, "~+4 @2")
    await club.say(ann, group, "yes")
    assert await said(club, group) == [Accuse(3, typed=True, to=2), Vouch(4, typed=True, to=2)]
    await club.reach(group, "v1")
    assert "уже закончился" in (await ann.tap(question, "Да")).text


async def test_a_secret_that_is_asked_for_in_a_group_is_told_in_private(club, by_labels):
    group, ann, _ = await mixed_game(club)
    cards = len(ann.chat.bot_messages)
    assert "Ваша роль" not in await club.say(ann, group, "my-role @2")
    assert [m.text[:9] for m in ann.chat.bot_messages[cards:]] == ["Ваша роль"]
    assert "жителей" in await club.say(ann, group, f"enemies @{club.app.services.bot_name}")
    assert "В игре:" in await club.say(ann, ann.chat, "alive")
    assert "говорят в группе" in await club.say(ann, ann.chat, "-3")
    assert await said(club, group) == []


async def test_the_limit_is_announced_in_private_and_drops_no_half_line(club, by_labels):
    group, ann, _ = await mixed_game(club)
    seen = len(ann.chat.bot_messages)
    for number in range(11):
        await ann.say(group, f"-{2 + number % 2}")
    for text in "=citizen -4", "-5", "-6":
        await ann.say(group, text)
    await club.wait(8)
    assert (await said(club, group))[-1] == Accuse(4, typed=True, continues=True)
    told = [message.text for message in ann.chat.bot_messages[seen:]]
    assert "ещё 3" in told[0] and "последняя" in told[-2] and "не учли" in told[-1]
    assert not group.find("не учли")


async def test_a_lone_player_who_types_briskly_is_never_slowed(club, by_labels):
    ann = await solo_game(club)
    for _ in range(15):
        await ann.dm("enemies")
    await club.wait(4)
    assert ann.chat.find("жителей") and not ann.chat.find("слишком часто")


async def test_in_a_group_a_computer_keeps_the_floor_until_someone_else_writes(club):
    group, ann, bob = await mixed_game(club)
    computer, name = 2, await name_of(club, group, 2)
    await club.say(ann, group, f"{name}, кого подозреваешь?")
    assert f"{name} → Аня:" in await club.say(ann, group, "какая у тебя роль?")
    await bob.say(group, "я за чаем")
    assert "→ Аня:" not in await club.say(ann, group, "ты мафия?")
    lines = Ask(computer), Ask(computer, topic=Topic.ROLE)
    assert await said(club, group) == [replace(line, typed=True) for line in lines]


async def test_the_dens_computers_follow_a_typed_wish(club, monkeypatch):
    deal(monkeypatch, Role.BANDIT, Role.CITIZEN, night=True)
    group, ann, _ = await mixed_game(club, hush="off")
    await ann.say(group, "убираем Борю")  # the den does not meet in the group
    assert await said(club, group) == []
    assert "Боря" in await club.say(ann, ann.chat, "убираем Борю")
    assert await said(club, group) == [Wish(1)]
    assert {pick.target for pick in (await club.position(group)).state.tonight.picks} == {1}


async def test_a_room_is_heard_as_it_is_relayed(club):
    ann, bob = await club.people(2)
    await club.room([ann, bob], "mafia")
    await ann.dm("/addbot 5")
    await club.say(ann, ann.chat, "/go")
    assert "нельзя" not in await club.say(bob, bob.chat, "Аня, ты кто?")
    answer = await club.say(ann, ann.chat, "ты врёшь", reply_to=ann.chat.find("Аня, ты кто?"))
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
    assert "причисляет себя" in await club.say(ann, ann.chat, "я мафия")
    assert not any(isinstance(line, Accuse) for line in await said(club, ann.chat))

    for text in "я комиссар", f"{name} маф":
        await club.say(ann, ann.chat, text)
    assert "я не Джуди" in await club.say(ann, ann.chat, "шучу, я не комиссар")
    panel = club.panel(ann.chat, button="К голосованию").text
    assert "Аня — Джуди" not in panel
    lines = unretracted((await club.position(ann.chat)).view(None).lines).values()
    assert [s.line.target for s in lines if s.seat == 0 and isinstance(s.line, Accuse)] == [2]


async def test_alone_replies_vary_and_a_secret_move_is_recalled(club, by_labels, monkeypatch):
    deal(monkeypatch, Role.YAX, night=True)
    ann = await solo_game(club)
    replies = [await club.say(ann, ann.chat, "remark") for _ in range(2)]
    assert replies[0] != replies[1]
    await club.say(ann, ann.chat, "act ?1")
    await ann.tap(club.panel(ann.chat, button="защита"), "защита")
    await club.wait(8)
    assert "Ночь 1, ваш ход" in await club.say(ann, ann.chat, "my-results")


async def test_a_rules_question_gets_a_short_answer_and_pirats_offers_the_draw(club, monkeypatch):
    monkeypatch.setattr("bot.hearing.hear", lambda *_, **__: decide(labels.parse("rules", ())))
    ann = await solo_game(club)
    assert "никто не уйдёт" in await club.say(ann, ann.chat, "а если поровну?")
    assert club.panel(ann.chat, button="Правила")
    await ann.dm("/stop")
    await club.say(ann, ann.chat, "/pirats")
    await club.wait(30)
    assert "нажмите дважды" in await club.say(ann, ann.chat, "беру две карты")
    offer = ann.chat.find("нажмите дважды")
    for _ in range(2):
        await ann.tap(offer, "Колода")
    assert DrawDeck() in await said(club, ann.chat)
