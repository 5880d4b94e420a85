"""Properties of whole games between computer players."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from engine.agents import Level, play_out
from engine.game import Play, Setup, Timeout
from engine.mafia.computer import choose, unprompted_talk
from engine.mafia.events import Ending
from engine.mafia.moves import Claim, Line
from engine.mafia.role_parts import CRIMINALS, TOWN
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.town import GAME

MOST_MOVES = 2000
HOUSE_RULES = {"secret_ballot": "on", "confirmation": "on", "last_words": "on", "nick": "always"}
VARIETY = {"secret_ballot": "sealed", "runoff": "on", "hidden_roles": "on", "sparing": "on"}
CHAOS = {"deck": "chaos", "hidden_roles": "on"} | dict.fromkeys(
    ("night_first", "boss_decides", "changeable_votes", "see_all"), "on"
)


def play_game(players, seed, town=Level.HARD, criminals=Level.HARD, options=None):
    """Plays a game, and returns each (state before, input) and the final state."""
    step = GAME.start(Setup(players, seed, tuple(range(players)), options or {}, GAME.edition))
    state, moves = step.state, []
    levels = {seat: town if state.role(seat).side is TOWN else criminals for seat in state.in_game}
    game = play_out(GAME, choose, levels, state, step.events, Random(seed))
    for action, step in islice(game, MOST_MOVES):
        moves.append((state, action))
        state = step.state
    return moves, state


@pytest.mark.parametrize(
    "options", [{}, HOUSE_RULES, VARIETY, CHAOS], ids=["plain", "house", "variety", "chaos"]
)
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [5, 7, 10, 18])
def test_computers_finish_a_game_and_never_keep_a_vote_or_a_night_waiting(players, level, options):
    moves, last = play_game(players, players, level, level, options)
    assert last.ending is not None
    assert {state.stage for state, action in moves if action == Timeout()} == {Stage.DISCUSSION}


def test_talk_stays_within_the_days_allowance():
    for seed in range(5):
        lines = Counter(state.day for state, play in play_game(14, seed)[0] if is_a(play, Line))
        assert 0 < max(lines.values()) <= unprompted_talk.MAX_LINES_FOR_CLAIM


def test_only_criminals_lie_about_their_role_and_nick_never_names_one():
    liars = {
        state.role(play.seat)
        for seed in range(20)
        for state, play in play_game(10, seed, options={"nick": "always"})[0]
        if is_a(play, Claim) and play.move.role is not state.role(play.seat)
    }
    assert liars
    assert Role.NICK not in liars
    assert all(role.side is CRIMINALS for role in liars)


def test_hard_town_wins_more_often_than_a_random_one():
    def wins(town):
        return sum(play_game(9, seed, town)[1].ending is Ending.TOWN for seed in range(40))

    assert wins(Level.HARD) > wins(Level.RANDOM) + 5


def is_a(action, kind):
    return isinstance(action, Play) and isinstance(action.move, kind)
