"""Who earns each award. A rule yields a player once for every time that they earned it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from bot.screens.mafia.chronicle.history import HELD, Chapter, History
from engine.game import Seat
from engine.mafia.events import Deed
from engine.mafia.moves import Vote
from engine.mafia.role_parts import CRIMINALS, TOWN, Effect, Exit, Finds, Mark, Slot
from engine.mafia.roles import ABILITIES
from engine.mafia.state import marks


class Rule(NamedTuple):
    earners: Callable[[History], Iterable[Seat]]
    weight: float
    least: int = 1
    """How many times a player must earn it."""


def _hostile(history: History, seat: Seat, chapter: Chapter | None = None) -> bool:
    return history.role(seat, chapter).side.hostile


def _in_town(history: History, seat: Seat, chapter: Chapter) -> bool:
    return history.role(seat, chapter).side is TOWN


def _moves(history: History) -> Iterator[tuple[Chapter, Seat, Deed]]:
    """Yields each player's own night move that took effect, with its night and its actor."""
    for night, deed in history.deeds():
        if deed.actor is not None and deed.effect in (Effect.DONE, Effect.ARREST):
            yield night, deed.actor, deed


def _disguised(night: Chapter) -> dict[Seat, Seat | None]:
    """Maps each player who was disguised that night to the one who did it."""
    covers = (d for d in night.deeds if ABILITIES[d.ability].disguises and d.effect == Effect.DONE)
    return {deed.targets[0]: deed.actor for deed in covers}


def _true_findings(history: History, finds: Finds) -> Iterator[tuple[Chapter, Seat, Deed]]:
    """Yields the checks or the comparisons that no disguise spoiled."""
    for night, actor, deed in _moves(history):
        if ABILITIES[deed.ability].finds is finds and not _disguised(night).keys() & deed.targets:
            yield night, actor, deed


def _own_votes(history: History) -> Iterator[tuple[Chapter, Seat, Seat]]:
    """Yields (day, voter, target) for the votes that players chose themselves, once a day each."""
    for day in history.days:
        pairs = {
            (voter, ballot.target): None
            for poll in day.polls
            for voter, ballot in poll.ballots.items()
            if isinstance(ballot, Vote) and voter not in poll.led
        }
        yield from ((day, voter, target) for voter, target in pairs)


def _expelling_votes(history: History) -> Iterator[tuple[Chapter, Seat, Seat]]:
    """Yields those of `_own_votes` that were in the day's last count, and expelled their target."""
    for day, voter, target in _own_votes(history):
        if day.exits.get(target) is Exit.VOTE and day.polls[-1].ballots.get(voter) == Vote(target):
            yield day, voter, target


def _votes_against(history: History) -> Counter[Seat]:
    against = Counter[Seat]()
    for _, poll in history.polls():
        against.update({b.target: n for b, n in poll.heads.items() if isinstance(b, Vote)})
    return against


# The town at night


def _sleuth(history: History) -> Iterable[Seat]:
    found = {
        (actor, deed.targets): actor
        for night, actor, deed in _true_findings(history, Finds.ROLE)
        if _in_town(history, actor, night) and _hostile(history, deed.targets[0], night)
    }
    return found.values()


def _handcuffs(history: History) -> Iterable[Seat]:
    return (actor for _, actor, deed in _moves(history) if deed.effect == Effect.ARREST)


def _sharp_shot(history: History) -> Iterator[Seat]:
    for night, actor, deed in _moves(history):
        if ABILITIES[deed.ability].expels and _in_town(history, actor, night):
            yield from (actor for seat in deed.targets if _hostile(history, seat, night))


def _odd_pair(history: History) -> Iterator[Seat]:
    for night, actor, deed in _true_findings(history, Finds.SAME_SIDE):
        if sum(_hostile(history, seat, night) for seat in deed.targets) == 1:
            yield actor


def _witness(history: History) -> Iterator[Seat]:
    for night, actor, deed in _moves(history):
        if deed.ability == "watch" and night.exits.get(deed.targets[0]) is Exit.NIGHT:
            yield actor


def _guard(ability: str, effect: str) -> Callable[[History], Iterator[Seat]]:
    """Returns the rule for a guard that gave this result to an attempt on a townsperson."""

    def earners(history: History) -> Iterator[Seat]:
        for night, actor, deed in _moves(history):
            if deed.ability == ability and _in_town(history, deed.targets[0], night):
                stopped = any((d.effect, d.targets) == (effect, deed.targets) for d in night.deeds)
                if stopped and deed.targets[0] not in night.exits:
                    yield actor

    return earners


def _small_talk(history: History) -> Iterator[Seat]:
    for night, actor, deed in _moves(history):
        if deed.ability == "hold" and _hostile(history, held := deed.targets[0], night):
            actors = (held, None) if history.role(held, night).in_den else (held,)
            if any(d.effect == HELD and d.actor in actors for d in night.deeds):
                yield actor


def _lucky(history: History) -> Iterator[Seat]:
    for night, deed in history.deeds():
        if deed.effect == "luck" and deed.targets[0] not in night.exits:
            yield deed.targets[0]


# The town by day


def _keen_eye(history: History) -> Iterator[Seat]:
    votes = [(day, voter, _hostile(history, to, day)) for day, voter, to in _own_votes(history)]
    erred = {voter for _, voter, right in votes if not right}
    days = {(day.round, voter): voter for day, voter, _ in votes if voter not in erred}
    return (voter for voter in days.values() if history.role(voter).side is TOWN)


def _bloodhound(history: History) -> Iterator[Seat]:
    for day, voter, target in _expelling_votes(history):
        if _in_town(history, voter, day) and _hostile(history, target, day):
            yield voter


def _lone_voice(history: History) -> Iterator[Seat]:
    for day in history.days:
        if not any(how is Exit.VOTE and _in_town(history, s, day) for s, how in day.exits.items()):
            continue
        right = {
            voter
            for poll in day.polls
            for voter, ballot in poll.ballots.items()
            if isinstance(ballot, Vote) and _hostile(history, ballot.target, day)
        }
        if len(right) == 1 and not any(right & poll.led for poll in day.polls):
            yield from (voter for voter in right if _in_town(history, voter, day))


def _casting_vote(history: History) -> Iterator[Seat]:
    for day, poll in history.polls():
        if poll.doubled and poll.chosen is not None and day.exits.get(poll.chosen) is Exit.VOTE:
            for voter, ballot in poll.ballots.items():
                own = ballot == Vote(poll.chosen) and voter not in poll.led
                heavy = history.role(voter, day).card.votes > 1
                if own and heavy and _hostile(history, poll.chosen, day):
                    yield voter


def _conductor(history: History) -> Iterator[Seat]:
    for day in history.days:
        last_night = (deed for deed in history.view.deeds if deed.night == day.round - 1)
        for seat, leaders in marks(last_night, Mark.LED).items():
            ballots = (poll.ballots[seat] for poll in day.polls if seat in poll.led)
            targets = {ballot.target for ballot in ballots if isinstance(ballot, Vote)}
            if any(day.exits.get(to) is Exit.VOTE and _hostile(history, to, day) for to in targets):
                yield from leaders


def _parting_gift(history: History) -> Iterator[Seat]:
    for day in history.days:
        yield from (seat for seat, taken in day.taken.items() if _hostile(history, taken, day))


def _undercover(history: History) -> Iterable[Seat]:
    view = history.view
    return (s for s in view.winners if s in view.in_game and history.role(s).card.undercover)


def _first_target(history: History) -> Iterator[Seat]:
    for night, deed in history.deeds():
        if deed.actor is None and deed.targets:
            if deed.effect == Effect.DONE and _in_town(history, deed.targets[0], night):
                yield deed.targets[0]
            return


# The town's enemies


def _above_suspicion(history: History) -> Iterator[Seat]:
    against = _votes_against(history)
    for seat in history.view.in_game:
        if not against[seat] and _hostile(history, seat) and not history.view.residents[seat].was:
            voted = (day for day in history.days for poll in day.polls[:1] if poll.heads)
            yield from (seat for _ in voted)


def _schemer(history: History) -> Iterator[Seat]:
    for day, voter, target in _expelling_votes(history):
        if _hostile(history, voter, day) and _in_town(history, target, day):
            yield voter


def _last_of_the_gang(history: History) -> Iterable[Seat]:
    gang = [seat for seat in history.seats if history.role(seat).side is CRIMINALS]
    left = [seat for seat in gang if seat in history.view.in_game]
    return left if len(gang) > len(left) == 1 and left[0] in history.view.winners else ()


def _alibi(history: History) -> Iterator[Seat]:
    for night, actor, deed in _moves(history):
        if ABILITIES[deed.ability].finds in (Finds.ROLE, Finds.SAME_SIDE):
            for seat, helper in _disguised(night).items():
                fooled = _in_town(history, actor, night) and _hostile(history, seat, night)
                if fooled and seat in deed.targets and helper is not None:
                    yield helper


def _spy(history: History) -> Iterator[Seat]:
    for night, actor, deed in _true_findings(history, Finds.ROLE):
        found = history.role(deed.targets[0], night)
        if _hostile(history, actor, night) and found.slot is Slot.OFFICER:
            yield actor


def _gag(history: History) -> Iterator[Seat]:
    for day in history.days:
        last_night = (deed for deed in history.view.deeds if deed.night == day.round - 1)
        for seat, actors in marks(last_night, Mark.BARRED).items():
            silenced = any(seat in poll.voteless for poll in day.polls)
            if silenced and history.role(seat, day).slot is Slot.OFFICER:
                yield from actors


def _hunter(history: History) -> Iterator[Seat]:
    for night, actor, deed in _moves(history):
        if ABILITIES[deed.ability].expels and _hostile(history, actor, night):
            yield actor


# Any side


def _new_colours(history: History) -> Iterable[Seat]:
    return (seat for seat in history.view.winners if history.view.residents[seat].was)


def _showstopper(history: History) -> Iterator[Seat]:
    for seat in history.view.winners:
        own_goal = history.role(seat).side.name != history.view.ending
        if own_goal and history.view.residents[seat].out is Exit.VOTE:
            yield seat


def _unsinkable(history: History) -> Iterable[Seat]:
    return (seat for seat in _votes_against(history).elements() if seat in history.view.in_game)


RULES = {
    "showstopper": Rule(_showstopper, 10),
    "parting_gift": Rule(_parting_gift, 9),
    "bodyguard": Rule(_guard("shield", "shielded"), 8.5),
    "guardian": Rule(_guard("protect", "blocked"), 8),
    "last_of_the_gang": Rule(_last_of_the_gang, 8),
    "new_colours": Rule(_new_colours, 8),
    "alibi": Rule(_alibi, 8),
    "sharp_shot": Rule(_sharp_shot, 7.5),
    "casting_vote": Rule(_casting_vote, 7.5),
    "undercover": Rule(_undercover, 7),
    "handcuffs": Rule(_handcuffs, 7),
    "small_talk": Rule(_small_talk, 6.5),
    "sleuth": Rule(_sleuth, 6.5),
    "above_suspicion": Rule(_above_suspicion, 6.5, least=2),
    "hunter": Rule(_hunter, 6.5, least=2),
    "spy": Rule(_spy, 6),
    "witness": Rule(_witness, 6),
    "keen_eye": Rule(_keen_eye, 6, least=2),
    "lucky": Rule(_lucky, 5.5),
    "conductor": Rule(_conductor, 5),
    "lone_voice": Rule(_lone_voice, 5),
    "gag": Rule(_gag, 4.5),
    "schemer": Rule(_schemer, 4.5, least=2),
    "bloodhound": Rule(_bloodhound, 4, least=2),
    "odd_pair": Rule(_odd_pair, 4),
    "unsinkable": Rule(_unsinkable, 3.5, least=4),
    "first_target": Rule(_first_target, 1),
}
