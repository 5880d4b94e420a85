"""Carries the narrator's story from one game to the next in the same chat."""

from zlib import crc32

from msgspec.structs import replace

from bot.screens.story import Story
from bot.store.codec import Document
from bot.store.keys import Kind
from bot.store.transaction import Transaction
from bot.tables.model.player import characters
from bot.tables.model.table import Lobby, Running
from engine.game import PUBLIC


class Stories(Document):
    """Stored under a chat's id: the story that its next game begins with, by the game's name."""

    kind = Kind.STORY
    games: dict[str, Story] = {}


async def recall(tx: Transaction, table: Lobby) -> Story:
    """Returns the story for a game that is about to begin. A room takes its opener's."""
    if not table.registered.storyteller:
        return Story()
    kept = await tx.store.read(Stories, table.chat) or Stories()
    story = kept.games.get(table.game) or Story(crc32(table.id.encode()))
    return replace(story, speech=replace(story.speech, characters=characters(table.players)))


async def characters_met(tx: Transaction, table: Lobby) -> tuple[str, ...]:
    """Returns the characters of the chat's latest games, who are drawn last for the next."""
    return (await recall(tx, table)).speech.met


async def keep(tx: Transaction, table: Running) -> None:
    """Stores a finished game's story in each chat that heard it, as any may open the next room."""
    if not table.story.used:
        return
    chats, sequel = [chat for chat, _ in table.addresses(PUBLIC)], table.story.sequel()
    before = await tx.store.read_many((Stories, chat) for chat in chats)
    for chat, kept in zip(chats, before, strict=True):
        tx.save(chat, Stories((kept or Stories()).games | {table.game: sequel}))
