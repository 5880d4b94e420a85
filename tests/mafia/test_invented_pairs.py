"""A computer that pretends to compare players gives people one result for each pair."""

from random import Random

from engine.agents import Level
from engine.mafia.computer import bluff
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import ReportPair
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.town import GAME, day_with


def test_a_bluffer_compares_no_pair_twice():
    t = day_with("flash bandit", computers="bandit")
    for victim in t.eve, t.dan:
        t.votes_out(victim)
        t.until(Stage.DISCUSSION)
    view = GAME.view(t.state, 1)
    for seed in range(20):
        mind = Mind(Level.HARD, view, view.me, [], [], Random(seed))
        for _ in range(2):
            (pair,) = bluff._findings(mind, Role.FLASH)
            assert isinstance(pair, ReportPair)
            mind.record.pairs.append((1, pair))
        assert len({(pair.target, pair.other) for _, pair in mind.record.pairs}) == 2
