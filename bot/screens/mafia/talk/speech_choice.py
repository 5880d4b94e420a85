"""Chooses the sentences of a computer player's line, from its character and the public view.

A line has up to four parts: a lead-in, an opening, a reason and a gesture. Each part draws on
pools, which are texts with one wording to a line: the character's own first, then shared ones.
"""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple
from zlib import crc32

from bot.screens import speech_log
from bot.screens.mafia.talk.speech_kinds import kind_of, prompt_of, subject, topic_of
from bot.screens.speech_log import Phrasing, SpeechLog
from bot.wording import locales
from bot.wording.texts import Texts, texts
from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import Accuse, Claim, Defend, Ground, Topic, Vouch
from engine.mafia.view import View

MOST_USES = 3
"""A sentence is used this often in the log's games, and more only if a needed part has no other."""
HUNCH = "mafia-ground-hunch"

_VARIABLES = ("name", "of", "foe", "role", "stance", "finding")
_LEAD_INS = {Topic.QUIET: "mafia-lead-quiet", Topic.STUCK: "mafia-lead-stuck"}
_ON_A_CLAIM = ("believe", "disbelieve", "wary")
"""The kinds of reply that a claimed role may have its own wordings for."""
_MAY_BE_PLAIN = ("agree", "differ", "insist", "believe", "disbelieve")
"""The kinds of reply for which a plain accusation or vouch will do."""
_OPINIONS = ("accuse", "vouch", "differ", "disbelieve", "voted-still")
"""The kinds of reply that admit it when they have no fact to give."""
_NO_GESTURE = ("anecdote", "night", "role")
"""A gesture would spoil a joke, and after an answer about itself it would look like a hint."""
_MAY_CITE_ITSELF = (Ground.RIVAL, Ground.EXPOSED, Ground.CLEARED)
_ONCE_CITED_NOBODY = (Ground.VOTES, Ground.SHIELDING, Ground.EXPOSED, Ground.CLEARED)
"""The first release stored these grounds without a cited player."""


class Wording(NamedTuple):
    pool: str
    line: int
    """Its index in the pool."""
    mark: int
    rank: int
    """Its pool's place in the order of preference."""


class Parts(NamedTuple):
    """The wordings that each part of a line may take, in the order in which they are said."""

    lead_in: tuple[Wording, ...]
    opening: tuple[Wording, ...]
    reason: tuple[Wording, ...]
    gesture: tuple[Wording, ...]


class Need(Enum):
    """How much a line needs one of its parts."""

    ESSENTIAL = auto()
    USEFUL = auto()
    """It is left out once its wordings are used up."""
    SPARE = auto()
    """It takes only a wording that is new to this game, and leaves each one's last use."""
    NONE = auto()


def with_lines(log: SpeechLog, view: View, numbers: Iterable[int], seed: int) -> SpeechLog:
    """Returns the log with phrasings for those of today's lines that are computer players'."""
    for number in numbers:
        if character := log.characters.get(view.lines[number].seat):
            log = _with_line(log, view, number, character, seed)
    return log


def parts(view: View, said: Said, kind: str, character: str) -> Parts:
    """Returns the possible wordings of a line. They do not change as the day goes on."""
    line, own = said.line, f"mafia-voice-{character}"
    openings = [f"{own}-{kind}", f"mafia-say-{kind}"]
    prompt = prompt_of(view, line)
    if kind in _ON_A_CLAIM and prompt and isinstance(prompt.line, Claim):
        openings.insert(0, f"mafia-{kind}-as-{prompt.line.role}")
    if kind in _MAY_BE_PLAIN:
        plain = "accuse" if isinstance(line, Accuse) else "vouch"
        openings += [f"{own}-{plain}", f"mafia-say-{plain}"]

    reason = reason_pool(said)
    if kind == "claim" and isinstance(line, Claim):
        reason = f"mafia-claim-as-{line.role}"
    topic = topic_of(view, line) if kind == "accuse" else None
    return Parts(
        _wordings(_LEAD_INS.get(topic, "") if topic else ""),
        _wordings(*openings),
        _wordings(f"{own}-hunch", HUNCH) if reason == HUNCH else _wordings(reason),
        _wordings(f"{own}-gesture"),
    )


def reason_pool(said: Said) -> str:
    """Returns the key of the line's reasons, or "". An accusation without a ground is a hunch."""
    line = said.line
    if not isinstance(line, Accuse | Vouch | Defend):
        return ""
    if line.ground is None or (line.cited is None and line.ground in _ONCE_CITED_NOBODY):
        return HUNCH if isinstance(line, Accuse) else ""
    own = line.cited == said.seat and line.ground in _MAY_CITE_ITSELF
    return f"mafia-ground-{line.ground}{'-own' if own else ''}"


@cache
def templates(t: Texts, pool: str) -> tuple[str, ...]:
    """Returns a pool's wordings as templates for `str.format`, or none if there is no such text."""
    fields = {name: f"{{{name}}}" for name in _VARIABLES}
    return tuple(t.plain(pool, **fields).split("\n")) if t.has(pool) else ()


@locales.cached
def _wordings(*pools: str) -> tuple[Wording, ...]:
    """Counts each pool in the base language, so that all readers get the same choices."""
    return tuple(
        Wording(pool, line, speech_log.mark(pool, line), rank)
        for rank, pool in enumerate(pools)
        for line in range(len(templates(texts(locales.BASE), pool)))
    )


def _with_line(log: SpeechLog, view: View, number: int, character: str, seed: int) -> SpeechLog:
    said, kind = view.lines[number], kind_of(view, number)
    lately, in_game = Counter(log.in_all_games()), Counter(log.in_this_game())
    shuffle = crc32(f"{view.day} {number}".encode(), seed)

    def cost(wording: Wording) -> tuple[int, ...]:
        uses = lately[wording.mark]
        excess = max(0, uses + 1 - MOST_USES)
        return excess, in_game[wording.mark], wording.rank, uses, (wording.mark ^ shuffle) & 0xFFFF

    def pick(wordings: tuple[Wording, ...], need: Need) -> int | None:
        def allowed(mark: int) -> bool:
            if need is Need.SPARE:
                return lately[mark] < MOST_USES - 1 and not in_game[mark]
            return need is Need.ESSENTIAL or (need is Need.USEFUL and lately[mark] < MOST_USES)

        fit = [index for index, wording in enumerate(wordings) if allowed(wording.mark)]
        return min(fit, key=lambda index: cost(wordings[index]), default=None)

    options = parts(view, said, kind, character)
    lead_in = pick(options.lead_in, Need.USEFUL)
    opening = pick(options.opening, Need.ESSENTIAL)
    reason = pick(options.reason, _need_of_reason(view, number, kind))
    # A gesture puts a short line from a shared pool into character.
    shared = opening is not None and not options.opening[opening].pool.startswith("mafia-voice-")
    short = lead_in is None and reason is None and kind not in _NO_GESTURE
    gesture = pick(options.gesture, Need.SPARE if shared and short else Need.NONE)
    picks = lead_in, opening, reason, gesture
    marks = [each[i].mark for each, i in zip(options, picks, strict=True) if i is not None]
    return log.with_line(view.day, number, Phrasing(kind, picks), marks)


def _need_of_reason(view: View, number: int, kind: str) -> Need:
    """A reason is essential if it was asked for, or if it is a fact that is new today."""
    said = view.lines[number]
    if topic_of(view, said.line) is Topic.WHY and kind != "claim":
        return Need.ESSENTIAL
    if not isinstance(said.line, Accuse | Vouch | Defend):
        return Need.USEFUL
    earlier = (each for each in view.lines[:number] if view.residents[each.seat].computer)
    if (pool := reason_pool(said)) not in (HUNCH, f"mafia-ground-{Ground.UNPROVEN}"):
        return Need.USEFUL if _fact(said) in map(_fact, earlier) else Need.ESSENTIAL
    is_opinion = said.line.answers is not None and kind in _OPINIONS
    return Need.SPARE if is_opinion or pool not in map(reason_pool, earlier) else Need.NONE


def _fact(said: Said) -> tuple[Seat | None, Ground | None, Seat | None]:
    """Returns whom the line is about, its ground, and whom that cites."""
    line = said.line
    about = said.seat if isinstance(line, Defend) else subject(line)
    return about, getattr(line, "ground", None), line.cited
