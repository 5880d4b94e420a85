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
MOST_CITATIONS = 2
"""How often in a day a fact about one cited player, or a reply's lack of any, is given unasked."""
HUNCH = "mafia-ground-hunch"
GOOD_HUNCH = "mafia-ground-good-hunch"

_VARIABLES = ("name", "of", "foe", "role", "stance", "finding")
_ON_A_CLAIM = ("believe", "disbelieve", "wary")
"""The kinds of reply that a claimed role may have its own wordings for."""
_MAY_BE_PLAIN = ("agree", "agree-too", "differ", "insist", "choose")
"""The kinds of reply for which a plain accusation or vouch will do."""
_TO_THEIR_FACE = {"believe": "trust-you", "disbelieve": "suspect-you", "retort": "suspect-you"}
"""Likewise for opinions of the person being answered: the plainer kind that will do for each."""
_OPINIONS = (
    *("accuse", "vouch", "differ", "disbelieve", "suspect-you", "trust-you"),
    *("voted-still", "voted-you-still"),
)
"""The kinds of reply that admit it when they have no fact to give."""
_NO_GESTURE = (
    *("anecdote", "comfort"),
    *("role", "claim", "counter", "again", "night", "night-secret", "report", "pair"),
    *("night-choice", "night-choice-you"),
)
"""A gesture would spoil a joke or sympathy, and beside a role or a finding it looks like a hint."""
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
    elif kind == "night-choice":
        openings.insert(0, f"mafia-night-as-{view.residents[said.seat].claim}")
    if kind in _MAY_BE_PLAIN:
        plain = "accuse" if isinstance(line, Accuse) else "vouch"
        openings += [f"{own}-{plain}", f"mafia-say-{plain}"]
    elif kind in _TO_THEIR_FACE:
        openings.append(f"mafia-say-{_TO_THEIR_FACE[kind]}")

    reason = reason_pool(said)
    if kind == "claim" and isinstance(line, Claim):
        reason = f"mafia-claim-as-{line.role}"
    elif prompt and line.cited == prompt.seat:
        reason = _variant(reason, "yours")
    elif prompt and subject(line) != prompt.seat:
        reason = _variant(reason, "theirs")
    topic = topic_of(view, line) if kind == "accuse" else None
    return Parts(
        _wordings(f"mafia-lead-{topic}") if topic else (),
        _wordings(*openings),
        _wordings(f"{own}-hunch", HUNCH) if reason == HUNCH else _wordings(reason),
        _wordings(f"{own}-gesture"),
    )


def reason_pool(said: Said) -> str:
    """Returns the key of the line's reasons, or "". An opinion without a ground is a hunch."""
    line = said.line
    if not isinstance(line, Accuse | Vouch | Defend):
        return ""
    if line.ground is None and isinstance(line, Vouch):
        return GOOD_HUNCH
    if line.ground is None or (line.cited is None and line.ground in _ONCE_CITED_NOBODY):
        return HUNCH if isinstance(line, Accuse) else ""
    pool = f"mafia-ground-{line.ground}"
    if isinstance(line, Defend):
        return _variant(pool, "defence")
    return _variant(pool, "own") if line.cited == said.seat else pool


@cache
def templates(t: Texts, pool: str) -> tuple[str, ...]:
    """Returns a pool's wordings as templates for `str.format`, or none if there is no such text."""
    fields = {name: f"{{{name}}}" for name in _VARIABLES}
    return tuple(t.plain(pool, **fields).split("\n")) if t.has(pool) else ()


def _variant(pool: str, suffix: str) -> str:
    """Returns the key of the pool's variant, or of the pool itself if it has no such variant."""
    return variant if texts(locales.BASE).has(variant := f"{pool}-{suffix}") else pool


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
        # An invitation opens nearly every game, so a new one matters more than the speaker's voice.
        order = (uses, wording.rank) if kind == "invite" else (wording.rank, uses)
        return excess, in_game[wording.mark], *order, (wording.mark ^ shuffle) & 0xFFFF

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
    """A reason is essential if it was asked for, or if it is a fact that is new today.

    Having no fact is admitted in the first opinions called for, and in the day's first accusation.
    """
    said = view.lines[number]
    if topic_of(view, said.line) in (Topic.WHY, Topic.NIGHT):
        return Need.ESSENTIAL
    if not isinstance(said.line, Accuse | Vouch | Defend):
        return Need.USEFUL
    earlier = [each for each in view.lines[:number] if view.residents[each.seat].computer]
    citations = sum(_fact(each)[1:] == _fact(said)[1:] for each in earlier)
    if said.line.cited is not None and citations >= MOST_CITATIONS:
        return Need.NONE
    if (pool := reason_pool(said)) not in (HUNCH, GOOD_HUNCH, f"mafia-ground-{Ground.UNPROVEN}"):
        return Need.USEFUL if _fact(said) in map(_fact, earlier) else Need.ESSENTIAL
    if said.line.answers is not None and kind in _OPINIONS:
        given = [reason_pool(each) for each in earlier if each.line.answers is not None]
        return Need.SPARE if given.count(pool) < MOST_CITATIONS else Need.NONE
    return Need.NONE if pool == GOOD_HUNCH or pool in map(reason_pool, earlier) else Need.SPARE


def _fact(said: Said) -> tuple[Seat | None, Ground | None, Seat | None]:
    """Returns whom the line is about, its ground, and whom that cites."""
    line = said.line
    about = said.seat if isinstance(line, Defend) else subject(line)
    return about, getattr(line, "ground", None), line.cited
