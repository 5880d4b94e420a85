"""How much a person may say to computer players in a day. Computers have no limit: they must reply.

The limit counts messages. A message is one line, or all the lines that were typed together.
"""

from collections.abc import Sequence

from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import SMALL_TALK, Ask, Line, Retract
from engine.mafia.state import Stage, State

LINES_A_DAY = 12
"""The limit at a table with several people."""
LINES_A_DAY_ALONE = 300
"""The limit for the only person at a table. It only keeps the record from growing without end."""
FREE_SMALL_TALK = 6
"""How many greetings, jokes and the like do not count towards the limit."""
LONGEST_MESSAGE = 16
"""The most lines in one message. A further line begins another message."""
OVERDRAFT = 12
"""How far past the limit a begun message may be finished. There, only a retraction begins one."""


def messages(lines: Sequence[Said]) -> list[list[int]]:
    """Returns the indexes of a day's lines, grouped by message."""
    grouped: list[list[int]] = []
    for number, said in enumerate(lines):
        if grouped and _joins(said, lines[number - 1], len(grouped[-1])):
            grouped[-1].append(number)
        else:
            grouped.append([number])
    return grouped


def limit(state: State) -> int:
    alone = sum(not player.computer for player in state.players) == 1
    return LINES_A_DAY_ALONE if alone else LINES_A_DAY


def is_reached(state: State, seat: Seat) -> bool:
    return _left(state, seat) <= 0


def allows(state: State, seat: Seat, line: Line) -> bool:
    """Whether the person has a message left, or this line continues the one just begun."""
    if (left := _left(state, seat)) > 0:
        return True
    lines = state.today.lines
    return left > -OVERDRAFT and _joins(Said(seat, line), lines[-1], len(messages(lines)[-1]))


def in_sight(state: State, seat: Seat) -> int | None:
    """Returns how many messages the player has left, or None if no limit is near or applies."""
    player = state.players[seat]
    if player.computer or player.out or state.stage is not Stage.DISCUSSION:
        return None
    if not state.has_computers:
        return None
    left = _left(state, seat)
    return max(0, left) if left <= LINES_A_DAY else None


def _joins(said: Said, previous: Said, length: int) -> bool:
    """Whether the line belongs to the message that ends with `previous` and has this length."""
    return said.line.continues and said.seat == previous.seat and length < LONGEST_MESSAGE


def _left(state: State, seat: Seat) -> int:
    lines = state.today.lines
    spent = small = named = 0
    for numbers in messages(lines):
        if lines[numbers[0]].seat != seat:
            continue
        own = [lines[number].line for number in numbers]
        if stated := [line for line in own if not isinstance(line, Retract)]:
            spent += 1
            small += all(isinstance(line, Ask) and line.topic in SMALL_TALK for line in stated)
        # Retractions about earlier days are not limited by today's lines, so they need a limit too.
        named += any(isinstance(line, Retract) and line.about is not None for line in own)
    return limit(state) - max(spent - min(small, FREE_SMALL_TALK), named)
