"""Changing an open lobby's pace or settings."""

from markupsafe import Markup

from bot.community.groups import Group
from bot.community.settings import Settings, WhoAddsComputers
from bot.screens.scene import mention
from bot.store.transaction import Transaction
from bot.tables.admission import reservations
from bot.tables.clock import quiet_change
from bot.tables.lobby import computer_seats, lobby_clock, queue, seating
from bot.tables.model.decline import Decline
from bot.tables.model.pace import Pace
from bot.tables.model.table import Live, Lobby
from bot.tables.output import enqueue
from bot.tables.transact import Actor


async def set_pace(tx: Transaction, table: Lobby, pace: Pace) -> None:
    table.pace_name = pace.name
    if await reservations.conflicting_table(tx, table):
        raise Decline("pace-taken")
    for seat, user in table.humans.items():
        try:
            await reservations.reserve_seat(tx, table, user)
        except Decline:
            raise Decline("resume-elsewhere", name=table.players[seat].name) from None
    table.held = {}
    lobby_clock.restart(tx, table)
    await seating.offer_seats(tx, table)


async def follow_settings(tx: Transaction, table: Live, actor: Actor) -> None:
    """Applies the chat's changed settings to a lobby, so that its game is played as it shows.

    A running game takes up only the quiet hours.
    """
    if not (group := await tx.load(Group, table.chat)):
        return
    quiet_change.follow(tx, table, Settings(group.settings))
    if not isinstance(table, Lobby):
        return
    table.chosen = dict(group.settings)
    table.language = table.settings.language(table.language)
    cap = table.settings.cap(table.game)
    allowed = (
        0
        if table.settings.computers is WhoAddsComputers.OFF
        else max(0, cap - max(1, len(table.humans)))
    )
    while sum(bool(player.level) for player in table.players) > allowed:
        computer_seats.remove_one(tx, table)
    if len(table.players) > cap:
        await _shrink(tx, table, cap)
    if table.opener not in (*table.humans.values(), *table.invited):
        table.opener = table.opener and next(iter(table.humans.values()), None)
    table.held = dict([*table.held.items()][: cap - len(table.humans)])
    await seating.offer_seats(tx, table)


async def follow_deck(chat: int, tx: Transaction, table: Live, actor: Actor) -> None:
    """Like `follow_settings`, when this chat has chosen a deck. It replaces the lobby's own."""
    if isinstance(table, Lobby) and table.chat == chat:
        table.deck = None
        await follow_settings(tx, table, actor)


async def _shrink(tx: Transaction, table: Lobby, cap: int) -> None:
    """Unseats the players who joined last, down to `cap`."""
    late = table.players[cap:]
    named = Markup(", ").join(mention(player.name, player.user) for player in late)
    key = "lobby-shrunk" if table.queues else "lobby-shrunk-no-queue"
    enqueue.tell(tx, table, key, names=named)
    if table.queues:
        await queue.put_first(tx, table, late)
    del table.players[cap:]
