"""Who has won, and what each player takes from the game."""

from msgspec.structs import replace

from engine.game import Outcome, Seat, SeatResult
from engine.mafia.events import Ended, Ending, News
from engine.mafia.roles import CRIMINALS, Team
from engine.mafia.state import Day, Feat, Night, Stage, State

WINNERS = {Ending.TOWN: Team.TOWN, Ending.CRIMINALS: Team.CRIMINALS}


def decided(state: State) -> Ending | None:
    criminals = len(state.holders(*CRIMINALS))
    if not criminals:
        return Ending.TOWN
    return Ending.CRIMINALS if criminals >= len(state.in_game) - criminals else None


def end(state: State, news: News, ending: Ending) -> State:
    news.announce(Ended(ending))
    return replace(state, stage=Stage.OVER, ending=ending, today=Day(), tonight=Night())


def outcome(state: State) -> Outcome | None:
    if state.ending is None:
        return None
    if state.ending in (Ending.ABANDONED, Ending.STOPPED):
        return Outcome()
    winners = WINNERS.get(state.ending)
    left, seats = forfeits(state), range(len(state.players))
    return Outcome(tuple(left.get(seat) or _result(state, seat, winners) for seat in seats))


def forfeits(state: State) -> dict[Seat, SeatResult]:
    return {
        seat: SeatResult(False, player.role.team.value, player.role.value)
        for seat, player in enumerate(state.players)
        if player.out and player.out.forfeits
    }


def _result(state: State, seat: Seat, winners: Team | None) -> SeatResult:
    player = state.players[seat]
    team, role = player.role.team, player.role
    won = team is winners
    gang = sum(other.role in CRIMINALS for other in state.players)
    earned = {
        Feat.BLOODHOUND: team is Team.TOWN and player.catches >= 2,
        Feat.SLY_FOX: won and role.card.undercover and not player.out,
        Feat.LAST_BANDIT: won and gang > 1 and state.holders(*CRIMINALS) == [seat],
    }
    feats = tuple(feat.value for feat in Feat if feat in player.feats or earned.get(feat))
    return SeatResult(won, team.value, role.value, feats=feats)
