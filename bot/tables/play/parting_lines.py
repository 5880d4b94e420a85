"""Printing a leaving player's line in the notice that told of their leaving, by editing it."""

from markupsafe import Markup
from msgspec.structs import replace

from bot.screens.story import MAX_PARTING_LINE
from bot.store.transaction import Transaction
from bot.tables.model import record
from bot.tables.model.position import Position
from bot.tables.model.table import Running, Table
from bot.tables.output import enqueue
from bot.tables.transact import save
from bot.telegram.messages import Message
from bot.wording import names
from bot.wording.texts import Texts
from engine.game import PUBLIC, Seat, visible


def writer(table: Table, user: int) -> Seat | None:
    """Returns the person's seat if they may leave a line now, and have not done so."""
    storyteller, seat = table.registered.storyteller, table.seat_of(user)
    if not (storyteller and isinstance(table, Running) and table.open_notice) or seat is None:
        return None
    if seat in table.open_notice.lines or table.players[seat].gone:
        return None
    return seat if seat in storyteller.parting_writers(Position(table).view(PUBLIC)) else None


async def submit(tx: Transaction, seen: Table, user: int, words: str, t: Texts) -> Markup | None:
    """Prints the words if they are the person's parting line, and returns what to tell them."""
    if writer(seen, user) is None:
        return None
    table = await tx.load(Table, seen.id)
    seat = writer(table, user) if isinstance(table, Running) else None
    if seat is None or not isinstance(table, Running) or not (notice := table.open_notice):
        return t(f"{seen.game}-parting-line-late")
    line = names.one_line(words)
    if not 0 < len(line) <= MAX_PARTING_LINE:
        return t(f"{table.game}-parting-line-unfit", length=len(line), limit=MAX_PARTING_LINE)
    notice.lines[seat] = names.excerpt(line, MAX_PARTING_LINE)
    save(tx, table)

    position = Position(table)
    entry = await tx.store.record(table.id, notice.step, notice.step + 1)
    view, events = position.view(PUBLIC), visible(record.history(position.game, entry), PUBLIC)
    # The words of someone who has since been removed are not printed again.
    lines = {s: text for s, text in notice.lines.items() if table.humans[s] not in table.banned}

    def amended(table: Running) -> Message:
        scene = replace(enqueue.scene_for(table, PUBLIC), parting_lines=lines)
        return position.screens.narrate(scene, view, events)[-1]

    enqueue.amend(tx, table, notice.stamp(table.id), amended)
    return t(f"{table.game}-parting-line-printed")
