"""Gathering players, from an empty table to the start of its game."""

import secrets
from contextlib import suppress
from dataclasses import dataclass

from igroteka.bot import names
from igroteka.bot.groups import Group
from igroteka.bot.messages import Message
from igroteka.bot.people import Person
from igroteka.bot.settings import LOBBY, LOBBY_TIMER, Settings
from igroteka.bot.store.codec import Unreadable
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import claims, ending, lobby_panel, posting
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.match import Match
from igroteka.bot.tables.table import Player, Stage, Table, Timing, save
from igroteka.bot.texts import Language
from igroteka.engine.agents import Level
from igroteka.engine.game import PUBLIC, Stop

MAX_INVITED = 50


@dataclass(frozen=True, slots=True)
class Guest:
    user: int
    name: str
    language: Language
    """For someone we have not met."""
    fuller_names: tuple[str, ...] = ()
    """To tell them from a namesake."""


@dataclass(frozen=True, slots=True)
class Venue:
    chat: int
    thread: int | None
    settings: Settings
    language: Language
    bot_name: str
    group_url: str | None


async def open_table(tx: Transaction, venue: Venue, game: str, opener: int | None) -> Table:
    seconds = venue.settings.seconds(LOBBY_TIMER, LOBBY.seconds())
    table = Table(
        id=secrets.token_hex(6),
        game=game,
        chat=venue.chat,
        thread=venue.thread,
        language=venue.language,
        chosen=dict(venue.settings.chosen),
        bot_name=venue.bot_name,
        group_url=venue.group_url,
        opened=tx.now,
        opener=opener,
        timing=Timing("lobby", tx.now, tx.now + tx.clock.span(seconds), seconds),
    )
    await claims.claim_room(tx, table)
    if not table.solo:
        posting.open_panel(tx, table, PUBLIC, "lobby", pin=True)
    save(tx, table)
    return table


async def join(tx: Transaction, table: Table, guest: Guest) -> bool:
    """Seat someone who is known to be in the group. False if they must open the bot first."""
    if table.seat_of(guest.user) is not None:
        raise Decline("join-already")
    if guest.user in table.banned:
        raise Decline("join-banned")
    cap = table.settings.cap(table.game)
    if len(table.humans) >= cap:
        raise Decline("join-full", cap=cap)

    person = await tx.load(Person, guest.user) or Person(guest.language)
    person.note_table(table.id, tx.now)
    person.reachable |= table.solo
    seated = person.reachable or not table.hosted.game.secret_roles
    table.invited.pop(guest.user, None)
    if seated:
        await claims.claim_seat(tx, table, guest.user)
        if len(table.players) >= cap:
            remove_computer(tx, table)
        name = names.distinct(guest.name, [p.name for p in table.players], guest.fuller_names)
        table.players.append(Player(name, guest.user, person.language, seated=int(tx.now)))
    else:
        table.invited = dict([*table.invited.items(), (guest.user, guest.name)][-MAX_INVITED:])
    tx.save(guest.user, person)
    _changed(tx, table)
    return seated


async def leave(tx: Transaction, table: Table, user: int) -> None:
    if table.seat_of(user) is None and user not in table.invited:
        raise Decline("leave-no-seat")
    table.invited.pop(user, None)
    table.players = [player for player in table.players if player.user != user]
    if not (table.humans or table.invited):
        await close(tx, table, "lobby-deserted")
        return
    if table.opener == user:
        table.opener = next(iter([*table.humans.values(), *table.invited]))
    _changed(tx, table)


def await_again(tx: Transaction, table: Table, user: int) -> None:
    """Someone who has blocked the bot could not be told their role, so they must come back."""
    if (seat := table.seat_of(user)) is not None:
        table.invited[user] = table.players.pop(seat).name
        _changed(tx, table)


def add_computers(tx: Transaction, table: Table, count: int, level: Level) -> None:
    """As many of them as there is room for."""
    cap = table.settings.cap(table.game)
    # A seat is kept for a person, if none has sat down yet.
    room = cap - len(table.players) - (not table.humans)
    if room <= 0:
        raise Decline("join-full", cap=cap)
    taken = {player.name for player in table.players}
    known = (names.computer(name) for name in table.t.plain("computer-names").split())
    free = [name for name in known if name not in taken]
    table.players += [
        Player(name, None, table.language, level) for name in free[: min(count, room)]
    ]
    _changed(tx, table)


def remove_computer(tx: Transaction, table: Table) -> None:
    computers = [player for player in table.players if player.level]
    if not computers:
        raise Decline("computer-none")
    table.players.remove(computers[-1])
    _changed(tx, table)


async def start(tx: Transaction, table: Table) -> None:
    if not table.humans:
        raise Decline("start-no-people")
    if missing := lobby_panel.missing(table):
        raise Decline("start-short", missing=missing)
    with suppress(Unreadable):
        if group := await tx.load(Group, table.chat):
            table.chosen = dict(group.settings)
            table.language = table.settings.language(table.language)
    posting.close_panel(tx, table, PUBLIC, lobby_panel.started(table))
    table.stage, table.invited, table.seed = Stage.PLAYING, {}, secrets.randbits(63)
    if table.hosted.game.secret_roles and not table.solo:
        await _end_solo_games(tx, table)
    await Match.begin(tx, table).save()


async def _end_solo_games(tx: Transaction, table: Table) -> None:
    """Two roles and two night prompts in one private chat would be taken for each other."""
    for user in table.humans.values():
        with suppress(Unreadable):
            solo = await claims.table_at(tx, user, None)
            if solo and solo.hosted.game.secret_roles:
                match = Match(tx, solo)
                posting.notify(tx, solo, PUBLIC, Message(solo.t("solo-gives-way")))
                match.apply(Stop())
                await match.save()


async def expire(tx: Transaction, table: Table) -> None:
    if table.humans and not lobby_panel.missing(table):
        await start(tx, table)
    else:
        await close(tx, table, "lobby-expired")


async def close(tx: Transaction, table: Table, why: str) -> None:
    text = table.t(why, game=table.t(f"{table.game}-title"))
    await ending.close(tx, table, Message(text, ((ending.again_button(table),),)))


def _changed(tx: Transaction, table: Table) -> None:
    posting.refresh(tx, table, PUBLIC)
    save(tx, table)
