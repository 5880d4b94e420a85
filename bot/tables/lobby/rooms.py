"""Opening a room, either with an invitation link or for the players of the last game."""

from contextlib import suppress

from bot.community.groups import Group
from bot.community.people import Person
from bot.delivery import items
from bot.screens import qr
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.lobby import computer_seats, deck_choice, lifecycle, lobby_panel, seating
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest
from bot.tables.model.table import Finished, Lobby, Table
from bot.tables.play.stories import characters_met
from bot.telegram.buttons import Open
from bot.telegram.messages import Message, Picture
from bot.wording.texts import texts


async def open_room(tx: Transaction, table: Lobby, opener: Guest) -> None:
    await lifecycle.open_table(tx, table)
    link = lobby_panel.link_to(table)
    text = table.t("room-code", link=link)
    code = Message(text, picture=Picture(qr.NAME, link, text))
    items.post(tx, table.chat, items.Notice(code, at=tx.now, thread=table.place))
    await seating.join(tx, table, opener)


async def reopen(tx: Transaction, table: Lobby, opener: Guest, last: Finished) -> None:
    """Opens a room for the players of `last`. Any of them may be its opener."""
    if last.successor:
        raise Decline("room-again-done")
    own = await tx.load(Group, table.chat) or Group()
    if last.chosen and not own.settings and last.chat != table.chat:
        # An opener who has no room settings of their own inherits the last room's.
        own.settings = dict(last.chosen)
        tx.save(table.chat, own)
    table.chosen = dict(own.settings)
    deck_choice.keep(table, last)
    await lifecycle.open_table(tx, table)
    last.successor = table.id
    tx.save(last.id, last)
    await seating.join(tx, table, opener)
    for player in last.players:
        if player.user and player.user != opener.user and not player.gone:
            guest = Guest(player.user, player.name, player.language, username=player.username)
            likely_present = not player.unasked and last.ended_recently(tx.clock)
            await _seat_or_invite(tx, table, last, guest, likely_present)
    computer_seats.add_same(tx, table, last, await characters_met(tx, table))


async def latest(store: Store, room: Table, user: int) -> Table:
    """Follows `successor` to the newest room, stopping at one that this person was not in."""
    while isinstance(room, Finished) and room.successor and room.shows_in(user):
        if not (successor := await lookup.any_table(store, room.successor)):
            break
        room = successor
    return room


async def _seat_or_invite(
    tx: Transaction, table: Lobby, last: Finished, guest: Guest, likely_present: bool
) -> None:
    """Seats a player of the last game, or sends one invitation instead.

    They are invited if they are busy, did nothing in the last game, or it ended a while ago. So a
    person who never answers is not written to again and again.
    """
    person = await tx.load(Person, guest.user)
    if not (person and person.reachable):
        return
    with suppress(Decline):
        if likely_present:
            await seating.join(tx, table, guest)
            table.players[-1].unasked = True
            return
    t = texts(person.language)
    text = t("room-again-invite", name=table.title, game=t(f"{table.game}-title"))
    join = Open(table.game, last.id).button(t.plain("button-join"), "success")
    items.post(tx, guest.user, items.Notice(Message(text, ((join,),)), at=tx.now))
