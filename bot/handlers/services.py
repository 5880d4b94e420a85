"""What every handler may use, and what this process remembers for a short while."""

from cachetools import LRUCache, TTLCache
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.community.policy import Policy, policy_of
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.store.store import Store
from bot.telegram.api import PROBE_TIMEOUT, Api

REMEMBERED = 20_000
ADMINS_TRUSTED = 10
POLICY_TRUSTED = 5
QUIET_FOR = 3


class Allowance:
    """A token bucket for each person: a burst, then one action every so many seconds."""

    def __init__(self, clock: Clock, burst: int, every: float) -> None:
        self._clock = clock
        self._burst = burst
        self._every = every
        self._full_at = LRUCache[int, float](REMEMBERED)

    def spend(self, user: int) -> bool:
        now, every = self._clock.now(), self._clock.span(self._every)
        full_at = max(self._full_at.get(user, now), now) + every
        if full_at - now > self._burst * every:
            return False
        self._full_at[user] = full_at
        return True


class Services:
    def __init__(self, config: Config, store: Store, api: Api) -> None:
        clock = store.clock
        self.config = config
        self.store = store
        self.api = api
        self.bot_name: str = api.bot.username
        self.started = clock.now()
        self._policy: tuple[Policy, float] | None = None
        self.heard_at = clock.now()
        """When an update last reached this process."""
        self.failed_polls = 0
        """In a row."""
        self.failures = LRUCache[int, int](REMEMBERED)
        """How often each update has failed while Redis worked."""
        self.taps = Allowance(clock, burst=30, every=0.25)
        self.group_commands = Allowance(clock, burst=10, every=6)
        self.openings = Allowance(clock, burst=5, every=30)
        self.private_messages = Allowance(clock, burst=20, every=1)
        self.replays = Allowance(clock, burst=3, every=30)
        self.erasures = Allowance(clock, burst=5, every=30)
        """Each `/forget` searches all of Redis."""
        self.relays = Allowance(clock, burst=8, every=2)
        self.renames = Allowance(clock, burst=3, every=5 * 60)
        self.profiles = LRUCache[tuple[int, int], int](REMEMBERED)
        """By chat and person: a hash of the name and username that we have stored for them."""
        self.quiet = TTLCache[int, bool](REMEMBERED, clock.span(QUIET_FOR), clock.now)
        """Chats lately found to have no table, whose talk then costs no look at Redis."""
        self.text_hashes = LRUCache[tuple[int, int], int](REMEMBERED)
        """A hash of each recent group message, by which a real edit is told from a reaction."""
        self.chatter = LRUCache[tuple[int, int | None], int](REMEMBERED)
        """By chat and topic: messages heard, of which the sender has not been told."""
        self.floor = LRUCache[tuple[str, str], int | None](REMEMBERED)
        """By table and phase: who wrote the group's last message, if the computers took it in."""
        self.admins = TTLCache[int, set[int]](REMEMBERED, clock.span(ADMINS_TRUSTED), clock.now)

    async def policy(self) -> Policy:
        """Another process's change to it may take a few seconds to show."""
        now = self.store.clock.now()
        if self._policy is None or now > self._policy[1]:
            self._policy = await policy_of(self.store), now + POLICY_TRUSTED
        return self._policy[0]

    def forget_policy(self) -> None:
        self._policy = None

    async def is_admin(self, address: int, user: int) -> bool | None:
        """None if Telegram will not say."""
        admins = self.admins.get(address)
        if admins is None:
            try:
                members = await self.api.bot.get_chat_administrators(
                    address, read_timeout=PROBE_TIMEOUT
                )
            except ChatMigrated as moved:  # a button on a message from before an upgrade
                return await self.is_admin(moved.new_chat_id, user)
            except (BadRequest, Forbidden):
                return False
            except TelegramError:
                return None
            admins = self.admins[address] = {member.user.id for member in members}
        return user in admins
