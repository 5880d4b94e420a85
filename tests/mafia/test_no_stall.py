"""No legal move can stall a game that has no time limit.

The bot ends such a phase once it waits for no person. So the game must wait for a person only while
they have a choice left to make, and their panel must have a button that makes it.
"""

from random import Random

import pytest

from engine.agents import Level, next_move
from engine.game import PUBLIC, Play, Setup, Timeout
from engine.mafia.computer import choose
from engine.mafia.decks import own
from engine.mafia.moves import Act, Ballot, Choice, Done, Nominate, Pick, Ready, TakeAlong
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.state import AT_NIGHT, VOTING, Stage
from tests.mafia.playing import SCREENS, actions, scene_for
from tests.mafia.town import GAME, night_with

NAMES = "ABCDEFGHIJKLMNOP"
MOST_COMPUTER_MOVES = 200
DECKMATES = [role for role in Role if not role.is_printed and role not in OFFICERS]


class LoneGame:
    """A game of one person, who has this role, among computers. The options are random."""

    def __init__(self, role, seed):
        self.rng = rng = Random(f"{role}/{seed}")
        while True:
            options = {key: rng.choice(values) for key, values in GAME.options.items()}
            if not role.is_printed:
                others = rng.sample(DECKMATES, 3)
                options["deck"] = own.written({role, Role.JUDY, Role.BANDIT, *others})
            size, deal = rng.randint(7, 11), rng.getrandbits(32)
            dealt = GAME.start(Setup(size, deal, (), options, GAME.edition)).state
            if holders := [s for s in dealt.in_game if dealt.role(s) is role]:
                break
        self.person = holders[0]
        computers = tuple(seat for seat in dealt.in_game if seat != self.person)
        step = GAME.start(Setup(size, deal, computers, options, GAME.edition))
        self.state, self.history = step.state, list(step.events)
        self.levels = dict.fromkeys(computers, rng.choice(list(Level)))

    def apply(self, action):
        step = GAME.apply(self.state, action)
        self.state = step.state
        self.history += step.events

    @property
    def phase(self):
        going_on = self.state.is_attended and not self.state.ending
        return GAME.phase(self.state).id if going_on else None

    def let_computers_move(self):
        phase = self.phase
        for _ in range(MOST_COMPUTER_MOVES):
            if play := next_move(GAME, choose, self.levels, self.state, self.history, self.rng):
                self.apply(play)
            if not play or self.phase != phase:
                return
        raise AssertionError("the computers never come to rest")

    def on_keys(self):
        """Returns the legal moves that one tap on the person's panel can make."""
        view = GAME.view(self.state, self.person)
        viewer = self.person if view.stage in (*AT_NIGHT, Stage.PARTING) else PUBLIC
        scene = scene_for(NAMES[: len(view.residents)], viewer, solo=True, seconds=0)
        keys = actions(SCREENS.panel(scene, GAME.view(self.state, viewer)))
        plays = (SCREENS.tap(scene, view, key, "").action for key in keys)
        legal = GAME.legal_moves(self.state, self.person)
        return [play.move for play in plays if play and play.move in legal]

    def unanswered(self):
        """Returns the kinds of move that the phase asks for and the person has not made."""
        view = GAME.view(self.state, self.person)
        me, arrested = view.me, view.residents[self.person].arrested
        picked = any(pick.seat == me.seat for pick in me.picks)
        picks = view.stage in AT_NIGHT and me.den and not arrested
        asked = {
            Ready: view.stage is Stage.DISCUSSION and me.seat not in view.ready,
            Nominate: view.stage is Stage.DISCUSSION and not view.nominations,
            Ballot: view.stage in VOTING and not me.ballot,
            Done: me.seat in view.speakers,
            TakeAlong: me.seat == view.parting,
            Pick: picks and not picked,
            Choice: view.stage is Stage.NIGHT
            and not me.choice
            and (me.tonight.targets or not picks),
        }
        return tuple(kind for kind, is_open in asked.items() if is_open)

    def any_of(self, moves):
        """Picks a random move. Passing, and targeting the den, are as likely as any other kind."""
        sorts = {}
        for move in moves:
            target = getattr(move, "target", None)
            sorts.setdefault((type(move), target is None, target in self.state.den), []).append(
                move
            )
        return self.rng.choice(self.rng.choice(list(sorts.values())))


@pytest.mark.parametrize("role", Role)
def test_a_lone_person_is_awaited_only_for_an_answer_that_their_keys_can_give(role):
    for seed in range(12 if role.in_den else 3):
        game = LoneGame(role, seed)
        while phase := game.phase:
            legal = GAME.legal_moves(game.state, game.person)
            if legal and game.rng.random() < 0.4:
                game.apply(Play(game.person, game.any_of(legal)))
                continue
            game.let_computers_move()
            if game.phase != phase:
                continue
            if game.person not in GAME.phase(game.state).awaited:
                game.apply(Timeout())
                continue
            ways = [move for move in game.on_keys() if isinstance(move, game.unanswered())]
            assert ways, f"seed {seed} stalls in {phase}"
            game.apply(Play(game.person, game.any_of(ways)))


def prompt(t, player, **scene):
    scene = scene_for(NAMES[: len(t.names)], player, **{"seconds": 0} | scene)
    return SCREENS.panel(scene, player.view).text


def settled(t, level=Level.HARD):
    levels, rng = dict.fromkeys(t.phase.computers, level), Random(0)
    while t.stage in AT_NIGHT and (
        play := next_move(GAME, choose, levels, t.state, t.history, rng)
    ):
        t.apply(play)
    return t


@pytest.mark.parametrize("level", Level)
def test_computers_follow_a_person_who_picks_nobody(level):
    t = night_with("bandit bandit2 nick", computers="bandit2 nick ann bob cal dan eve")
    settled(t, level).bandit.picks(None)
    assert settled(t, level).stage is Stage.DISCUSSION and not t.gone


def test_computers_are_not_taken_for_nick_because_they_followed_a_person():
    t = night_with("bandit bandit2 bandit3 nick", computers="bandit2 bandit3 nick")
    for _ in range(2):
        t.bandit.picks(None)
        settled(t).until(Stage.NIGHT)
    t.bandit.leaves()
    assert {picked.target for picked in settled(t).state.tonight.picks}.isdisjoint(t.state.den)


def test_a_person_who_differs_only_with_computers_is_told_so_and_not_awaited():
    t = night_with("bandit bandit2 bandit3", computers="bandit2 bandit3 ann bob cal dan eve")
    t.bandit.picks(t.bandit2)
    assert settled(t).stage is Stage.NIGHT and t.bandit not in t.phase.awaited
    assert "does not agree" in prompt(t, t.bandit)
    assert "does not agree" not in prompt(t, t.bandit, seconds=60)


def test_people_who_differ_with_each_other_are_awaited():
    t = night_with("bandit bandit2 bandit3", computers="bandit3")
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.bob)
    assert {t.bandit, t.bandit2} <= set(settled(t).phase.awaited)


@pytest.mark.parametrize(
    ("done", "left"),
    [(Pick(), "choose who loses their vote"), (Act("bar", 3), "pick whom")],
)
def test_mr_big_is_told_which_of_his_two_answers_is_missing(done, left):
    t = night_with("mr_big bandit", computers="bandit")
    assert "still have to" not in prompt(t, t.mr_big)
    t.mr_big.plays(done)
    assert f"still have to {left}" in prompt(t, t.mr_big)
