"""The players' votes to stop, pause or resume a game, and the message that counts them."""

from bot.runtime.clock import Clock
from bot.tables.model import quiet
from bot.tables.model.position import Position
from bot.tables.model.table import Running
from bot.tables.output import headings
from bot.telegram.buttons import Agree, Motion
from bot.telegram.messages import Message
from bot.wording.texts import Texts

VOTE_LASTS = 5 * 60
"""Seconds for which a vote counts in a live game."""


def voters(table: Running) -> list[int]:
    """Returns the people who are still playing, or all the people if none is."""
    return [table.humans[seat] for seat in Position(table).people_playing or table.humans]


def in_force(table: Running, motion: Motion, clock: Clock) -> dict[int, float]:
    """Returns the unexpired votes for the motion: when each was cast, by voter."""
    if motion != "stop" and table.paused != (motion == "resume"):
        return {}
    lasts = clock.span(table.duration(VOTE_LASTS))
    entitled, since = voters(table), quiet.timeline(table, clock).before(clock.now(), lasts)
    cast = _stored(table, motion)
    return {voter: at for voter, at in cast.items() if at > since and voter in entitled}


def cast(table: Running, motion: Motion, voter: int, clock: Clock) -> bool:
    """Records a vote, and returns whether the motion now has a majority."""
    current, stored = in_force(table, motion, clock), _stored(table, motion)
    stored.clear()
    stored |= current | {voter: clock.now()}
    return len(stored) >= _majority(table)


def count(t: Texts, table: Running, motion: Motion, clock: Clock, where: bool) -> Message:
    """Returns the message that shows the count, under the table's name, with a button to agree."""
    votes = len(in_force(table, motion, clock))
    text = t(f"{motion}-vote", votes=votes, more=max(1, _majority(table) - votes))
    agree = Agree(table.id, motion).button(t.plain(f"button-agree-{motion}"))
    return Message(headings.named(t, table, text, where), ((agree,),))


def _majority(table: Running) -> int:
    return len(voters(table)) // 2 + 1


def _stored(table: Running, motion: Motion) -> dict[int, float]:
    return table.stop_votes if motion == "stop" else table.pause_votes
