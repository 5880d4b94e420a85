"""Helpers that let a test read like the rule that it checks: `t.judy.checks(t.bandit)`."""

from contextlib import contextmanager

import pytest

from engine.game import PUBLIC, Leave, Play, Refusal, Timeout, visible
from engine.mafia import Mafia
from engine.mafia.game import begin
from engine.mafia.moves import (
    Abstain,
    Act,
    Done,
    Nominate,
    Pick,
    Ready,
    Sleep,
    Spare,
    TakeAlong,
    Vote,
)
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from engine.mafia.state import AT_NIGHT, Player, Stage

GAME = Mafia()
DEFAULT_ROLES = {role for role in Role if role.is_printed}
CITIZENS = ("ann", "bob", "cal", "dan", "eve")


def day_with(roles, citizens=5, computers="", edition=GAME.edition, seed=0, chaos=False, **house):
    """Returns a game on day 1. With `chaos`, its deck is secret.

    Players are named after their roles ("bandit2" is a second bandit), and citizens from
    `CITIZENS`.
    """
    names = [*roles.split(), *CITIZENS[:citizens]]
    return Town(names, computers.split(), HouseRules(**house), edition, seed, chaos)


def night_with(roles, **kwargs):
    """Returns a game on night 1, after a day on which nothing happened."""
    return day_with(roles, **kwargs).until(Stage.NIGHT)


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.reason is reason


class Town:
    def __init__(self, names, computers, house, edition=GAME.edition, seed=0, chaos=False):
        self.names = names
        for seat, name in enumerate(names):
            setattr(self, name, ActingSeat(seat, self))
        roles = [
            Role.CITIZEN if name in CITIZENS else Role(name.rstrip("0123456789")) for name in names
        ]
        players = (Player(role, name in computers) for name, role in zip(names, roles, strict=True))
        self.step = begin(tuple(players), house, edition, seed, chaos)
        self.history = list(self.step.events)

    @property
    def state(self):
        return self.step.state

    @property
    def view(self):
        return GAME.view(self.state, PUBLIC)

    @property
    def phase(self):
        return GAME.phase(self.state)

    @property
    def outcome(self):
        return GAME.outcome(self.state)

    @property
    def stage(self):
        return self.state.stage

    @property
    def everyone(self):
        return [getattr(self, self.names[seat]) for seat in self.state.in_game]

    @property
    def gone(self):
        return [seat for seat, resident in enumerate(self.view.residents) if resident.out]

    def heard(self, kind, viewer=PUBLIC):
        return [event for event in visible(self.history, viewer) if isinstance(event, kind)]

    def apply(self, action):
        self.step = GAME.apply(self.state, action)
        self.history += self.step.events

    def deadline(self):
        self.apply(Timeout())

    def until(self, stage, idle=False):
        """Applies timeouts until this stage next begins. They are excused unless `idle` is set."""
        self.apply(Timeout(excused=not idle))
        while self.stage not in (stage, Stage.OVER):
            self.apply(Timeout(excused=not idle))
        return self

    def dawn(self):
        while self.stage in AT_NIGHT:
            self.apply(Timeout(excused=True))

    def nightfall(self):
        self.until(Stage.NIGHT)

    def vote_on(self, *candidates):
        """Nominates the candidates, and opens the vote."""
        free = self.everyone
        for candidate in candidates:
            backer = next(player for player in free if player != candidate)
            backer.nominates(candidate)
            free.remove(backer)
        self.until(Stage.VOTE)

    def count(self):
        self.apply(Timeout(excused=True))

    def votes_out(self, player):
        self.vote_on(player)
        self.all_vote(player)

    def all_vote(self, player):
        """Has everyone else vote against the player, and then counts."""
        for voter in self.everyone:
            if voter != player and voter in self.view.voters:
                voter.votes(player)
        self.count()

    def den_picks(self, player):
        """Has every other member of the den who has a pick name the player."""
        for member in self.everyone:
            if Pick(player) in member.moves:
                member.picks(player)


class ActingSeat(int):
    """A seat number with methods that make that player's moves."""

    def __new__(cls, seat, town):
        player = super().__new__(cls, seat)
        player.town = town
        return player

    @property
    def view(self):
        return GAME.view(self.town.state, self)

    @property
    def voice(self):
        return GAME.voice(self.town.state, self)

    @property
    def moves(self):
        return GAME.legal_moves(self.town.state, self)

    @property
    def arrested(self):
        return self.town.view.residents[self].arrested

    @property
    def findings(self):
        return list(self.view.me.findings)

    @property
    def result(self):
        return self.town.outcome.results[self]

    def heard(self, kind):
        return self.town.heard(kind, self)

    def plays(self, move):
        self.town.apply(Play(int(self), move))

    def leaves(self):
        self.town.apply(Leave(int(self)))

    def nominates(self, target):
        self.plays(Nominate(target))

    def is_ready(self):
        self.plays(Ready())

    def votes(self, target):
        self.plays(Vote(target))

    def spares(self):
        self.plays(Spare())

    def abstains(self):
        self.plays(Abstain())

    def sleeps(self):
        self.plays(Sleep())

    def picks(self, target):
        self.plays(Pick(target))

    def checks(self, target):
        self.plays(Act("check", target))

    def expels(self, target):
        self.plays(Act("expel", target))

    def compares(self, one, other):
        self.plays(Act("compare", *sorted((one, other))))

    def leads(self, target):
        self.plays(Act("lead", target))

    def protects(self, target):
        self.plays(Act("protect", target))

    def bars(self, target):
        self.plays(Act("bar", target))

    def holds(self, target):
        self.plays(Act("hold", target))

    def shields(self, target):
        self.plays(Act("shield", target))

    def watches(self, target):
        self.plays(Act("watch", target))

    def covers(self, target):
        self.plays(Act("cover", target))

    def takes(self, target):
        self.plays(TakeAlong(target))

    def is_done(self):
        self.plays(Done())
