"""What every handler in a process shares: the store, the Bot API, rate limits and caches."""

from cachetools import LRUCache, TTLCache
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.community.policy import Policy, policy_of
from bot.delivery.pacing import REPLIES, WINDOW
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.runtime.recent import Recent
from bot.runtime.time_limit import TimeLimit
from bot.selfplay.estimator import Estimator
from bot.store.store import Store
from bot.telegram.api import PROBE_TIMEOUT, Api

UPDATE_SECONDS = 8.0
CACHE_SIZE = 20_000
ADMINS_CACHE_SECONDS = 10
POLICY_CACHE_SECONDS = 5
NO_TABLES_CACHE_SECONDS = 3


class RateLimit:
    """A token bucket for each person: a burst, then one action every so many seconds."""

    def __init__(self, clock: Clock, burst: int, every: float) -> None:
        self._clock = clock
        self._burst = burst
        self._every = every
        self._full_at = Recent[int, float](CACHE_SIZE)

    def spend(self, user: int) -> bool:
        """Takes one token from this person's bucket. Returns False if it is empty."""
        now, every = self._clock.now(), self._clock.span(self._every)
        full_at = max(self._full_at.get(user, now), now) + every
        if full_at - now > self._burst * every:
            return False
        self._full_at.put(user, full_at)
        return True


class Services:
    def __init__(self, config: Config, store: Store, api: Api, estimator: Estimator) -> None:
        clock = store.clock
        self.config = config
        self.store = store
        self.api = api
        self.estimator = estimator
        self.bot_name: str = api.bot.username
        self.started = clock.now()
        self._policy: tuple[Policy, float] | None = None
        self.heard_at = clock.now()
        """When an update last reached this process."""
        self.time_limit = TimeLimit(UPDATE_SECONDS)
        """For handling one update."""
        self.failed_polls = 0
        """How many long polls in a row have failed."""
        self.failures = LRUCache[int, int](CACHE_SIZE)
        """How often each update has failed while Redis worked."""
        self.taps = RateLimit(clock, burst=30, every=0.25)
        self.group_commands = RateLimit(clock, burst=10, every=6)
        self.group_answers = RateLimit(clock, burst=REPLIES, every=WINDOW / REPLIES)
        """By group: answers to typed lines. More than this would wait in a busy group's outbox."""
        self.openings = RateLimit(clock, burst=5, every=30)
        self.private_messages = RateLimit(clock, burst=20, every=1)
        self.replays = RateLimit(clock, burst=3, every=30)
        """Limits the replay of a record that a stale tap can cause."""
        self.erasures = RateLimit(clock, burst=5, every=30)
        """Limits `/forget`, which searches all of Redis."""
        self.estimates = RateLimit(clock, burst=10, every=20)
        """Limits the self-play that a chat, not a person, can ask for."""
        self.chronicles = RateLimit(clock, burst=2, every=120)
        """Limits the chronicles that open in a group, whoever asks. The rest open in private."""
        self.chronicle_pages = RateLimit(clock, burst=15, every=1)
        """Limits the pages that a person turns, as each reads a whole record."""
        self.relays = RateLimit(clock, burst=8, every=2)
        self.renames = RateLimit(clock, burst=3, every=5 * 60)
        self.profiles = LRUCache[tuple[int, int], int](CACHE_SIZE)
        """By chat and person: a hash of the name and username that we have stored for them."""
        self.chats_without_tables = TTLCache[int, bool](
            CACHE_SIZE, clock.span(NO_TABLES_CACHE_SECONDS), clock.now
        )
        """Chats recently found to have no table. Their messages need no read from Redis."""
        self.text_hashes = LRUCache[tuple[int, int], int](CACHE_SIZE)
        """A hash of each recent message's text, to tell a real edit from a reaction."""
        self.message_counts = LRUCache[tuple[int, int | None], int](CACHE_SIZE)
        """By chat and topic: how many messages have not yet been reported to the outbox."""
        self.last_speaker = LRUCache[tuple[str, str], int | None](CACHE_SIZE)
        """By table and phase: who wrote the group's last message, if it was understood as a move.
        """
        self.admins = TTLCache[int, set[int]](
            CACHE_SIZE, clock.span(ADMINS_CACHE_SECONDS), clock.now
        )
        self.admin_bots = TTLCache[int, list[str]](
            CACHE_SIZE, clock.span(ADMINS_CACHE_SECONDS), clock.now
        )
        """By chat: the usernames of the other bots among its admins."""

    async def policy(self) -> Policy:
        """Returns the owners' policy.

        It is cached, so another process's change takes a few seconds.
        """
        now = self.store.clock.now()
        if self._policy is None or now > self._policy[1]:
            self._policy = await policy_of(self.store), now + POLICY_CACHE_SECONDS
        return self._policy[0]

    def clear_policy_cache(self) -> None:
        self._policy = None

    async def is_admin(self, address: int, user: int) -> bool | None:
        """Returns whether the user is an admin of the chat, or None if Telegram does not answer."""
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
