"""What to say, and when to keep quiet.

Every line has both honest and lying speakers. Opinions rest on what the whole table has seen, and
Nick talks exactly as a citizen would in his seat.
"""

from collections.abc import Iterable, Iterator

from igroteka.engine.game import Seat
from igroteka.engine.mafia.computer import bluff, clues
from igroteka.engine.mafia.computer.dossier import SPOKEN, Gesture
from igroteka.engine.mafia.computer.mind import Mind
from igroteka.engine.mafia.events import Checked, Compared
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
from igroteka.engine.mafia.roles import CRIMINALS, DEN, Ability, Role

# Once the table's computers have said so many lines in a day, they keep this kind to themselves.
OPINIONS = 3
ANSWERS = 6
NEWS = 10

SURE = 0.75
CLEAN = 0.1
CLEARED_ENOUGH = 3
"""So many innocents found are worth an officer's cover."""


def news(mind: Mind) -> Line | None:
    """A claim, true or false, and the findings that go with it."""
    if _lines_today(mind) >= NEWS:
        return None
    if mind.criminal:
        return _first_sayable(mind, bluff.lines(mind))
    return _first_sayable(mind, _disclosures(mind))


def answer(mind: Mind) -> Line | None:
    """A reply to a charge, from someone who has no role to claim in reply."""
    if mind.dossier.claim(mind.seat) is not Role.CITIZEN or _lines_today(mind) >= ANSWERS:
        return None
    if denouncers := _denouncers(mind):
        return _first_sayable(mind, [Accuse(denouncers[0], Ground.LYING)])
    return _first_sayable(mind, [Defend()]) if mind.cornered else None


def opinion(mind: Mind) -> Line | None:
    """The reason for its nomination, or a word for a candidate who looks innocent."""
    if mind.said_today or _lines_today(mind) >= OPINIONS:
        return None
    heard = {said.line for said in mind.view.lines}
    return _first_sayable(mind, (line for line in _opinions(mind) if line not in heard))


def _lines_today(mind: Mind) -> int:
    return sum(mind.view.residents[said.seat].computer for said in mind.view.lines)


def _first_sayable(mind: Mind, lines: Iterable[Line]) -> Line | None:
    return next((line for line in lines if line in mind.legal), None)


def _disclosures(mind: Mind) -> Iterator[Line]:
    role = mind.me.role
    if role is Role.CITIZEN or role in DEN:
        return
    if mind.dossier.claim(mind.seat) is role:
        yield from _unreported(mind)
    elif _rivals(mind, role) or mind.cornered or _has_news(mind):
        yield Claim(role)


def _has_news(mind: Mind) -> bool:
    """Whether its findings are worth becoming the criminals' next target."""
    if not (findings := _unreported(mind)):
        return False
    if mind.last_chance:
        return True
    if Ability.EXPEL in mind.me.role.abilities:
        return False  # Bogo sees to a criminal himself, at night
    found = any(mind.suspicion[seat] > SURE > mind.repute[seat] for seat in mind.others)
    return found or len(findings) >= CLEARED_ENOUGH


def _unreported(mind: Mind) -> list[Line]:
    """Its findings that are still of use, the damning ones first."""
    damning: list[Line] = []
    clearing: list[Line] = []
    for found in mind.me.findings:
        match found:
            case Checked(_, target, role) if target in mind.others:
                told = (mind.seat, target) in mind.dossier.reports
                if not told and target not in mind.dossier.arrested:
                    criminal = role in CRIMINALS
                    (damning if criminal else clearing).append(Report(target, criminal))
            case Compared(_, target, other, same_team) if {target, other} & set(mind.others):
                pair = ReportPair(target, other, same_team)
                if (mind.seat, pair) not in mind.dossier.pairs:
                    (clearing if same_team else damning).append(pair)
    return damning + clearing


def _rivals(mind: Mind, role: Role) -> list[Seat]:
    return [seat for seat in mind.others if mind.dossier.claim(seat) is role]


def _denouncers(mind: Mind) -> list[Seat]:
    """Those who say that a check found this player a criminal."""
    return [seat for seat in mind.others if mind.dossier.reports.get((seat, mind.seat))]


def _opinions(mind: Mind) -> Iterator[Line]:
    nominee = mind.view.nominations.get(mind.seat)
    if nominee is not None and (ground := _charge(mind, nominee)):
        yield Accuse(nominee, ground)
    for seat in sorted(set(mind.view.nominations.values()) - {mind.seat}):
        if seat != nominee and mind.repute[seat] < CLEAN and (ground := _credit(mind, seat)):
            yield Vouch(seat, ground)
    if mind.view.day == 1:
        yield Defend()  # nobody has anything else to go on yet


def _charge(mind: Mind, seat: Seat) -> Ground | None:
    dossier = mind.dossier
    claim = dossier.claim(seat)
    disputed = claim is not Role.CITIZEN and claim is dossier.claim(mind.seat)
    if disputed or seat in clues.liars(dossier, mind.shown):
        return Ground.LYING
    if seat in dossier.arrested or True in _reports_of(mind, seat):
        return Ground.EXPOSED
    if True in _turned_out_criminal(mind, seat, Gesture.PRAISE, Gesture.MERCY):
        return Ground.SHIELDING
    if False in _turned_out_criminal(mind, seat, Gesture.VOTE):
        return Ground.VOTES
    spoke = seat in dossier.claims or dossier.targets_of(seat, *SPOKEN)
    return Ground.SILENCE if mind.view.day > 1 and not spoke else None


def _credit(mind: Mind, seat: Seat) -> Ground | None:
    if False in _reports_of(mind, seat):
        return Ground.CLEARED
    if mind.dossier.claim(seat) is not Role.CITIZEN:
        return Ground.CLAIM
    return Ground.VOTES if True in _turned_out_criminal(mind, seat, Gesture.VOTE) else None


def _reports_of(mind: Mind, seat: Seat) -> list[bool]:
    """What checks are said to have found, leaving out the word of proven liars."""
    liars = clues.liars(mind.dossier, mind.shown)
    reports = mind.dossier.reports.items()
    return [found for (by, of), found in reports if of == seat and by not in liars]


def _turned_out_criminal(mind: Mind, seat: Seat, *gestures: Gesture) -> list[bool]:
    """For each target of these gestures whose role has since been shown."""
    targets = mind.dossier.targets_of(seat, *gestures)
    return [mind.shown[target] in CRIMINALS for target in targets if target in mind.shown]
