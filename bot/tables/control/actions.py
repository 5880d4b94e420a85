"""Showing a table, leaving it, extending its clock, and removing someone from it."""

from bot.delivery import items
from bot.store.transaction import Transaction
from bot.tables.admission import bans, reservations
from bot.tables.control import departures
from bot.tables.lobby import seating
from bot.tables.model.decline import Decline
from bot.tables.model.phase_clock import EXTENSION
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Live, Lobby, Running, Table, save
from bot.tables.output import enqueue, overview, private_panel
from bot.tables.play.match import Match
from bot.tables.transact import Actor
from engine.game import PUBLIC, Leave, Standing

MAX_EXTENSION = {"lobby": 15 * 60, "playing": 5 * 60}


async def status(tx: Transaction, table: Live, actor: Actor) -> None:
    """Bring its panels down; away from its chat, say where it stands."""
    private = actor.chat > 0
    seat = table.seat_of(actor.user) if private else PUBLIC
    if table.shows_in(actor.chat) and (panel := table.panel_of(PUBLIC)):
        items.post(tx, actor.chat, items.Lower(panel, at=tx.now, thread=table.thread))
        if private:
            enqueue.bring_down(tx, table, seat)
        return
    way = enqueue.way_to(actor.t, table) if private else ()
    actor.reply(tx, overview.summary(actor.t, table, seat, private), way)
    if private and isinstance(table, Running):
        show_own(tx, table, actor)
        if seat is not None:
            private_panel.show(tx, table, seat, Position(table).view(seat))


def show_own(tx: Transaction, table: Running, actor: Actor) -> None:
    """Their secret card and prompt, if they have any."""
    if (seat := table.seat_of(actor.user)) is None:
        return
    position = Position(table)
    if card := position.screens.card(enqueue.scene_for(table, seat), position.view(seat)):
        actor.reply_with(tx, card, secret=True)
    enqueue.bring_down(tx, table, seat)


async def leave(tx: Transaction, table: Live, actor: Actor) -> None:
    elsewhere = not table.shows_in(actor.chat)
    if not isinstance(table, Running):
        await seating.leave(tx, seating.waiting(table), actor.user)
    elif (seat := table.seat_of(actor.user)) is None or table.players[seat].gone:
        raise Decline("room-left") if table.venue.leaving_stops_messages else table.no_seat()
    elif actor.user in table.banned:
        raise bans.refusal(tx, table, actor.user)
    elif table.venue.leaving_stops_messages:
        await departures.remove(tx, table, actor.user)
    elif Position(table).standing(seat) is Standing.OUT:
        await departures.remove(tx, table, actor.user)
        actor.reply(tx, overview.named(actor.t, table, actor.t("left-when-out"), actor.chat > 0))
        return
    else:
        match = Match(tx, table)
        match.request(Leave(seat), seat, in_group=not elsewhere)
        await bans.walk_out(tx, table, seat)
        await match.save()
        # If nobody is left, the notice of the pause has told them how to come back.
        if not (elsewhere or match.deserted) and match.standing(seat) is Standing.AWAY:
            actor.reply(tx, overview.named(actor.t, table, actor.t("left-for-now"), where=False))
    if elsewhere:
        actor.reply(tx, overview.named(actor.t, table, actor.t("left")))


async def leave_finished(rooms: list[Finished], actor: Actor, tx: Transaction) -> None:
    """They hear no more of the talk after a room's game, and are not called to its next."""
    for seen in rooms:
        room = await tx.load(Table, seen.id)
        if not room or (seat := room.seat_of(actor.user)) is None:
            continue
        room.players[seat].gone = True
        tx.save(room.id, room)
        actor.reply(tx, overview.named(actor.t, room, actor.t("room-left")))


async def extend(tx: Transaction, table: Live, actor: Actor) -> None:
    if not (
        actor.user == table.opener or reservations.takes_part(table, actor.user) or actor.is_admin()
    ):
        raise table.not_theirs("extend-players")
    timing, stage = table.timing, "lobby" if isinstance(table, Lobby) else "playing"
    if table.paused or timing.untimed or not table.pace.can_be_extended:
        raise Decline("extend-no-need")
    if isinstance(table, Running) and (table.earlier or timing.ripe or not timing.hold_limit):
        raise Decline("extend-not-now")
    if timing.extended >= MAX_EXTENSION[stage]:
        raise Decline("extend-enough", minutes=MAX_EXTENSION[stage] // 60)
    table.timing = timing.extend(tx.now, tx.clock.span)
    enqueue.refresh_deadline(tx, table)
    save(tx, table)
    key = f"extended-{stage}"
    # A reply does for a group, if that is where they asked.
    if actor.chat > 0:
        enqueue.tell_by_name(tx, table, key, seconds=EXTENSION)
    if actor.chat < 0 or not table.shows_in(actor.chat):
        text = actor.t(key, seconds=EXTENSION)
        actor.reply(tx, overview.named(actor.t, table, text, where=actor.chat > 0))


def removable(table: Live) -> dict[int, str]:
    """Everyone who has a seat or a voice, or could yet take one up, with their name."""
    people = {user: table.players[seat].name for seat, user in table.humans.items()}
    if isinstance(table, Lobby):
        return {user: hold.name for user, hold in table.held.items()} | table.invited | people
    assert isinstance(table, Running)
    position = Position(table)
    gone = [
        user
        for seat, user in table.humans.items()
        if table.players[seat].gone and position.standing(seat) is Standing.OUT
    ]
    removed = {*gone, *table.banned} - table.suspended.keys()
    return {user: name for user, name in people.items() if user not in removed}


def name_of(table: Table, user: int) -> str | None:
    if (seat := table.seat_of(user)) is not None:
        return table.players[seat].name
    return removable(table).get(user) if isinstance(table, Lobby) else None


async def kick(tx: Transaction, table: Live, user: int, for_good: bool = True) -> str:
    """Gives their name."""
    name = name_of(table, user)
    if name and isinstance(table, Running) and user in table.suspended and user in table.banned:
        del table.suspended[user]  # so the end of their ban no longer lets them back
        save(tx, table)
        return name
    if name is None or user in table.banned:
        raise Decline("kick-nobody")
    if for_good:
        table.banned.append(user)
    if table.opener == user and isinstance(table, Running):
        table.opener = None
    await departures.remove(tx, table, user)
    return name
