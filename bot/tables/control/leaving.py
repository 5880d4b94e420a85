"""Taking a person out of a table, whether they asked to leave or were removed."""

from bot.store.transaction import Transaction
from bot.tables.admission import ban_checks
from bot.tables.lobby import seating
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Live, Lobby, Running, Table
from bot.tables.output import enqueue, headings
from bot.tables.play.match import Match
from bot.tables.transact import Actor
from engine.game import PUBLIC, Leave, Seat, Standing


async def leave(tx: Transaction, table: Live, actor: Actor) -> None:
    """Handles `/leave`: takes the actor out of the lobby or the game, and tells them so."""

    def tell(key: str, where: bool = True) -> None:
        actor.reply(tx, headings.named(actor.t, table, actor.t(key), where))

    in_its_chat = table.shows_in(actor.chat)
    if not isinstance(table, Running):
        await seating.leave(tx, table.as_lobby(), actor.user)
    else:
        seat, match = _own_seat(tx, table, actor.user), Match(tx, table)
        if table.venue.leaving_stops_messages:
            await _remove_from_game(match, seat)  # which sends them a farewell
        elif match.standing(seat) is Standing.OUT:
            await _remove_from_game(match, seat)
            tell("left-when-out", where=actor.chat > 0)
            return
        else:
            # They are not marked as gone: they are still in the chat, and may follow the game.
            await _give_up_seat(match, seat, in_its_chat)
            await match.save()
            # If nobody is left, the notice of the pause has told them how to come back.
            if in_its_chat and not match.deserted and match.standing(seat) is Standing.AWAY:
                tell("left-for-now", where=False)
    if not in_its_chat:
        tell("left")


async def remove(tx: Transaction, table: Live, user: int) -> None:
    """Takes a person out of the lobby or the game, if they are in it.

    This is for departures that need no reply: a kick, a ban, leaving the group, blocking the bot.
    """
    seat = table.seat_of(user)
    if isinstance(table, Lobby) and (seat is not None or user in (*table.invited, *table.held)):
        await seating.leave(tx, table, user)
    elif isinstance(table, Running) and seat is not None:
        await _remove_from_game(Match(tx, table), seat)


async def leave_finished(tables: list[Finished], actor: Actor, tx: Transaction) -> None:
    """Stops the actor getting talk from these finished tables, or a seat at their next game."""
    for seen in tables:
        table = await tx.load(Table, seen.id)
        if not table or (seat := table.seat_of(actor.user)) is None:
            continue
        table.players[seat].gone = True
        tx.save(table.id, table)
        actor.reply(tx, headings.named(actor.t, table, actor.t("room-left")))


def _own_seat(tx: Transaction, table: Running, user: int) -> Seat:
    """Returns the seat that this person can leave, or declines with the reason."""
    if (seat := table.seat_of(user)) is None or table.players[seat].gone:
        raise Decline("room-left") if table.venue.leaving_stops_messages else table.no_seat()
    if user in table.banned:
        raise ban_checks.refusal(tx, table, user)
    return seat


async def _remove_from_game(match: Match, seat: Seat) -> None:
    tx, table = match.tx, match.table
    enqueue.dismiss(tx, table, seat, _farewell(match, seat))
    if match.standing(seat) is Standing.PLAYING:
        await _give_up_seat(match, seat)
    elif match.standing(seat) is Standing.AWAY:
        enqueue.refresh(tx, table, PUBLIC)  # it may no longer offer them their seat back
    elif seat in match.awaited:
        match.apply(Leave(seat))  # they are out, but the game waits for their last words
    # Otherwise a player who is out could still send and receive relayed lines.
    table.players[seat].gone |= match.standing(seat) is Standing.OUT
    await match.save()


async def _give_up_seat(match: Match, seat: Seat, in_group: bool = False) -> None:
    """Tells the engine that the player has left, and applies the group's ban for walking out."""
    match.request(Leave(seat), seat, in_group)
    if match.table.humans[seat] not in match.table.banned:
        await ban_checks.ban_for_leaving(match.tx, match.table, seat)


def _farewell(match: Match, seat: Seat) -> str:
    """Returns the key of the text for a player who will get no more of the table's messages.

    The last to leave is told here that the game pauses, as nobody will get the usual notice.
    """
    table = match.table
    if table.humans[seat] in table.banned:
        return "room-removed"
    if match.game.secret_roles:
        return "room-left"
    return "room-left-last" if set(match.people_playing) <= {seat} else "room-left-for-now"
