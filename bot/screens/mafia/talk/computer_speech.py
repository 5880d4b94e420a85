"""Puts computer players' lines into words. The wording depends on the seat, never on the role."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from zlib import crc32

from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.talk import role_words
from bot.screens.mafia.talk.role_words import Pool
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
from engine.mafia.role_parts import TOWN
from engine.mafia.view import View

MANNERS = ("professor", "grouch", "worrier", "sleuth", "joker", "dreamer", "gossip")
"""The speaking styles. Each computer player keeps one for the whole game."""

_OPINIONS = ("accuse", "vouch", "differ", "disbelieve", "voted-still")
"""The kinds of line that always include a reason when they are a reply."""
_SAME_FOR_ALL = (
    *("guilty", "clear", "same", "different", "again", "role", "night", "welcome", "machine"),
    "confessed",
    *("voted", "voted-still", "voted-right", "voted-wrong", "voted-unseen"),
)
"""The kinds of line that are worded the same in every manner."""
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
_ON_A_CLAIM = ("believe", "disbelieve", "wary")
"""The kinds of reply that a claimed role may have its own wordings for."""
_NO_FACT = (None, Ground.UNPROVEN)
_MAY_CITE_ITSELF = (Ground.RIVAL, Ground.EXPOSED, Ground.CLEARED)
_ONCE_CITED_NOBODY = (Ground.VOTES, Ground.SHIELDING, Ground.EXPOSED, Ground.CLEARED)
"""The first release stored these grounds without a cited player."""


def of_the_day(scene: Scene, view: View) -> dict[int, str]:
    """Returns the text of each computer's line of today, by its index.

    No two texts are the same, and a new line never changes the text of an earlier one.
    """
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
        reasons = _rotated(reasons_for(scene, view.pool, said), view.day)
        reasons.sort(key=heard.__getitem__)
        if kind == "claim":
            reasons = [*_rotated(_for_role(scene.t, kind, said.line), view.day + said.seat), ""]
        explains = topic is Topic.WHY or (said.line.answers is not None and kind in _OPINIONS)
        if ground in _NO_FACT and ground in grounds_given and not explains:
            reasons = ["", *reasons]  # say "I have no evidence" only once a day
        if any(reasons) and kind != "claim":
            grounds_given.add(ground)

        manner = crc32(scene.table.encode()) + computers.index(said.seat)
        for parts in _wordings(scene, view, said.line, kind, manner, reasons, heard):
            spoken[number] = " ".join(filter(None, parts))
            if not heard[spoken[number]]:
                break
        heard.update({*parts, spoken[number]})
    return spoken


def reasons_for(scene: Scene, pool: Pool, said: Said) -> Sequence[str]:
    """Returns the wordings of the line's ground. An accusation without one is called a hunch."""
    line = said.line
    if not isinstance(line, Accuse | Vouch | Defend):
        return [""]
    ground, cited = line.ground, line.cited
    if ground is None or (cited is None and ground in _ONCE_CITED_NOBODY):
        return _alternatives(scene.t, "mafia-ground-hunch") if isinstance(line, Accuse) else [""]
    if cited == said.seat and ground in _MAY_CITE_ITSELF:
        return _alternatives(scene.t, f"mafia-ground-{ground}-own")
    key = role_words.true_key(scene.t, pool, f"mafia-ground-{ground}")
    return _alternatives(scene.t, key, of="" if cited is None else genitive(scene, cited))


def called(scene: Scene, seat: Seat) -> str:
    """Returns a name for use in a sentence: without the 🤖, unless a person has the same name."""
    name = scene.names[seat].removeprefix(COMPUTER).lstrip()
    return scene.names[seat] if name in scene.names else name


def _topic(view: View, reply: Line) -> Topic | None:
    """Returns the topic of the question that this line answers, if any."""
    prompt = None if reply.answers is None else view.lines[reply.answers].line
    return prompt.topic if isinstance(prompt, Ask) else None


def _topical_kind(view: View, said: Said, number: int, topic: Topic | None) -> str | None:
    """Returns the kind of wording for a reply whose topic needs a special one, or else None."""
    line = said.line
    match topic, line:
        case Topic.VOTE, Accuse():
            return "voted-still"
        case Topic.VOTE, Remark(cited=None):
            return "voted-unseen"
        case Topic.VOTE, Remark(cited=int(target)):
            role = view.residents[target].role if view.residents[target].out else None
            if role and role.side.hostile:
                return "voted-right"
            return "voted-wrong" if role and role.side is TOWN else "voted"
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
    """Returns the player whom the line is about or, for a question, the player who is asked."""
    return getattr(line, "target", None)


def _kind(said: Said, earlier: Sequence[Said]) -> str:
    """Returns the kind of wording for a line, given what it answers. It is part of a text key."""
    line = said.line
    prompt = None if line.answers is None else earlier[line.answers]
    match line:
        case Claim() if prompt and isinstance(prompt.line, Ask):
            return "again"
        case Claim(role):
            rival = any(isinstance(e.line, Claim) and e.line.role is role for e in earlier)
            return "counter" if rival else "claim"
        case Report() | ReportPair():
            return phrases.finding_kind(line)
        case Defend():
            return "myself" if prompt and isinstance(prompt.line, Ask) else "defend"
        case Ask():
            return "invite"
        case Accuse(target) | Vouch(target):
            hostile = isinstance(line, Accuse)
            if prompt and target == prompt.seat and not isinstance(prompt.line, Ask):
                return "disbelieve" if hostile else "believe"
            if (
                prompt
                and isinstance(prompt.line, Accuse | Vouch | Report)
                and prompt.line.target == target
            ):
                return "agree" if hostile == _is_hostile(prompt.line) else "differ"
            return "accuse" if hostile else "vouch"
    match prompt and prompt.line:
        case Vouch(said.seat) | Report(said.seat, False):
            return "thanks"
        case Claim() | Defend() | ReportPair():
            return "wary"
    return "unsure"


def _is_hostile(line: Accuse | Vouch | Report) -> bool:
    return line.criminal if isinstance(line, Report) else isinstance(line, Accuse)


def _wordings(
    scene: Scene,
    view: View,
    line: Line,
    kind: str,
    manner: int,
    reasons: list[str],
    heard: Counter[str],
) -> Iterator[tuple[str, str, str]]:
    """Yields the possible (opening, reason, aside) texts, best first.

    Unused wordings come first, and other players' manners last.
    """
    t, day, variables = scene.t, view.day, _variables(scene, line)
    prompt = None if line.answers is None else view.lines[line.answers].line
    about_role = _for_role(t, kind, prompt) if kind in _ON_A_CLAIM else ()
    # When the wordings for this kind of reply are used up, fall back to a plain accusation or
    # vouch.
    plain = ["accuse" if isinstance(line, Accuse) else "vouch"] if "stance" in variables else []
    if kind in _SAME_FOR_ALL:
        plain = []
    for style in _rotated(MANNERS, manner):
        keys = (f"mafia-{'say' if k in _SAME_FOR_ALL else style}-{k}" for k in (kind, *plain))
        ways = (_alternatives(t, role_words.true_key(t, view.pool, k), **variables) for k in keys)
        openings = [way for each in (about_role, *ways) for way in _rotated(each, day)]
        openings.sort(key=heard.__getitem__)
        for aside in ("", *_alternatives(scene.t, f"mafia-{style}-aside")):
            yield from ((opening, reason, aside) for reason in reasons for opening in openings)


def _for_role(t: Texts, kind: str, line: Line | None) -> Sequence[str]:
    """Returns the wordings of this kind that belong to the claimed role, if it has any."""
    if isinstance(line, Claim) and t.has(key := f"mafia-{kind}-as-{line.role}"):
        return _alternatives(t, key)
    return ()


def _variables(scene: Scene, line: Line) -> dict[str, str]:
    """Returns the variables for the line's text."""
    match line:
        case Claim(role):
            return {"role": role_words.spoken(scene.t, role, role_names.full(scene.t, role))}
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
    """Returns the name in the genitive case if that form is known, or else "of player NAME"."""
    name = called(scene, seat)
    return _genitives(scene.t).get(name) or scene.t.plain("mafia-cited-undeclined", name=name)


@cache
def _genitives(t: Texts) -> dict[str, str]:
    return dict(pair.split(":") for pair in t.plain("mafia-cited-declined").split())


@lru_cache(maxsize=1024)  # all of the day's lines are worded again for each new one
def _alternatives(t: Texts, key: str, **variables: str) -> Sequence[str]:
    """Returns a text's alternative wordings, which are its lines."""
    return t.plain(key, **variables).split("\n")


def _rotated(items: Sequence[str], by: int) -> list[str]:
    by %= len(items) or 1
    return [*items[by:], *items[:by]]
