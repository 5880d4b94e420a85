"""Turns what a person states in the discussion into lines: claims, opinions and findings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace as updated

from markupsafe import Markup
from msgspec.structs import replace

from bot.hearing import Intent, Meaning
from bot.screens.mafia import role_names
from bot.screens.mafia.talk import role_words
from bot.screens.mafia.typed import questions, retractions
from bot.screens.mafia.typed.addressing import Conversation, opinion_of
from bot.screens.mafia.typed.reading import seats, states_something
from engine.game import Seat
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Line, Report, ReportPair, Topic, Vouch
from engine.mafia.role_parts import CRIMINALS, Finds
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.talk import may_be_claimed, reportable

_NOT_IN_EARNEST = (None, Intent.REMARK, Intent.LAUGH, Intent.JOKE, Intent.OFFTOPIC, Intent.NOISE)


def lines(c: Conversation, meaning: Meaning) -> list[Sequence[Line]]:
    """Returns each statement's possible lines, in a valid order: retractions, a claim, the rest."""
    return [[_directed(c, line, meaning) for line in ways] for ways in _stated(c, meaning)]


def with_implied(c: Conversation, meaning: Meaning, sure: bool) -> Meaning:
    """Adds the opinion that agreeing, or naming a player, amounts to in this conversation.

    With `sure`, it adds only one that can be acted on without asking.
    """
    if meaning.accuse or meaning.vouch:
        return meaning
    about = seats(meaning.about)
    if meaning.intent is Intent.NAME and not c.is_for_person:
        # Among people, a person's name alone may only be calling them.
        answers = c.owes_answer and (c.is_for_bot or set(about) <= set(c.computers))
        if answers or not sure:
            return updated(meaning, accuse=tuple(seat for seat in about if seat != c.seat))
    if meaning.intent is Intent.AGREE or (meaning.intent is Intent.YES and not sure):
        # A person's last message may have been about anything, so only a computer's counts.
        speaker = about[0] if about else c.you if sure else c.partner
        line = c.last_line_of(speaker) if speaker in c.computers else None
        if about and speaker in c.computers and (about[1:] or opinion_of(line) is None):
            line = _opinion_by(c, about[0], about[1:])
        if (target := opinion_of(line)) is not None and target != c.seat:
            hostile = _is_hostile(line)
            return (
                updated(meaning, accuse=(target,)) if hostile else updated(meaning, vouch=(target,))
            )
    return meaning


def with_repeats(c: Conversation, sure: Meaning, likely: Meaning) -> tuple[Meaning, Meaning]:
    """Returns both readings, so that nothing that the writer has said today is in doubt.

    Such a statement is said again if the line does nothing else, and is otherwise left out.
    """
    own = [said.line for said in c.lines if said.seat == c.seat]
    hostile = {opinion_of(line): _is_hostile(line) for line in own}
    hostile.setdefault(c.view.nominations.get(c.seat), True)
    claim = role_words.meant(c.view, likely.claim)
    said = Meaning(
        accuse=tuple(seat for seat in seats(likely.accuse) if hostile.get(seat) is True),
        vouch=tuple(seat for seat in seats(likely.vouch) if hostile.get(seat) is False),
        denial=likely.denial and any(isinstance(line, Defend) for line in own),
        claim=likely.claim if claim and claim is c.view.residents[c.seat].claim else None,
    )
    likely = updated(
        likely,
        accuse=tuple(w for w in likely.accuse if w not in said.accuse or w in likely.checked),
        vouch=tuple(w for w in likely.vouch if w not in said.vouch or w in likely.checked),
        denial=likely.denial and not said.denial,
        claim=None if said.claim else likely.claim,
    )
    is_plain = sure.intent in (None, Intent.STATEMENT, Intent.NAME, *questions.SMALL_TALK)
    if c.is_for_bot and is_plain and not states_something(sure):
        sure = updated(
            sure, accuse=said.accuse, vouch=said.vouch, denial=said.denial, claim=said.claim
        )
    return sure, likely


def without_risky_claim(c: Conversation, sure: Meaning, likely: Meaning) -> Meaning:
    """Leaves out a new claim of a special role, and its checks, if any of the line is in doubt.

    The role's real holder may answer a claim at once, and taking it back does not undo that.
    """
    current = c.view.residents[c.seat].claim
    claim = _claim(c, sure, current)
    if confesses(c, claim) and any(guess in retractions.INTENTS for guess in c.guesses):
        return updated(sure, claim=None)  # it may be taking a confession back
    if claim not in c.view.claimable or claim in (current, Role.CITIZEN):
        return sure
    doubted = {*seats(likely.accuse + likely.vouch)} - {*sure.accuse, *sure.vouch}
    if not doubted.intersection(c.view.in_game) and sure.intent not in _NOT_IN_EARNEST:
        return sure
    return updated(
        sure,
        claim=None,
        accuse=tuple(who for who in sure.accuse if who not in sure.checked),
        vouch=tuple(who for who in sure.vouch if who not in sure.checked),
        checked=(),
    )


def confesses(c: Conversation, role: Role | None) -> bool:
    """Whether to claim this role is to call oneself an enemy of the town."""
    if role is None:
        return False
    return role.side is CRIMINALS or (role.side.hostile and role in c.view.pool)


def why_not_claimed(c: Conversation, meaning: Meaning) -> Markup | None:
    """Returns why the role cannot be claimed, if so. The reason is public, and the same for all."""
    role = role_words.meant(c.view, meaning.claim)
    if role is None or role in c.view.claimable or confesses(c, role):
        return None
    if role.card.undercover:
        reason = "undercover"
    elif role not in c.view.pool:
        reason = "absent"
    else:
        reason = "shown" if may_be_claimed(role) else "not-town"
    return c.scene.t(f"mafia-unclaimed-{reason}", role=role_names.full(c.scene.t, role))


def _opinion_by(c: Conversation, speaker: Seat, about: Sequence[Seat]) -> Line | None:
    """Returns the speaker's latest opinion today, of one of these players if any are given."""
    own = (said.line for said in reversed(c.lines) if said.seat == speaker)
    opinions = (line for line in own if opinion_of(line) is not None)
    return next((line for line in opinions if not about or opinion_of(line) in about), None)


def _is_hostile(line: Line | None) -> bool:
    return isinstance(line, Accuse) or (isinstance(line, Report) and line.criminal)


def _stated(c: Conversation, meaning: Meaning) -> Iterator[Sequence[Line]]:
    taken_back = retractions.meant(c, meaning)
    yield from ([retraction] for retraction in taken_back)
    current = c.view.residents[c.seat].claim
    if any(retraction.role is current for retraction in taken_back):
        current = None
    claim = _claim(c, meaning, current)
    if confesses(c, claim) and not c.is_for_person:
        yield [Ask(c.partner if c.partner in c.computers else None, topic=Topic.CONFESSION)]
    elif claim is Role.CITIZEN and current:
        yield [Defend()]  # "я мирный" ("I'm innocent") does not retract "я Джуди" ("I'm Judy")
    elif claim and claim in c.view.claimable:
        current = claim
        yield [Claim(claim)]
    elif meaning.denial:
        yield [Defend()]

    verdicts = dict.fromkeys(seats(meaning.vouch), False)
    for target, criminal in (verdicts | dict.fromkeys(seats(meaning.accuse), True)).items():
        opinion = Accuse(target) if criminal else Vouch(target)
        yield [Report(target, criminal), opinion] if target in meaning.checked else [opinion]
    pair = sorted(seat for seat in seats(meaning.about) if seat != c.seat)
    compares = len(pair) == 2 and Finds.SAME_SIDE in reportable(current, c.view.day)
    if meaning.intent in (Intent.SAME, Intent.APART) and compares:
        yield [ReportPair(pair[0], pair[1], meaning.intent is Intent.SAME)]


def _claim(c: Conversation, meaning: Meaning, current: Role | None) -> Role | None:
    if meaning.claim:
        return role_words.meant(c.view, meaning.claim)
    # Reporting a check implies a claim to be the officer.
    officer = next((role for role in c.view.claimable if role in OFFICERS), None)
    checks = Finds.ROLE in reportable(officer, c.view.day)
    return officer if meaning.checked and checks and current in (None, Role.CITIZEN) else None


def _directed(c: Conversation, line: Line, meaning: Meaning) -> Line:
    """Returns the line with `to` set to the computer that should answer it first."""
    to = None if c.called in meaning.accuse + meaning.vouch else c.called
    if to is None and isinstance(line, Claim | Defend):
        to = c.typed.reply_to
        if to is None and (isinstance(line, Defend) or line.role is Role.CITIZEN):
            to = c.accuser
    return replace(line, to=to) if to in c.computers and not isinstance(line, Ask) else line
