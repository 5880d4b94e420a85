"""What computer players reply to people. `reply_order` says who replies, and to which line."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import bluff, grounds, manners, opinions, unprompted_talk
from engine.mafia.computer.mind import Mind
from engine.mafia.computer.public_record import StanceKind, exclusive
from engine.mafia.computer.reply_order import DueReply
from engine.mafia.events import Chose, NightFell
from engine.mafia.moves import (
    Accuse,
    Act,
    Ask,
    Claim,
    Defend,
    Ground,
    Line,
    Remark,
    Report,
    Topic,
    Vouch,
)
from engine.mafia.roles import Role

REASON_BONUS = 0.03
"""The bonus for a player about whom it has a reason to give, which decides close cases."""
WEAK = (None, Ground.GRUDGE, *grounds.FIRST_IMPRESSIONS)
"""The grounds that are too weak to accuse an accuser back at once."""


def reply(mind: Mind, due: DueReply) -> Line:
    if due.to is None:
        return _urgent_claim(mind) or grounds.defence(mind)
    return replace(_reply(mind, due.to.seat, due.to.line), answers=due.number)


def _reply(mind: Mind, person: Seat, line: Line) -> Line:
    asked = line.to == mind.seat
    match line:
        case Ask(topic=Topic() as topic):
            return _on_topic(mind, person, topic, line.about)
        case Ask(about=None):
            return _chief_suspect(mind)
        case Ask(about=mind.seat):
            return _about_itself(mind)
        case Ask(about=int(subject)):
            return _opinion_of(mind, subject, asked=True)
        case Accuse(mind.seat) | Report(mind.seat, True):
            return _urgent_claim(mind) or _answer_accusation(mind, person)
        case Vouch(mind.seat):
            return Remark()
        case Report(mind.seat, False):
            return _disbelief(mind, person) or Remark()
        case Accuse(subject) | Vouch(subject):
            return _opinion_of(mind, subject, asked)
        case Report(subject):
            return _disbelief(mind, person) or _opinion_of(mind, subject, asked)
    return _counterclaim(mind, person) or _opinion_of(mind, person, asked)


def _on_topic(mind: Mind, person: Seat, topic: Topic, about: Seat | None) -> Line:
    match topic:
        case Topic.WHY if about is not None and about != mind.seat:
            return _opinion_of(mind, about, asked=True)
        case Topic.WHY | Topic.CHARGE | Topic.ROLE:
            return _about_itself(mind)
        case Topic.VOTE:
            return _yesterdays_vote(mind)
        case Topic.NIGHT:
            return _last_night(mind)
        case Topic.TRUST:
            return _most_trusted(mind)
        case Topic.OTHERS:
            return _likeliest(mind, _new_suspects(mind))
        case Topic.QUIET:
            return _chief_suspect(mind)
        case Topic.STUCK:
            return _chief_suspect(mind, spared=person)  # their own name would be no advice
    return Remark()


def _about_itself(mind: Mind) -> Claim | Defend:
    """Returns its answer about itself. It never reveals a role that it has not claimed."""
    return _repeated_claim(mind) or grounds.defence(mind)


def _repeated_claim(mind: Mind) -> Claim | None:
    """Returns its claim again, unless it has made none or that role has turned up elsewhere."""
    claim = Claim(mind.record.claim(mind.seat))
    return claim if claim.role is not Role.CITIZEN and claim in mind.legal else None


def _yesterdays_vote(mind: Mind) -> Accuse | Remark:
    """Tells how it voted, using only public events, so that a secret ballot stays secret."""
    own, cast = mind.record.by_player.get(mind.seat, []), (mind.view.day - 1, StanceKind.VOTE)
    target = next((s.target for s in reversed(own) if (s.day, s.kind) == cast), None)
    if target in mind.others and opinions.suspects(mind, target):
        return grounds.accusation(mind, target)
    return Remark(cited=target)


def _last_night(mind: Mind) -> Line:
    """Answers about the night with a finding, new or repeated, or else with whom it chose."""
    if not (claim := _repeated_claim(mind)):
        return Remark()
    if finding := unprompted_talk.claim_or_finding(mind):
        return finding
    checks = mind.record.reports.items()
    told: list[Line] = [Report(of, criminal) for (by, of), criminal in checks if by == mind.seat]
    told += [pair for by, pair in mind.record.pairs if by == mind.seat]
    told += grounds.testimonies(mind)
    if finding := next((line for line in reversed(told) if talk.bare(line) in mind.legal), None):
        return finding
    chosen = _night_target(mind, claim.role)
    return Remark(cited=chosen) if chosen in mind.others else claim


def _night_target(mind: Mind, claim: Role) -> Seat | None:
    """Returns whom it says that it watched, held or guarded last night, if its claim does that."""
    tells = any(ability.testimony or ability.guards for ability in claim.card.abilities)
    if not tells or mind.view.day == 1:
        return None
    if claim is not mind.me.role:
        return bluff.night_target(mind)
    last = next((e for e in reversed(mind.events) if isinstance(e, Chose | NightFell)), None)
    return last.choice.target if isinstance(last, Chose) and isinstance(last.choice, Act) else None


def _counterclaim(mind: Mind, person: Seat) -> Claim | None:
    """Returns its claim to the role that the person claims, if it was about to make that claim."""
    line, claim = unprompted_talk.claim_or_finding(mind), mind.record.claim(person)
    return line if isinstance(line, Claim) and exclusive(line.role, claim) else None


def _urgent_claim(mind: Mind) -> Claim | None:
    """Returns the claim that it was about to make, if that role is disputed or it is cornered."""
    line = unprompted_talk.claim_or_finding(mind)
    if not isinstance(line, Claim):
        return None
    disputed = any(exclusive(mind.record.claim(seat), line.role) for seat in mind.others)
    return line if disputed or manners.is_in_danger(mind) else None


def _answer_accusation(mind: Mind, person: Seat) -> Line:
    """Answers an accusation with a defence or, if it suspects the accuser, an accusation.

    With only a weak reason, it defends itself once before it accuses them.
    """
    charge = grounds.accusation(mind, person)
    defended = any(isinstance(line, Defend) for line in mind.said_today)
    provoked = defended or mind.leaning.retorts or charge.ground not in WEAK
    slandered = charge.ground is Ground.SLANDER and opinions.may_accuse(mind, person)
    if slandered or (provoked and opinions.suspects(mind, person)):
        return charge
    return grounds.defence(mind)


def _chief_suspect(mind: Mind, spared: Seat | None = None) -> Accuse | Remark:
    """Names a player with hard evidence against them, or else its nominee or an earlier suspect.

    With none of those it names the likeliest player, other than `spared`.
    """
    standing = [seat for seat in mind.others if opinions.keeps_accusing(mind, seat)]
    suspects = (seat for seat in mind.others if opinions.suspects(mind, seat))
    seats = [seat for seat in suspects if grounds.is_incriminated(mind, seat)] or standing
    nominee = [seat for seat in seats if seat == mind.view.nominations.get(mind.seat)]
    return _likeliest(mind, nominee or seats or [s for s in _new_suspects(mind) if s != spared])


def _new_suspects(mind: Mind) -> list[Seat]:
    """Returns those whom it could accuse next, without going against itself or a check or claim."""

    def fits(seat: Seat) -> bool:
        if seat in mind.accused or not opinions.may_accuse(mind, seat):
            return False
        has_a_case = grounds.is_backed(mind, seat) or mind.record.rivals(seat)
        return not has_a_case or opinions.suspects(mind, seat)

    return [seat for seat in mind.others if fits(seat)]


def _likeliest(mind: Mind, seats: Sequence[Seat]) -> Accuse | Remark:
    def worth(charge: Accuse) -> float:
        return opinions.weighted_hostility(mind, charge.target) + REASON_BONUS * bool(charge.ground)

    charges = [grounds.accusation(mind, seat) for seat in seats]
    return mind.best(charges, worth) if charges else Remark()


def _most_trusted(mind: Mind) -> Vouch | Remark:
    """Vouches for the player whom it trusts most, preferring one who has not attacked it today."""
    foes = {s.seat for s in mind.record.attacks_since(mind.view.day) if s.target == mind.seat}

    def worth(vouch: Vouch) -> float:
        bonus = (vouch.ground not in grounds.NO_FACT) + (vouch.target in mind.vouched)
        return REASON_BONUS * bonus - mind.suspicion[vouch.target] - (vouch.target in foes)

    seats = (s for s in mind.others if s not in mind.accused and not opinions.suspects(mind, s))
    vouches = [vouch for seat in seats if (vouch := opinions.vouch(mind, seat))]
    return mind.best(vouches, worth) if vouches else Remark()


def _opinion_of(mind: Mind, seat: Seat, asked: bool = False) -> Line:
    """Returns its opinion of a player. Without a reason it may stay neutral, unless `asked`."""
    if seat not in mind.others:
        return Remark()
    if isinstance(line := unprompted_talk.claim_or_finding(mind), Report) and line.target == seat:
        return line
    if opinions.keeps_accusing(mind, seat):
        return grounds.accusation(mind, seat)
    if opinions.suspects(mind, seat):
        charge = grounds.accusation(mind, seat)
        agrees = mind.rng.random() < mind.suspicion[seat] + mind.leaning.goes_along
        return charge if asked or charge.ground or agrees else Remark()
    if vouch := opinions.vouch(mind, seat):
        has_fact = vouch.ground not in grounds.NO_FACT
        return vouch if asked or has_fact or not mind.leaning.needs_facts else Remark()
    # It vouches for neither of two who claim one role, but says which of them it disbelieves.
    for rival in mind.record.rivals(seat):
        if rival in mind.others and opinions.suspects(mind, rival):
            return Accuse(rival, Ground.RIVAL, cited=seat)
    return Remark()


def _disbelief(mind: Mind, person: Seat) -> Line | None:
    """Returns its objection to a person's finding, if it has hard evidence that they are lying."""
    if claim := _counterclaim(mind, person):
        return claim
    is_liar = grounds.is_incriminated(mind, person) and opinions.suspects(mind, person)
    return grounds.accusation(mind, person) if is_liar else None
