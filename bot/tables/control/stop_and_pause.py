"""Stopping, pausing and resuming a game: by whoever is in charge, or by the players' vote."""

from bot.community.settings import WhoStops
from bot.delivery import items
from bot.store.transaction import Transaction
from bot.tables.clock import pause
from bot.tables.control import stopping, votes
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.output import enqueue, headings
from bot.tables.play import moves
from bot.tables.play.match import Match
from bot.tables.transact import Actor, save
from bot.telegram.buttons import Motion
from engine.game import PUBLIC, Standing


async def request_stop(name: str | None, tx: Transaction, table: Live, actor: Actor) -> bool:
    """Stops the table, or counts a vote to stop it. Returns False if more votes are needed.

    `name` is the actor's, which the table is told if they stop it without a vote.
    """
    if not _in_charge(table, actor):
        if not isinstance(table, Running):
            raise table.not_allowed("stop-lobby")
        if not _vote_passes(tx, table, actor, "stop"):
            return False
        name = None
    elif name and (seat := table.seat_of(actor.user)) is not None:
        name = table.players[seat].name  # their name at the table, which is unique
    only_reader = table.addresses(PUBLIC) == [(actor.user, table.place)]
    if isinstance(table, Running) and not only_reader:
        enqueue.tell_by_name(tx, table, "stopped-by" if name else "stopped", name=name or "")
    _confirm_elsewhere(tx, table, actor, "stopped")
    await stopping.stop(tx, table)
    return True


async def request_pause(tx: Transaction, table: Live, actor: Actor) -> bool:
    """Pauses the game, or counts a vote to pause it. Returns False if more votes are needed."""
    if not isinstance(table, Running):
        raise Decline("pause-lobby")
    if table.pause and (table.pause.asked or not _in_charge(table, actor)):
        raise Decline("paused")
    if not (_in_charge(table, actor) or _vote_passes(tx, table, actor, "pause")):
        return False
    pause.pause(tx, table, "paused-asked", asked=True)
    _confirm_elsewhere(tx, table, actor, "paused")
    save(tx, table)
    return True


async def request_resume(tx: Transaction, table: Live, actor: Actor) -> bool:
    """Resumes the game, or counts a vote to resume it. Returns False if more votes are needed.

    Any one player can resume a game that paused by itself.
    """
    if not (isinstance(table, Running) and table.pause):
        raise Decline("resume-running")
    match, seat = Match(tx, table), table.seat_of(actor.user)
    awaited = not table.pause.asked and seat is not None
    if not (awaited or _in_charge(table, actor) or _vote_passes(tx, table, actor, "resume")):
        return False
    await match.resume()
    enqueue.tell_by_name(tx, table, "resumed")
    _confirm_elsewhere(tx, table, actor, "resumed")
    enqueue.repost_panel(tx, table, PUBLIC, urgent=True)
    if not match.deserted:
        await match.save()
    elif seat is not None and match.standing(seat) is Standing.AWAY:
        await moves.take_seat_back(match, seat)
    else:
        raise Decline("resume-deserted")
    return True


def _in_charge(table: Live, actor: Actor) -> bool:
    """Returns whether the actor can stop, pause or resume the table without a vote."""
    rule = WhoStops.OPENER if isinstance(table, Lobby) else table.settings.stop
    alone = (
        list(table.humans.values()) == [actor.user] and table.steps and rule is not WhoStops.ADMINS
    )
    return (
        bool(alone) or (actor.user == table.opener and rule is WhoStops.OPENER) or actor.is_admin()
    )


def _confirm_elsewhere(tx: Transaction, table: Live, actor: Actor, key: str) -> None:
    if not table.shows_in(actor.chat):
        actor.reply(tx, headings.named(actor.t, table, actor.t(key)))


def _vote_passes(tx: Transaction, table: Running, actor: Actor, motion: Motion) -> bool:
    """Counts the actor's vote. Returns whether most of those still playing are in favour."""
    if table.settings.stop is WhoStops.ADMINS:
        raise Decline(f"{motion}-admins")
    if actor.user not in votes.voters(table):
        raise table.not_allowed(f"{motion}-players")
    if votes.cast(table, motion, actor.user, tx.clock):
        return True
    save(tx, table)
    if not actor.typed:
        return False  # the message that they tapped shows the count
    # The count may wait for the rate limit, so it is rendered when it is sent.
    for chat, thread in table.addresses(PUBLIC):
        items.post(tx, chat, items.VoteCount(table.id, motion, at=tx.now, thread=thread))
    if not table.shows_in(actor.chat):
        count = votes.count(actor.t, table, motion, tx.clock, where=True)
        actor.reply(tx, count.text)
    return False
