"""What to say, and when to keep quiet.

Every line has both honest and lying speakers. Opinions rest on what the whole table has seen, and
Nick talks exactly as a citizen would in his seat.
"""

from collections.abc import Iterable, Iterator

from igroteka.engine.game import Seat
from igroteka.engine.mafia.computer import clues
from igroteka.engine.mafia.computer.dossier import Gesture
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
from igroteka.engine.mafia.roles import CRIMINALS, DEN, OFFICERS, Ability, Role

# Once the table's computers have said so many lines in a day, they keep this kind to themselves.
OPINIONS = 3
ANSWERS = 6
NEWS = 10

SURE = 0.75
CLEAN = 0.1
CORNERED = 1.25
"""How many times more suspect than the average player a candidate in danger is."""
CLEARED_ENOUGH = 3
"""So many innocents found are worth an officer's cover."""
BLUFF_WHEN_CORNERED = 0.4
BLUFF_UNPROMPTED = 0.02
OFFICER_APPEAL = 0.04


def news(mind: Mind) -> Line | None:
    """A claim, true or false, and the findings that go with it."""
    if _lines_today(mind) >= NEWS:
        return None
    return _first_sayable(mind, _bluffs(mind) if mind.criminal else _disclosures(mind))


def answer(mind: Mind) -> Line | None:
    """A reply to a charge, once a day."""
    if mind.said_today or _lines_today(mind) >= ANSWERS:
        return None
    denials: list[Line] = [Accuse(seat, Ground.LYING) for seat in _denouncers(mind)]
    return _first_sayable(mind, [*denials, Defend()] if _cornered(mind) else denials)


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
    elif _rivals(mind, role) or _cornered(mind) or _has_news(mind):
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


def _bluffs(mind: Mind) -> Iterator[Line]:
    claim = mind.dossier.claim(mind.seat)
    if claim is not Role.CITIZEN:
        yield from _false_findings(mind, claim)
        return
    partner_bluffs = any(seat in mind.dossier.claims for seat in mind.me.den if seat in mind.others)
    if mind.said_today or partner_bluffs or mind.seat in mind.dossier.arrested:
        return

    # Its next move, a defence or "ready", closes each of these openings, so the dice stop rolling.
    if _cornered(mind) and _lines_today(mind) < ANSWERS:
        odds = BLUFF_WHEN_CORNERED
    elif mind.view.day > 1 and mind.seat not in mind.view.ready:
        odds = BLUFF_UNPROMPTED
    else:
        return
    roles = [role for role in mind.view.claimable if role is not Role.CITIZEN]
    if roles and mind.rng.random() < odds:
        # Posing as the officer at least draws the real one out.
        yield Claim(mind.best(roles, lambda role: OFFICER_APPEAL * (role in OFFICERS)))


def _false_findings(mind: Mind, claim: Role) -> Iterator[Line]:
    """One a day, as from last night. None contradicts an earlier one."""
    if any(isinstance(line, Report | ReportPair) for line in mind.said_today):
        return
    reports = {t: found for (seat, t), found in mind.dossier.reports.items() if seat == mind.seat}
    fresh = [seat for seat in mind.others if seat not in reports]
    outsiders = [seat for seat in fresh if seat not in mind.me.den]
    if not outsiders:
        return
    scapegoat = mind.best(outsiders, mind.suspicion.__getitem__)
    if Ability.CHECK in claim.abilities:
        framed = any(found for seat, found in reports.items() if seat in mind.others)
        yield Report(mind.rng.choice(fresh), False) if framed else Report(scapegoat, True)
    elif Ability.COMPARE in claim.abilities:
        foil = mind.best(sorted(set(mind.others) - {scapegoat}), lambda s: -mind.suspicion[s])
        yield ReportPair(min(scapegoat, foil), max(scapegoat, foil), same_team=False)


def _rivals(mind: Mind, role: Role) -> list[Seat]:
    return [seat for seat in mind.others if mind.dossier.claim(seat) is role]


def _denouncers(mind: Mind) -> list[Seat]:
    """Those who say that a check found this player a criminal."""
    return [seat for seat in mind.others if mind.dossier.reports.get((seat, mind.seat))]


def _cornered(mind: Mind) -> bool:
    """It is a candidate, and clearly the one that the table likes least."""
    candidates = set(mind.view.nominations.values())
    if mind.seat not in candidates:
        return False
    repute = mind.repute
    average = sum(repute[seat] for seat in mind.view.in_game) / len(mind.view.in_game)
    return repute[mind.seat] >= max(CORNERED * average, *(repute[seat] for seat in candidates))


def _opinions(mind: Mind) -> Iterator[Line]:
    nominee = mind.view.nominations.get(mind.seat)
    if nominee is not None and (ground := _charge(mind, nominee)):
        yield Accuse(nominee, ground)
    for seat in sorted(set(mind.view.nominations.values()) - {mind.seat}):
        if seat != nominee and mind.repute[seat] < CLEAN and (ground := _credit(mind, seat)):
            yield Vouch(seat, ground)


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
    spoke = seat in dossier.claims or dossier.targets_of(seat, Gesture.PRAISE, Gesture.ACCUSATION)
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
