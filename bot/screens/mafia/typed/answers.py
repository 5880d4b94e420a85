"""The bot's own answers to questions about the game, from the asker's view and the rules."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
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
from bot.screens.mafia.typed import guidance, recollections, short_rules
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Counted, Event
from engine.mafia.moves import Move
from engine.mafia.role_parts import CRIMINALS
from engine.mafia.roles import Role
from engine.mafia.state import AT_NIGHT, VOTING, Stage


def answer(c: Conversation, meaning: Meaning) -> Response[Move]:
    """Answers one of `INTENTS`. What is said in a group never depends on the asker's role."""
    role, about = role_words.meant(c.view, meaning.about_role), seats(meaning.about)
    short, in_group = partial(short_rules.answer, c, role), c.typed.place is Place.ALOUD
    match meaning.intent:
        case Intent.HELP:
            return guidance.explain(c, meaning.intent)
        case Intent.HOW_VOTE | Intent.HOW_TALK:
            return replace(guidance.explain(c, meaning.intent), short_answer=short)
        case Intent.RULES if role and not role.repeats and len(_claimants(c, role)) > 1:
            rivals = c.scene.t("mafia-answer-rivals", names=c.scene.listed(_claimants(c, role)))
            return Response(text=lines(_role_in_brief(c, role), rivals), page=role)
        case Intent.RULES:
            now = guidance.what_to_do(c) if c.is_unseen else None
            return Response(page=role or "", search=not role, if_not_found=now, short_answer=short)
        case Intent.GOAL if role or in_group:
            return Response(page=role or "", short_answer=short)
        case Intent.GOAL:
            text = lines(_goal(c), phrases.head_count(c.scene, c.view))
            return Response(text=text, short_answer=short, private=c.view.reveals_all)
        case Intent.MY_RESULTS:
            return Response(recall=partial(_results, c), recalls_secrets=True, private=True)
        case Intent.OUT_NIGHT:
            recall = partial(recollections.last_night, c.scene, c.view)
            return Response(recall=recall, recalls_secrets=not in_group)
        case Intent.OUT_VOTE:
            return Response(recall=partial(_last_vote, c, about))
        case Intent.OUT if about:
            return departure(c, about)
        case Intent.OUT:
            text = out(c)
        case Intent.CLAIMS:
            text = lines(_claims(c, role), _role_in_brief(c, role) if role else None)
        case Intent.DECK:
            text = lines(_deck(c, role), _what_it_does(c, role) if role else None)
        case Intent.MY_ROLE:
            card = role_card.card(c.scene, c.view)
            telling = partial(short_rules.on_telling, c)
            return Response(text=card, page=role, short_answer=telling, private=True)
        case intent:
            assert intent
            text = _TEXTS[intent](c)
    is_secret = meaning.intent is Intent.MY_TEAM or c.view.reveals_all
    return Response(text=text, page=role, private=is_secret)


def departure(c: Conversation, about: Sequence[Seat]) -> Response[Move]:
    """Says how these players have left and, of a single one, what is known of the reason."""
    is_one = len(about) == 1 and about[0] not in c.view.in_game
    return Response(
        text=out(c, about),
        recall=partial(recollections.why_gone, c.scene, c.view, about[0]) if is_one else None,
        recalls_secrets=c.typed.place is not Place.ALOUD,
        private=c.view.reveals_all,
    )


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


def _claimants(c: Conversation, role: Role) -> list[Seat]:
    return [seat for seat in c.view.in_game if c.view.residents[seat].claim is role]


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


def _role_in_brief(c: Conversation, role: Role) -> Markup:
    return Markup("<b>{}</b>. {}").format(role_names.title(c.scene.t, role), _what_it_does(c, role))


def _what_it_does(c: Conversation, role: Role) -> Markup:
    return c.scene.t(f"mayor-side-{role.side.name}") + " " + c.scene.t(f"mayor-about-{role}")


def _last_vote(c: Conversation, about: Sequence[Seat], events: Sequence[Event]) -> Markup:
    """Tells of the last vote and, if a player is asked about, who was against them that day."""
    counts = [n for n, event in enumerate(events) if isinstance(event, Counted)]
    day = recollections.latest_day(events[: max(counts, default=0)])
    attacked = {target for _, target in recollections.attacks(day)}
    cases = (recollections.case_against(c.scene, seat, day) for seat in about if seat in attacked)
    return paragraphs(next(cases, None), recollections.last_vote(c.scene, c.view, events))


def _goal(c: Conversation) -> Markup:
    t, view, role = c.scene.t, c.view, c.me.role
    out = view.residents[c.seat].out
    return lines(
        sides.goal(t, role, view.deck or view.pool, certain=bool(view.deck)),
        t(f"mafia-prospects-{role.side.name}", exit=out) if out and not out.forfeits else None,
    )


def _team(c: Conversation) -> Markup:
    t, mates = c.scene.t, [seat for seat in c.me.den if seat != c.seat]
    left = [seat for seat in mates if seat in c.view.in_game]
    if left:
        return t("mafia-card-den", names=c.scene.listed(left))
    if mates:
        return t("mafia-answer-den-gone", names=c.scene.listed(mates))
    return t("mafia-card-alone") if c.me.den else lines(_goal(c), t("mafia-answer-no-team"))


def _results(c: Conversation, events: Sequence[Event]) -> Markup:
    """Tells what the asker has chosen and learned at night."""
    t, found = c.scene.t, [lines(phrases.finding(c.scene, each)) for each in c.me.findings]
    chosen = recollections.own_nights(c.scene, c.view, events)
    if found:
        latest = layout.latest(found, role_card.FINDINGS_ROOM)
        return paragraphs(chosen, lines(t("mafia-card-findings"), latest))
    abilities = c.me.role.card.abilities
    if not chosen or any(ability.finds for ability in abilities):
        return lines(chosen, t("mafia-answer-no-results"))
    return lines(chosen, t("mafia-answer-no-report") if abilities else None)


def _enemies(c: Conversation) -> Markup:
    """Counts the criminals, and warns if one wrong vote and one night would let them win."""
    view, left = c.view, view_queries.roles_left(c.view)
    is_known = len(left) == len(view.in_game) and not sides.loners(left)
    criminals = sum(role.side is CRIMINALS for role in left)
    is_close = is_known and view.stage not in AT_NIGHT and len(left) - 2 <= 2 * criminals
    warning = c.scene.t("mafia-answer-last-chance") if is_close else None
    return lines(phrases.head_count(c.scene, view), warning)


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
    Intent.MY_TEAM: _team,
    Intent.ENEMIES: _enemies,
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
    *(Intent.GOAL, Intent.MY_ROLE, Intent.MY_RESULTS),
}
LEAVING = (Intent.PAUSE, Intent.QUIT, Intent.AGAIN)
"""These are answered only on a sure reading."""
