"""Puts computer players' lines into words. These depend on the character, never on the role."""

from collections.abc import Sequence
from zlib import crc32

from msgspec.structs import replace

from bot.screens import cast
from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.talk import role_words, speech_choice
from bot.screens.mafia.talk.role_words import Pool
from bot.screens.mafia.talk.speech_choice import templates
from bot.screens.mafia.talk.speech_kinds import subject
from bot.screens.scene import Scene
from bot.screens.speech_log import Phrasing, SpeechLog
from bot.screens.story import Story
from bot.wording import locales, word_forms
from bot.wording.names import COMPUTER
from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import Accuse, Claim, Line, Report, ReportPair
from engine.mafia.view import View

__all__ = ["as_phrased", "called", "genitive", "of_the_day", "reasons_for", "subject"]


def of_the_day(scene: Scene, view: View) -> dict[int, str]:
    """Returns the text of each computer's line of today, by its index.

    A new line never changes the text of an earlier one.
    """
    log = _log(scene, view)
    return {n: _text(scene, view, log, n) for n in log.phrasings if n < len(view.lines)}


def as_phrased(scene: Scene, view: View, phrasings: dict[int, Phrasing]) -> dict[int, str]:
    """Like `of_the_day`, for a day that the scene's story no longer has."""
    log = SpeechLog(characters=_characters(scene, view), day=view.day, phrasings=phrasings)
    return of_the_day(replace(scene, story=Story(speech=log)), view)


def reasons_for(scene: Scene, pool: Pool, said: Said) -> Sequence[str]:
    """Returns the shared wordings of the line's reason, or only "" if it has none."""
    fields = _Fields(scene, pool, said.line, about=said.line.cited)
    return [fields.fill(way) for way in templates(scene.t, speech_choice.reason_pool(said))] or [""]


def called(scene: Scene, seat: Seat) -> str:
    """Returns a name for use in a sentence: without the 🤖, unless a person has the same name."""
    name = scene.names[seat].removeprefix(COMPUTER).lstrip()
    return scene.names[seat] if name in scene.names else name


def genitive(scene: Scene, seat: Seat) -> str:
    """Returns the name in the genitive case if that form is certain, or else "of player NAME"."""
    name = called(scene, seat)
    declined = locales.locale(scene.t.language).dictionary and word_forms.genitive(name)
    return declined or scene.t.plain("mafia-cited-undeclined", name=name)


def _log(scene: Scene, view: View) -> SpeechLog:
    """Returns the story's log or, for a game that began without one, a log of today alone."""
    log = scene.story.speech
    if log.characters and log.day == view.day:
        return log
    empty = SpeechLog(characters=_characters(scene, view))
    seed = crc32(scene.table.encode())
    return speech_choice.with_lines(empty, view, range(len(view.lines)), seed)


def _characters(scene: Scene, view: View) -> dict[Seat, str]:
    computers = [seat for seat, resident in enumerate(view.residents) if resident.computer]
    return cast.seated(scene.names, computers)


def _text(scene: Scene, view: View, log: SpeechLog, number: int) -> str:
    said, phrasing = view.lines[number], log.phrasings[number]
    line = said.line
    parts = speech_choice.parts(view, said, phrasing.kind, log.characters[said.seat])
    sentences = []
    for wordings, pick in zip(parts, phrasing.picks, strict=True):
        if wordings and pick is not None:
            # A translation, or a later release, may have fewer wordings.
            wording = wordings[pick % len(wordings)]
            ways = templates(scene.t, wording.pool)
            cites = wordings is parts.reason or subject(line) is None
            about = line.cited if cites else subject(line)
            known = any(earlier.line.cited == about for earlier in view.lines[:number])
            fields = _Fields(scene, view.pool, line, about, number, known)
            sentences.append(fields.fill(ways[wording.line % len(ways)]))
    return " ".join(sentences)


class _Fields:
    """The variables of a line's wordings. Each is worked out only if a wording has it.

    `known` is true if the player has been cited today, so that their side needs no repeating.
    """

    def __init__(
        self,
        scene: Scene,
        pool: Pool,
        line: Line,
        about: Seat | None,
        number: int = 0,
        known: bool = False,
    ) -> None:
        self._scene, self._pool, self._line = scene, pool, line
        self._about, self._number, self._known = about, number, known

    def fill(self, template: str) -> str:
        text = template.format_map(self)
        # A name may end in an initial, whose full stop then ends the sentence too.
        return text[:-1] if text.endswith("..") else text

    def __getitem__(self, variable: str) -> str:
        scene, line, about = self._scene, self._line, self._about
        match variable, line:
            case "role", Claim(role):
                return role_words.spoken(scene.t, role, role_names.full(scene.t, role))
            case _ if about is None:
                return ""
            case "name", _:
                return called(scene, about)
            case "of", _:
                return genitive(scene, about)
            case "foe", _:
                return genitive(scene, about) if self._known else self._clause("mafia-cited-foe")
            case "stance", _:
                side = "accuse" if isinstance(line, Accuse) else "vouch"
                return self._clause(f"mafia-stance-{side}")
            case "finding", Report():
                return self._clause(f"mafia-stance-{phrases.finding_kind(line)}")
            case "finding", ReportPair(_, other):
                key, name = f"mafia-stance-{phrases.finding_kind(line)}", called(scene, about)
                return scene.t.plain(key, name=name, other=called(scene, other))
        raise KeyError(variable)

    def _clause(self, key: str) -> str:
        """Returns one of a clause's wordings, which take turns from line to line."""
        ways = templates(self._scene.t, role_words.true_key(self._scene.t, self._pool, key))
        return ways[self._number % len(ways)].format_map(self)
