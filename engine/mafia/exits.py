"""Going out of the game: expelled, or by one's own doing."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import count
from engine.mafia.events import Dropped, Farewell, News, Out, Picked, Released
from engine.mafia.moves import Act, Vote
from engine.mafia.role_parts import Effect, Exit
from engine.mafia.state import CHOOSING, DARK, VOTING, Stage, State


def put_out(state: State, news: News, seat: Seat, exit: Exit) -> State:
    state = replace(state, last_out=state.day).with_player(seat, out=exit, arrested=False)
    news.announce(Out(seat, state.shown(seat), exit))
    news.whisper(Farewell(seat, exit), seat)
    return state


def lift_arrests(state: State, news: News) -> State:
    """An arrest lasts only while whoever made it is in the game."""
    in_game = state.in_game
    held = [d.targets[0] for d in state.deeds if d.effect == Effect.ARREST and d.actor in in_game]
    arrested = tuple(s for s in in_game if state.players[s].arrested and s not in held)
    if not arrested:
        return state
    news.announce(Released(arrested))
    for seat in arrested:
        state = state.with_player(seat, arrested=False)
    return state


def vote_out(state: State, news: News, seat: Seat) -> State:
    state = count.credit_catch(state, seat)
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
    if state.stage in CHOOSING and today.candidates != (target,):
        seats |= {seat for seat, ballot in today.ballots.items() if ballot == Vote(target)}
    return sorted(seats - {target})


def _aims(choice: object, target: Seat) -> bool:
    return isinstance(choice, Act) and target in choice.targets


def _forget_today(state: State, leaver: Seat) -> State:
    today = state.today
    state = state.with_today(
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
