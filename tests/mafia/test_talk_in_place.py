"""No computer's line is silly in its place: one property for each kind, over seeded solo games."""

from functools import cache
from typing import Any, NamedTuple

import pytest

from engine.agents import Level, Temper
from engine.game import Play
from engine.mafia import events as e
from engine.mafia.computer import grounds
from engine.mafia.computer.public_record import exclusive
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Line,
    Nominate,
    Remark,
    Report,
    ReportPair,
    Topic,
    Vote,
    Vouch,
)
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.scenario import HUMAN, Scenario, check
from tests.mafia.scripted_person import PERSON, game_with, inquisitive, silent

GAMES = 24
RULES = ({"officer": "judy"}, {"deck": "city"}, {"night_first": "on"}, {"deck": "city"})
HARD_EVIDENCE = {
    *(Ground.ARRESTED, Ground.LYING, Ground.MISREPORTED, Ground.SLANDER, Ground.RIVAL),
    *(Ground.EXPOSED, Ground.SEEN, Ground.DETAINED),
}


class Moment(NamedTuple):
    """A computer's line or nomination, with the lines and nominations before it as (seat, move)."""

    state: Any
    me: int
    move: Any
    game: list
    today: list

    @property
    def target(self):
        return getattr(self.move, "target", None)

    @property
    def ground(self):
        return getattr(self.move, "ground", None)

    @property
    def question(self):
        number = getattr(self.move, "answers", None)
        return None if number is None else self.state.today.lines[number].line

    def rivals(self, seat):
        claims = {s: self.state.players[s].claim for s in self.state.in_game}
        named = {s: role for s, role in claims.items() if role not in (None, Role.CITIZEN)}
        return [
            s for s in named if s != seat and seat in named and exclusive(named[s], named[seat])
        ]

    def last_word(self):
        """Returns the kind of the speaker's last opinion today of the same player."""
        own = (m for s, m in reversed(self.today) if s == self.me and is_opinion(m))
        return next((type(m) for m in own if m.target == self.target), None)

    def reported(self, criminal):
        reports = ((s, m.target, m.criminal) for s, m in self.game if isinstance(m, Report))
        return (self.me, self.target, criminal) in reports

    def has_news(self):
        """Whether any claim or finding has come since the speaker last vouched for the player."""
        for seat, move in reversed(self.today):
            if seat == self.me and isinstance(move, Vouch) and move.target == self.target:
                return False
            if (
                isinstance(move, Claim | Report | ReportPair)
                or getattr(move, "ground", 0) in HARD_EVIDENCE
            ):
                return True
        return False


def is_opinion(move):
    return isinstance(move, Accuse | Vouch | Nominate)


def is_attack(move):
    return isinstance(move, Accuse | Nominate)


def talk_in(history):
    game, today = [], []
    for event in (told.event for told in history):
        if isinstance(event, e.DiscussionOpened):
            today = []
        elif isinstance(event, e.Said | e.Nominated):
            move = event.line if isinstance(event, e.Said) else Nominate(event.target)
            game.append((event.seat, move))
            today.append((event.seat, move))
    return game, today


@cache
def moments():
    found = []
    for seed in range(GAMES):
        players, level = 8 + seed % 3, Level.EASY if seed % 5 == 0 else Level.HARD
        tempers = {seat: [*Temper][(seat + seed) % len(Temper)] for seat in range(players)}
        person = silent if seed % 6 == 5 else inquisitive
        for state, history, play in game_with(
            person, seed, players, level, RULES[seed % 4], tempers
        ):
            if (
                isinstance(play, Play)
                and play.seat != PERSON
                and isinstance(play.move, Line | Nominate)
            ):
                found.append(Moment(state, play.seat, play.move, *talk_in(history)))
    return found


def attacked_first(m):
    pair = {m.me, m.target}
    return next(s for s, move in m.today if is_attack(move) and {s, move.target} == pair)


def had_time_to_object(m):
    seat = m.me if isinstance(m.move, Defend) else m.target
    earlier = m.game[: len(m.game) - min(len(m.today), 4)]
    return any(s == seat and isinstance(move, Claim) for s, move in earlier)


def has_own_findings(m):
    return any(
        s == m.me and isinstance(move, Report) and move.target in m.state.in_game
        for s, move in m.game
    )


# By name: the moments that a property is about, and what must be true of each.
PROPERTIES = {
    "nobody is blamed for nominating first": (
        lambda m: isinstance(m.move, Accuse),
        lambda m: m.ground is not Ground.HASTE,
    ),
    "checks and arrests are cited only once there are some": (
        lambda m: m.ground is Ground.UNPROVEN,
        lambda m: any(isinstance(move, Report) for _, move in m.game) or m.state.deeds,
    ),
    "nobody is blamed for silence at the start": (
        lambda m: isinstance(m.move, Accuse) and m.state.house.day_number(m.state.day) < 3,
        lambda m: m.ground is not Ground.SILENCE,
    ),
    "nobody vouches for a rival claimant": (
        lambda m: isinstance(m.move, Vouch),
        lambda m: not m.rivals(m.target),
    ),
    "nobody cites the check of its own rival": (
        lambda m: m.ground in (Ground.CLEARED, Ground.EXPOSED),
        lambda m: m.move.cited not in m.rivals(m.me),
    ),
    "a claim is not called undisputed the moment it is made": (
        lambda m: m.ground is Ground.CLAIM,
        had_time_to_object,
    ),
    "whoever began a quarrel does not complain of it": (
        lambda m: m.ground is Ground.GRUDGE,
        lambda m: attacked_first(m) == m.target,
    ),
    "an attack by a loner clears nobody": (
        lambda m: m.ground is Ground.HOUNDED,
        lambda m: m.move.cited in m.state.den,
    ),
    "it turns on a player for whom it has vouched only after news": (
        lambda m: is_attack(m.move),
        lambda m: m.last_word() is not Vouch or m.has_news(),
    ),
    "it vouches for its suspect or nominee only on a check or a claim": (
        lambda m: isinstance(m.move, Vouch),
        lambda m: m.last_word() in (None, Vouch) or m.ground in (Ground.CLEARED, Ground.CLAIM),
    ),
    "it accuses a player whom it reported clean only on hard evidence": (
        lambda m: isinstance(m.move, Accuse),
        lambda m: (
            not m.reported(criminal=False) or m.ground in HARD_EVIDENCE or m.last_word() is Accuse
        ),
    ),
    "it does not vouch for a player whom it reported guilty": (
        lambda m: isinstance(m.move, Vouch),
        lambda m: not m.reported(criminal=True),
    ),
    "it calls no accusation a hunch if the player claims its role": (
        lambda m: isinstance(m.move, Accuse) and m.me in m.rivals(m.target),
        lambda m: m.ground not in (None, Ground.GRUDGE, Ground.SILENCE),
    ),
    "a bluffer under arrest reports no more findings": (
        lambda m: isinstance(m.move, Report | ReportPair) and m.question is None,
        lambda m: not m.state.players[m.me].arrested,
    ),
    "it does not question a person who has spoken, or whom it has accused": (
        lambda m: isinstance(m.move, Ask),
        lambda m: m.last_word() in (None, Vouch) and all(seat != PERSON for seat, _ in m.today),
    ),
    "asked whom else it suspects, it names somebody new or nobody": (
        lambda m: getattr(m.question, "topic", None) is Topic.OTHERS,
        lambda m: isinstance(m.move, Remark) or m.last_word() not in (Accuse, Nominate),
    ),
    "asked about the night, an officer gives a finding if it has told any": (
        lambda m: getattr(m.question, "topic", None) is Topic.NIGHT,
        lambda m: not isinstance(m.move, Claim) or not has_own_findings(m),
    ),
}


@pytest.mark.parametrize("name", PROPERTIES)
def test_property(name):
    applies, holds = PROPERTIES[name]
    cases = [*filter(applies, moments())]
    assert cases
    assert not [(m.me, m.move, m.today) for m in cases if not holds(m)]


def test_it_nominates_the_suspect_that_it_has_named():
    game = Scenario("bandit bandit judy").play(HUMAN, Ask(4)).play(4, Accuse(6, answers=0))
    assert game.choices(4) == game.choices(4, Level.EASY) == {Nominate(6)}


def test_only_an_attack_made_after_a_claim_is_held_to_defy_it():
    game = Scenario("bandit bandit judy").play(5, Accuse(2)).play(2, Claim(Role.JUDY))
    game.play(6, Accuse(2)).play(7, Remark(), Remark(), Remark())
    assert [grounds.accusation(game.mind(4), seat).ground for seat in (5, 6)] == [
        None,
        Ground.DEFIANT,
    ]


def test_it_gives_no_reason_against_a_nominee_who_has_since_claimed_a_role():
    game = Scenario("bandit bandit judy").play(4, Nominate(2)).play(2, Claim(Role.JUDY))
    assert not any(isinstance(move, Accuse) and move.target == 2 for move in game.moves_of(4))


def test_asked_about_the_night_it_gives_the_finding_that_it_was_about_to_report():
    game = Scenario("bandit bandit judy").night({2: check(1)}).play(2, Claim(Role.JUDY))
    game.play(HUMAN, Ask(2, topic=Topic.NIGHT))
    assert game.choices(2) == {Report(1, criminal=True, answers=1)}


def test_it_does_not_accuse_a_rival_claimant_whom_it_has_just_reported_clean():
    game = Scenario("bandit bandit judy").night({2: check(HUMAN)}).play(HUMAN, Claim(Role.JUDY))
    game.play(2, Claim(Role.JUDY), Report(HUMAN, criminal=False)).play(HUMAN, Ask(2, HUMAN))
    assert game.reply(2, to=3) == Remark(answers=3)


def test_it_does_not_thank_its_rival_for_a_clean_check():
    game = Scenario("bandit bandit judy").night({}).play(2, Claim(Role.JUDY))
    game.play(HUMAN, Claim(Role.JUDY), Report(2, criminal=False))
    assert game.reply(2, to=2) == Accuse(HUMAN, Ground.RIVAL, cited=2, answers=2)


@pytest.mark.parametrize("topic", [Topic.ROLE, Topic.NIGHT])
def test_a_bluffer_whose_role_has_turned_up_elsewhere_still_has_a_legal_answer(topic):
    game = Scenario("bandit bandit judy").play(0, Claim(Role.JUDY)).play(0, Nominate(2))
    game.until(Stage.VOTE).play(0, Vote(2)).night({})
    lines = game.play(HUMAN, Ask(0, topic=topic)).answered().state.today.lines
    assert isinstance(lines[-1].line, Defend | Remark)
