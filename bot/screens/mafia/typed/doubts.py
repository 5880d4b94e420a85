"""Questions back about what a line only probably means.

A button holds the meaning as labels (`hearing/labels.py`) with seats for names, after the number of
lines that the day had when the question was asked. That number tells a second tap from the first.
"""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from bot.hearing import Heard, Intent, Meaning, labels
from bot.hearing.meaning import decide
from bot.screens.listener import Choice, Question
from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.talk import computer_speech, role_words
from bot.screens.mafia.typed import statements
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats, states_something
from bot.wording.texts import lines
from engine.mafia.view import View

MOST_NAMES = 2
"""A question names no more players than this, so that its meaning fits a button."""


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
    choices = [_choice(c, "yes", doubt)]
    if likely.intent is Intent.NAME:
        choices.append(_choice(c, "opinion", Meaning(Intent.OPINION, about=tuple(named))))
    return Question(lines(*_worded(c, doubt)), choices)


def intent(c: Conversation, likely: Meaning) -> Question | None:
    """Asks whether the line has this intent. Some are too vague to ask about."""
    t, key = c.scene.t, f"mafia-doubt-{likely.intent}"
    about = seats(likely.about)[:MOST_NAMES]
    if not t.has(key) or (likely.intent is Intent.OPINION and not about):
        return None
    role = role_words.meant(c.view, likely.about_role)
    doubt = Meaning(likely.intent, called=c.addressee, about=tuple(about), about_role=role)
    return Question(t(key, names=phrases.names(c.scene, about)), [_choice(c, "yes", doubt)])


def decode(view: View, meaning: str) -> tuple[int, Heard] | None:
    """Returns a button's number of lines and its reading, or None if it is malformed."""
    count, _, marks = meaning.partition(" ")
    try:
        players = [str(seat) for seat in range(len(view.residents))]
        return int(count), decide(labels.parse(marks, players))
    except ValueError:
        return None


def _choice(c: Conversation, label: str, doubt: Meaning) -> Choice:
    if doubt.about_role:
        doubt = replace(doubt, about=())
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
    return Choice(c.scene.t.plain(f"mafia-button-doubt-{label}"), " ".join(filter(None, marks)))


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
