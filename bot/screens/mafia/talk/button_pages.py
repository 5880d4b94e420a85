"""The pages of buttons with which a person says lines to computer players.

A page opens only on a panel that one person sees: in a solo game, or in their private chat. Each
button's action holds its whole meaning, so no button depends on a mode.
"""

from collections.abc import Iterable

from markupsafe import Markup

from bot.screens.mafia import keyboards, layout, phrases, role_names, view_queries
from bot.screens.mafia.talk import role_words, transcript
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
from engine.mafia.role_parts import Finds
from engine.mafia.roles import Role
from engine.mafia.talk import reportable, unretracted
from engine.mafia.view import View

OPEN = "page_"
"""The prefix of an action that opens a page. The action is then kept as the player's draft."""
MENU, LOG, CLAIM = "say", "log", "claim"
MOST_CLAIMS_IN_MENU = 6
"""With more roles to claim than this, they get a page of their own."""
_FINDINGS = {Finds.ROLE: ("guilty", "clear"), Finds.SAME_SIDE: ("same", "different")}
_CLAIMS = {f"claim_{role}": Claim(role) for role in Role}


def line_for(view: View, action: str) -> Line | None:
    """Returns the line that a button's action says, or None if it says none."""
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
    """Returns the draft after a line: the menu stays open after a claim, for reporting findings."""
    return OPEN + MENU if isinstance(line, Claim) and _findings(view, line.role) else ""


def page_owner(scene: Scene, view: View) -> Seat | None:
    """Returns the person whose pages may open on this panel, or None if it is the shared panel.

    Unlike `view_queries.sole_reader`, it is None for a player's copy of the shared panel in a room.
    """
    return view_queries.people(view)[0] if scene.venue.has_one_reader else scene.viewer


def shortcuts(scene: Scene, view: View) -> Keyboard:
    """Returns the day panel's talk buttons: the one-tap lines, and one for the menu."""
    if not view.claimable:
        return ()
    label = scene.t.plain
    if page_owner(scene, view) is not None:
        more = [_opener(scene, view, MENU)]
    else:
        more = [
            Button(label("mafia-button-say"), url=url) for url in [scene.private_panel_url] if url
        ]
    verbs = (*_asking(view), "defend")
    quick = (scene.button(label(f"mafia-button-{verb}"), verb) for verb in verbs)
    return ((*more, *quick),)


def undo(scene: Scene, view: View) -> tuple[Button, ...]:
    """Returns the button that retracts a line, while there is a line to retract."""
    speakers = {said.seat for said in unretracted(view.lines).values()}
    seat = view_queries.sole_reader(scene, view)
    if speakers.isdisjoint(view_queries.people(view) if seat is None else [seat]):
        return ()
    return (scene.button(scene.t.plain("mafia-button-retract"), "retract"),)


def page(scene: Scene, view: View) -> Message | None:
    """Returns the page that is open on this panel, if any."""
    seat = page_owner(scene, view)
    if seat is None or not scene.draft.startswith(OPEN):
        return None
    if not (content := _page(scene, view, seat)):
        return None
    text, buttons = content
    back = scene.button(scene.t.plain("mafia-button-back"), OPEN)
    return Message(paragraphs(text, phrases.deadline(scene, "mafia-day-due")), (*buttons, (back,)))


def _page(scene: Scene, view: View, me: Seat) -> tuple[Markup, Keyboard] | None:
    t, name = scene.t, scene.draft.removeprefix(OPEN)
    others = [seat for seat in view.in_game if seat != me]
    everyone = [seat for seat in range(len(view.residents)) if seat != me]
    verb, _, number = name.partition("_")

    def names(seats: Iterable[Seat], action: str) -> Keyboard:
        return keyboards.name_buttons(scene, {seat: f"{action}_{seat}" for seat in seats})

    if name == MENU:
        return t(_menu_key(view)), _menu(scene, view, me)
    if name == CLAIM:
        labels = {role: role_names.label(t, role) for role in _other_claims(view, me)}
        buttons = (scene.button(label, f"claim_{role}") for role, label in labels.items())
        return t("mafia-page-claim"), keyboards.pack(buttons)
    if name == LOG:
        said = layout.latest(transcript.by_index(scene, view).values(), layout.MESSAGE_LINES)
        return paragraphs(t("mafia-day", day=view.house.day_number(view.day)), said), ()
    if name in ("accuse", "vouch", *_FINDINGS[Finds.ROLE]):
        return t(role_words.true_key(t, view.pool, f"mafia-page-{name}")), names(others, name)
    if name == "ask":
        return t("mafia-page-ask"), names((s for s in others if view.residents[s].computer), name)
    if name in _FINDINGS[Finds.SAME_SIDE]:
        return t(f"mafia-page-{name}"), names(everyone, OPEN + name)
    if verb in _FINDINGS[Finds.SAME_SIDE] and number in map(str, everyone):
        everyone.remove(int(number))
        return t(f"mafia-page-{verb}-second", name=scene.name(int(number))), names(everyone, name)
    return None


def _asking(view: View) -> list[str]:
    """Returns the action that asks the computers, while any of them is left to answer."""
    return ["ask"] if view_queries.computers(view) else []


def _menu_key(view: View) -> str:
    """Returns the key of the menu's text, which says who can report findings, and from when."""
    if view.house.night_first:
        return "mafia-page-say-at-once"
    return (
        "mafia-page-say" if all(role.is_printed for role in view.pool) else "mafia-page-say-guests"
    )


def _menu(scene: Scene, view: View, me: Seat) -> Keyboard:
    t, roles = scene.t, _other_claims(view, me)
    pages = [*_findings(view, view.residents[me].claim), "accuse", "vouch", *_asking(view)]
    if len(view.claimable) > MOST_CLAIMS_IN_MENU:
        pages, roles = [*pages, CLAIM], []
    pages += [LOG] if view.lines else []
    names = {role: role_words.spoken(t, role, role_names.short(t, role)) for role in roles}
    claims = (
        scene.button(t.plain("mafia-button-claim", role=name), f"claim_{role}")
        for role, name in names.items()
    )
    return (*keyboards.pack(_opener(scene, view, name) for name in pages), *keyboards.pack(claims))


def _other_claims(view: View, me: Seat) -> list[Role]:
    return [role for role in view.claimable if role is not view.residents[me].claim]


def _findings(view: View, claim: Role | None) -> list[str]:
    kinds = reportable(claim, view.day)
    return [name for kind, names in _FINDINGS.items() if kind in kinds for name in names]


def _opener(scene: Scene, view: View, name: str) -> Button:
    key = role_words.true_key(scene.t, view.pool, f"mafia-button-page-{name}")
    return scene.button(scene.t.plain(key), OPEN + name)
