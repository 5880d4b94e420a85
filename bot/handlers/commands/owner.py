"""The private commands of the people in OWNER_IDS. They reveal nothing that happens in a game."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from markupsafe import Markup

from bot.community.groups import Reservations
from bot.community.people import Person
from bot.community.policy import Policy, policy_of
from bot.handlers import unserved_groups
from bot.handlers.parsing import command_in
from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.runtime.version import version
from bot.store.keys import Queue
from bot.store.transaction import Mark, Transaction
from bot.tables import lookup
from bot.tables.control import stopping, suspension
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Lobby
from bot.tables.results import operator_log
from bot.tables.transact import act_on_each
from bot.telegram.updates import Message
from bot.wording import keywords
from bot.wording.texts import Texts, lines, paragraphs

TABLES_SHOWN = 15
GROUPS_SHOWN = 5
BLOCKED_SHOWN = 20


async def run_if_owner_command(services: Services, mark: Mark, message: Message) -> bool:
    """Runs the message as an owner's command. Returns False if it is not one."""
    if message.chat.id not in services.config.owner_ids or not message.sender:
        return False
    command = command_in(message, services.bot_name)
    if not command or command.name not in COMMANDS:
        return False
    request = await Request.of(services, mark, message.sender, message)
    try:
        await COMMANDS[command.name](request, command.words)
    except Decline as decline:
        await request.reply(request.t(decline.key, **decline.facts))
    return True


async def overview(request: Request, words: str) -> None:
    store, t = request.services.store, request.t
    policy, count = await policy_of(store), await store.due.count(Queue.TABLES)
    timers = await store.due.members(Queue.TABLES, TABLES_SHOWN)
    tables = await lookup.live_tables(store, (timer.partition(":")[0] for timer in timers))
    tables.sort(key=lambda table: table.opened)  # deadline order would reveal the games' phases
    week = await operator_log.last_week(store)
    games = Counter(begun.game for begun in week).most_common()
    groups = Counter(begun.group for begun in week if begun.group)
    blocked = Markup(", ").join(map(_code, sorted(policy.blocked)[:BLOCKED_SHOWN]))
    await request.reply(
        paragraphs(
            t("owner-maintenance-on") if policy.maintenance else None,
            lines(
                t("owner-now", count=count),
                *(_table_line(t, table, store.clock.now()) for table in tables),
                t("owner-more", count=count - TABLES_SHOWN) if count > TABLES_SHOWN else None,
            ),
            lines(
                t("owner-week", count=len(week), groups=len(groups)),
                *(t("owner-count", what=t(f"{game}-title"), count=n) for game, n in games),
                *(
                    t("owner-count", what=t("owner-group", id=_code(group)), count=n)
                    for group, n in groups.most_common(GROUPS_SHOWN)
                ),
            ),
            t("owner-blocked", count=len(policy.blocked), ids=blocked) if blocked else None,
            t("owner-help", version=version()),
        )
    )


async def maintenance(request: Request, words: str) -> None:
    if not (state := keywords.meanings("switch").get(words.casefold().strip(" .!"))):
        raise Decline("owner-maintenance-usage")

    def switch(policy: Policy) -> None:
        policy.maintenance = state == "on"

    await _change_policy(request, switch, request.t(f"owner-maintenance-{state}"))


async def block(request: Request, words: str) -> None:
    services, store, target = request.services, request.services.store, _id_in(words, "block")
    if target in services.config.owner_ids:
        raise Decline("owner-block-owner")
    ids = await unserved_groups.ids_of(services, target)
    done = request.t(f"owner-block-{'group' if target < 0 else 'person'}", id=_code(target))
    await _change_policy(request, lambda policy: policy.blocked.add(target), done)

    if target > 0:
        tables = [table.id for table in await lookup.tables_of(store, target)]
        await act_on_each(store, tables, partial(suspension.impose, target))
        return
    for reserved in await store.read_many((Reservations, chat) for chat in ids):
        await act_on_each(store, reserved.tables if reserved else (), stopping.abandon)
    await unserved_groups.leave(services, min(ids))


async def unblock(request: Request, words: str) -> None:
    ids = await unserved_groups.ids_of(request.services, target := _id_in(words, "unblock"))
    if not ids & (await policy_of(request.services.store)).blocked:
        raise Decline("owner-not-blocked", id=str(target))
    done = request.t("owner-unblocked", id=_code(target))
    await _change_policy(request, lambda policy: policy.blocked.difference_update(ids), done)
    if person := await request.services.store.read(Person, target):
        await act_on_each(request.services.store, person.tables, suspension.review)


COMMANDS: Mapping[str, Callable[[Request, str], Awaitable[None]]] = {
    "owner": overview,
    "maintenance": maintenance,
    "block": block,
    "unblock": unblock,
}


async def _change_policy(request: Request, change: Callable[[Policy], None], reply: str) -> None:
    async def decide(tx: Transaction) -> None:
        change(policy := await tx.load(Policy, "") or Policy())
        tx.save("", policy)
        tx.log("policy changed", maintenance=policy.maintenance, blocked=len(policy.blocked))
        request.actor.reply(tx, reply)

    await request.change(decide)
    request.services.clear_policy_cache()


def _id_in(words: str, command: str) -> int:
    """Parses a chat's id. A phone's keyboard may have turned a group's minus into a dash."""
    found = re.fullmatch(r"([-−–—]?)([1-9][0-9]{0,17})[.,]?", words)
    if not found:
        raise Decline("owner-id-usage", command=command)
    return -int(found[2]) if found[1] else int(found[2])


def _table_line(t: Texts, table: Live, now: float) -> str:
    where = t("owner-group" if table.chat < 0 else "owner-person", id=_code(table.chat))
    return t(
        "owner-table",
        game=t(f"{table.game}-title"),
        stage="lobby" if isinstance(table, Lobby) else "playing",
        people=len(table.humans),
        minutes=int((now - table.opened) / 60),
        where=where,
    )


def _code(number: int) -> Markup:
    """Formats an id as code, which Telegram copies on a tap."""
    return Markup("<code>{}</code>").format(number)
