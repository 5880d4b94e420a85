"""What a computer player says without being asked.

Every kind of line is said by both honest players and liars. Opinions rest on public facts, and Nick
talks exactly as a citizen would in his seat.
"""

from collections.abc import Iterator

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import bluff, grounds, leanings, manners, opinions
from engine.mafia.computer.mind import Mind
from engine.mafia.computer.public_record import exclusive
from engine.mafia.events import Checked, Compared
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Ground, Line, Report, ReportPair, Vouch
from engine.mafia.roles import CITIZEN, Role

# Computers stop saying each kind of line once they have said this many unprompted lines in a day.
MAX_LINES_FOR_DEFENCE = 8
MAX_LINES_FOR_CLAIM = 10

CLEAN = 0.1
"""Below this public suspicion, a candidate is worth vouching for."""
CLEARED_ENOUGH = 3
"""An officer reveals their role once they have this many findings to report."""
TELLING = 3.0
"""An inference with at least this ratio is worth telling the table."""


def claim_or_finding(mind: Mind) -> Line | None:
    """Returns the claim (true or false) or the finding that it wants to announce now, if any."""
    if mind.me.role is CITIZEN:
        return None
    bluffs = mind.side.hostile or mind.wants_to_be_voted_out
    for line in bluff.lines(mind) if bluffs else _disclosures(mind):
        if talk.bare(line) in mind.legal:
            return line if mind.record.today.unprompted < MAX_LINES_FOR_CLAIM else None
    return None


def second_thoughts(mind: Mind) -> Accuse | None:
    """Takes back today's good word for a player whom it now suspects, so that it may vote freely.

    It says nothing if the player is no candidate and another computer has already accused them.
    """
    if not mind.people:
        return None
    for seat in sorted(mind.vouched):
        if manners.may_oppose(mind, seat) or not opinions.suspects(mind, seat):
            continue
        lines = (said.line for said in mind.view.lines if said.seat not in mind.people)
        is_first = not any(_is_about(line, Accuse, seat) for line in lines)
        if is_first or seat in mind.view.nominations.values():
            return grounds.accusation(mind, seat)
    return None


def defence(mind: Mind) -> Line | None:
    """Returns its denial, if it has been accused or reported as a criminal and claims no role."""
    record = mind.record
    denouncers = _denouncers(mind) if record.reports else []
    if not (denouncers or mind.seat in record.today.accused):
        return None
    if record.claim(mind.seat) is not CITIZEN or mind.wants_to_be_voted_out:
        return None
    if record.today.unprompted >= MAX_LINES_FOR_DEFENCE:
        return None
    said = mind.said_today
    if denouncers:
        denied = any(isinstance(line, Accuse) and line.ground is Ground.SLANDER for line in said)
        is_quiet = not talk.unretracted(mind.view.lines)
        return None if denied or is_quiet else Accuse(denouncers[0], Ground.SLANDER)
    # Among the replies to a typed line, a denial of an older charge would seem to answer nothing.
    if manners.is_typed_to(mind):
        *_, latest = talk.unretracted(mind.view.lines).values()
        if not _is_about(latest.line, Accuse, mind.seat):
            return None
    defended = any(isinstance(line, Defend) or _answers_a_charge(mind, line) for line in said)
    return None if defended else grounds.defence(mind)


def opinion(mind: Mind) -> Line | None:
    """Returns the reason for its nomination or, if it has not spoken, its view of a candidate."""
    today, leaning = mind.record.today, mind.leaning
    is_typed_to = mind.people and manners.is_typed_to(mind)
    if today.unprompted >= (manners.LINES_WHILE_TYPING if is_typed_to else leaning.talks_until):
        return None
    nominee, said = mind.view.nominations.get(mind.seat), mind.said_today
    explained = [line.target for line in said if type(line) is Accuse] if said else []
    if nominee is not None and nominee not in explained and opinions.keeps_accusing(mind, nominee):
        charge = grounds.accusation(mind, nominee)
        return charge if charge.ground or not leaning.needs_facts else None
    if said and not (leaning.stands_up and not mind.vouched):
        return None
    listed = {*mind.view.nominations.values()} - {nominee}
    candidates = sorted(listed.intersection(mind.others))
    return _good_word(mind, candidates) or _echo(mind, candidates) or _insistence(mind)


def _good_word(mind: Mind, candidates: list[Seat]) -> Vouch | None:
    """Vouches for a candidate who looks innocent, if nobody has done so."""
    for seat in candidates:
        is_friend = mind.leaning.stands_up and _stands_up_for(mind, seat)
        if not (is_friend or mind.public_suspicion[seat] < CLEAN):
            continue
        if any(_is_about(said.line, Vouch, seat) for said in mind.view.lines):
            continue
        vouch = opinions.vouch(mind, seat)
        if vouch and (is_friend or vouch.ground not in grounds.NO_FACT):
            return vouch
    return None


def _stands_up_for(mind: Mind, seat: Seat) -> bool:
    """Whether a loyal temper makes it defend the player: a friend or, if it has none, a new one."""
    if opinions.suspects(mind, seat):
        return False
    friends = leanings.friends(mind.record, mind.seat).intersection(mind.others)
    return seat in friends or not friends


def _echo(mind: Mind, candidates: list[Seat]) -> Accuse | None:
    """Joins another player's accusation of a candidate, if its temper is to agree."""
    if not mind.leaning.echoes:
        return None
    accused = mind.record.today.accused
    shared = [seat for seat in candidates if seat in accused and opinions.suspects(mind, seat)]
    return grounds.accusation(mind, max(shared, key=mind.hostility.__getitem__)) if shared else None


def _insistence(mind: Mind) -> Accuse | None:
    """Accuses its first suspect again, if its temper is to insist."""
    if not mind.leaning.insists:
        return None
    seat = leanings.first_suspect(mind.record, mind.seat, mind.others)
    return (
        grounds.accusation(mind, seat)
        if seat is not None and opinions.suspects(mind, seat)
        else None
    )


def invitation(mind: Mind) -> Ask | None:
    """Asks a silent person whom they suspect. It happens once a day, after someone has spoken."""
    view = mind.view
    if not (mind.people and view.lines) or any(isinstance(said.line, Ask) for said in view.lines):
        return None
    heard = {*view.nominations, *view.ready, *(said.seat for said in view.lines)}
    quiet = [seat for seat in mind.people if seat in mind.others and seat not in heard]
    # It asks no advice of its own suspect, or of a player who has been exposed.
    quiet = [s for s in quiet if s not in mind.accused and not grounds.is_incriminated(mind, s)]
    return Ask(mind.rng.choice(quiet)) if quiet else None


def _answers_a_charge(mind: Mind, line: Line) -> bool:
    prompt = None if line.answers is None else mind.view.lines[line.answers].line
    return prompt is not None and _is_about(prompt, Accuse, mind.seat)


def _is_about(line: Line, kind: type[Accuse | Vouch], seat: Seat) -> bool:
    return isinstance(line, kind) and line.target == seat


def _disclosures(mind: Mind) -> Iterator[Line]:
    role = mind.me.role
    if not talk.may_be_claimed(role):
        return
    if mind.record.claim(mind.seat) is role:
        yield from _unreported(mind)
    elif _rivals(mind, role) or manners.is_in_danger(mind) or _is_worth_revealing(mind):
        yield Claim(role)


def _is_worth_revealing(mind: Mind) -> bool:
    """Whether its findings are worth revealing its role and becoming the criminals' next target."""
    if not (mind.me.findings or mind.inferences) or not (findings := _unreported(mind)):
        return False
    if mind.last_chance:
        return True
    if any(ability.expels for ability in mind.me.role.card.abilities):
        return False  # Bogo can expel a criminal himself at night
    own, public = mind.suspicion, mind.public_suspicion
    found = [seat for seat in mind.others if own[seat] > opinions.SURE > public[seat]]
    return bool(found) or len(findings) >= CLEARED_ENOUGH


def _unreported(mind: Mind) -> list[Line]:
    """Returns its unreported findings that are still useful, the incriminating ones first."""
    record, others = mind.record, mind.others
    damning: list[Line] = []
    clearing: list[Line] = []
    for found in mind.me.findings:
        if type(found) is Checked and (target := found.target) in others:
            told = (mind.seat, target) in record.reports or (
                found.shared_by,
                target,
            ) in record.reports
            if not told and target not in record.arrested:
                criminal = found.role.side.hostile
                (damning if criminal else clearing).append(Report(target, criminal))
        elif type(found) is Compared and (found.target in others or found.other in others):
            pair = ReportPair(found.target, found.other, found.same_team)
            if (mind.seat, pair) not in record.pairs:
                (clearing if found.same_team else damning).append(pair)
    for suspect, ratio, ground, night in mind.inferences:
        told = (mind.seat, suspect) in mind.record.testimonies
        if ratio >= TELLING and suspect in mind.others and not told:
            # Evidence is told as a visit to a player who was expelled, or as a quiet night.
            if night.targets[0] in night.expelled:
                damning.append(Accuse(suspect, ground, cited=night.targets[0]))
            elif not night.expelled:
                damning.append(Accuse(suspect, ground))
    return damning + clearing


def _rivals(mind: Mind, role: Role) -> list[Seat]:
    claims = mind.record.claims.items()
    return [seat for seat, roles in claims if exclusive(roles[-1], role) and seat in mind.others]


def _denouncers(mind: Mind) -> list[Seat]:
    """Returns those who have reported that a check found this player a criminal."""
    return [seat for seat in mind.others if mind.record.reports.get((seat, mind.seat))]
