"""The playground's five users and their group. They do only what a Telegram user can."""

import re
from contextlib import suppress
from typing import Literal, TypeAlias

from bot.delivery.photos import LONG_WAIT
from bot.playground.standin import Chat, Person, Telegram
from bot.telegram import buttons

Language: TypeAlias = Literal["ru", "en"]
"""The languages of the playground's page and of its sample people."""
BOT_LANGUAGE: Language = "en"
NAMES: dict[Language, tuple[str, ...]] = {
    "en": ("Alex", "Maria", "Sam", "Kate", "Leo"),
    "ru": ("Саша", "Маша", "Дима", "Катя", "Лёва"),
}
TITLES: dict[Language, str] = {"en": "Game night", "ru": "Вечер игр"}
INVITATIONS: dict[Language, str] = {"en": "Come to my room: {}", "ru": "Заходите в комнату: {}"}
MAYOR_GAME_NAMES: dict[Language, str] = {
    "en": "Ann, Bob, Cleo, Dan, Eva, Fred, Gina, Granny",
    "ru": "Аня, Боря, Вера, Гоша, Даша, Егор, Зоя, Дедушка",
}
OPPONENTS = {"mafia": "7", "pirats": "2 easy"}
"""The games on the first screen, each with its arguments for `/addbot`."""
REPLY_WAIT = 3
PICTURE_WAIT = LONG_WAIT + REPLY_WAIT
"""Seconds to wait for a reply that has a picture, which a busy machine is slow to draw."""


class DemoUsers:
    def __init__(self, telegram: Telegram, language: Language) -> None:
        self.language = language
        self.people = [telegram.person(name, language_code=language) for name in NAMES[language]]
        self.owner = self.people[0]
        self.group = telegram.group(TITLES[language], self.owner, *self.people[1:], bot=None)
        self._telegram = telegram

    @property
    def chats(self) -> list[Chat]:
        return [self.group, *(person.chat for person in self.people)]

    async def invite_bot(self) -> None:
        await self._ask(self.owner, self.owner.chat, "/start")
        await self.group.add_bot()
        await self.group.promote_bot()
        await self._reply_in(self.group, after=0)
        if self.language != BOT_LANGUAGE:
            await self._ask(self.owner, self.group, f"/settings {self.language}")

    async def set_language(self, language: Language) -> None:
        """Switches the group and every started private chat to this language."""
        self.language = language
        await self.owner.say(self.group, f"/settings {language}")
        for person in self.people:
            person.language_code = language
            if person.chat.started:
                await person.dm(f"/settings {language}")

    async def stop(self, person: Person, chat: Chat) -> None:
        """Stops one table in the chat. If the bot asks which, picks the first."""
        await self._ask(person, chat, "/stop")
        reply = chat.find()
        first = next(iter(reply.buttons), None) if reply else None
        if reply and first and isinstance(buttons.read(first.data or ""), buttons.Choose):
            await person.tap(reply, first)

    async def play(self, person: Person, game: str, slow: bool = False) -> None:
        """Start a game against computer players."""
        await self._start_bot(person)
        await self._ask(person, self.group, f"/{game} slow" if slow else f"/{game}")
        await self._take_seat(person)
        await person.say(self.group, f"/addbot {OPPONENTS[game]}")
        await person.say(self.group, "/go")

    async def open_room(self, person: Person, game: str) -> None:
        """Opens a room and posts its link in the group, where the others can follow it."""
        await self._start_bot(person)
        asked_at = _last_id(person.chat)
        await self._ask(person, person.chat, f"/room {game}", PICTURE_WAIT)
        answers = (message for message in person.chat.bot_messages if message.id > asked_at)
        if link := re.search(r"https://t\.me/\S+", "\n".join(each.text for each in answers)):
            await person.say(self.group, INVITATIONS[self.language].format(link[0]))

    async def start_mayors_phone(self, person: Person) -> None:
        """Starts a game on the mayor's phone, stopping any that this person is already leading."""
        await self._start_bot(person)
        command = f"/mayor {MAYOR_GAME_NAMES[self.language]}"
        await self._ask(person, person.chat, command)
        if (reply := person.chat.find()) and not reply.buttons:
            await self.stop(person, person.chat)
            await self._ask(person, person.chat, command)

    async def _start_bot(self, person: Person) -> None:
        if not person.chat.started:
            await self._ask(person, person.chat, "/start")

    async def _take_seat(self, person: Person) -> None:
        """Follows the lobby's join link, which it has if the bot does not know the person
        (/forget)."""
        lobby = self.group.find()
        for button in lobby.buttons if lobby else ():
            payload = self._telegram.start_payload(button.url or "")
            if payload and isinstance(buttons.read(payload, "_"), buttons.Join):
                await person.start(payload)

    async def _ask(
        self, person: Person, chat: Chat, command: str, wait: float = REPLY_WAIT
    ) -> None:
        asked_at = _last_id(chat)
        await person.say(chat, command)
        await self._reply_in(chat, asked_at, wait)

    async def _reply_in(self, chat: Chat, after: int, wait: float = REPLY_WAIT) -> None:
        """Waits for the bot's reply, so that commands and replies alternate in the chat."""
        with suppress(TimeoutError):
            await self._telegram.until(lambda: (reply := chat.find()) and reply.id > after, wait)


def _last_id(chat: Chat) -> int:
    return max(chat.by_id, default=0)
