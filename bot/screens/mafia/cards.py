"""What one player is told in private: their card, and news meant for them alone."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.mafia import words
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.mafia.events import (
    Checked,
    Compared,
    Dealt,
    Dropped,
    Event,
    Exit,
    Farewell,
    Finding,
    Led,
)
from engine.mafia.roles import Role
from engine.mafia.view import Secrets, View

MAX_FINDINGS = 20
PEEK_NAMES = 140
"""What an alert's 200 characters leave for the den."""


def card(scene: Scene, view: View) -> Markup | None:
    if (me := view.me) is None:
        return None
    t, resident = scene.t, view.residents[me.seat]
    findings = [finding(scene, found) for found in me.findings[-MAX_FINDINGS:]]
    return paragraphs(
        lines(
            t("mafia-card-role", role=words.role_title(t, me.role)),
            t(f"mafia-goal-{me.role.team}"),
        ),
        t(f"mafia-ability-{me.role}"),
        t("mafia-nick-silence") if me.role is Role.NICK else None,
        _den(scene, view, me),
        lines(t("mafia-card-findings"), *findings) if findings else None,
        t("mafia-card-arrested") if resident.arrested else None,
        t("mafia-card-out") if resident.out else None,
    )


def explain(scene: Scene, view: View, topic: str) -> str | None:
    t, me = scene.t, view.me
    if topic == "deck":
        caveat = [t.plain("mafia-peek-dealt")] if view.house.hidden_roles else []
        return "\n".join((*caveat, *words.role_counts(t, words.roles_left(view))))
    if topic != "role":
        return None
    if me is None:
        return t.plain("mafia-peek-onlooker")
    peek = [words.role_title(t, me.role), t.plain(f"mafia-team-{me.role.team}")]
    if mates := [seat for seat in me.den if seat != me.seat and seat in view.in_game]:
        names = words.names(scene, mates)
        fits = len(names.encode("utf-16-le")) // 2 <= PEEK_NAMES
        peek.append(t.plain("mafia-peek-den" if fits else "mafia-peek-big-den", names=names))
    if me.findings:
        peek.append(finding(scene, me.findings[-1]))
    return "\n".join(peek)


def whisper(scene: Scene, view: View, me: Secrets, events: Sequence[Event]) -> Markup:
    return paragraphs(*(_whisper(scene, view, me, event) for event in events))


def finding(scene: Scene, found: Finding) -> str:
    t, name = scene.t, scene.names[found.target]
    if isinstance(found, Checked):
        role = words.role_title(t, found.role)
        return t.plain("mafia-found-role", name=name, role=role, team=found.role.team)
    key = "mafia-found-same" if found.same_team else "mafia-found-different"
    return t.plain(key, name=name, other=scene.names[found.other])


def _whisper(scene: Scene, view: View, me: Secrets, event: Event) -> Markup | None:
    t = scene.t
    match event:
        case Dealt():
            return card(scene, view)
        case Led(ballot=ballot):
            return t("mafia-led", ballot=words.ballot_cast(scene, ballot))
        case _ if view.ending:
            return None  # the result is about to tell everything
        case Checked() | Compared():
            return lines(t("mafia-found"), finding(scene, event))
        case Dropped(target=target):
            return t("mafia-dropped", name=scene.name(target))
        case Farewell(exit=exit):
            return _farewell(scene, view, me, exit)
    return None


def _den(scene: Scene, view: View, me: Secrets) -> Markup | None:
    if not me.den:
        return None
    t, mates = scene.t, [seat for seat in me.den if seat != me.seat]
    if not mates:
        return t("mafia-card-alone")
    fox_about = Role.NICK in words.roles_left(view) and me.role is not Role.NICK
    return lines(
        t("mafia-card-den", names=scene.listed(mates)),
        t("mafia-card-fox-about") if fox_about else None,
    )


def _farewell(scene: Scene, view: View, me: Secrets, exit: Exit) -> Markup:
    t = scene.t
    company = len(words.people(view)) > 1
    speaking, typed = me.seat in view.speakers, scene.pace.talk_is_typed
    where = ("group" if scene.venue.has_group_chat else "here") if typed else "aloud"
    relay = t("mafia-farewell-relay", speaking="yes" if speaking else "no")
    outcasts = lines(t("mafia-farewell-outcasts"), relay if typed else None)
    return paragraphs(
        t(f"mafia-farewell-{exit}"),
        t("mafia-farewell-floor", where=where) if speaking else None,
        t("mafia-nick-silence") if me.role is Role.NICK and company else None,
        outcasts if company and not exit.forfeits else None,
    )
