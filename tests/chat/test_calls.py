"""`/notify`: calls to a group's lobbies, their limits, and who gets none."""

import pytest

from bot.community.subscriptions import Subscribers
from bot.playground.standin.members import LEFT
from bot.store.keys import Kind
from bot.tables.lobby import calls as limits


def calls(person):
    found = person.chat.bot_messages
    return [m for m in found if any((b.data or "").startswith("call:") for b in m.buttons)]


def counts(people):
    return [len(calls(person)) for person in people]


async def subscribed(club, size, **options):
    """Returns a group in which everyone has subscribed."""
    group, people = await club.group(size, **options)
    await people[0].say(group, "/notify")
    offer = await club.until(lambda: club.panel(group, button="🔔"))
    for person in people[1:]:
        await person.tap(offer, club.t.plain("button-notify-too"))
    return group, people


async def open_and_stop(club, group, opener, seconds=14):
    await opener.say(group, "/mafia")
    await club.skip(seconds)
    await opener.say(group, "/stop")


async def occupy_slots(club, count, seconds):
    until = club.clock.now() + seconds
    await club.store.redis.zadd(club.store.keys(Kind.SLOTS), dict.fromkeys(range(count), until))


async def test_a_call_is_in_ones_own_language_and_joins_or_stops_with_one_tap(club):
    group, [ann, bob] = await subscribed(club, 2, kind="forum")
    vera = club.telegram.person("Вера", language_code="ru")
    await vera.join(group)
    link = (await vera.tap(club.panel(group, button="🔔"), "Call me too")).url
    await vera.follow(link)
    topic = group.topic("Games")
    lobby = await club.lobby("mafia", group, [ann], topic)
    await club.skip(15)
    assert "Den & <Co>" in vera.chat.bot_messages[0].text and not calls(ann)
    [call] = calls(vera)
    assert "Den & <Co>" in call.text and "Мафия" in call.text
    assert call.button("В группу").url.endswith(f"/{topic}")
    assert "Больше не буду" in (await vera.tap(call, "Больше не звать")).text
    assert (await vera.tap(call, "Играть")).text == "Вы за столом!"
    await club.skip(6)
    assert "Вера" in lobby.text

    await ann.say(group, "/stop", thread=topic)
    assert (await bob.tap(calls(bob)[0], "Join")).text == club.t.plain("lobby-gone")
    await club.skip(limits.GAP)
    await open_and_stop(club, group, ann)
    assert counts([bob, vera]) == [2, 1]


async def test_subscriptions_are_listed_ended_and_forgotten_in_private(club):
    group, [ann, bob] = await subscribed(club, 2)
    assert "To stop: /notify off" in await club.say(ann, group, "/notify tomorrow")
    await ann.say(group, "/notify Пираты!")
    await open_and_stop(club, group, bob)
    assert not calls(ann)
    assert "Sewer Pirats only" in await club.say(ann, ann.chat, "/notify")
    listing = ann.chat.bot_messages[-1]
    await ann.tap(listing, "Stop")
    await club.skip(2)
    assert listing.text == club.t.plain("notify-none")
    await bob.tap(bob.chat.bot_messages[0], data="f:yes")
    assert not [key for key in await club.dump() if ":subscri" in key]


async def test_an_anonymous_admin_and_a_latecomer_subscribe_by_a_button(club):
    group, [ann, bob] = await club.group(2)
    await club.say(ann, group, "/notify", sender="anonymous")
    await ann.tap(group.bot_messages[-1], "Call me too")
    lobby = await club.lobby("mafia", group, [ann])
    assert not [button for button in lobby.buttons if "🔔" in button.text]
    await ann.tap(lobby, "Fill up")
    await club.wait(6)
    await bob.tap(lobby, "Call me for every game")
    assert [*(await club.store.read(Subscribers, group.id)).people] == [ann.id, bob.id]
    await bob.say(group, "/notify ВЫКЛ.")
    assert [*(await club.store.read(Subscribers, group.id)).people] == [ann.id]


async def test_those_who_cannot_come_or_know_already_are_not_called(club):
    group, people = await subscribed(club, 10)
    ann, seated, stood_up, queued, banned, playing, left, unseen, blocker, free = people
    await queued.say(group, "/next")
    await ann.say(group, "/ban", reply_to=(await banned.say(group, "hi")).message)
    await playing.dm("/mafia")
    await left.leave(group)
    group.members[unseen] = LEFT
    await blocker.block()
    await ann.say(group, "/mafia")
    data = f"l:{(await club.table(group)).id}"
    for person, action in (
        (seated, "join"),
        (stood_up, "join"),
        (stood_up, "leave"),
        (queued, "leave"),
    ):
        await person.tap(group.bot_messages[0], data=f"{data}:{action}")
    await club.skip(25)
    assert [person for person in people if calls(person)] == [free]
    assert not {left.id, unseen.id} & {*(await club.store.read(Subscribers, group.id)).people}
    group.members[free] = LEFT
    assert (await free.tap(calls(free)[0], "Join")).text == club.t.plain("notify-outside")


async def test_play_again_does_not_call_twice(club):
    group, [ann, bob, cleo] = await subscribed(club, 3)
    await club.configure(group, pirats__o__board="text")
    await ann.say(group, "/pirats")
    await bob.say(group, "/join")
    await ann.say(group, "/go")
    await ann.say(group, "/stop")
    await ann.tap(await club.until(lambda: club.panel(group, button="again")), "again")
    await club.skip(15)
    assert bob.chat.find("Another game?") and counts([bob, cleo]) == [0, 1]


async def test_a_lobby_calls_those_left_out_last_time_first(club, monkeypatch):
    monkeypatch.setattr(limits, "PER_LOBBY", 2)
    monkeypatch.setattr(limits, "PER_GROUP", 5)
    group, [ann, *others] = await subscribed(club, 4)
    await open_and_stop(club, group, ann, seconds=5)
    assert counts(others) == [0, 0, 0]
    for expected in ([1, 1, 0], [1, 1, 1], [1, 1, 1]):
        await open_and_stop(club, group, ann)
        assert counts(others) == expected
    for _ in range(2):
        await club.skip(limits.GAP)
        await open_and_stop(club, group, ann)
        assert counts(others) == [2, 2, 1]


async def test_a_persons_daily_limit_covers_all_groups(club, monkeypatch):
    monkeypatch.setattr(limits, "PER_PERSON", 1)
    group, [ann, bob] = await subscribed(club, 2)
    other = club.telegram.group("Other", ann, bob)
    await bob.say(other, "/notify")
    await open_and_stop(club, group, ann)
    await open_and_stop(club, other, ann)
    assert len(calls(bob)) == 1
    await club.skip(24 * 3600)
    await open_and_stop(club, other, ann)
    assert "Other" in calls(bob)[1].text


@pytest.mark.parametrize(
    ("meanwhile", "sent"), [("nothing", 1), ("closed", 0), ("filled", 0), ("late", 0)]
)
async def test_a_call_yields_under_load_and_is_dropped_once_useless(club, meanwhile, sent):
    group, [ann, bob, cleo] = await subscribed(club, 3)
    await club.configure(group, pirats__cap="2")
    await ann.say(group, "/pirats")
    busy = 140 if meanwhile == "late" else 15
    await occupy_slots(club, 6, busy)
    await club.skip(13)
    await bob.dm("/help")
    await club.skip(0.1)
    assert bob.chat.find("What I can do") and not calls(bob)
    if meanwhile in ("closed", "filled"):
        await (ann.say(group, "/stop") if meanwhile == "closed" else cleo.say(group, "/join"))
    await club.skip(busy - 5)
    assert len(calls(bob)) == sent


@pytest.mark.rough
async def test_subscriptions_outlast_an_upgrade_but_not_the_bots_removal(club):
    group, [ann, bob] = await subscribed(club, 2, kind="group")
    await group.upgrade()
    group.hides_members = True
    await ann.say(group, "/mafia")
    await club.skip(14)
    assert (await bob.tap(calls(bob)[0], "Join")).text == club.t.plain("toast-join")
    await group.remove_bot()
    assert not [key for key in await club.dump() if ":subscri" in key]
