"""What the page may ask for, and the open pages that are kept up to date."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from igroteka.bot.playground import feed
from igroteka.bot.playground.company import OPPONENTS, Company
from igroteka.bot.playground.fast_clock import FastClock
from igroteka.bot.playground.standin import Chat, Message, Person, Telegram
from igroteka.bot.playground.standin.calls import Json
from igroteka.bot.playground.standin.content import MAX_DATA_BYTES, MAX_TEXT
from igroteka.bot.texts import Language

MAX_SPEED = 100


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


class Say(Request):
    person: int
    chat: int
    text: Annotated[str, Meta(pattern=r"\S", max_length=MAX_TEXT)]


class Tap(Request):
    person: int
    chat: int
    message: int
    data: Annotated[str, Meta(max_length=MAX_DATA_BYTES)]


AnyRequest: TypeAlias = Enter | Speak | Speed | Play | Say | Tap


class Unknown(Exception):
    """A request names something that is not there, or is not that person's to see."""


class Playground:
    def __init__(self, telegram: Telegram, clock: FastClock) -> None:
        self._telegram = telegram
        self._clock = clock
        self._company: Company | None = None
        self._pages: set[asyncio.Queue[Json]] = set()
        # Two runs of commands must not interleave in the group.
        self._scripting = asyncio.Lock()
        telegram.listeners.append(lambda change: self._tell(feed.change(change)))

    @contextmanager
    def watch(self) -> Iterator[asyncio.Queue[Json]]:
        news = asyncio.Queue[Json]()
        news.put_nowait(self._snapshot())
        self._pages.add(news)
        try:
            yield news
        finally:
            self._pages.remove(news)

    async def perform(self, request: AnyRequest) -> Json:
        """A tap gives the bot's answer; all else shows in the chats."""
        match request:
            case Enter(language):
                async with self._scripting:
                    await self._enter(language)
            case Speak(language):
                async with self._scripting:
                    await self._entered().speak(language)
                self._tell(self._snapshot())
            case Speed(speed):
                self._clock.set_speed(speed)
                self._tell(feed.clock_reading(self._clock))
            case Play(person, game):
                if game not in OPPONENTS:
                    raise Unknown("no such game")
                async with self._scripting:
                    await self._entered().play(self._person(person), game)
            case Say(person, chat, text):
                await self._person(person).say(self._chat_of(person, chat), text)
            case Tap(person, chat, message, data):
                tapped = self.message(self._chat_of(person, chat).id, message)
                answer = await self._person(person).tap(tapped, data=data)
                return {"text": answer.text, "alert": answer.alert, "url": answer.url}
        return {}

    def message(self, chat_id: int, message_id: int) -> Message:
        chat = self._telegram.chats.get(chat_id)
        if chat is None or message_id not in chat.by_id:
            raise Unknown("no such message")
        return chat.by_id[message_id]

    async def _enter(self, language: Language) -> None:
        """The people are made only now, to be named in the visitor's language."""
        if self._company is None:
            self._company = Company(self._telegram, language)
            self._tell(self._snapshot())
            await self._company.invite_bot()

    def _entered(self) -> Company:
        if self._company is None:
            raise Unknown("nobody has entered yet")
        return self._company

    def _person(self, person_id: int) -> Person:
        for person in self._entered().people:
            if person.id == person_id:
                return person
        raise Unknown("no such person")

    def _chat_of(self, person_id: int, chat_id: int) -> Chat:
        for chat in (self._entered().group, self._person(person_id).chat):
            if chat.id == chat_id:
                return chat
        raise Unknown("no such chat")

    def _snapshot(self) -> Json:
        return feed.snapshot(self._telegram, self._clock, self._company)

    def _tell(self, news: Json) -> None:
        for page in self._pages:
            page.put_nowait(news)
