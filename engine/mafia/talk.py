"""The rules for lines (claims, accusations, questions) at a table with computer players.

What a player may say depends only on public facts, so a bluff looks exactly like the truth.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from engine.game import Refusal, Seat
from engine.mafia import den, line_limit
from engine.mafia.events import Said, StepBuilder, Wished
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Line,
    Remark,
    Report,
    ReportPair,
    Retract,
    Vouch,
    Wish,
)
from engine.mafia.refusals import Reason
from engine.mafia.role_parts import TOWN, Finds
from engine.mafia.roles import OFFICERS, Role, in_order
from engine.mafia.state import State, per_stage

TIME_TO_READ_REPLY = 8
"""Seconds that the day still lasts after a person's line, so that they can read the reply."""
_REMARK = Remark()


@per_stage
def claimable(state: State) -> tuple[Role, ...]:
    """Returns the roles that may be claimed now. There are none without computer players."""
    players, hidden_roles = state.players, state.house.hidden_roles
    if not _has_computers(state):
        return ()
    left = {player.dealt for player in players if hidden_roles or not player.out}
    if state.secret_deck:
        shown = [p.dealt for p in players if p.out and not hidden_roles and not p.dealt.repeats]
        if any(role in OFFICERS for role in shown):
            shown += OFFICERS  # a deck has only one
        left = set(state.pool).difference(shown)
    return in_order(filter(may_be_claimed, left))


def may_be_claimed(role: Role) -> bool:
    """Whether anyone may claim the role: a town role other than Nick, who must not name himself."""
    return role.side is TOWN and not role.in_den


def reportable(claim: Role | None, day: int) -> set[Finds]:
    """Returns the kinds of finding that a player with this claim may report on this day."""
    return claim.finds if claim and day > 1 else set()


def unretracted(lines: Sequence[Said]) -> dict[int, Said]:
    """Returns a day's lines by index, without retractions, retracted lines and replies to them."""
    if Retract not in [type(said.line) for said in lines]:
        return dict(enumerate(lines))
    kept: dict[int, Said] = {}
    for number, said in enumerate(lines):
        if not isinstance(said.line, Retract):
            kept[number] = said
            continue
        own = [n for n, earlier in kept.items() if earlier.seat == said.seat]
        named = [n for n in own if takes_back(said.line, kept[n].line)]
        for taken in own[-1:] if bare(said.line) == Retract() else named:
            del kept[taken]
    withdrawn = set(range(len(lines))) - kept.keys()
    # A claim or a report stays even if the line that prompted it is retracted.
    return {
        number: said
        for number, said in kept.items()
        if said.line.answers not in withdrawn or isinstance(said.line, Claim | Report)
    }


def takes_back(retraction: Retract, line: Line) -> bool:
    """Whether the retraction matches this line, which is by the same speaker."""
    role, about, hostile = retraction.role, retraction.about, retraction.hostile
    finds = role.finds if role else set()
    match line:
        case Claim():
            return line.role is role
        case Accuse(target) | Vouch(target):
            return target == about and hostile in (None, isinstance(line, Accuse))
        case Report(target, criminal):
            return Finds.ROLE in finds or (target == about and hostile in (None, criminal))
        case ReportPair(target, other):
            return Finds.SAME_SIDE in finds or (about in (target, other) and hostile is None)
    return False


def bare(line: Line) -> Line:
    """Returns the line as `moves` lists it, without the fields that guide replies and wording."""
    line = replace(_undirected(line), answers=None, cited=None)
    return replace(line, ground=None) if isinstance(line, Accuse | Vouch | Defend) else line


def moves(state: State, seat: Seat) -> Sequence[Line]:
    if state.players[seat].computer:
        return _possible_lines(state, seat)
    return _persons_moves(state, seat, not line_limit.is_reached(state, seat))


def say(state: State, step: StepBuilder, seat: Seat, line: Line) -> State:
    player = state.players[seat]
    listed = bare(line) if player.computer else _undirected(line)
    within_limit = player.computer or line_limit.allows(state, seat, line)
    legal = moves(state, seat) if player.computer else _persons_moves(state, seat, within_limit)
    if listed not in legal and not _is_valid_named_retraction(state, seat, listed, within_limit):
        raise _refusal(state, seat, line, within_limit)
    claims = (*player.former_claims, player.claim) if player.claim else ()
    if isinstance(line, Claim):
        state = state.with_player(seat, claim=line.role, former_claims=claims)
    elif isinstance(line, Retract):
        undone = listed == Retract() and isinstance(_latest(state, seat), Claim)
        left = claims[:-1] if undone else tuple(role for role in claims if role is not line.role)
        state = state.with_player(seat, claim=left[-1] if left else None, former_claims=left[:-1])
    if not player.computer:
        step.hold = TIME_TO_READ_REPLY
    event = Said(seat, line)
    step.announce(event)
    return state.with_today(lines=(*state.today.lines, event))


def wishes(state: State, seat: Seat) -> list[Wish]:
    """Returns the legal wishes. A person in a den with computers may name any outsider."""
    if state.players[seat].computer:
        return []
    pickers = den.pickers(state)
    if seat not in pickers or not any(state.players[picker].computer for picker in pickers):
        return []
    return [Wish(target) for target in state.in_game if target not in state.den]


def wish(state: State, step: StepBuilder, seat: Seat, move: Wish) -> State:
    if move not in (allowed := wishes(state, seat)):
        why = Reason.ONE_OF_THE_DEN if allowed else Reason.CANNOT_SAY
        raise Refusal(state.target_refusal(seat, move.target) or why)
    step.tell(Wished(seat, move.target), *den.members(state))
    return state


def _persons_moves(state: State, seat: Seat, within_limit: bool) -> list[Line]:
    back: list[Line] = [Retract()] if _latest(state, seat) else []
    if not within_limit:
        return back
    lines = _possible_lines(state, seat)
    repeat = _own_last_line(state, seat)
    return [*(line for line in lines if line != repeat), *back]


def _is_valid_named_retraction(state: State, seat: Seat, line: Line, within_limit: bool) -> bool:
    """Whether the line is a retraction of a role or a player that this person may take back."""
    player = state.players[seat]
    if not isinstance(line, Retract) or player.computer or line.answers is not None:
        return False
    if line.role:
        return line == Retract(line.role) and line.role in (player.claim, *player.former_claims)
    if line.about is None or line.about == seat or not 0 <= line.about < len(state.players):
        return False
    if any(takes_back(line, own) for own in _own_unretracted(state, seat)):
        return True
    # The state keeps no lines of earlier days, so such a retraction cannot be verified.
    has_earlier_days = state.house.day_number(state.day) > 1
    return has_earlier_days and bool(claimable(state)) and within_limit


def _undirected(line: Line) -> Line:
    """Returns the line without the fields that tell computers where and how to reply."""
    line = replace(line, typed=False, to=None, continues=False)
    return replace(line, topic=None) if isinstance(line, Ask) else line


def _refusal(state: State, seat: Seat, line: Line, within_limit: bool) -> Refusal:
    if isinstance(line, Retract):
        return Refusal(Reason.NOTHING_SAID)
    if not within_limit:
        return Refusal(Reason.TALKED_OUT, lines=line_limit.limit(state))
    if bare(line) == _own_last_line(state, seat):
        return Refusal(Reason.ALREADY_SAID)
    match line:
        case Accuse(target) | Vouch(target) | Report(target) | Ask(about=int(target)):
            return Refusal(state.target_refusal(seat, target) or Reason.CANNOT_SAY)
    return Refusal(Reason.CANNOT_SAY)


def _own_unretracted(state: State, seat: Seat) -> list[Line]:
    return [said.line for said in unretracted(state.today.lines).values() if said.seat == seat]


def _latest(state: State, seat: Seat) -> Line | None:
    return next(reversed(_own_unretracted(state, seat)), None)


def _own_last_line(state: State, seat: Seat) -> Line | None:
    """Returns the table's last line if this player said it. A repeat is likely a double tap."""
    lines = state.today.lines
    return bare(lines[-1].line) if lines and lines[-1].seat == seat else None


def _has_computers(state: State) -> bool:
    """Whether the table has a computer player, in the game or out."""
    return bool(state.computers) or any(player.computer for player in state.players)


@per_stage
def _possible_lines(state: State, seat: Seat) -> Sequence[Line]:
    if not _has_computers(state):
        return []
    in_game, player = state.in_game, state.players[seat]
    claims, accusations, good_words = _lines_for_anyone(state)
    lines = [*claims, *accusations, *good_words]
    # Nobody accuses or vouches for themselves.
    own = len(claims) + in_game.index(seat)
    del lines[own + len(accusations)], lines[own]
    if player.computer:
        lines += [_REMARK, *map(Ask, state.humans)]
    elif state.computers:
        subjects = [None, seat, *(other for other in in_game if other != seat)]
        lines += [Ask(who, about) for who in (None, *state.computers) for about in subjects]
    if player.claim and (finds := reportable(player.claim, state.day)):
        lines += _reports(in_game, len(state.players), seat, frozenset(finds))
    return lines


@per_stage
def _lines_for_anyone(state: State) -> tuple[list[Line], list[Line], list[Line]]:
    """Returns the denial with the claims, then an accusation and a good word for each player."""
    claims: list[Line] = [Defend(), *map(Claim, claimable(state))]
    return claims, [*map(Accuse, state.in_game)], [*map(Vouch, state.in_game)]


# Cached, because a big table has hundreds of pairs.
@lru_cache(maxsize=16)
def _reports(
    in_game: tuple[Seat, ...], players: int, seat: Seat, finds: frozenset[Finds]
) -> tuple[Line, ...]:
    lines: list[Line] = []
    for answer in (True, False):
        if Finds.ROLE in finds:
            lines += [Report(other, answer) for other in in_game if other != seat]
        if Finds.SAME_SIDE in finds:
            # Knowing the team of someone who is out is what makes a comparison useful.
            everyone = [other for other in range(players) if other != seat]
            lines += [ReportPair(*pair, answer) for pair in combinations(everyone, 2)]
    return tuple(lines)
