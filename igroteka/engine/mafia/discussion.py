"""The discussion: nominations, and agreeing to move on to the vote."""

from msgspec.structs import replace

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.mafia.events import DiscussionOpened, News, Nominated, Readied
from igroteka.engine.mafia.moves import Move, Nominate, Ready
from igroteka.engine.mafia.refusals import Reason
from igroteka.engine.mafia.state import Stage, State

TIME_TO_ANSWER = 20
MAX_TIME_ADDED = 60


def begin(state: State, news: News) -> State:
    news.announce(DiscussionOpened(state.day))
    return replace(state, stage=Stage.DISCUSSION)


def moves(state: State, seat: Seat) -> list[Move]:
    nominee = state.today.nominations.get(seat)
    legal: list[Move] = [Nominate(other) for other in state.others(seat) if other != nominee]
    if seat not in state.today.ready:
        legal.append(Ready())
    return legal


def nominate(state: State, news: News, seat: Seat, target: Seat) -> State:
    state.require_target(seat, target)
    nominations = state.today.nominations
    if nominations.get(seat) == target:
        raise Refusal(Reason.REPEATED)
    if target not in nominations.values():
        news.hold = TIME_TO_ANSWER
    news.announce(Nominated(seat, target))
    return state.with_today(nominations={**nominations, seat: target})


def get_ready(state: State, news: News, seat: Seat) -> State:
    if seat in state.today.ready:
        raise Refusal(Reason.ALREADY_READY)
    news.announce(Readied(seat))
    return state.with_today(ready=(*state.today.ready, seat))


def nominees(state: State) -> tuple[Seat, ...]:
    return tuple(sorted(set(state.today.nominations.values())))


def ready_needed(state: State) -> int:
    """How many more must be ready. Computer players alone cannot cut the humans' talk short."""

    def short_of_majority(seats: tuple[Seat, ...]) -> int:
        majority = len(seats) // 2 + 1 if seats else 0
        return majority - sum(seat in state.today.ready for seat in seats)

    return max(0, short_of_majority(state.in_game), short_of_majority(state.humans))


def is_ripe(state: State) -> bool:
    return bool(state.today.nominations) and not ready_needed(state)
