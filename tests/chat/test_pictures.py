"""Delivering pictures: uploads and ids, long captions, pages, and the fall back to text."""

import asyncio

import pytest

from bot.community.groups import Group
from bot.delivery import drawing_jobs, items, photos
from bot.playground.standin import Fault
from bot.runtime.pool import Helper
from bot.store import snapshots
from bot.telegram.buttons import Rules
from bot.telegram.messages import Button, Message, Picture
from tests.chat.players import play_round

rough, faulty = pytest.mark.rough, pytest.mark.faulty

CARD = Picture("mafia", "card", fixed=True)
PAPER, REPRINT = Picture("mafia", "paper"), Picture("mafia", "reprint")
SHARED = Picture("mafia", "board", shared=True)
KEYS = ((Button("Key", "-"),),)
LONG = "\n\n".join(["a" * 600, "b" * 600])


async def post(club, chats, *made, seconds=5):
    """Queues the items in each chat. A message stands for a notice."""

    async def decide(tx):
        for chat in chats:
            for each in made:
                item = items.Notice(each, at=tx.now) if isinstance(each, Message) else each
                items.post(tx, chat.id, item)

    await club.store.change(decide)
    await club.wait(seconds)


def chats(club, count):
    return [club.telegram.person(f"P{n}", started=True).chat for n in range(count)]


def shown(chat):
    return [(bool(message.photo), message.text) for message in chat.bot_messages]


async def picture_keys(club):
    return [key for key in await club.dump() if ":picture:" in key or ":upload" in key]


async def switch_off(club, chat):
    async def decide(tx):
        tx.save(chat.id, Group({"pictures": "off"}))

    await club.store.change(decide)


async def restart(club):
    await club.stop()
    await club.start()


async def test_a_fixed_picture_is_uploaded_once_for_each_release(club, redis_url, monkeypatch):
    everyone = chats(club, 24)
    await post(club, everyone, Message("card", picture=CARD))
    await restart(club)
    await post(club, everyone[:1], Message("card", picture=CARD))
    assert club.telegram.files.uploads == 1
    assert len({message.photo.id for chat in everyone for message in chat.bot_messages}) == 1
    assert not [name for name in await snapshots.take(club.store) if name.startswith("picture")]

    monkeypatch.setattr(photos, "fingerprint", lambda: "another")
    await restart(club)
    await post(club, everyone[:1], Message("card", picture=CARD))
    assert club.telegram.files.uploads == 2


async def test_a_picture_for_one_chat_leaves_nothing_in_redis(club):
    await post(club, chats(club, 1), Message("paper", picture=PAPER))
    assert club.telegram.files.uploads == 1 and not await picture_keys(club)


async def test_a_rooms_board_is_drawn_and_uploaded_once(club, monkeypatch):
    async def run(helper, function, *job, original=Helper.run):
        drawn.extend([job] * (function is drawing_jobs.draw))
        return await original(helper, function, *job)

    drawn, people = [], await club.people(3)
    await club.room(people, "pirats")
    before = club.telegram.files.uploads
    monkeypatch.setattr(Helper, "run", run)
    await club.say(people[0], people[0].chat, "/go")
    assert len({club.panel(person.chat).photo.id for person in people}) == 1
    assert club.telegram.files.uploads - before == len(drawn) == 1


@rough
async def test_a_refused_id_is_replaced_by_one_upload(club):
    everyone = chats(club, 5)
    await post(club, everyone, Message("one", picture=CARD))
    club.telegram.files.invalidate()
    await post(club, everyone, Message("two", picture=CARD), seconds=0)
    assert all(shown(chat) == [(True, "one"), (True, "two")] for chat in everyone)
    assert club.telegram.files.uploads == 2


async def test_a_failed_upload_holds_up_no_other_chat(club):
    everyone = chats(club, 4)
    club.telegram.fail_next("sendPhoto", Fault("flood", retry_after=9))
    await post(club, everyone, Message("board", picture=SHARED), seconds=0)
    assert sorted(len(chat.messages) for chat in everyone) == [0, 1, 1, 1]
    await club.wait(10)
    assert all(shown(chat) == [(True, "board")] for chat in everyone)
    assert club.telegram.files.uploads == 1


async def test_a_stuck_upload_holds_up_no_other_chat(club, monkeypatch):
    monkeypatch.setattr(photos, "UPLOAD_LOCK", 0.02)
    everyone = chats(club, 4)
    club.telegram.fail_next("sendPhoto", Fault("hang"))
    sending = asyncio.create_task(post(club, everyone, Message("board", picture=SHARED)))
    await club.telegram.until(lambda: sum(bool(chat.messages) for chat in everyone) == 3)
    sending.cancel()
    club.app.workers[1].abandon()
    assert sum(shown(chat) == [(True, "board")] for chat in everyone) == 3


async def test_a_long_caption_goes_on_in_order_with_its_keys_topic_and_protection(club):
    group, _ = await club.group(1, started=False, kind="forum")
    topic, now = group.topic("Games"), club.clock.now()
    long = items.Notice(Message(LONG, KEYS, PAPER), secret=True, at=now, thread=topic)
    await post(club, [group], long, items.Notice(Message("next"), at=now, thread=topic))
    assert shown(group) == [(True, "a" * 600), (False, "b" * 600), (False, "next")]
    first, second, _ = group.bot_messages
    assert (len(first.buttons), len(second.buttons)) == (0, 1)
    assert second.protected and second.thread == topic


async def test_a_second_part_survives_a_failure_and_a_restart(club, redis_url):
    [chat] = chats(club, 1)
    club.telegram.fail_next("sendMessage", Fault("error"))
    reply = items.Reply(Message(LONG, picture=PAPER), at=club.clock.now())
    await post(club, [chat], reply, seconds=1.5)
    await restart(club)
    await club.wait(5)
    assert shown(chat) == [(True, "a" * 600), (False, "b" * 600)]


async def test_a_caption_takes_in_the_neighbours_that_fit(club):
    [chat] = chats(club, 1)
    await post(
        club, [chat], Message("1"), Message("2", picture=PAPER), Message("3"), Message("x" * 1020)
    )
    assert shown(chat) == [(True, "1\n\n2\n\n3"), (False, "x" * 1020)]


async def test_a_prompt_does_not_wait_for_a_second_part(club):
    [chat] = chats(club, 1)
    prompt = items.Open(items.Panel("t", 0, "night"), Message("prompt"), at=club.clock.now())
    await post(club, [chat], Message(LONG, picture=PAPER), prompt, seconds=1.1)
    assert shown(chat) == [(False, LONG), (False, "prompt")]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (Message("old", picture=PAPER), "new", [(True, "new")]),
        (Message("old", picture=PAPER), LONG, [(True, "a" * 600), (False, "b" * 600)]),
        (Message(LONG, picture=PAPER), LONG + "!", [(True, "a" * 600), (False, "b" * 600 + "!")]),
        (Message(LONG, picture=PAPER), "new", [(True, "new")]),
        (Message("old"), LONG, [(False, LONG)]),
    ],
    ids=["photo", "grows", "two parts", "shrinks", "text"],
)
async def test_a_notice_is_amended_whether_sent_or_still_queued(club, before, after, expected):
    sent, queued = chats(club, 2)
    notice = items.Notice(before, stamp="s", at=club.clock.now())
    await post(club, [sent], notice)
    amend = items.Amend("s", Message(after, picture=REPRINT), at=club.clock.now())
    await post(club, [sent], amend)
    await post(club, [queued], notice, amend)
    for chat in (sent, queued):
        assert shown(chat) == expected
        assert all(club.spec_of(m) == "reprint" for m in chat.bot_messages if m.photo)
    assert not any(message.edits for message in queued.bot_messages)


async def test_an_amended_photo_keeps_its_picture_if_there_can_be_no_new_one(club):
    [chat] = chats(club, 1)
    await post(club, [chat], items.Notice(Message("old", picture=PAPER), stamp="s", at=0))
    await switch_off(club, chat)
    await post(club, [chat], items.Amend("s", Message("new", picture=REPRINT), at=0))
    assert shown(chat) == [(True, "new")] and club.spec_of(chat.bot_messages[0]) == "paper"


@pytest.mark.parametrize("private", [True, False])
async def test_the_rules_page_from_a_roles_card_to_text_and_back(club, private):
    group, [ann] = await club.group(1)
    chat = ann.chat if private else group
    await club.say(ann, chat, "/rules judy")
    card = chat.bot_messages[-1]
    assert "judy" in club.spec_of(card)
    club.telegram.calls.clear()
    await ann.tap(card, card.buttons[0])
    await club.wait(3)
    page = chat.bot_messages[-1]
    await ann.tap(page, data=Rules(chat.id, "mafia", "judy").button("").data)
    await club.wait(3)
    assert card.deleted and page.photo.id == card.photo.id and page.text == card.text
    made = [c.method for c in club.telegram.calls if c.method != "answerCallbackQuery"]
    assert made == ["sendMessage", "deleteMessage", "editMessageMedia"]


@rough
async def test_two_edits_of_a_photo_into_text_leave_one_page(club):
    [chat] = chats(club, 1)
    await post(club, [chat], Message("card", KEYS, CARD))
    photo = chat.bot_messages[0]
    for text, known in (("one", False), ("two", True)):
        edit = items.Edit(photo.id, Message(text, KEYS), photo=known, at=club.clock.now())
        await post(club, [chat], edit)
    assert shown(chat) == [(False, "two")]


async def test_a_page_too_long_for_a_caption_has_no_picture_and_a_spoiler_is_kept(club):
    [chat] = chats(club, 1)
    await post(club, [chat], Message("card", picture=Picture("mafia", "card", spoiler=True)))
    assert chat.bot_messages[0].spoiler
    page = Message(LONG, KEYS, PAPER)
    await post(
        club, [chat], items.Edit(chat.bot_messages[0].id, page, "", True, at=club.clock.now())
    )
    assert shown(chat) == [(False, LONG)]


async def test_a_group_without_pictures_plays_in_text_in_private_too(club):
    group, people = await club.group(5)
    await club.configure(group, pictures="off")
    await club.game("mafia", group, people)
    assert "Your role" in await club.say(people[0], people[0].chat, "/role")
    assert "Judy" in await club.say(people[0], group, "/rules judy")
    assert club.telegram.files.uploads == 0


async def test_a_person_without_pictures_gets_a_text_card_from_a_group(club):
    group, people = await club.group(5)
    await switch_off(club, people[0].chat)
    await club.game("mafia", group, people)
    cards = [bool(person.chat.find("Your role").photo) for person in people]
    assert cards == [False, True, True, True, True]


@rough
async def test_forbidden_photos_cost_no_time(club):
    group, _ = await club.group(1, started=False)
    group.banned_content = {"photos"}
    await post(club, [group], Message(LONG, picture=PAPER), seconds=0)
    assert shown(group) == [(False, LONG)]


async def test_a_board_whose_caption_may_not_be_edited_becomes_text(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    photo, refusal = club.panel(group), Fault("refuse", reason="CHAT_SEND_MEDIA_FORBIDDEN")
    club.telegram.fail_next("editMessageCaption", refusal)
    await club.say(people[0], group, "/pause")
    assert photo.deleted and club.moves(group) and not club.panel(group).photo


@faulty
async def test_a_board_is_a_picture_again_after_one_failed_drawing(club, monkeypatch):
    group, people = await club.group(2)
    with monkeypatch.context() as patch:
        patch.setattr(drawing_jobs, "draw", divmod)
        await club.game("pirats", group, people)
    panel = club.panel(group)
    assert club.moves(group) and not panel.photo
    await play_round(club, group, people)
    await club.wait(10)
    assert panel.photo


async def test_a_card_goes_as_text_rather_than_wait_for_its_drawing(club, monkeypatch):
    monkeypatch.setattr(photos, "URGENT_WAIT", 0)
    monkeypatch.setattr(Helper, "run", lambda *job: asyncio.Event().wait())
    [chat] = chats(club, 1)
    card = items.Notice(Message("card", picture=CARD), secret=True, at=club.clock.now())
    await post(club, [chat], card, seconds=0)
    assert shown(chat) == [(False, "card")]


async def test_a_line_whose_phase_ends_between_its_parts_does_not_block_the_chat(club):
    [chat] = chats(club, 1)
    line = Message("a" * 3000 + "\n" + "b" * 3000)
    await post(club, [chat], items.Relay(line, "gone", "n1", at=club.clock.now()), seconds=0)
    club.clock.time += 10
    await asyncio.wait_for(post(club, [chat], Message("next", KEYS)), 10)
    assert shown(chat) == [(False, "a" * 3000), (False, "b" * 3000), (False, "next")]


async def test_a_refusal_of_the_first_part_does_not_strip_the_second(club):
    [chat] = chats(club, 1)
    club.telegram.fail_next("sendPhoto", Fault("refuse", reason="unsupported tag"))
    text = f'<tg-time unix="1900000000" format="r">soon</tg-time> {LONG}'
    link = ((Button("Link", url="https://t.me/x"),),)
    await post(club, [chat], Message(text, link, PAPER))
    assert [(bool(m.photo), len(m.buttons)) for m in chat.bot_messages] == [(True, 0), (False, 1)]


@rough
@faulty
async def test_a_panel_that_became_a_photo_unnoticed_is_still_updated(club, monkeypatch):
    group, people = await club.group(2)
    with monkeypatch.context() as patch:
        patch.setattr(drawing_jobs, "draw", divmod)
        await club.game("pirats", group, people)
    panel = club.panel(group)
    club.telegram.fail_next("editMessageMedia", Fault("drop", after=True))
    await people[0].say(group, "/pause")
    await people[1].say(group, "/pause")
    for _ in range(20):  # in short steps, to come before the retry
        await club.wait(0 if panel.photo else 0.5)
    await switch_off(club, group)
    await club.wait(10)
    assert panel.deleted and club.moves(group) and not club.panel(group).photo
