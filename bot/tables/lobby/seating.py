"""Gathering players, from an empty table to the start of its game."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from markupsafe import Markup
from msgspec.structs import replace

from bot.community.groups import Group
from bot.community.people import Person
from bot.community.policy import policy_of
from bot.community.settings import LOBBY, LOBBY_TIMER
from bot.delivery import items
from bot.screens.scene import mention
from bot.store.due import OUTAGE_GAP
from bot.store.transaction import Transaction
from bot.tables.admission import bans, reservations
from bot.tables.clock import pause
from bot.tables.lobby import panel, queue
from bot.tables.model.decline import Decline
from bot.tables.model.pace import Pace
from bot.tables.model.phase_clock import Nudge, PhaseClock
from bot.tables.model.player import Player
from bot.tables.model.table import Live, Lobby, Running, Table, save
from bot.tables.output import enqueue
from bot.tables.play.match import Match
from bot.tables.results import finish
from bot.tables.transact import Actor
from bot.telegram.messages import Message
from bot.wording import names
from bot.wording.texts import Language
from engine.agents import Level
from engine.game import PUBLIC

MAX_INVITED = 50
COUNTDOWN = 15
"""Seconds from the last seat being taken to the start."""


class Full(Decline):
    """Every seat is taken by a person, or held for one."""


@dataclass(frozen=True, slots=True)
class Guest:
    user: int
    name: str
    language: Language
    """For someone we have not met."""
    fuller_names: tuple[str, ...] = ()
    """To tell them from a namesake."""
    username: str = ""


def new_id() -> str:
    return secrets.token_hex(6)


def wind(tx: Transaction, table: Lobby) -> None:
    """Start its clock."""
    usual = table.settings.seconds(LOBBY_TIMER, LOBBY.seconds())
    seconds = max(table.duration(usual), table.venue.min_lobby_seconds)
    table.timing = PhaseClock("lobby", tx.now, tx.now + tx.clock.span(seconds), seconds)
    table.unhurried = None


async def set_pace(tx: Transaction, table: Lobby, pace: Pace) -> None:
    table.pace_name = pace.name
    if await reservations.rival(tx, table):
        raise Decline("pace-taken")
    for seat, user in table.humans.items():
        try:
            await reservations.claim_seat(tx, table, user)
        except Decline:
            raise Decline("resume-elsewhere", name=table.players[seat].name) from None
    table.held = {}
    wind(tx, table)
    await offer_seats(tx, table)


def waiting(table: Live) -> Lobby:
    if not isinstance(table, Lobby):
        raise Decline("lobby-started-already")
    return table


async def open_table(tx: Transaction, table: Lobby) -> None:
    """Give it its id and its clock."""
    table.id, table.opened = new_id(), tx.now
    if (await policy_of(tx.store)).maintenance:
        raise Decline("door-maintenance")
    if table.venue.has_group_chat:
        await reservations.claim_chat(tx, table)
    wind(tx, table)
    if table.venue.has_lobby_panel:
        enqueue.open_panel(tx, table, PUBLIC, "lobby", pin=table.venue.has_group_chat)
    save(tx, table)


async def join(tx: Transaction, table: Lobby, guest: Guest) -> bool:
    """Seat someone who is known to be in the group. False if they must open the bot first."""
    if table.seat_of(guest.user) is not None:
        raise Decline("join-already")
    if guest.user in table.banned:
        raise Decline("join-banned")
    if table.venue.has_group_chat:
        await bans.check(tx, table.chat, guest.user, table.t)
    cap = table.settings.cap(table.game)
    if not table.has_seat_for(guest.user):
        raise Full("join-full", cap=cap)

    person = await tx.load(Person, guest.user) or Person(guest.language)
    person.note_table(table.id, tx.now)
    await reservations.claim_private_chat(tx, table, guest.user)
    person.reachable |= not table.venue.has_group_chat
    seated = person.reachable or not table.registered.game.secret_roles
    table.invited.pop(guest.user, None)
    if seated:
        await reservations.claim_seat(tx, table, guest.user)
        if len(table.players) >= cap:
            remove_computer(tx, table)
        name = names.distinct(guest.name, [p.name for p in table.players], guest.fuller_names)
        player = Player(name, guest.user, person.language, None, int(tx.now), guest.username)
        table.players.append(player)
        table.held.pop(guest.user, None)
        if table.queues:
            await queue.strike_off(tx, table.chat, guest.user, table.game)
        elif table.venue.copies_public_messages and (panel := table.panel_of(PUBLIC)):
            items.post(tx, guest.user, items.Open(panel, at=tx.now))
    else:
        table.invited = dict([*table.invited.items(), (guest.user, guest.name)][-MAX_INVITED:])
    tx.save(guest.user, person)
    _changed(tx, table)
    return seated


async def leave(tx: Transaction, table: Lobby, user: int) -> None:
    if table.seat_of(user) is None and user not in (*table.invited, *table.held):
        raise Decline("leave-no-seat")
    if user == table.host:
        await close(tx, table, "room-closed")
        return
    if (seat := table.seat_of(user)) is not None:
        enqueue.dismiss(tx, table, seat, "room-removed" if user in table.banned else "room-left")
    if table.held.pop(user, None):
        await queue.strike_off(tx, table.chat, user)
    table.invited.pop(user, None)
    table.players = [player for player in table.players if player.user != user]
    if not (table.humans or table.invited or table.held):
        await close(tx, table, "lobby-deserted")
        return
    if table.opener == user:
        table.opener = next(iter([*table.humans.values(), *table.invited]), None)
    await offer_seats(tx, table)


async def offer_seats(tx: Transaction, table: Lobby) -> None:
    """Let held seats lapse whose time is up, and hold the free ones for the queue."""
    for user in [user for user, hold in table.held.items() if hold.until <= tx.now]:
        # If we come this late, the bot was down, and the seat is held anew.
        if tx.now - table.held.pop(user).until < OUTAGE_GAP:
            await queue.lapse(tx, table, user)
    await queue.hold_seats(tx, table)
    _changed(tx, table)


async def follow_settings(tx: Transaction, table: Live, actor: Actor) -> None:
    """The group's settings have changed. A lobby takes them up, and plays by what it shows."""
    if not isinstance(table, Lobby) or not (group := await tx.load(Group, table.chat)):
        return
    table.chosen = dict(group.settings)
    table.language = table.settings.language(table.language)
    cap = table.settings.cap(table.game)
    allowed = 0 if table.settings["computers"] == "off" else max(0, cap - max(1, len(table.humans)))
    while sum(bool(player.level) for player in table.players) > allowed:
        remove_computer(tx, table)
    if len(table.players) > cap:
        await _shrink(tx, table, cap)
    if table.opener not in (*table.humans.values(), *table.invited):
        table.opener = table.opener and next(iter(table.humans.values()), None)
    table.held = dict([*table.held.items()][: cap - len(table.humans)])
    await offer_seats(tx, table)


async def _shrink(tx: Transaction, table: Lobby, cap: int) -> None:
    """The latest to join give up their seats."""
    late = table.players[cap:]
    named = Markup(", ").join(mention(player.name, player.user) for player in late)
    key = "lobby-shrunk" if table.queues else "lobby-shrunk-no-queue"
    enqueue.tell(tx, table, key, names=named)
    if table.queues:
        await queue.put_first(tx, table, late)
    del table.players[cap:]


def await_again(tx: Transaction, table: Lobby, user: int) -> None:
    """Someone who has blocked the bot could not be told their role, so they must come back."""
    if (seat := table.seat_of(user)) is not None:
        table.invited[user] = table.players.pop(seat).name
        _changed(tx, table)


def add_computers(tx: Transaction, table: Lobby, count: int, level: Level) -> None:
    """As many of them as there is room for."""
    taken = {player.name for player in table.players}
    known = (names.computer(name) for name in table.t.plain("computer-names").split())
    free = [name for name in known if name not in taken]
    _seat_computers(tx, table, [Player(name, None, table.language, level) for name in free[:count]])


def add_same_computers(tx: Transaction, table: Lobby, last: Table) -> None:
    """The last game's, as far as there is room and the settings allow."""
    with suppress(Decline):
        _seat_computers(tx, table, [player for player in last.players if player.level])


def _seat_computers(tx: Transaction, table: Lobby, computers: list[Player]) -> None:
    if table.settings["computers"] == "off":
        raise Decline("computer-forbidden")
    cap = table.settings.cap(table.game)
    # A seat is kept for a person, if none has sat down yet.
    room = cap - len(table.players) - (not table.humans)
    if room <= 0:
        raise Decline("join-full", cap=cap)
    table.players += computers[:room]
    _changed(tx, table)


def remove_computer(tx: Transaction, table: Lobby) -> None:
    computers = [player for player in table.players if player.level]
    if not computers:
        raise Decline("computer-none")
    table.players.remove(computers[-1])
    _changed(tx, table)


async def start(tx: Transaction, table: Lobby) -> None:
    if not table.humans:
        raise Decline("start-no-people")
    if missing := panel.missing(table):
        fillable = table.settings["computers"] != "off"
        raise Decline("start-short" if fillable else "start-short-of-people", missing=missing)
    enqueue.close_panel(tx, table, PUBLIC, panel.started)
    if table.exclusive:
        await _pause_solo_games(tx, table)
    await Match.begin(tx, table).save()


async def _pause_solo_games(tx: Transaction, table: Lobby) -> None:
    """Two roles and two night prompts in one private chat would be taken for each other."""
    theirs = await asyncio.gather(
        *(reservations.tables_of(tx.store, u) for u in table.humans.values())
    )
    for seen in chain.from_iterable(theirs):
        if seen.venue.yields_to_other_games and seen.urgent_secrets:
            solo = await tx.load(Table, seen.id)
            if isinstance(solo, Running):
                pause.pause(tx, solo, "solo-gives-way")
                save(tx, solo)


async def expire(tx: Transaction, table: Lobby) -> None:
    if not table.venue.starts_by_itself:
        await close(tx, table, "room-closed")
    elif table.humans and not panel.missing(table):
        await start(tx, table)
    elif table.humans and table.settings["computers"] == "anyone":
        await close(tx, table, "lobby-expired")
    else:
        await close(tx, table, "lobby-short-of-people")


async def close(tx: Transaction, table: Live, why: str) -> None:
    def farewell(table: Live) -> Message:
        text = table.t(why, game=table.t(f"{table.game}-title"))
        return Message(text, ((finish.again_button(table),),))

    await finish.close(tx, table, farewell)


def _changed(tx: Transaction, table: Lobby) -> None:
    _wind_clock(tx, table)
    enqueue.refresh(tx, table, PUBLIC)
    save(tx, table)


def _wind_clock(tx: Transaction, table: Lobby) -> None:
    """A full lobby counts down, and one with held seats is woken when the first of them lapses."""
    timing = table.timing
    full = table.venue.starts_by_itself and panel.is_full(table)
    soon = tx.now + tx.clock.span(COUNTDOWN)
    if full and not table.unhurried and soon < timing.deadline:
        table.unhurried, timing = timing, replace(timing, deadline=soon, seconds=COUNTDOWN)
    elif not full and (usual := table.unhurried):
        deadline = max(usual.deadline, timing.deadline)
        table.unhurried, timing = None, replace(timing, deadline=deadline, seconds=usual.seconds)
    lapses = min((hold.until for hold in table.held.values()), default=None)
    table.timing = replace(timing, nudge=Nudge(0, by=lapses) if lapses else None)
