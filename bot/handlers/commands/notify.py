"""`/notify`: subscribing to a group's lobbies, listing and ending subscriptions, and joining."""

import re
from contextlib import suppress

from telegram.error import TelegramError

from bot.community import subscriptions
from bot.community.people import Person
from bot.community.subscriptions import Subscriber, Subscribers, Subscriptions
from bot.games import GAMES
from bot.handlers.commands import join
from bot.handlers.game_names import game_among
from bot.handlers.request import Request
from bot.store.due import Address
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.admission import ban_checks
from bot.tables.lobby import calls
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Lobby
from bot.tables.transact import Actor, Answer
from bot.telegram.buttons import AnswerCall, Subscribe, Unsubscribe
from bot.telegram.membership import is_member
from bot.telegram.messages import Button, Message, rows
from bot.wording import keywords, names
from bot.wording.durations import MINUTE
from bot.wording.texts import Texts, lines, paragraphs

MAX_SUBSCRIBERS = 300
MAX_SUBSCRIPTIONS = 20


async def command(request: Request, words: str) -> None:
    """In a group, subscribes or unsubscribes. In private, lists the person's subscriptions."""
    if request.private:
        await follow_link(request, Subscribe())
        return
    t, game, off = request.t, game_among(words) or "", _says("off", words)
    if words and not (game or off or _says("on", words)):
        raise Decline("notify-usage", commands=", ".join(f"/notify {name}" for name in GAMES))
    keys = (
        Subscribe(game).button(t.plain("button-notify-too")),
        Unsubscribe(request.chat).button(t.plain("button-notify-off")),
    )
    if request.anonymous:
        await request.reply(t("notify-anonymous"), (keys,))
        return

    async def decide(tx: Transaction) -> None:
        actor, name = request.actor, request.guest.name
        if off:
            ended = await subscriptions.remove(tx, request.chat, actor.user)
            actor.reply(tx, t("notify-ended" if ended else "notify-absent"))
        elif await _subscribe(tx, request, game):
            actor.reply(tx, lines(t("notify-noted", name=name), _only(t, game)), (keys,))
        else:
            link = Button(t.plain("button-private"), url=_link(request))
            actor.reply(tx, lines(t("notify-private", name=name), _only(t, game)), ((link,), keys))

    await request.change(decide)


async def subscribe_tap(request: Request, data: Subscribe) -> Answer:
    if request.private or data.game not in ("", *GAMES):
        raise Decline("tap-unknown")

    async def decide(tx: Transaction) -> Answer:
        if await _subscribe(tx, request, data.game):
            return Answer(request.t.plain("notify-toast"))
        return Answer(url=_link(request))

    return await request.change(decide)


async def unsubscribe_tap(request: Request, data: Unsubscribe) -> Answer:
    chat = data.chat if request.private else request.chat

    async def decide(tx: Transaction) -> Answer:
        ended = await subscriptions.remove(tx, chat, request.user.id)
        text = request.t.plain("notify-ended" if ended else "notify-absent")
        if not (data.listed and request.private):
            return Answer(text, alert=ended)
        request.post_page(tx, await _listing(tx, request))
        return Answer(text)

    return await request.change(decide)


async def follow_link(request: Request, link: Subscribe) -> None:
    """Lists the subscriptions. A link never makes one, as anyone can write a link for any group."""

    async def decide(tx: Transaction) -> None:
        request.post_page(tx, await _listing(tx, request))

    await request.change(decide)


async def join_tap(request: Request, data: AnswerCall) -> Answer:
    """Seats a member of the group or, if Telegram does not say who is one, a subscriber."""
    store, user = request.services.store, request.user.id
    found = await lookup.live_table(store, data.table)
    if not (isinstance(found, Lobby) and found.venue.has_group_chat):
        raise Decline("lobby-started-already" if found and found.steps else "lobby-gone")
    moved, group = await store.read_many([(Address, found.chat), (Subscribers, found.chat)])
    member = None
    with suppress(TelegramError):
        member = await is_member(request.services.api.bot, (moved or found).chat, user)
    if member is False:
        raise Decline("notify-outside")
    if not (member or (group and user in group.people)):
        raise Decline("join-from-group")

    async def sit(tx: Transaction, table: Live, actor: Actor) -> Answer:
        return await join.take_seat(request.guest, tx, table.as_lobby(), actor)

    return await request.act(sit, data.table, gone="lobby-gone")


async def _subscribe(tx: Transaction, request: Request, game: str) -> bool:
    """Subscribes the sender, and returns whether the bot can write to them in private.

    Asking again changes only the game, so it does not move anyone ahead in the order of calls.
    """
    chat, user = request.chat, request.user.id
    await ban_checks.check(tx, chat, user, request.t)
    own = await tx.load(Subscriptions, user) or Subscriptions()
    if chat not in own.groups and len(await _current(tx, own, user)) >= MAX_SUBSCRIPTIONS:
        raise Decline("notify-enough", most=MAX_SUBSCRIPTIONS)
    group = await tx.load(Subscribers, chat) or Subscribers()
    if user not in group.people and len(group.people) >= MAX_SUBSCRIBERS:
        await _make_room(tx, chat, group)
    subscriber = group.people.setdefault(user, Subscriber(tx.now))
    subscriber.since, subscriber.game = tx.now, game
    own.groups[chat] = names.title(request.anchor.chat.title)
    tx.save(chat, group)
    tx.save(user, own)
    person = await tx.store.read(Person, user)
    return bool(person and person.reachable)


async def _make_room(tx: Transaction, chat: int, group: Subscribers) -> None:
    """Removes the earliest subscriber whom the bot cannot write to. Declines if there is none."""
    people = await tx.store.read_many((Person, user) for user in group.people)
    for user, person in zip(list(group.people), people, strict=True):
        if not (person and person.reachable):
            await subscriptions.remove(tx, chat, user)
            return
    raise Decline("notify-group-full", most=MAX_SUBSCRIBERS)


async def _current(tx: Transaction, own: Subscriptions, user: int) -> dict[int, Subscriber]:
    """Returns the person's subscriptions that their groups have too, by group."""
    groups = await tx.store.read_many((Subscribers, chat) for chat in own.groups)
    found = zip(own.groups, groups, strict=True)
    return {chat: group.people[user] for chat, group in found if group and user in group.people}


async def _listing(tx: Transaction, request: Request) -> Message:
    t, user = request.t, request.user.id
    own = await tx.load(Subscriptions, user) or Subscriptions()
    entries, keys = [], []
    for chat, subscriber in (await _current(tx, own, user)).items():
        title, game = own.groups[chat], subscriber.game
        if game:
            entries.append(t("notify-line-game", group=title, game=t(f"{game}-title")))
        else:
            entries.append(t("notify-line", group=title))
        keys.append(Unsubscribe(chat, 1).button(t.plain("button-notify-end", group=title)))
    if not entries:
        return Message(t("notify-none"))
    limits = t("notify-limits", minutes=calls.GAP // MINUTE, most=calls.PER_PERSON)
    return Message(paragraphs(lines(t("notify-list"), *entries), limits), rows(keys, 1))


def _says(key: str, words: str) -> bool:
    return bool(re.search(rf"\b{keywords.pattern('notify', key)}\b", words.casefold()))


def _only(t: Texts, game: str) -> str | None:
    return t("notify-game", game=t(f"{game}-title")) if game else None


def _link(request: Request) -> str:
    return Subscribe().link(request.services.bot_name)
