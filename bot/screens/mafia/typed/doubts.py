"""Questions back about what a line only probably means.

A button holds the meaning as labels (`hearing/labels.py`) with seats for names, after the number of
lines that the day had when the question was asked. That number tells a second tap from the first.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.hearing import Heard, Intent, Meaning, labels
from bot.hearing.meaning import decide
from bot.screens.listener import Choice, Place, Question
from bot.screens.mafia import role_names
from bot.screens.mafia.talk import computer_speech, role_words
from bot.screens.mafia.typed import answers, retractions, statements
from bot.screens.mafia.typed.addressing import Conversation, opinion_of
from bot.screens.mafia.typed.reading import seats, states_something
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.state import AT_NIGHT
from engine.mafia.view import View

MOST_NAMES = 2
"""A question names no more players than this, so that its meaning fits a button."""
MOST_GUESSES = 3
_OF_A_ROLE = (Intent.RULES, Intent.GOAL, Intent.DECK, Intent.CLAIMS, Intent.UNDO_CLAIM)
_OF_A_PAIR = (Intent.SAME, Intent.APART)


def statement(c: Conversation, sure: Meaning, likely: Meaning) -> Question | None:
    """Asks about the statements that only the likely reading has, if there are any."""
    settled = {*sure.accuse, *sure.vouch}
    named = [s for s in seats(likely.accuse + likely.vouch) if s not in settled]
    named = [seat for seat in named if seat in c.view.in_game][:MOST_NAMES]
    claim = None if sure.claim else role_words.meant(c.view, likely.claim)
    doubt = Meaning(
        accuse=tuple(seat for seat in named if seat in likely.accuse),
        vouch=tuple(seat for seat in named if seat in likely.vouch),
        checked=tuple(seat for seat in named if seat in likely.checked),
        denial=likely.denial and not (sure.denial or sure.claim or claim),
        claim=claim,
        called=c.called,
    )
    if not states_something(doubt):
        return None
    t, parts = c.scene.t, list(_parts(c, doubt))
    choices = [_choice(c, t.plain(f"mafia-button-doubt-{'all' if parts[1:] else 'yes'}"), doubt)]
    if parts[1:]:
        choices += [_choice(c, label, part) for label, part in parts]
    if likely.intent is Intent.NAME:
        asked = Meaning(Intent.OPINION, about=tuple(named))
        choices.append(_choice(c, t.plain("mafia-button-doubt-opinion"), asked))
    return Question(lines(*_worded(c, doubt)), choices)


def suspicion(c: Conversation) -> Question | None:
    """Asks whether the writer suspects those named, if they have not spoken of them today."""
    known = {opinion_of(said.line) for said in c.lines if said.seat == c.seat}
    known.add(c.view.nominations.get(c.seat))
    return statement(c, Meaning(), Meaning(accuse=(*(s for s in c.mentioned if s not in known),)))


def intents(
    c: Conversation, likely: Meaning, guesses: Iterable[Intent], key: str = "mafia-doubt-which"
) -> Question | None:
    """Offers those of the guesses that make sense now, each as a button that says what it does."""
    found = (choice for guess in dict.fromkeys(guesses) for choice in _guessed(c, likely, guess))
    choices = list(dict.fromkeys(found))[:MOST_GUESSES]
    return Question(c.scene.t(key), choices) if choices else None


def decode(view: View, meaning: str) -> tuple[int, Heard] | None:
    """Returns a button's number of lines and its reading, or None if it is malformed."""
    count, _, marks = meaning.partition(" ")
    try:
        players = [str(seat) for seat in range(len(view.residents))]
        return int(count), decide(labels.parse(marks, players))
    except ValueError:
        return None


def _parts(c: Conversation, doubt: Meaning) -> Iterator[tuple[str, Meaning]]:
    """Yields each statement with its button's label. A claim and its checks are one statement."""
    t, nothing = c.scene.t, Meaning(called=doubt.called)
    checks = replace(
        nothing,
        accuse=tuple(who for who in doubt.accuse if who in doubt.checked),
        vouch=tuple(who for who in doubt.vouch if who in doubt.checked),
        checked=doubt.checked,
        claim=doubt.claim,
    )
    if role := role_words.meant(c.view, doubt.claim):
        yield t.plain("mafia-guess-claim", role=role_names.short(t, role)), checks
    elif doubt.checked:
        yield t.plain("mafia-guess-check"), checks
    if doubt.denial:
        yield t.plain("mafia-guess-denial"), replace(nothing, denial=True)
    for seat in seats(doubt.accuse + doubt.vouch):
        name = computer_speech.called(c.scene, seat)
        if seat in doubt.accuse and seat not in doubt.checked:
            yield t.plain("mafia-guess-accuse", name=name), replace(nothing, accuse=(seat,))
        elif seat not in doubt.checked:
            yield t.plain("mafia-guess-vouch", name=name), replace(nothing, vouch=(seat,))


def _guessed(c: Conversation, likely: Meaning, intent: Intent) -> list[Choice]:
    """Returns the buttons for one guess at the line's intent, or none if it makes no sense now."""
    t, about = c.scene.t, (seats(likely.about) or c.mentioned)[:MOST_NAMES]
    if intent in (Intent.STATEMENT, Intent.NAME) and c.is_heard and len(c.mentioned) == 1:
        either = Meaning(accuse=(*c.mentioned,)), Meaning(vouch=(*c.mentioned,))
        stated = [_choice(c, *part) for each in either for part in _parts(c, each)]
        return stated + _guessed(c, likely, Intent.OPINION)
    if not (t.has(key := f"mafia-guess-{intent}") and _makes_sense(c, intent, about)):
        return []
    role = role_words.meant(c.view, likely.about_role) if intent in _OF_A_ROLE else None
    about = [] if role else about if intent in _OF_A_PAIR else about[:1]
    if role and t.has(f"{key}-role"):
        key += "-role"
    elif about and t.has(variant := f"{key}-{'me' if about == [c.seat] else 'about'}"):
        key = variant
    names = ", ".join(computer_speech.called(c.scene, seat) for seat in about)
    label = t.plain(key, name=names, role=role_names.short(t, role) if role else "")
    meaning = Meaning(intent, called=c.addressee, about=tuple(about), about_role=role)
    return [_choice(c, label, meaning)]


def _makes_sense(c: Conversation, intent: Intent, about: Sequence[Seat]) -> bool:
    view = c.view
    if intent in (Intent.OUT_NIGHT, Intent.NIGHT, Intent.MY_RESULTS) and view.day == 1:
        return False
    if intent in (Intent.OUT_VOTE, Intent.VOTED) and view.house.day_number(view.day) <= 1:
        return intent is Intent.OUT_VOTE and view.stage in AT_NIGHT and not view.house.night_first
    if intent in answers.INTENTS:
        return not (intent is Intent.NOMINEES and view.stage in AT_NIGHT)
    if not c.is_heard:
        return c.typed.place is Place.ALONE and intent in (Intent.SUSPECT, Intent.SKIP)
    if intent in retractions.INTENTS:
        return view.day > 1 or any(said.seat == c.seat for said in c.lines)
    if intent in _OF_A_PAIR:
        return len(about) == 2
    return intent is not Intent.SKIP and (intent is not Intent.OPINION or bool(about))


def _choice(c: Conversation, label: str, doubt: Meaning) -> Choice:
    checked = dict.fromkeys(doubt.checked, "!")
    marks = (
        str(len(c.view.lines)),
        doubt.intent,
        doubt.claim and f"={doubt.claim}",
        "+me" if doubt.denial else None,
        *(f"-{seat}{checked.get(seat, '')}" for seat in doubt.accuse),
        *(f"+{seat}{checked.get(seat, '')}" for seat in doubt.vouch),
        *(f"?{subject}" for subject in (*doubt.about, doubt.about_role) if subject is not None),
        None if doubt.called is None else f"@{doubt.called}",
    )
    return Choice(label, " ".join(filter(None, marks)))


def _worded(c: Conversation, doubt: Meaning) -> Iterator[Markup]:
    t = c.scene.t
    if role := role_words.meant(c.view, doubt.claim):
        key = "confession" if statements.confesses(c, role) else "claim"
        yield t(f"mafia-doubt-{key}", role=role_names.short(t, role))
    if doubt.denial:
        yield t("mafia-doubt-denial")
    for kind, people in (("accuse", doubt.accuse), ("vouch", doubt.vouch)):
        for seat in seats(people):
            key = f"mafia-doubt-{kind}-checked" if seat in doubt.checked else f"mafia-doubt-{kind}"
            yield t(key, name=computer_speech.called(c.scene, seat))
