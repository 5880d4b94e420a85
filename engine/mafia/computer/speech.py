"""What to say unasked, and when to keep quiet.

Every line has both honest and lying speakers. Opinions rest on what the whole table has seen, and
Nick talks exactly as a citizen would in his seat.
"""

from collections.abc import Iterator

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import bluff, grounds
from engine.mafia.computer.mind import Mind
from engine.mafia.events import Checked, Compared
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Ground, Line, Report, ReportPair, Vouch
from engine.mafia.roles import Role

# Once the computers have said so many lines in a day unasked, they keep this kind to themselves.
OPINIONS = 6
DEFENCES = 8
NEWS = 10

SURE = 0.75
CLEAN = 0.1
CLEARED_ENOUGH = 3
"""So many innocents found are worth an officer's cover."""


def news(mind: Mind) -> Line | None:
    """A claim, true or false, and the findings that go with it."""
    lines = bluff.lines(mind) if mind.side.hostile else _disclosures(mind)
    line = next((line for line in lines if line in mind.legal), None)
    return line if line and _lines_today(mind) < NEWS else None


def defence(mind: Mind) -> Line | None:
    """From one who is accused or denounced, and has no role to claim in reply."""
    lines = [said.line for said in talk.standing(mind.view.lines).values()]
    if not lines or mind.dossier.claim(mind.seat) is not Role.CITIZEN:
        return None
    if _lines_today(mind) >= DEFENCES:
        return None
    said = mind.said_today
    if denouncers := _denouncers(mind):
        denied = any(isinstance(line, Accuse) and line.ground is Ground.SLANDER for line in said)
        return None if denied else Accuse(denouncers[0], Ground.SLANDER)
    accused = any(_is_about(line, Accuse, mind.seat) for line in lines)
    defended = any(isinstance(line, Defend) for line in said)
    return grounds.defence(mind) if accused and not defended else None


def opinion(mind: Mind) -> Line | None:
    """The reason for its nomination, or a word for a candidate who looks innocent."""
    if _lines_today(mind) >= OPINIONS:
        return None
    lines, nominations = [said.line for said in mind.view.lines], mind.view.nominations
    nominee = nominations.get(mind.seat)
    if nominee is not None and not any(
        _is_about(line, Accuse, nominee) for line in mind.said_today
    ):
        return grounds.accusation(mind, nominee)
    if mind.said_today:
        return None
    for seat in sorted(set(nominations.values()) - {mind.seat, nominee}):
        if mind.repute[seat] < CLEAN and not any(_is_about(line, Vouch, seat) for line in lines):
            good_word = grounds.good_word(mind, seat)
            if good_word.ground not in (None, Ground.UNPROVEN):
                return good_word
    return None


def invitation(mind: Mind) -> Ask | None:
    """Once a day, when the computers have begun, one asks a person who has not what they think."""
    view = mind.view
    if not view.lines or any(isinstance(said.line, Ask) for said in view.lines):
        return None
    heard = {*view.nominations, *view.ready, *(said.seat for said in view.lines)}
    quiet = [seat for seat in mind.people if seat in mind.others and seat not in heard]
    return Ask(mind.rng.choice(quiet)) if quiet else None


def _is_about(line: Line, kind: type[Accuse | Vouch], seat: Seat) -> bool:
    return isinstance(line, kind) and line.target == seat


def _lines_today(mind: Mind) -> int:
    residents = mind.view.residents
    return sum([residents[s.seat].computer and s.line.answers is None for s in mind.view.lines])


def _disclosures(mind: Mind) -> Iterator[Line]:
    role = mind.me.role
    if role is Role.CITIZEN or not talk.may_be_claimed(role):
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
    if any(ability.expels for ability in mind.me.role.card.abilities):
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
                    criminal = role.side.hostile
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
