"""Computer players' lines as speech. The wording depends on the seat, never on the role."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from zlib import crc32

from bot.screens.mafia import role_names, words
from bot.screens.scene import Scene
from bot.wording.names import COMPUTER
from bot.wording.texts import Texts
from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Line,
    Remark,
    Report,
    ReportPair,
    Topic,
    Vouch,
)
from engine.mafia.view import View

MANNERS = ("professor", "grouch", "worrier", "sleuth", "joker", "dreamer", "gossip")

_OPINIONS = ("accuse", "vouch", "differ", "disbelieve", "voted-still")
"""Given in reply, these always come with a reason."""
_SAME_FOR_ALL = (
    *("guilty", "clear", "same", "different", "again", "role", "night", "welcome", "machine"),
    "confessed",
    *("voted", "voted-still", "voted-right", "voted-wrong", "voted-unseen"),
)
_REMARKS = {
    Topic.NIGHT: "night",
    Topic.GREETING: "greet",
    Topic.THANKS: "welcome",
    Topic.PRAISE: "thanks",
    Topic.JOKE: "banter",
    Topic.INSULT: "hurt",
    Topic.MACHINE: "machine",
    Topic.CONFESSION: "confessed",
}
_NO_FACT = (None, Ground.UNPROVEN)
_MAY_CITE_ITSELF = (Ground.RIVAL, Ground.EXPOSED, Ground.CLEARED)
_ONCE_CITED_NOBODY = (Ground.VOTES, Ground.SHIELDING, Ground.EXPOSED, Ground.CLEARED)
"""The first release stored these with no player to cite."""


def of_the_day(scene: Scene, view: View) -> dict[int, str]:
    """By the number of the line. No two are alike, and later lines never reword earlier ones."""
    computers = [seat for seat, resident in enumerate(view.residents) if resident.computer]
    spoken: dict[int, str] = {}
    heard: Counter[str] = Counter()
    grounds_given = set()
    for number, said in enumerate(view.lines):
        if said.seat not in computers:
            continue
        topic = _topic(view, said.line)
        kind = _topical_kind(view, said, number, topic) or _kind(said, view.lines[:number])
        ground = getattr(said.line, "ground", None)
        reasons = sorted(_rotated(reasons_for(scene, said), view.day), key=heard.__getitem__)
        explains = topic is Topic.WHY or (said.line.answers is not None and kind in _OPINIONS)
        if ground in _NO_FACT and ground in grounds_given and not explains:
            reasons = ["", *reasons]  # to say every time that there is nothing to say is tedious
        if any(reasons):
            grounds_given.add(ground)

        manner = crc32(scene.table.encode()) + computers.index(said.seat)
        for parts in _wordings(scene, said.line, kind, manner, view.day, reasons, heard):
            spoken[number] = " ".join(filter(None, parts))
            if not heard[spoken[number]]:
                break
        heard.update({*parts, spoken[number]})
    return spoken


def reasons_for(scene: Scene, said: Said) -> Sequence[str]:
    """The ways to put the line's ground. An accusation without one is owned to be a hunch."""
    line = said.line
    if not isinstance(line, Accuse | Vouch | Defend):
        return [""]
    ground, cited = line.ground, line.cited
    if ground is None or (cited is None and ground in _ONCE_CITED_NOBODY):
        return _ways(scene.t, "mafia-ground-hunch") if isinstance(line, Accuse) else [""]
    if cited == said.seat and ground in _MAY_CITE_ITSELF:
        return _ways(scene.t, f"mafia-ground-{ground}-own")
    return _ways(
        scene.t, f"mafia-ground-{ground}", of="" if cited is None else genitive(scene, cited)
    )


def called(scene: Scene, seat: Seat) -> str:
    """A name inside a sentence, without the computer's mark unless a person has the same name."""
    name = scene.names[seat].removeprefix(COMPUTER).lstrip()
    return scene.names[seat] if name in scene.names else name


def _topic(view: View, reply: Line) -> Topic | None:
    cue = None if reply.answers is None else view.lines[reply.answers].line
    return cue.topic if isinstance(cue, Ask) else None


def _topical_kind(view: View, said: Said, number: int, topic: Topic | None) -> str | None:
    """For a reply that would not be put the same way to a plain question."""
    line = said.line
    match topic, line:
        case Topic.VOTE, Accuse():
            return "voted-still"
        case Topic.VOTE, Remark(cited=None):
            return "voted-unseen"
        case Topic.VOTE, Remark(cited=int(target)):
            role = view.residents[target].role if view.residents[target].out else None
            return "voted" if not role else "voted-right" if role.side.hostile else "voted-wrong"
        case Topic.CHARGE, Defend():
            return "defend"
        case Topic.ROLE, Defend():
            return "role"
        case Topic.WHY, Accuse(target) | Vouch(target):
            own = (each.line for each in view.lines[:number] if each.seat == said.seat)
            again = any(isinstance(each, type(line)) and subject(each) == target for each in own)
            return "insist" if again else None
        case Topic() as known, Remark():
            return _REMARKS.get(known)
    return None


def subject(line: Line) -> Seat | None:
    return getattr(line, "target", None)


def _kind(said: Said, earlier: Sequence[Said]) -> str:
    """What sort of thing it is to say, given what it answers."""
    line = said.line
    cue = None if line.answers is None else earlier[line.answers]
    match line:
        case Claim() if cue and isinstance(cue.line, Ask):
            return "again"
        case Claim(role):
            rival = any(isinstance(e.line, Claim) and e.line.role is role for e in earlier)
            return "counter" if rival else "claim"
        case Report() | ReportPair():
            return words.finding_kind(line)
        case Defend():
            return "myself" if cue and isinstance(cue.line, Ask) else "defend"
        case Ask():
            return "invite"
        case Accuse(target) | Vouch(target):
            hostile = isinstance(line, Accuse)
            if cue and target == cue.seat and not isinstance(cue.line, Ask):
                return "disbelieve" if hostile else "believe"
            if cue and isinstance(cue.line, Accuse | Vouch | Report) and cue.line.target == target:
                return "agree" if hostile == _is_hostile(cue.line) else "differ"
            return "accuse" if hostile else "vouch"
    match cue and cue.line:
        case Vouch(said.seat) | Report(said.seat, False):
            return "thanks"
        case Claim() | Defend() | ReportPair():
            return "wary"
    return "unsure"


def _is_hostile(line: Accuse | Vouch | Report) -> bool:
    return line.criminal if isinstance(line, Report) else isinstance(line, Accuse)


def _wordings(
    scene: Scene,
    line: Line,
    kind: str,
    manner: int,
    day: int,
    reasons: list[str],
    heard: Counter[str],
) -> Iterator[tuple[str, str, str]]:
    """Opening, reason and aside. Fresh words come first, and another's manner last."""
    facts = _facts(scene, line)
    # When its ways to reply are used up, a plain accusation or good word will do.
    plain = ["accuse" if isinstance(line, Accuse) else "vouch"] if "stance" in facts else []
    if kind in _SAME_FOR_ALL:
        plain = []
    for voice in _rotated(MANNERS, manner):
        keys = (f"mafia-{'say' if k in _SAME_FOR_ALL else voice}-{k}" for k in (kind, *plain))
        openings = [way for key in keys for way in _rotated(_ways(scene.t, key, **facts), day)]
        openings.sort(key=heard.__getitem__)
        for aside in ("", *_ways(scene.t, f"mafia-{voice}-aside")):
            yield from ((opening, reason, aside) for reason in reasons for opening in openings)


def _facts(scene: Scene, line: Line) -> dict[str, str]:
    match line:
        case Claim(role):
            return {"role": role_names.full(scene.t, role)}
        case Accuse(target) | Vouch(target):
            name, side = called(scene, target), "accuse" if isinstance(line, Accuse) else "vouch"
            stance = scene.t.plain(f"mafia-stance-{side}", name=name)
            return {"name": name, "of": genitive(scene, target), "stance": stance}
        case Remark(cited=int(target)):
            return {"of": genitive(scene, target)}
        case Report(target) | Ask(int(target)):
            return {"name": called(scene, target)}
        case ReportPair(target, other):
            return {"name": called(scene, target), "other": called(scene, other)}
    return {}


def genitive(scene: Scene, seat: Seat) -> str:
    """The name in the genitive, if that is certain."""
    name = called(scene, seat)
    return _genitives(scene.t).get(name) or scene.t.plain("mafia-cited-undeclined", name=name)


@cache
def _genitives(t: Texts) -> dict[str, str]:
    return dict(pair.split(":") for pair in t.plain("mafia-cited-declined").split())


@lru_cache(maxsize=1024)  # the whole day is worded again for each new line
def _ways(t: Texts, key: str, **facts: str) -> Sequence[str]:
    return t.plain(key, **facts).split("\n")


def _rotated(items: Sequence[str], by: int) -> list[str]:
    by %= len(items)
    return [*items[by:], *items[:by]]
