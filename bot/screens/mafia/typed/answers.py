"""The bot's own answers to questions about the game, from the asker's view and the rules."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from markupsafe import Markup, escape

from bot.hearing import Intent, Meaning
from bot.screens.listener import Place, Response
from bot.screens.mafia import (
    alerts,
    day,
    layout,
    phrases,
    role_card,
    role_names,
    sides,
    view_queries,
    vote,
)
from bot.screens.mafia.talk import role_words
from bot.screens.mafia.typed import guidance, recollections
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.moves import Move
from engine.mafia.roles import Role
from engine.mafia.state import AT_NIGHT, VOTING, Stage

_SECRETS = (Intent.MY_ROLE, Intent.MY_TEAM, Intent.MY_RESULTS)


def answer(c: Conversation, meaning: Meaning) -> Response[Move]:
    """Answers one of `INTENTS`. What is said in a group never depends on the asker's role."""
    role = role_words.meant(c.view, meaning.about_role)
    match meaning.intent:
        case Intent.HELP | Intent.HOW_VOTE | Intent.HOW_TALK:
            return guidance.explain(c, meaning.intent)
        case Intent.RULES:
            return Response(page=role or "", search=role is None)
        case Intent.GOAL if role or c.typed.place is Place.GROUP:
            return Response(page=role or "")
        case Intent.OUT_NIGHT:
            return Response(recall=partial(recollections.last_night, c.scene, c.view))
        case Intent.OUT_VOTE:
            return Response(recall=partial(recollections.last_vote, c.scene, c.view))
        case Intent.OUT:
            text = out(c, seats(meaning.about))
        case Intent.CLAIMS:
            text = _claims(c, role)
        case Intent.DECK:
            text = _deck(c, role)
        case intent:
            assert intent
            text = _TEXTS[intent](c)
    return Response(text=text, page=role, private=meaning.intent in _SECRETS or c.view.reveals_all)


def out(c: Conversation, about: Sequence[Seat] = ()) -> Markup:
    """Says how these players, or else all who are out, have left, and with which role."""
    t, view = c.scene.t, c.view

    def fate(seat: Seat) -> Markup:
        each, name = view.residents[seat], c.scene.names[seat]
        if each.role:
            name = f"{name} — {role_names.title(t, each.role, each.was)}"
        return t("mafia-answer-exit", name=name, exit=each.out or "none")

    gone = [seat for seat, resident in enumerate(view.residents) if resident.out]
    if not (about or gone):
        return t("mafia-answer-nobody-out")
    return lines(
        None if about else t("mafia-answer-out"),
        *map(fate, about or gone),
        t("mafia-answer-roles-hidden")
        if view.house.hidden_roles and not view.reveals_all
        else None,
    )


def nominees(c: Conversation) -> Markup:
    t, view = c.scene.t, c.view
    if view.stage in VOTING:
        candidates = t("mafia-day-candidates", names=c.scene.listed(view.candidates))
        tally = phrases.tally(c.scene, Counter(view.ballots.values()).most_common())
        return lines(candidates, t("mafia-verdict-heads", tally=tally) if tally else None)
    if view.stage is not Stage.DISCUSSION:
        return t("mafia-answer-nominees-later")
    backing = Counter(view.nominations.values()).most_common()
    names = ", ".join(f"{c.scene.names[seat]} ({backers})" for seat, backers in backing)
    return t("mafia-day-candidates", names=names) if names else t("mafia-answer-no-nominees")


def den_choice(c: Conversation) -> Markup:
    """Tells a member of the den what the others have picked."""
    t, scene = c.scene.t, c.scene
    if not (partners := [seat for seat in c.me.tonight.pickers if seat != c.seat]):
        return t("mafia-answer-den-alone")
    made = {picked.seat: phrases.pick_made(scene, picked.target) for picked in c.me.picks}
    thinking = t.plain("mafia-answer-den-thinking")
    picks = (f"• {scene.names[seat]} → {made.get(seat, thinking)}" for seat in partners)
    return lines(t("mafia-answer-den"), *picks)


def _claims(c: Conversation, role: Role | None = None) -> Markup:
    t, view = c.scene.t, c.view
    if role and role not in view_queries.roles_about(view):
        return _deck(c, role)
    claims = [
        f"{c.scene.names[seat]} — {role_names.short(t, claim)}"
        for seat in view.in_game
        if (claim := view.residents[seat].claim) and role in (None, claim)
    ]
    if claims:
        return t("mafia-day-claims", claims=", ".join(claims))
    if role:
        return t("mafia-answer-no-claim", role=role_names.short(t, role))
    return t("mafia-answer-no-claims")


def _deck(c: Conversation, role: Role | None) -> Markup:
    t, view = c.scene.t, c.view
    if role is None and view.deck:
        as_dealt = view.house.hidden_roles and not view.reveals_all
        heading = t("mafia-peek-dealt" if as_dealt else "mafia-answer-deck")
        return lines(heading, sides.listing(t, view_queries.roles_left(view)))
    if role is None:
        return escape(alerts.explain(c.scene, view, "deck"))
    if role not in view.pool:
        state = "absent"
    elif role not in view_queries.roles_about(view):
        state = "shown"
    else:
        state = "dealt" if view.deck else "secret"
    return t(f"mafia-answer-role-{state}", role=role_names.title(t, role))


def _goal(c: Conversation) -> Markup:
    view = c.view
    return sides.goal(c.scene.t, c.me.role, view.deck or view.pool, certain=bool(view.deck))


def _team(c: Conversation) -> Markup:
    t, mates = c.scene.t, [seat for seat in c.me.den if seat != c.seat]
    if mates:
        return t("mafia-card-den", names=c.scene.listed(mates))
    return t("mafia-card-alone") if c.me.den else lines(_goal(c), t("mafia-answer-no-team"))


def _results(c: Conversation) -> Markup:
    t, found = c.scene.t, [lines(phrases.finding(c.scene, each)) for each in c.me.findings]
    if not found:
        return t("mafia-answer-no-results")
    return lines(t("mafia-card-findings"), layout.latest(found, role_card.FINDINGS_ROOM))


def _alive(c: Conversation) -> Markup:
    names = c.scene.t("mafia-answer-alive", names=c.scene.listed(c.view.in_game))
    return lines(names, phrases.head_count(c.scene, c.view))


def _title(c: Conversation) -> Markup:
    scene, view = c.scene, c.view
    if view.stage in AT_NIGHT:
        return scene.t("mafia-night", night=view.day)
    if view.stage in VOTING:
        return vote.title(scene, view)
    if view.stage is Stage.DISCUSSION:
        return day.title(scene, view)
    return scene.t("mafia-parting" if view.stage is Stage.PARTING else "mafia-answer-last-words")


def _time(c: Conversation) -> Markup:
    scene, discussing = c.scene, c.view.stage is Stage.DISCUSSION
    if scene.untimed:
        return lines(
            _title(c), scene.t("mafia-day-untimed" if discussing else "mafia-answer-untimed")
        )
    due = phrases.deadline(scene, "mafia-day-due" if discussing else "overview-due")
    return lines(_title(c), due or scene.t("paused"))


def _summary(c: Conversation) -> Markup:
    view = c.view
    claimed = any(view.residents[seat].claim for seat in view.in_game)
    choosing = view.stage is Stage.DISCUSSION or view.stage in VOTING
    return paragraphs(
        lines(_title(c), phrases.head_count(c.scene, view)),
        out(c),
        lines(_claims(c) if claimed else None, nominees(c) if choosing else None),
    )


_TEXTS: Mapping[Intent, Callable[[Conversation], Markup]] = {
    Intent.GOAL: _goal,
    Intent.MY_ROLE: lambda c: role_card.card(c.scene, c.view) or Markup(),
    Intent.MY_TEAM: _team,
    Intent.MY_RESULTS: _results,
    Intent.ENEMIES: lambda c: phrases.head_count(c.scene, c.view),
    Intent.ALIVE: _alive,
    Intent.NOMINEES: nominees,
    Intent.TIME: _time,
    Intent.SUMMARY: _summary,
    Intent.PAUSE: lambda c: c.scene.t("paused" if c.scene.paused else "typed-pause"),
    Intent.QUIT: lambda c: c.scene.t("typed-quit" if c.is_only_person else "typed-leave"),
    Intent.AGAIN: lambda c: c.scene.t("typed-again", command="/mafia"),
}
INTENTS = {
    *_TEXTS,
    *(Intent.HELP, Intent.HOW_VOTE, Intent.HOW_TALK, Intent.RULES, Intent.DECK),
    *(Intent.OUT, Intent.OUT_NIGHT, Intent.OUT_VOTE, Intent.CLAIMS),
}
