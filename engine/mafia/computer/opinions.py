"""Which opinions a computer player can voice without contradicting itself or the known facts.

Once it has taken a side on a player, it changes sides that day only for a strong reason.
"""

from engine.game import Seat
from engine.mafia.computer import grounds
from engine.mafia.computer.mind import Mind
from engine.mafia.computer.public_record import exclusive
from engine.mafia.moves import Report, Vouch
from engine.mafia.roles import Role

SUSPECT = 1.2
"""It accuses a player who is this many times more suspect than the average."""
STICKING = 1.4
"""The factor on its hostility to a player whom it has already accused or nominated today."""
SURE = 0.75
"""Above this suspicion, it counts a player as a criminal whom it has found."""
PROVEN = 0.9
"""Above this hostility, it treats a player as a proven criminal."""


def suspects(mind: Mind, seat: Seat) -> bool:
    """Whether it would accuse the player.

    Of two who claim the same role it accuses only one, and keeps to that one unless there is proof.
    """

    def case_against(player: Seat) -> tuple[bool, bool, float]:
        hostility = mind.hostility[player]
        return hostility > PROVEN, player in mind.accused, hostility

    rivals = mind.record.rivals(seat)
    if mind.seat in rivals:
        return may_accuse(mind, seat)
    if any(case_against(rival) > case_against(seat) for rival in rivals if rival in mind.others):
        return False
    return may_accuse(mind, seat) and weighted_hostility(mind, seat) > SUSPECT * mind.mean_suspicion


def weighted_hostility(mind: Mind, seat: Seat) -> float:
    return mind.hostility[seat] * (STICKING if seat in mind.accused else 1)


def may_accuse(mind: Mind, seat: Seat) -> bool:
    """Whether accusing or nominating the player fits what it has said in their favour.

    Nobody in the den, Nick included, accuses a newcomer who is their partner.
    """
    if seat == mind.newcomer and seat in mind.den:
        return False
    if mind.record.reports.get((mind.seat, seat)) is False:
        today = any(isinstance(line, Report) and line.target == seat for line in mind.said_today)
        return not today and grounds.is_incriminated(mind, seat) and mind.hostility[seat] > SURE
    if seat in mind.vouched:
        return grounds.is_incriminated(mind, seat) or mind.hostility[seat] > SURE
    return True


def keeps_accusing(mind: Mind, seat: Seat) -> bool:
    """Whether it has attacked the player today, and no claim or check has changed its mind."""
    if seat not in mind.accused or not may_accuse(mind, seat):
        return False
    in_doubt = grounds.is_backed(mind, seat) or mind.accused.intersection(mind.record.rivals(seat))
    return not in_doubt or suspects(mind, seat)


def vouch(mind: Mind, seat: Seat) -> Vouch | None:
    """Returns its good word for the player, or None if that would be out of place."""
    if _is_disputed(mind, seat) or grounds.is_incriminated(mind, seat):
        return None
    if mind.hostility[seat] > SURE or mind.record.reports.get((mind.seat, seat)):
        return None
    if seat in mind.accused:
        return grounds.change_of_mind(mind, seat)
    line = grounds.vouch(mind, seat)
    # Someone has to be guilty, so it does not clear most of the table on a hunch.
    enough = seat not in mind.vouched and 2 * len(mind.vouched) >= len(mind.others)
    return None if enough and line.ground in grounds.NO_FACT else line


def _is_disputed(mind: Mind, seat: Seat) -> bool:
    """Whether the player claims its own role, or one that another player in the game claims."""
    claim = mind.record.claim(seat)
    if claim is not Role.CITIZEN and exclusive(claim, mind.roles[mind.seat]):
        return True
    return any(rival in mind.view.in_game for rival in mind.record.rivals(seat))
