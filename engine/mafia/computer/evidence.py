"""Weighs the public record, and after each move weighs only what the move has added."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import islice

from engine.agents import Level
from engine.game import Seat
from engine.mafia.computer import census, clues
from engine.mafia.computer.census import Census
from engine.mafia.computer.probability import Clue, Weights
from engine.mafia.computer.public_record import EXCLUDED_BY, PublicRecord, Reader
from engine.mafia.events import Event
from engine.mafia.roles import CITIZEN, Role
from engine.mafia.view import View


class Estimate:
    """The chances from one revision of the record, for someone with this private knowledge."""

    def __init__(
        self,
        record: PublicRecord,
        census: Census,
        level: Level,
        own_roles: Mapping[Seat, Role],
        own_clues: Sequence[Clue],
    ) -> None:
        roles = {**own_roles, **record.shown}
        known = {seat: role.side.hostile for seat, role in roles.items()}
        known |= dict.fromkeys(record.arrested, True)
        self._record, self._census, self._votes_too = record, census, level is Level.HARD
        self._known = known
        self._weights = Weights(census.players, len(census.enemies), known)
        if self._votes_too and record.defiant:
            self._weights.add(clues.from_defiance(record))
        # These are multiplied in after the stances every time. Another order would round
        # differently, and so decide ties differently from a player who starts afresh.
        self._last_clues = [*clues.from_claims(record, roles, census), *own_clues]
        self._stances_weighed = 0
        self._chances: Sequence[float] = ()
        self._without: dict[Seat, Sequence[float]] = {}
        self._total: float | None = None

    def chances(self) -> Sequence[float]:
        """Returns each seat's chance of being a criminal."""
        record = self._record
        if self._stances_weighed < len(record.stances) or not self._chances:
            new = islice(record.stances, self._stances_weighed, None)
            known, partners = self._known, self._census.partners
            self._weights.add(clues.from_stances(record, new, known, partners, self._votes_too))
            self._stances_weighed = len(record.stances)
            self._chances = self._weights.chances(self._last_clues)
            self._without, self._total = {}, None
        return self._chances

    def total(self, in_game: Sequence[Seat]) -> float:
        """Returns the expected number of criminals in the game."""
        chances = self.chances()
        if self._total is None:
            self._total = sum([chances[seat] for seat in in_game])
        return self._total

    def chances_without(self, seat: Seat, others: Sequence[Seat]) -> Sequence[float]:
        """Returns the chances with this seat's spread over the `others` who are in the game."""
        chances = self.chances()
        if seat not in self._without:
            rest = sum([chances[other] for other in others])
            scale = 1.0 + chances[seat] / rest if rest else 1.0
            spread = [scaled if (scaled := chance * scale) < 1.0 else 1.0 for chance in chances]
            spread[seat] = 0.0
            self._without[seat] = spread
        return self._without[seat]


class Evidence:
    """The public record and the estimates made from it. A game's computer players share one."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view, self._events, self._reader = view, events, Reader(view, events)
        self._seen = len(events)
        self._revise(self._reader.read())

    def update(self) -> None:
        """Takes in the events that have been added to the list."""
        if self._seen < len(self._events):
            self._seen, record = len(self._events), self._reader.read()
            if record is not self.record or record.revision != self._revision:
                self._revise(record)

    def public(self, level: Level) -> Estimate:
        """Returns the estimate of someone who knows no secret."""
        if level not in self._public:
            self._public[level] = Estimate(self.record, self.census, level, {}, ())
        return self._public[level]

    def private(self, secrets: Hashable, make: Callable[[], Estimate]) -> Estimate:
        """Returns `make()`, which may depend only on the record and on `secrets`.

        The result is kept under those secrets, so only a player who knows them can get it again.
        """
        if secrets not in self._private:
            self._private[secrets] = make()
        return self._private[secrets]

    def _revise(self, record: PublicRecord) -> None:
        view, shown = self._view, record.shown.values()
        self.record, self._revision = record, record.revision
        self.census = census.take(len(view.residents), view.deck, view.pool, shown, record.turned)
        self.reported_on = {of for _, of in (*record.testimonies, *record.reports)}
        """Those whom someone claims to have checked, compared, seen or held."""
        for _, pair in record.pairs:
            self.reported_on |= {pair.target, pair.other}
        claimed = {role for claims in record.claims.values() for role in claims} - {CITIZEN}
        self.taken = {role for claim in claimed for role in EXCLUDED_BY[claim]}
        """The roles whose holder would know that somebody's claim is false."""
        self._public: dict[Level, Estimate] = {}
        self._private: dict[Hashable, Estimate] = {}
