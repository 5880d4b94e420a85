"""The stand-in's entry point: starts the server, creates people and groups, and queues faults."""

from collections.abc import Iterable
from itertools import count
from typing import Literal, Self

from bot.playground.standin.calls import Call, Fault
from bot.playground.standin.flood import Limits
from bot.playground.standin.groups import SUPERGROUP_IDS, Group
from bot.playground.standin.members import MEMBER, Member
from bot.playground.standin.model import Chat, User
from bot.playground.standin.people import Person
from bot.playground.standin.server import FaultHook, Server
from bot.playground.standin.state import TelegramState
from bot.runtime.clock import Clock

TOKEN = "7000000001:stand-in-token-that-opens-nothing-real"


class Telegram(TelegramState):
    def __init__(
        self,
        clock: Clock,
        *,
        limits: Limits | None = None,
        token: str = TOKEN,
        username: str = "igroteka_bot",
        port: int = 0,
        log_size: int | None = None,
    ) -> None:
        bot = User(int(token.partition(":")[0]), "Igroteka", username=username, is_bot=True)
        super().__init__(clock, bot, limits or Limits())
        self.token = token
        self.url = ""
        """The origin to give the bot, once the server has started."""
        self.fault: FaultHook | None = None
        """Called before each HTTP call is performed. It returns a fault to inject, or None."""
        self._port = port
        self._queued_faults: list[tuple[str, int | None, Fault]] = []
        self._server = Server(self, token, log_size, self._fault_for)
        self.calls = self._server.calls
        """The last `log_size` calls."""
        self.refused = self._server.refused
        """The calls that Telegram would have refused. Injected faults are not included."""
        self.updates.on_reply = self._server.perform_webhook_reply
        # Real ids exceed 32 bits, so these do too.
        self._ids = count(5_000_000_001)

    async def __aenter__(self) -> Self:
        self.url = await self._server.start(self._port)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.updates.close()
        await self._server.stop()

    def person(
        self,
        first_name: str,
        last_name: str | None = None,
        *,
        username: str | None = None,
        language_code: str | None = "en",
        started: bool = False,
    ) -> Person:
        """Creates a user. `started` means that they have already started the bot in private."""
        person = Person(self, next(self._ids), first_name, last_name, username, language_code)
        person.chat.started = started
        return person

    def group(
        self,
        title: str,
        owner: Person,
        *members: Person,
        admins: Iterable[Person] = (),
        kind: Literal["group", "supergroup", "forum"] = "supergroup",
        bot: Literal["member", "admin"] | None = "member",
    ) -> Group:
        """Creates a group with these members, without sending the bot any update."""
        chat_id = (0 if kind == "group" else SUPERGROUP_IDS) - next(self._ids)
        group = Group(self, chat_id, title, owner, forum=kind == "forum")
        group.members |= {member: MEMBER for member in members if member is not owner}
        group.members |= {admin: Member("administrator") for admin in admins if admin is not owner}
        if bot:
            admin = Member("administrator", can_delete=True, can_pin=True)
            group.members[self.bot] = admin if bot == "admin" else MEMBER
        return group

    def forget(self, chat: Chat) -> None:
        """Frees the memory of a chat, and of a private chat's user. For long runs."""
        self.chats.pop(chat.id)
        self.users.pop(chat.id, None)
        self.flood.forget(chat.id)

    def fail_next(
        self, method: str, fault: Fault, *, chat: Chat | None = None, times: int = 1
    ) -> None:
        """Makes the next `times` calls of this method fail, in `chat` only if one is given."""
        self._queued_faults += [(method.lower(), chat.id if chat else None, fault)] * times

    def _fault_for(self, call: Call) -> Fault | None:
        for queued in self._queued_faults:
            method, chat_id, fault = queued
            if method == call.method.lower() and chat_id in (None, call.chat_id):
                self._queued_faults.remove(queued)
                return fault
        return self.fault(call) if self.fault else None
