"""Talk by buttons, for tables with computer players, who cannot read the chat.

What a seat may say depends on public facts alone, so a bluff looks exactly like the truth.
"""

from collections.abc import Iterator
from itertools import combinations

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.mafia.events import News, Said
from igroteka.engine.mafia.moves import (
    Accuse,
    Claim,
    Defend,
    Ground,
    Line,
    Report,
    ReportPair,
    Vouch,
)
from igroteka.engine.mafia.refusals import Reason
from igroteka.engine.mafia.roles import DEN, Ability, Role
from igroteka.engine.mafia.state import State

LINES_A_DAY = 4
GROUNDS_TO_ACCUSE = (Ground.VOTES, Ground.SHIELDING, Ground.LYING, Ground.EXPOSED, Ground.SILENCE)
GROUNDS_TO_VOUCH = (Ground.VOTES, Ground.CLAIM, Ground.CLEARED)


def claimable(state: State) -> tuple[Role, ...]:
    """The town's roles still in the game. Nick may not name himself, so nobody may claim him."""
    if not any(player.computer for player in state.players):
        return ()
    left = {player.role for player in state.players if not player.out}
    return tuple([role for role in Role if role in left and role not in DEN])


def moves(state: State, seat: Seat) -> list[Line]:
    said = _said_today(state, seat)
    if len(said) >= LINES_A_DAY:
        return []
    return [line for line in _lines(state, seat) if line not in said]


def say(state: State, news: News, seat: Seat, line: Line) -> State:
    said = _said_today(state, seat)
    if line in said or (isinstance(line, Claim) and line.role is state.players[seat].claim):
        raise Refusal(Reason.ALREADY_SAID)
    if len(said) >= LINES_A_DAY:
        raise Refusal(Reason.TALKED_OUT, lines=LINES_A_DAY)
    if isinstance(line, Accuse | Vouch):
        state.require_target(seat, line.target)
    if line not in _lines(state, seat):
        raise Refusal(Reason.CANNOT_SAY)

    if isinstance(line, Claim):
        state = state.with_player(seat, claim=line.role)
    event = Said(seat, line)
    news.announce(event)
    return state.with_today(lines=(*state.today.lines, event))


def _said_today(state: State, seat: Seat) -> list[Line]:
    return [said.line for said in state.today.lines if said.seat == seat]


def _lines(state: State, seat: Seat) -> Iterator[Line]:
    if not any(player.computer for player in state.players):
        return
    speaker, others = state.players[seat], state.others(seat)
    yield from (Claim(role) for role in claimable(state) if role is not speaker.claim)
    yield from map(Accuse, others)
    yield from map(Vouch, others)
    if not speaker.computer:
        return  # humans give their reasons in the chat

    yield from (Accuse(other, ground) for other in others for ground in GROUNDS_TO_ACCUSE)
    yield from (Vouch(other, ground) for other in others for ground in GROUNDS_TO_VOUCH)
    if seat in state.today.nominations.values():
        yield Defend()
    claimed = speaker.claim.abilities if speaker.claim and state.day > 1 else ()
    for answer in (True, False):
        if Ability.CHECK in claimed:
            yield from (Report(other, answer) for other in others)
        if Ability.COMPARE in claimed:
            # Knowing the team of someone who is out is what makes a comparison useful.
            everyone = [other for other in range(len(state.players)) if other != seat]
            yield from (ReportPair(*pair, answer) for pair in combinations(everyone, 2))
