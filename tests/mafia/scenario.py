"""A game that a test sets up move by move, to see what a computer player makes of it."""

from random import Random

from engine.agents import Knowledge, Level, Temper, next_move
from engine.game import Play, Timeout, visible
from engine.mafia.computer import choose, replies, reply_order
from engine.mafia.computer.mind import Mind
from engine.mafia.game import begin
from engine.mafia.moves import (
    Act,
)
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from engine.mafia.state import Player, Stage
from tests.mafia.town import GAME

HUMAN = 9


class Scenario:
    """A game of ten seats: the given roles, then citizens. Nobody moves unless the test says so."""

    def __init__(self, roles, humans=(HUMAN,), house=None, secret_deck=False):
        dealt = [*map(Role, roles.split()), *[Role.CITIZEN] * 10][:10]
        players = tuple(Player(role, seat not in humans) for seat, role in enumerate(dealt))
        step = begin(players, house or HouseRules(), secret_deck=secret_deck)
        self.state, self.history = step.state, list(step.events)

    def apply(self, action):
        step = GAME.apply(self.state, action)
        self.state = step.state
        self.history += step.events
        return self

    def play(self, seat, *moves):
        for move in moves:
            self.apply(Play(seat, move))
        return self

    def until(self, stage):
        while self.state.stage is not stage:
            self.apply(Timeout(excused=True))
        return self

    def night(self, moves):
        self.until(Stage.NIGHT)
        for seat, move in moves.items():
            self.play(seat, move)
        return self.until(Stage.DISCUSSION)

    def knowledge(self, seat, temper=Temper.EVEN):
        view, legal = GAME.view(self.state, seat), GAME.legal_moves(self.state, seat)
        return Knowledge(seat, view, visible(self.history, seat), legal, temper)

    def choices(self, seat, level=Level.HARD, temper=Temper.EVEN):
        """Returns the set of moves that the seat chooses over 20 random seeds."""
        return {choose(level, self.knowledge(seat, temper), Random(seed)) for seed in range(20)}

    def moves_of(self, seat):
        """Lets one seat move until it has no more moves to make, and returns them."""
        moves = []
        while move := choose(Level.HARD, self.knowledge(seat), Random(0)):
            moves.append(move)
            self.play(seat, move)
        return moves

    def settle(self, level, seed=0):
        """Lets the computers move until none wants to, or the stage is over."""
        stage, rng, levels = self.state.stage, Random(seed), dict.fromkeys(range(10), level)
        while self.state.stage is stage and (
            play := next_move(GAME, choose, levels, self.state, self.history, rng)
        ):
            self.apply(play)
        return self

    def mind(self, seat):
        known = self.knowledge(seat)
        return Mind(Level.HARD, known.view, known.view.me, known.events, known.legal, Random(0))

    def suspicion(self, seat):
        return self.mind(seat).suspicion

    def reply(self, seat, to):
        """Returns the reply that the seat would give to the line with index `to`."""
        return replies.reply(
            self.mind(seat), reply_order.DueReply(seat, self.state.today.lines[to], to)
        )

    def answered(self):
        """Plays all the replies that are due."""
        while due := reply_order.next_due(GAME.view(self.state, None), visible(self.history, None)):
            self.play(due.speaker, choose(Level.HARD, self.knowledge(due.speaker), Random(0)))
        return self

    @property
    def picks(self):
        return {picked.seat: picked.target for picked in self.state.tonight.picks}


def check(target):
    return Act("check", target)
