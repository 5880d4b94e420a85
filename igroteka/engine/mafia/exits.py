"""Going out of the game: expelled, or by one's own doing."""

from msgspec.structs import replace

from igroteka.engine.game import Seat
from igroteka.engine.mafia.events import Dropped, Exit, Farewell, News, Out, Picked, Released
from igroteka.engine.mafia.moves import Act, Vote
from igroteka.engine.mafia.roles import CRIMINALS, Role
from igroteka.engine.mafia.state import DARK, VOTING, Stage, State


def put_out(state: State, news: News, seat: Seat, exit: Exit) -> State:
    news.announce(Out(seat, state.role(seat), exit))
    news.whisper(Farewell(seat, exit), seat)
    return replace(state, last_out=state.day).with_player(seat, out=exit, arrested=False)


def lift_arrests(state: State, news: News) -> State:
    """Arrests last only while Clawhauser is in the game."""
    arrested = tuple(seat for seat in state.in_game if state.players[seat].arrested)
    if not arrested or state.holders(Role.CLAWHAUSER):
        return state
    news.announce(Released(arrested))
    for seat in arrested:
        state = state.with_player(seat, arrested=False)
    return state


def vote_out(state: State, news: News, seat: Seat) -> State:
    if state.role(seat) in CRIMINALS:
        for voter, ballot in state.today.ballots.items():
            if ballot == Vote(seat):
                state = state.with_player(voter, catches=state.players[voter].catches + 1)
    return lift_arrests(put_out(state, news, seat, Exit.VOTE), news)


def leave(state: State, news: News, leaver: Seat) -> State:
    """Their pending choices are dropped, and so are those aimed at them."""
    aiming = _aiming_at(state, leaver)
    state = put_out(state, news, leaver, Exit.LEFT)
    for seat in aiming:
        news.whisper(Dropped(seat, leaver), seat)
    if state.stage in DARK:
        return _forget_tonight(state, leaver)  # arrests are lifted in the morning
    return lift_arrests(_forget_today(state, leaver), news)


def _aiming_at(state: State, target: Seat) -> list[Seat]:
    today, tonight = state.today, state.tonight
    seats = {seat for seat, choice in tonight.choices.items() if _aims(choice, target)}
    seats |= {p.seat for p in tonight.second_picks if p.target == target}
    # During the second pick, Nick alone still sees the first.
    seats |= {
        p.seat for p in tonight.picks if p.target == target and tonight.unmasked in (None, p.seat)
    }
    if state.stage is Stage.DISCUSSION:
        seats |= {seat for seat, nominee in today.nominations.items() if nominee == target}
    if state.stage is Stage.VOTE and today.candidates != (target,):
        seats |= {seat for seat, ballot in today.ballots.items() if ballot == Vote(target)}
    return sorted(seats - {target})


def _aims(choice: object, target: Seat) -> bool:
    return isinstance(choice, Act) and target in choice.targets


def _forget_today(state: State, leaver: Seat) -> State:
    today = state.today
    state = state.with_today(
        barred=None if today.barred == leaver else today.barred,
        nominations={s: to for s, to in today.nominations.items() if leaver not in (s, to)},
        ready=tuple(seat for seat in today.ready if seat != leaver),
    )
    if state.stage not in VOTING:
        return state
    candidates = tuple(seat for seat in today.candidates if seat != leaver)
    ballots = {s: b for s, b in today.ballots.items() if s != leaver and b != Vote(leaver)}
    return state.with_today(candidates=candidates, ballots=ballots if candidates else {})


def _forget_tonight(state: State, leaver: Seat) -> State:
    def kept(picks: tuple[Picked, ...]) -> tuple[Picked, ...]:
        return tuple(picked for picked in picks if leaver not in (picked.seat, picked.target))

    tonight = state.tonight
    return state.with_tonight(
        choices={s: c for s, c in tonight.choices.items() if s != leaver and not _aims(c, leaver)},
        picks=kept(tonight.picks),
        second_picks=kept(tonight.second_picks),
    )
