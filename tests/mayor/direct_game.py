"""Plays the mayor's entries directly in the engine, as players with their own phones would."""

from engine.game import Leave, Play, Timeout
from engine.mafia import Mafia
from engine.mafia.events import Finding, Learned, Turned
from engine.mafia.game import begin
from engine.mafia.moves import Abstain, Act, Nominate, Pick, Spare, TakeAlong, Vote
from engine.mafia.options import HouseRules
from engine.mafia.script import cues, news
from engine.mafia.state import Stage

GAME = Mafia()


class DirectGame:
    def __init__(self, setup, players):
        house = HouseRules.chosen(setup.options, setup.edition)
        self.state, self.events = begin(players, house, seed=setup.seed).state, []
        self.ballots, self.acts = {}, []
        self.picks = []
        """For each round of the den: the one target, or each member's own."""

    def apply(self, action):
        step = GAME.apply(self.state, action)
        self.state = step.state
        self.events += [told.event for told in step.events]

    def close(self, *stages):
        if self.state.stage in stages:
            self.apply(Timeout(excused=True))

    def play_if_legal(self, seat, move):
        if not self.state.ending and move in GAME.legal_moves(self.state, seat):
            self.apply(Play(seat, move))

    def pick(self, chosen):
        own = chosen if isinstance(chosen, dict) else dict.fromkeys(self.state.in_game, chosen)
        stage = self.state.stage
        for seat, target in own.items():
            if self.state.stage is stage:
                self.play_if_legal(seat, Pick(None if target in (seat, cues.NOBODY) else target))

    def follow(self, cue, entry):
        self.follow_day(cue, entry)
        self.follow_night(cue, entry)
        if isinstance(cue, cues.Verdict | cues.Parted | cues.Left | cues.Morning):
            assert cue.players == self.state.players
            self.close(Stage.MORNING_WORDS, Stage.EVENING_WORDS)

    def follow_day(self, cue, entry):
        match cue, entry:
            case cues.Talk(), cues.NEXT:
                free = list(self.state.in_game)
                for seat, shift in zip(free, free[1:] + free[:1], strict=True):
                    if shift in cue.ticked:
                        self.apply(Play(seat, Nominate(shift)))
                self.close(Stage.DISCUSSION)
            case cues.WhoLeaves(), _:
                self.apply(Leave(entry))
            case cues.Hands(), int():
                self.ballots[entry] = cue.ballot
            case cues.NewBallot(), _:
                words = {cues.SPARE: Spare(), cues.NOBODY: Abstain()}
                self.ballots[cue.seat] = words.get(entry, Vote(entry))
            case cues.Verdict(), _:
                stage = self.state.stage
                for seat, ballot in self.ballots.items():
                    self.apply(Play(seat, ballot))
                self.close(stage)
                self.ballots = {}
            case cues.Parting(), _:
                self.play_if_legal(cue.seat, TakeAlong(entry))
                self.close(Stage.PARTING)

    def follow_night(self, cue, entry):
        match cue, entry:
            case cues.Call(who=None) | cues.SecondPick(), _:
                self.picks.append({} if entry in (cues.SPLIT, cues.NEXT) else entry)
            case cues.OwnPick(), _:
                self.picks[-1][cue.seat] = entry
            case cues.FirstPick(), _:
                self.picks[-1] = dict(sorted(self.picks[-1].items(), key=lambda p: p[1] != entry))
            case cues.Call(), int() if len(cue.ticked) + 1 == cue.targets:
                act = Act(*cue.who.abilities, *sorted((*cue.ticked, entry)))
                self.acts.append(Play(*cue.awake, act))
            case cues.Aim(), _:
                seat = [player.role for player in cue.players].index(cue.role)
                self.acts.append(Play(seat, Act(cue.ability, entry)))
            case cues.Morning(), _ if cue.events:
                for act in self.acts:
                    self.apply(act)
                for stage in (Stage.NIGHT, Stage.SECOND_PICK):
                    if self.picks:
                        self.pick(self.picks.pop(0))
                    self.close(stage)
                self.acts = []


def assert_agrees_with_the_engine(setup, trail, end):
    """Checks the result, and that the mayor passed on every finding and change, and no other."""
    direct = DirectGame(setup, next(cue.players for cue, _ in trail if cue.players))
    for cue, entry in trail:
        direct.follow(cue, entry)
    assert GAME.view(direct.state, None) == end.view

    told, turned = [], {}
    for cue, _ in trail:
        if isinstance(cue, cues.Answer) and not isinstance(cue.finding, str):
            told.append(cue.finding)
        elif isinstance(cue, cues.News) and cue.topic in (news.TURNED, news.JOINED):
            turned |= dict.fromkeys(cue.about)
        elif isinstance(cue, cues.News):
            told += [Learned(seat, cue.topic, night=cue.night) for seat in cue.about]
    found = [event for event in direct.events if isinstance(event, Finding)]
    assert sorted(told, key=repr) == sorted(found, key=repr)
    assert [*turned] == [event.seat for event in direct.events if isinstance(event, Turned)]
