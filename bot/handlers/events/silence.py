"""Silence in the group: deleting what is written by someone who may not speak, and saying why."""

from bot.community.groups import locate
from bot.community.people import Person, SilenceExplained
from bot.community.settings import WhoIsSilenced
from bot.delivery import items
from bot.handlers.events import edits
from bot.handlers.services import Services
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running
from bot.tables.play import presence
from bot.telegram import updates
from bot.telegram.messages import Message
from bot.wording import names
from bot.wording.texts import texts
from engine.game import PUBLIC, Standing

REASONS_KEPT = 12
"""How many recent explanations are remembered for each chat, so that they are not repeated."""


async def enforce(services: Services, message: updates.Message) -> list[Live]:
    """Deletes the message if its writer may not speak now, and returns the topic's live tables.

    A message that is allowed counts as presence.
    """
    tables = await _tables_in_topic(services, message)
    await _silence(services, message, tables)
    for table in tables:
        if isinstance(table, Running) and not table.pace.has_curfew:
            await presence.note(services.store, table, message.author)
    return tables


async def _tables_in_topic(services: Services, message: updates.Message) -> list[Live]:
    """Returns the topic's live tables, or none unless this is new or changed text from a person."""
    if not (message.said and message.sender) or message.is_automatic_forward:
        return []
    new = edits.is_new(services, message)
    edits.remember(services, message)
    if not new or message.chat.id in services.chats_without_tables:
        return []
    _, reserved = await locate(services.store, message.chat.id)
    if not reserved.tables:
        services.chats_without_tables[message.chat.id] = True
    return await lookup.live_tables(services.store, reserved.at(message.thread))


async def _silence(services: Services, message: updates.Message, tables: list[Live]) -> None:
    table = next((table for table in tables if table.has_timed_secrets), None)
    if not isinstance(table, Running) or message.predates(table.timing_for(PUBLIC).began):
        return
    assert message.sender
    reason = _reason(table, message.sender.id)
    if reason is None:
        await presence.note(services.store, table, message.sender.id)
    if reason is None or (reason != "night" and await _is_exempt_admin(services, table, message)):
        return
    user = message.sender.id

    async def erase(tx: Transaction) -> None:
        complaint = table.t("silence-no-right")
        item = items.DeleteUserMessage(
            message.message_id, complaint, at=tx.now, thread=table.thread, address=message.chat.id
        )
        items.post(tx, table.chat, item)
        await _explain(tx, table, user, reason, names.title(message.chat.title))

    await services.store.change(erase)


def _reason(table: Running, user: int) -> str | None:
    """Returns why the person may not speak, or None if they may."""
    seat, rule = table.seat_of(user), table.settings.silence
    if rule is WhoIsSilenced.OFF or (seat is None and rule is not WhoIsSilenced.EVERYONE):
        return None
    position = Position(table)
    if position.voice(seat).aloud:
        return None
    if seat is None:
        return "onlooker"
    return "out" if position.standing(seat) is Standing.OUT else "night"


async def _is_exempt_admin(services: Services, table: Running, message: updates.Message) -> bool:
    """Returns whether the writer is an admin, in a group that lets admins speak during silence."""
    if not table.settings.admins_may_speak:
        return False
    if message.sender_chat:
        return message.sender_chat.id == message.chat.id
    return await services.is_admin(message.chat.id, message.author) is not False


async def _explain(tx: Transaction, table: Running, user: int, reason: str, title: str) -> None:
    """Says why a message was deleted: in private once a day, or else in the group once a game."""
    person = await tx.store.read(Person, user)
    if person and person.reachable:
        chat, thread, t, occasion = user, None, texts(person.language), str(table.chat)
    else:
        chat, thread, t, occasion = table.chat, table.thread, table.t, table.id
    explained, told = (
        await tx.load(SilenceExplained, chat) or SilenceExplained(),
        f"{occasion}:{reason}",
    )
    if told not in explained.told:
        tx.save(chat, SilenceExplained([*explained.told, told][-REASONS_KEPT:]))
        why = Message(t(f"silence-{reason}", group=title))
        items.post(tx, chat, items.Reply(why, at=tx.now, thread=thread))
