"""An independent check of what computer players say. It uses only public events."""

from engine.game import PUBLIC, visible
from engine.mafia import events as e
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Remark,
    Report,
    ReportPair,
    Retract,
    Spare,
    Vote,
    Vouch,
)
from engine.mafia.role_parts import TOWN
from engine.mafia.roles import Role

ATTACKS = ("vote", "nominate", "accuse")


class Witness:
    def __init__(self, history):
        self.day, self.deeds, self.lines = 1, [], []
        self.shown, self.arrested, self.victims = {}, set(), {}
        for event in visible(history, PUBLIC):
            self._see(event)
        self.claims = [(s, line.role) for _, s, line in self.lines if isinstance(line, Claim)]
        self.claim = {s: role for s, role in dict(self.claims).items() if role is not Role.CITIZEN}
        self.checks = {
            (s, line.target): line.criminal for _, s, line in self.lines if isinstance(line, Report)
        }
        for day, seat, line in self.lines:
            if isinstance(line, Accuse | Vouch):
                self.deeds.append((day, seat, type(line).__name__.lower(), line.target))

    def _see(self, event):
        match event:
            case e.Dawn():
                self.day = event.day
                self.arrested.add(event.arrested)
            case e.Out(seat, role, exit):
                self.shown[seat] = role
                self.victims[seat] = self.day if exit is e.Exit.NIGHT else None
            case e.Nominated(seat, target):
                self.deeds.append((self.day, seat, "nominate", target))
            case e.VoteOpened(candidates):
                self.candidates = candidates
            case e.Counted():
                for seat, ballot in event.unsealed:
                    self._see(e.Voted(seat, ballot))
            case e.Voted(seat, Vote(target)):
                self.deeds.append((self.day, seat, "vote", target))
            case e.Voted(seat, Spare()):
                self.deeds.append((self.day, seat, "spare", self.candidates[0]))
            case e.Said(seat, Retract()):
                del self.lines[max(n for n, said in enumerate(self.lines) if said[1] == seat)]
            case e.Said(seat, line):
                self.lines.append((self.day, seat, line))

    def did(self, seat, kinds, target, day=None):
        return any(
            (s, t) == (seat, target) and kind in kinds and day in (None, d)
            for d, s, kind, t in self.deeds
        )

    def confirms(self, me, line):
        """Whether the line's ground is true, and is not something that the speaker also did."""
        them, x, did = getattr(line, "target", me), line.cited, self.did
        bad = bool(self.shown.get(x)) and self.shown[x].side.hostile
        good = bool(self.shown.get(x)) and self.shown[x].side is TOWN
        harmless = bool(self.shown.get(x)) and not bad
        claimed = {role for seat, role in self.claims if seat == them} - {Role.CITIZEN}
        votes = [(d, s, t) for d, s, kind, t in self.deeds if kind == "vote"]

        def undisputed(seat):
            return [*self.claim.values()].count(self.claim.get(seat)) == 1

        truths = {
            Ground.ARRESTED: them in self.arrested,
            Ground.LYING: claimed - {self.claim.get(them)} or claimed & {*self.shown.values()},
            Ground.MISREPORTED: (bad or harmless) and self.checks.get((them, x)) is harmless,
            Ground.SLANDER: self.checks.get((them, me)),
            Ground.RIVAL: them != x and self.claim.get(them, 0) == self.claim.get(x),
            Ground.EXPOSED: self.checks.get((x, them)),
            # The table cannot see what happened at night, so only the public half is checked.
            Ground.SEEN: self.claim.get(me) is Role.BAT and self.victims.get(x),
            Ground.DETAINED: self.claim.get(me) is Role.OWL
            and x is None
            and set(range(2, self.day + 1)) - {*self.victims.values()},
            Ground.SHIELDING: bad
            and did(them, ("vouch", "spare"), x)
            and not did(me, ["spare"], x),
            Ground.DODGED: bad
            and not did(them, ["vote"], x)
            and any(s == them and (d, me, x) in votes for d, s, _ in votes),
            Ground.DEFIANT: undisputed(x) and did(them, ATTACKS, x, self.day),
            Ground.VOTES: good and did(them, ["vote"], x) and not did(me, ["vote"], x),
            Ground.PUSHED: good and did(them, ["nominate"], x) and not did(me, ["nominate"], x),
            Ground.MOTIVE: self.victims.get(x) == self.day and did(x, ATTACKS, them, self.day - 1),
            Ground.GRUDGE: did(them, ATTACKS, me, self.day),
            Ground.SILENCE: all(seat != them for _, seat, _ in self.lines),
            Ground.ADVOCATE: did(them, ["vouch"], x, self.day) and did(me, ATTACKS, x, self.day),
            Ground.ECHO: did(them, ATTACKS, x)
            and not did(me, ATTACKS, x)
            and len({s for _, s, kind, t in self.deeds if kind in ATTACKS and t == x}) > 1,
            Ground.SCATTER: len({t for _, s, k, t in self.deeds if k in ATTACKS and s == them}) > 1,
            Ground.CLEARED: self.checks.get((x, them)) is False,
            Ground.CLAIM: undisputed(them),
            Ground.HUNTER: bad and did(them, ["vote"], x),
            Ground.HOUNDED: bad and did(x, ATTACKS, them),
            Ground.UNPROVEN: them not in self.arrested
            and not any(found for (_, of), found in self.checks.items() if of == them),
        }
        return bool(truths[line.ground])


def fits(said, reply):
    """Whether a reply is relevant to the line. A neutral remark is relevant only to a vouch."""
    person, line, me, answer = said.seat, said.line, reply.seat, reply.line
    subject = answer.target if isinstance(answer, Accuse | Vouch | Report) else None
    # To say which of two rival claimants is lying is an opinion of both.
    on_rivals = isinstance(answer, Accuse) and answer.ground is Ground.RIVAL
    subjects = {subject, answer.cited} if on_rivals else {subject}
    match line:
        case Ask(asked, about) if asked not in (None, me):
            return False
        case Ask(_, None):
            return isinstance(answer, Accuse)
        case Ask(_, about):
            return isinstance(answer, Defend | Claim) if about == me else about in subjects
        case Accuse(target) | Report(target, True) if target == me:
            return isinstance(answer, Defend | Claim) or subject == person
        case Report() if isinstance(answer, Claim) or subject == person:
            return True  # it disputes their right to report a check
        case Vouch(target) | Report(target, False) if target == me:
            return isinstance(answer, Remark)
        case Accuse(target) | Vouch(target) | Report(target):
            return target in subjects
        case ReportPair(one, other):
            return subject in (person, one, other)
    return isinstance(answer, Claim) or person in subjects
