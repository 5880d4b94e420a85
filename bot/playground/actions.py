"""The requests that the playground's page can make, and the updates sent to open pages."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from bot.playground import feed
from bot.playground.demo_users import OPPONENTS, DemoUsers, Language
from bot.playground.fast_clock import FastClock
from bot.playground.standin import Button, Chat, Message, Person, Telegram, mini_apps
from bot.playground.standin.calls import Json
from bot.playground.standin.content import MAX_DATA_BYTES, MAX_TEXT

MAX_SPEED = 100
BETWEEN_GAMES = 60
"""Seconds between games, so that neither the bot's nor Telegram's rate limits delay the new one."""

OpenTables: TypeAlias = Callable[[int], Awaitable[int]]
"""Returns the number of lobbies and games in a chat, which its messages do not always show."""
CatchUp: TypeAlias = Callable[[], Awaitable[None]]
"""Waits for the messages that a clock skip made overdue. Until they go, the bot declines lobbies.
"""


class Request(Struct, tag=str.lower, tag_field="do"):
    pass


class Enter(Request):
    language: Language


class Speak(Request):
    language: Language


class Speed(Request):
    speed: Annotated[float, Meta(ge=1, le=MAX_SPEED)]


class Play(Request):
    person: int
    game: str
    way: Literal["live", "slow", "room", "mayor"] = "live"


class Say(Request):
    person: int
    chat: int
    text: Annotated[str, Meta(pattern=r"\S", max_length=MAX_TEXT)]
    reply_to: int | None = None


class Tap(Request):
    person: int
    chat: int
    message: int
    data: Annotated[str, Meta(max_length=MAX_DATA_BYTES)]


class Launch(Request):
    """Press the button of a message that opens a Mini App."""

    person: int
    chat: int
    message: int


AnyRequest: TypeAlias = Enter | Speak | Speed | Play | Say | Tap | Launch


class Unknown(Exception):
    """A request names something that does not exist, or that this person may not see."""


class Playground:
    def __init__(
        self,
        telegram: Telegram,
        clock: FastClock,
        open_tables: OpenTables,
        catch_up: CatchUp | None = None,
    ) -> None:
        self._telegram = telegram
        self._clock = clock
        self._open_tables = open_tables
        self._catch_up = catch_up
        self._played_at = 0.0
        self._users: DemoUsers | None = None
        self._pages: set[asyncio.Queue[Json]] = set()
        # Keeps two scripted sequences of commands from interleaving in the group.
        self._scripting = asyncio.Lock()
        telegram.listeners.append(lambda change: self._broadcast(feed.change(change)))

    @contextmanager
    def watch(self) -> Iterator[asyncio.Queue[Json]]:
        """Yields a queue for one open page, which gets a snapshot and then every change."""
        queue = asyncio.Queue[Json]()
        queue.put_nowait(self._snapshot())
        self._pages.add(queue)
        try:
            yield queue
        finally:
            self._pages.remove(queue)

    async def perform(self, request: AnyRequest) -> Json:
        """Carries out a request. Returns a tap's answer, a launch's URL, or else {}."""
        match request:
            case Enter(language):
                async with self._scripting:
                    await self._enter(language)
            case Speak(language):
                async with self._scripting:
                    await self._require_users().set_language(language)
                self._broadcast(self._snapshot())
            case Speed(speed):
                self._clock.set_speed(speed)
                self._broadcast(feed.clock_reading(self._clock))
            case Play(person, game, way):
                if game not in OPPONENTS:
                    raise Unknown("no such game")
                async with self._scripting:
                    await self._play(self._person(person), game, way)
            case Say(person, chat, text, reply_to):
                where = self._chat_of(person, chat)
                answered = None if reply_to is None else self.message(where.id, reply_to)
                await self._person(person).say(where, text, reply_to=answered)
            case Tap(person, chat, message, data):
                tapped = self.message(self._chat_of(person, chat).id, message)
                answer = await self._person(person).tap(tapped, data=data)
                return {"text": answer.text, "alert": answer.alert, "url": answer.url}
            case Launch(person, chat, message):
                buttons = self.message(self._chat_of(person, chat).id, message).buttons
                return {"url": self._address(self._person(person), buttons)}
        return {}

    def message(self, chat_id: int, message_id: int) -> Message:
        chat = self._telegram.chats.get(chat_id)
        if chat is None or message_id not in chat.by_id:
            raise Unknown("no such message")
        return chat.by_id[message_id]

    async def _enter(self, language: Language) -> None:
        """Creates the people and their group on the first visit, with names in the visitor's
        language."""
        if self._users is None:
            self._users = DemoUsers(self._telegram, language)
            self._broadcast(self._snapshot())
            await self._users.invite_bot()

    async def _play(self, person: Person, game: str, way: str) -> None:
        """Stops every open table, as the admin in the group, and starts the chosen game."""
        users = self._require_users()
        private = ((each, each.chat) for each in users.people)
        for who, chat in ((users.owner, users.group), *private):
            for _ in range(await self._open_tables(chat.id)):
                await users.stop(who, chat)
        self._clock.skip_to(self._played_at + BETWEEN_GAMES)
        self._broadcast(feed.clock_reading(self._clock))
        if self._catch_up:
            await self._catch_up()
        if way == "room":
            await users.open_room(person, game)
        elif way == "mayor":
            await users.start_mayors_phone(person)
        else:
            await users.play(person, game, slow=way == "slow")
        self._played_at = self._clock.now()

    def _address(self, person: Person, buttons: list[Button]) -> str:
        for button in buttons:
            if url := mini_apps.address(self._telegram, person, button):
                return url
        raise Unknown("no such button")

    def _require_users(self) -> DemoUsers:
        if self._users is None:
            raise Unknown("nobody has entered yet")
        return self._users

    def _person(self, person_id: int) -> Person:
        for person in self._require_users().people:
            if person.id == person_id:
                return person
        raise Unknown("no such person")

    def _chat_of(self, person_id: int, chat_id: int) -> Chat:
        for chat in (self._require_users().group, self._person(person_id).chat):
            if chat.id == chat_id:
                return chat
        raise Unknown("no such chat")

    def _snapshot(self) -> Json:
        return feed.snapshot(self._telegram, self._clock, self._users)

    def _broadcast(self, update: Json) -> None:
        for page in self._pages:
            page.put_nowait(update)
