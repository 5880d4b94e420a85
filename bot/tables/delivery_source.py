"""What the outbox sender needs from tables: it renders panels and handles delivery failures."""

import asyncio
from collections.abc import Collection

from msgspec.structs import replace

from bot.community import subscriptions
from bot.community.groups import Group, locate
from bot.community.people import Person
from bot.community.settings import Settings
from bot.delivery import items
from bot.delivery.items import Panel
from bot.delivery.source import File, Invitation, Rendered
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import faults, lookup
from bot.tables.control import blocking, group_upgrade, stopping, votes
from bot.tables.lobby import calls, lobby_panel
from bot.tables.model import quiet, record
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Live, Running, Table
from bot.tables.output import board_link, enqueue, summaries, tips
from bot.tables.transact import Actor, act, act_on_each
from bot.telegram.messages import Message, rows
from bot.wording.texts import paragraphs, texts


class TableSource:
    """Implements `bot.delivery.source.Source`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._turns = asyncio.Lock()

    async def render(self, panel: Panel, chat: int) -> Rendered | None:
        table = await lookup.live_table(self._store, panel.table)
        if not table or panel not in table.panels:
            return None
        # Dozens of panels can fall due together. Rendering them in one pass of the event loop
        # would hold up taps, so they take turns, and the loop runs between them.
        async with self._turns:
            await asyncio.sleep(0)
        table = table.translated(table.t_in(chat))
        try:
            timing, slow = table.timing_for(panel.viewer), _slow_or_paused(table)
            due = timing.shown if isinstance(table, Running) and not slow else 0
            message = _headed(table, panel, _content(table, panel, chat))
            # A private panel may show the same picture as the public one.
            message = enqueue.pictured(table, panel.viewer, message, len(table.panels) > 1)
            at_night = quiet.is_quiet(table, self._store.clock)
            return Rendered(message, timing.began, slow, due, at_night)
        except Exception as error:
            await faults.report(self._store, table.id, error)
            return None

    async def table_list(self, item: items.TableList, chat: int) -> Message:
        t, (_, reserved) = texts(item.language), await locate(self._store, chat)
        topic = item.thread if item.thread and item.thread > 0 else None
        entries, keys = summaries.listing(
            t, await lookup.live_tables(self._store, reserved.at(topic)), None
        )
        return Message(paragraphs(*entries or [t("no-game")], t("games-in-private")), rows(keys, 1))

    async def invitation(self, table: str, user: int) -> Invitation | None:
        return await calls.invitation(self._store, table, user)

    async def left_group(self, group: int, user: int) -> None:
        await self._store.change(lambda tx: subscriptions.remove(tx, group, user))

    async def vote_count(self, item: items.VoteCount, chat: int) -> Message | None:
        table, clock = await lookup.live_table(self._store, item.table), self._store.clock
        if not (isinstance(table, Running) and votes.in_force(table, item.motion, clock)):
            return None
        return votes.count(table.t_in(chat), table, item.motion, clock, where=chat > 0)

    async def wants_pictures(self, chat: int) -> bool:
        group = await self._store.read(Group, chat)
        return Settings(group.settings if group else {}).pictures

    async def is_quiet(self, table: str) -> bool:
        found = await lookup.any_table(self._store, table)
        return found is not None and quiet.is_quiet(found, self._store.clock)

    async def phase(self, table: str) -> str | None:
        found = await lookup.live_table(self._store, table)
        return found.timing.phase if found else None

    async def export(self, table: str, chat: int) -> File | None:
        found = await self._store.read(Table, table)
        if not isinstance(found, Finished) or not found.setup:
            return None
        content = record.export(found, found.setup, await self._store.record(table))
        name = f"{found.game}-{found.id}.json"
        return File(name, content, found.t_in(chat)("record-caption"))

    async def export_elsewhere(self, table: str, asker: int) -> None:
        person = await self._store.read(Person, asker)

        async def redirect(tx: Transaction, over: Finished, actor: Actor) -> None:
            key = "record-needs-private"
            if person and person.reachable:
                key = "record-in-private"
                items.post(tx, asker, items.Export(table, at=tx.now))
            note = items.Reply(Message(over.t(key)), at=tx.now, thread=over.thread)
            items.post(tx, over.chat, note)
            over.exported = 0  # the group did not get the file, so anyone may ask again at once
            tx.save(table, over)

        await act(self._store, Actor(asker), table, Finished, redirect)

    async def slow(self, tables: Collection[str]) -> set[str]:
        found = [await lookup.any_table(self._store, name) for name in tables]
        return {table.id for table in found if table and _slow_or_paused(table)}

    async def moved(self, chat: int, address: int) -> None:
        await group_upgrade.link_ids(self._store, chat, address)

    async def unreachable(self, chat: int, tables: Collection[str]) -> None:
        if chat > 0:
            await blocking.bot_blocked(self._store, chat, self._store.clock.now())
        else:
            await act_on_each(self._store, tables, stopping.abandon)


def _slow_or_paused(table: Table) -> bool:
    return table.pace.has_long_turns or (isinstance(table, Live) and table.paused)


def _headed(table: Live, panel: Panel, message: Message) -> Message:
    """Adds the lines that screens do not draw: the table's name, "paused" and "your move"."""
    if not (isinstance(table, Running) and _slow_or_paused(table)):
        return message
    t, position = table.t_for(panel.viewer), Position(table)
    if table.pause and not position.deserted:
        message = message.under(t("panel-paused"))
    if not table.pause and panel.viewer in position.awaited:
        message = message.under(t("call-move"))
    return enqueue.headed(table, panel.viewer, message)


def _content(table: Live, panel: Panel, chat: int) -> Message:
    if not isinstance(table, Running):
        return lobby_panel.render(table.as_lobby())
    position = Position(table)
    scene = enqueue.scene_for(table, panel.viewer)
    if (reader := table.seat_of(chat)) is not None:
        # In a room, each player has their own copy of the table's panel.
        scene = replace(scene, reader=reader, draft=table.drafts.get(reader, ""))
    with_tip = tips.on_panel(position, scene, table.tip)
    return board_link.added_to_last_row(
        with_tip or position.screens.panel(scene, position.view(panel.viewer)), table
    )
