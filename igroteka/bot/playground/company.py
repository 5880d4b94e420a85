"""The playground's people and their group. They do only what a Telegram user can."""

from contextlib import suppress

from igroteka.bot.playground.standin import Chat, Person, Telegram
from igroteka.bot.texts import Language

BOT_LANGUAGE: Language = "en"
NAMES: dict[Language, tuple[str, ...]] = {
    "en": ("Alex", "Maria", "Sam", "Kate", "Leo"),
    "ru": ("Саша", "Маша", "Дима", "Катя", "Лёва"),
}
TITLES: dict[Language, str] = {"en": "Game night", "ru": "Вечер игр"}
OPPONENTS = {"mafia": "7", "pirats": "2 easy"}
"""The games on the first screen, and what `/addbot` is told for each."""
RESULT_MARK = "\N{TROPHY}"
REPLY_WAIT = 3


class Company:
    def __init__(self, telegram: Telegram, language: Language) -> None:
        self.language = language
        self.people = [telegram.person(name, language_code=language) for name in NAMES[language]]
        self.owner = self.people[0]
        # All are admins, so that whoever is being played may start, stop and change settings.
        self.group = telegram.group(TITLES[language], self.owner, admins=self.people, bot=None)
        self._telegram = telegram
        self._settled_at = 0
        """The id of a group message after which no game had begun."""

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
        self._settled_at = _last_id(self.group)

    async def speak(self, language: Language) -> None:
        self.language = language
        await self.owner.say(self.group, f"/settings {language}")
        for person in self.people:
            person.language_code = language
            if person.chat.started:
                await person.dm(f"/settings {language}")

    async def play(self, person: Person, game: str) -> None:
        """Start a game against computer players, in place of any that is going on."""
        if not person.chat.started:
            await self._ask(person, person.chat, "/start")
        if self._may_be_playing():
            await self._ask(person, self.group, "/stop")
        await self._ask(person, self.group, f"/{game}")
        await person.say(self.group, f"/addbot {OPPONENTS[game]}")
        await person.say(self.group, "/go")

    def _may_be_playing(self) -> bool:
        """Judged as a reader would: has the bot offered buttons since the last result?"""
        result = self.group.find(RESULT_MARK)
        since = max(self._settled_at, result.id if result else 0)
        return any(message.keyboard for message in self.group.messages if message.id > since)

    async def _ask(self, person: Person, chat: Chat, command: str) -> None:
        asked_at = _last_id(chat)
        await person.say(chat, command)
        await self._reply_in(chat, after=asked_at)

    async def _reply_in(self, chat: Chat, after: int) -> None:
        """Let the bot answer first, so that the chat reads as a conversation."""
        with suppress(TimeoutError):
            await self._telegram.until(
                lambda: (reply := chat.find()) and reply.id > after, REPLY_WAIT
            )


def _last_id(chat: Chat) -> int:
    return max(chat.by_id, default=0)
