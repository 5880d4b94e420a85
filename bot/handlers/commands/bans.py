"""`/ban` and `/unban`: an admin bars a person from the group's games, or lets them back."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from telegram.error import TelegramError

from bot.community import bans
from bot.community.bans import Ban
from bot.community.groups import LastGame
from bot.handlers.parsing import all_words, command_in
from bot.handlers.request import Request
from bot.screens.scene import mention
from bot.store.transaction import Repeated, Transaction
from bot.tables import lookup
from bot.tables.admission import ban_checks
from bot.tables.control import kicking, suspension
from bot.tables.lobby import queue
from bot.tables.model.decline import Decline
from bot.tables.model.table import Lobby, Table
from bot.tables.transact import act_on_each
from bot.telegram import buttons, updates
from bot.telegram.api import PROBE_TIMEOUT
from bot.telegram.messages import Message, rows
from bot.wording import ban_terms, durations, names
from bot.wording.ban_terms import Terms
from bot.wording.texts import lines, paragraphs

MAX_BANS = 1000
MAX_OFFERED = 60
PAGE = 8
_USERNAME = re.compile(r"@(\w+)")


async def ban(request: Request, words: str) -> None:
    """Bans the person who is replied to or named, or offers a list of recent players."""
    await _check_admin(request)
    assert isinstance(request.anchor, updates.Message)
    try:
        terms = ban_terms.read(all_words(request.anchor))
    except ban_terms.Unclear as unclear:
        raise Decline(f"ban-unclear-{unclear.cause}", words=unclear.words) from None
    username = terms.username.lower()
    if target := request.replied_to:
        if username and username != target.username.lower():
            raise Decline("ban-two-people", name=target.name)
        await _ban(request, target.user, target.name, terms)
        return
    tables = await _recent_tables(request)
    if not username:
        await _offer(request, tables, terms)
        return
    for player in (player for table in tables for player in table.players):
        had_it = player.username.lower() == username
        if player.user and had_it and await _username_now(request, player.user) == username:
            await _ban(request, player.user, player.name, terms)
            return
    raise Decline("ban-by-name")


async def _username_now(request: Request, user: int) -> str:
    """Returns their current username, which may have changed since they sat, or ""."""
    bot, chat = request.services.api.bot, request.anchor.chat.id
    try:
        member = await bot.get_chat_member(chat, user, read_timeout=PROBE_TIMEOUT)
    except TelegramError:
        return ""
    return (member.user.username or "").lower()


async def _recent_tables(request: Request) -> list[Table]:
    """Returns this topic's live tables, then its last finished game."""
    store, tables = request.services.store, list[Table](await request.tables())
    if last := await store.read(LastGame, LastGame.name(request.chat, request.thread)):
        tables += filter(None, [await lookup.any_table(store, last.table)])
    return tables


async def _offer(request: Request, tables: list[Table], terms: Terms) -> None:
    t, labels, keys = request.t, dict[int, str](), []
    for table in tables:
        for user, name in _at(table).items():
            if user not in labels:
                labels[user] = names.distinct(name, labels.values())
                keys.append(buttons.Ban(table.id, user, terms.seconds).button(labels[user]))
    if not keys:
        raise Decline("ban-usage")
    length = durations.tell(t, terms.seconds)
    question = t("ban-whom-for", length=length) if terms.seconds else t("ban-whom")
    await request.reply(question, rows(keys[:MAX_OFFERED], 2))


def _at(table: Table) -> dict[int, str]:
    """Returns everyone's name by id, including players who are out.

    Their messages are deleted, so an admin cannot ban them by a reply.
    """
    seated = {user: table.players[seat].name for seat, user in table.humans.items()}
    return seated | kicking.removable(table) if isinstance(table, Lobby) else seated


async def ban_tap(request: Request, data: buttons.Ban) -> None:
    await _check_admin(request)
    table = await lookup.any_table(request.services.store, data.table)
    name = kicking.name_of(table, data.user) if table and table.chat == request.chat else None
    if name is None:
        raise Decline("kick-nobody")
    # A button has no room for the reason, but the question quotes the command.
    reason, question = "", request.anchor
    quoted = question.reply_to_message if isinstance(question, updates.Tapped) else None
    if quoted and command_in(quoted, request.services.bot_name):
        with suppress(ban_terms.Unclear):  # it has been edited since
            reason = ban_terms.read(all_words(quoted)).reason
    await _ban(request, data.user, name, Terms(data.seconds, reason))


async def unban(request: Request, words: str) -> None:
    """Unbans the person whose message is replied to, or shows the list of bans."""
    await _check_admin(request)
    target = request.replied_to
    if target and any(name != target.username.lower() for name in _USERNAME.findall(words.lower())):
        raise Decline("unban-two-people", name=target.name)

    async def decide(tx: Transaction) -> None:
        if not target:
            request.post_page(tx, await _list(tx, request, 0))
            return
        key = "unbanned" if await bans.lift(tx, request.chat, target.user) else "unban-nobody"
        request.actor.reply(tx, await _lifted(request, key, target.user, target.name))

    await _lift(request, decide)


async def unban_tap(request: Request, data: buttons.Unban) -> None:
    await _check_admin(request)

    async def decide(tx: Transaction) -> None:
        lifted = await bans.lift(tx, request.chat, data.user) if data.user else None
        page = await _list(tx, request, data.page)
        news = await _lifted(request, "unbanned", data.user, lifted.name) if lifted else None
        request.post_page(tx, Message(paragraphs(news, page.text), page.keyboard))

    await _lift(request, decide)


async def _lift(request: Request, decide: Callable[[Transaction], Awaitable[None]]) -> None:
    # If the update is repeated, the first attempt may have failed before updating the tables.
    with suppress(Repeated):
        await request.change(decide)
    await act_on_each(request.services.store, request.reserved.tables, suspension.review)


async def _lifted(request: Request, key: str, user: int, name: str) -> str:
    """Returns the text that they are not banned, with what that means at each table."""
    t, tables = (
        request.t,
        await lookup.live_tables(request.services.store, request.reserved.tables),
    )
    seats = (suspension.describe_seat(t, table, user) for table in tables)
    return lines(t(key, name=mention(name, user)), *seats)


async def _ban(request: Request, user: int, name: str, terms: Terms) -> None:
    t, chat, seconds = request.t, request.chat, terms.seconds
    # A name picked from Telegram's mention list arrives as plain words.
    reason = "" if names.alike(terms.reason, name) else terms.reason

    async def decide(tx: Transaction) -> None:
        if len((await bans.in_force(tx, chat)).keys() - {user}) >= MAX_BANS:
            raise Decline("ban-full", limit=MAX_BANS)
        until = tx.now + tx.clock.span(seconds) if seconds else None
        await bans.impose(tx, chat, user, Ban(name, until, reason=reason))
        await queue.remove(tx, chat, user)
        length = durations.tell(t, seconds)
        news = t("banned-for", name=name, length=length) if seconds else t("banned", name=name)
        why = t("ban-reason", reason=reason) if reason else None
        request.post_page(tx, Message(lines(news, why)))

    # The ban goes first, so that they cannot sit down again in between.
    with suppress(Repeated):
        await request.change(decide)
    await act_on_each(
        request.services.store, request.reserved.tables, partial(suspension.impose, user)
    )


async def _list(tx: Transaction, request: Request, page: int) -> Message:
    t, barred = request.t, [*(await bans.in_force(tx, request.chat)).items()][::-1]
    if not barred:
        return Message(t("bans-none"))
    last = (len(barred) - 1) // PAGE
    page = min(page, last)
    entries, keys = list[str | None](), []
    for number, (user, ban) in list(enumerate(barred, 1))[page * PAGE : (page + 1) * PAGE]:
        term = t("bans-for-good")
        if ban.until is not None:
            left = ban_checks.time_left(tx, ban.until, t)
            term = t("bans-walked-out" if ban.walked_out else "bans-left", left=left)
        entries.append(t("bans-line", number=number, name=mention(ban.name, user), term=term))
        entries.append(t("ban-reason", reason=ban.reason) if ban.reason else None)
        keys.append(buttons.Unban(page, user).button(f"{number}. {ban.name}"))
    turns = [
        buttons.Unban(to).button(t.plain(label))
        for to, label in ((page - 1, "button-back"), (page + 1, "button-onward"))
        if 0 <= to <= last
    ]
    text = paragraphs(lines(t("bans-title", count=len(barred)), *entries), t("bans-how"))
    return Message(text, (*rows(keys, 2), *rows(turns, 2)))


async def _check_admin(request: Request) -> None:
    if request.private:
        raise Decline("group-only")
    await request.check_admin()
