"""The house rule that lets the expelled speak once more."""

from collections.abc import Iterable

from msgspec.structs import replace

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.mafia.events import FloorGiven, News, Spoke
from igroteka.engine.mafia.refusals import Reason
from igroteka.engine.mafia.roles import Role
from igroteka.engine.mafia.state import Stage, State


def entitled(state: State, expelled: Iterable[Seat]) -> tuple[Seat, ...]:
    """Never Nick, who knows the den. Computer players neither make speeches nor hear them."""
    if not state.house.last_words or not state.humans:
        return ()
    return tuple(
        seat
        for seat in expelled
        if state.role(seat) is not Role.NICK and not state.players[seat].computer
    )


def begin(state: State, news: News, stage: Stage, speakers: tuple[Seat, ...]) -> State:
    news.announce(FloorGiven(speakers))
    return replace(state, stage=stage).with_today(speakers=speakers)


def finish(state: State, news: News, seat: Seat) -> State:
    if seat not in state.today.speakers:
        raise Refusal(Reason.NOT_YOUR_WORD)
    news.announce(Spoke(seat))
    return state.with_today(speakers=tuple(s for s in state.today.speakers if s != seat))
