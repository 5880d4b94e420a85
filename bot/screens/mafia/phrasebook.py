"""Talking by buttons. Its pages open only on a panel that one person sees, in a solo game or in
their private chat, and every button carries its whole meaning: there is no mode to be caught in."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.screens.mafia import layout, talk, words
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording.texts import paragraphs
from engine.game import Seat
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Line,
    Report,
    ReportPair,
    Retract,
    Vouch,
)
from engine.mafia.roles import Ability, Role
from engine.mafia.talk import standing
from engine.mafia.view import View

OPEN = "page_"
"""Begins the action that opens a page, which is then the player's draft."""
MENU, LOG = "say", "log"
_FINDINGS = {Ability.CHECK: ("guilty", "clear"), Ability.COMPARE: ("same", "different")}
_CLAIMS = {f"claim_{role}": Claim(role) for role in Role}


def line_for(view: View, action: str) -> Line | None:
    verb, *numbers = action.split("_")
    seats = {str(seat): seat for seat in range(len(view.residents))}
    if not seats.keys() >= set(numbers):
        return _CLAIMS.get(action)
    match verb, [seats[number] for number in numbers]:
        case "defend", []:
            return Defend()
        case "retract", []:
            return Retract()
        case "ask", []:
            return Ask()
        case "ask", [target]:
            return Ask(target)
        case "accuse", [target]:
            return Accuse(target)
        case "vouch", [target]:
            return Vouch(target)
        case "guilty" | "clear", [target]:
            return Report(target, verb == "guilty")
        case "same" | "different", [one, other]:
            return ReportPair(min(one, other), max(one, other), verb == "same")
    return None


def follow_up(view: View, line: Line) -> str:
    """The page to stay on: whoever has just claimed a role will want to tell its findings."""
    return OPEN + MENU if isinstance(line, Claim) and _findings(view, line.role) else ""


def owner(scene: Scene, view: View) -> Seat | None:
    """The one person who sees this panel."""
    return words.people(view)[0] if scene.venue.has_one_reader else scene.viewer


def shortcuts(scene: Scene, view: View) -> Keyboard:
    """For the day's panel: what takes one tap, and the way to the rest."""
    if not view.claimable:
        return ()
    label = scene.t.plain
    if owner(scene, view) is not None:
        more = [_opener(scene, MENU)]
    else:
        more = [
            Button(label("mafia-button-say"), url=url) for url in [scene.private_panel_url] if url
        ]
    quick = (scene.button(label(f"mafia-button-{verb}"), verb) for verb in ("ask", "defend"))
    return ((*more, *quick),)


def undo(scene: Scene, view: View) -> tuple[Button, ...]:
    """While there is something that it could take back."""
    speakers = {said.seat for said in standing(view.lines).values()}
    seat = words.reader(scene, view)
    if speakers.isdisjoint(words.people(view) if seat is None else [seat]):
        return ()
    return (scene.button(scene.t.plain("mafia-button-retract"), "retract"),)


def page(scene: Scene, view: View) -> Message | None:
    """The page that the panel's owner has open."""
    seat = owner(scene, view)
    if seat is None or not scene.draft.startswith(OPEN):
        return None
    if not (content := _page(scene, view, seat)):
        return None
    text, keys = content
    back = scene.button(scene.t.plain("mafia-button-back"), OPEN)
    return Message(paragraphs(text, words.due(scene, "mafia-day-due")), (*keys, (back,)))


def _page(scene: Scene, view: View, me: Seat) -> tuple[Markup, Keyboard] | None:
    t, name = scene.t, scene.draft.removeprefix(OPEN)
    others = [seat for seat in view.in_game if seat != me]
    everyone = [seat for seat in range(len(view.residents)) if seat != me]
    verb, _, number = name.partition("_")

    def names(seats: Iterable[Seat], action: str) -> Keyboard:
        return layout.name_keys(scene, {seat: f"{action}_{seat}" for seat in seats})

    if name == MENU:
        return t("mafia-page-say"), _menu(scene, view, me)
    if name == LOG:
        said = layout.latest(talk.transcript(scene, view).values(), layout.A_MESSAGE)
        return paragraphs(t("mafia-day", day=view.day), said), ()
    if name in ("accuse", "vouch", *_FINDINGS[Ability.CHECK]):
        return t(f"mafia-page-{name}"), names(others, name)
    if name == "ask":
        return t("mafia-page-ask"), names((s for s in others if view.residents[s].computer), name)
    if name in _FINDINGS[Ability.COMPARE]:
        return t(f"mafia-page-{name}"), names(everyone, OPEN + name)
    if verb in _FINDINGS[Ability.COMPARE] and number in map(str, everyone):
        everyone.remove(int(number))
        return t(f"mafia-page-{verb}-second", name=scene.name(int(number))), names(everyone, name)
    return None


def _menu(scene: Scene, view: View, me: Seat) -> Keyboard:
    t, claim = scene.t, view.residents[me].claim
    claims = (
        scene.button(t.plain("mafia-button-claim", role=words.short_role(t, role)), f"claim_{role}")
        for role in view.claimable
        if role is not claim
    )
    pages = (*_findings(view, claim), "accuse", "vouch", "ask", *([LOG] if view.lines else []))
    return (*words.pack(_opener(scene, name) for name in pages), *words.pack(claims))


def _findings(view: View, claim: Role | None) -> list[str]:
    abilities = claim.abilities if claim and view.day > 1 else ()
    return [name for ability in abilities for name in _FINDINGS.get(ability, ())]


def _opener(scene: Scene, name: str) -> Button:
    return scene.button(scene.t.plain(f"mafia-button-page-{name}"), OPEN + name)
