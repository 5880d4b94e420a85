"""What people write that is no command: hushed in the group, relayed in private."""

from markupsafe import Markup

from igroteka.bot.delivery import items
from igroteka.bot.groups import locate
from igroteka.bot.handlers import updates
from igroteka.bot.handlers.host import Host
from igroteka.bot.handlers.request import Request
from igroteka.bot.messages import Message
from igroteka.bot.names import TROPHY
from igroteka.bot.people import SeatClaim
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import claims
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.match import Position
from igroteka.bot.tables.table import Stage, Table
from igroteka.bot.texts import texts
from igroteka.engine.game import Viewer

MAX_RELAYED = 1000


async def hush(host: Host, message: updates.Message) -> None:
    """Delete what someone writes in the game's topic while they may not speak."""
    if message.chat.id in host.quiet or message.sender is None:
        return
    _, room = await locate(host.store, message.chat.id)
    if not room.tables:
        host.quiet[message.chat.id] = True
    table = await claims.peek(host.store, room.tables.get(message.thread or 0))
    if not table or table.stage is not Stage.PLAYING:
        return
    viewer, rule = table.seat_of(message.sender.id), table.settings["hush"]
    if rule == "off" or (viewer is None and rule != "everyone"):
        return
    if _late(table, None, message) or Position(table).voice(viewer).aloud:
        return

    async def erase(tx: Transaction) -> None:
        complaint = table.t("hush-no-right")
        item = items.Erase(message.message_id, complaint, at=tx.now, thread=table.thread)
        items.post(tx, table.chat, item)

    await host.store.change(erase)


async def relay(request: Request, message: updates.Message) -> None:
    """Pass a private message to those its writer may talk to, and say where it went."""
    store, user = request.host.store, request.user.id
    seen = await claims.table_of(store, user)
    if not seen or seen.stage is not Stage.PLAYING:
        raise Decline("relay-solo" if await request.peek() else "relay-no-game")

    async def decide(tx: Transaction) -> None:
        table = claims.live(await tx.load(Table, seen.id))
        if not table or (seat := table.seat_of(user)) is None:
            raise Decline("relay-no-game")
        if _late(table, seat, message):
            raise Decline("relay-late")
        voice = Position(table).voice(seat)
        if voice.channel is None:
            raise Decline("relay-aloud" if voice.aloud else "relay-silent")
        if not message.text or len(message.text) > MAX_RELAYED:
            raise Decline("relay-text-only", limit=MAX_RELAYED)
        listeners = await _free(tx, table, voice.listeners)
        if not listeners:
            raise Decline("relay-alone")
        if not request.host.relays.spend(user):
            raise Decline("relay-slow")

        key, words = f"{table.game}-relay-{voice.channel}", message.text.replace(TROPHY, "🏅")
        for listener in listeners:
            t = texts(table.players[listener].language)
            line: Markup = t(key, name=table.players[seat].name, text=words)
            item = items.Relay(Message(line), table.id, table.timing.phase, at=tx.now)
            items.post(tx, table.humans[listener], item)
        request.post_reply(tx, request.t(f"{key}-sent"), secret=True)

    await request.change(decide)


async def _free(tx: Transaction, table: Table, seats: tuple[int, ...]) -> list[int]:
    """Someone who has since sat down at another table is not talked to from this one."""
    present = [seat for seat in seats if seat in table.humans]
    claimed = await tx.store.read_many((SeatClaim, table.humans[seat]) for seat in present)
    return [s for s, claim in zip(present, claimed, strict=True) if claim == SeatClaim(table.id)]


def _late(table: Table, viewer: Viewer, message: updates.Message) -> bool:
    """It was written before this phase began. Telegram's dates are whole seconds."""
    return (message.edit_date or message.date) < int(table.timing_for(viewer).began)
