"""The phone's screens from the deal to the first morning. Those that players hold name no role."""

from msgspec.structs import replace

from bot.screens.mafia import role_names
from bot.screens.mafia.phone.layout import (
    BACK,
    Pages,
    aloud,
    button,
    hint,
    name_rows,
    screen,
    secret,
)
from bot.screens.phone import SHOW, Pressed, Sheet
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Message, rows
from bot.wording.texts import lines, paragraphs
from engine.mafia import options, script
from engine.mafia.roles import Role
from engine.mafia.script import cues

BOX = 16
"""The most players that the printed game has cards for."""
CHANGE, ABOUT, DOUBT, NOT_YET = "change", "about", "doubt", "not-yet"
PASS_ROUND = "phone"


def card(scene: Scene, cue: cues.Peek) -> str:
    """Returns the player's role as the text of an alert, which leaves nothing in the chat."""
    t, role = scene.t, cue.role
    title = t.plain("mayor-card", name=scene.names[cue.seat], role=role_names.title(t, role))
    return f"{title}\n\n{t.plain(f'mayor-side-{role.side.name}')} {t.plain(f'mayor-about-{role}')}"


def not_yet(scene: Scene, cue: cues.HandOver) -> str:
    """Returns the alert for someone who taps their name when it is not their turn."""
    if cue.to is None:
        return scene.t.plain("mayor-not-yet-mayor")
    return scene.t.plain("mayor-not-yet", name=scene.names[cue.to])


def change_deck(scene: Scene, sheet: Sheet, action: str) -> Pressed | None:
    """Shows the deck's settings, or returns None for another action.

    A tap on an option changes it to its next value.
    """
    t, chosen, section = scene.t, sheet.setup.options, options.SECTIONS["deck"]
    if action in section:
        values = options.OPTIONS[action]
        following = values[(values.index(options.choice(chosen, action)) + 1) % len(values)]
        chosen = chosen | {action: following}
        sheet = replace(sheet, setup=replace(sheet.setup, options=chosen))
    elif action != CHANGE:
        return None

    def setting(name: str) -> Button:
        value = t.plain(f"mafia-option-{name}-{options.choice(chosen, name)}")
        return Button(f"{t.plain(f'mafia-option-{name}')}: {value}", str(name))

    deck = script.follow(sheet.setup, ())
    assert isinstance(deck, cues.Deck)
    text = paragraphs(_cards(scene, deck), hint(t("mafia-section-deck-about")))
    buttons = (*map(setting, section), button(scene, "done", SHOW, "primary"))
    return Pressed(sheet, Message(text, rows(buttons, 1)))


def _cards(scene: Scene, cue: cues.Deck) -> str:
    return lines(scene.t("mayor-deck"), *role_names.counted(scene.t, cue.roles))


def _deck(scene: Scene, cue: cues.Deck) -> Message:
    t, count = scene.t, len(scene.names)
    text = paragraphs(
        t("mayor-company", count=count, names=scene.listed(range(count))),
        _cards(scene, cue),
        hint(t("mayor-deck-beyond-box" if count > BOX else "mayor-deck-how", box=BOX)),
    )
    ways = rows((button(scene, way, style="primary") for way in (cues.CARDS, PASS_ROUND)), 1)
    return Message(text, (*ways, (button(scene, ABOUT), button(scene, CHANGE))))


def _which_card(scene: Scene, cue: cues.WhichCard) -> Message:
    t, roles = scene.t, (Role(str(entry)) for entry in cue.offers)
    buttons = (Button(role_names.label(t, r), r.value) for r in roles)
    return screen(
        scene,
        cue,
        t("mayor-dealing", number=cue.seat + 1, count=len(scene.names)),
        None if cue.seat else hint(t("mayor-cards-how")),
        None if cue.seat else aloud(scene, t("mayor-cards-say")),
        secret(scene, t("mayor-cards-which", name=scene.name(cue.seat))),
        buttons=rows(buttons, 2),
    )


# The next two screens are laid out so that a double tap lands on a button that reveals nothing.


def _peek(scene: Scene, cue: cues.Peek) -> Message:
    t = scene.t
    text = paragraphs(
        t("mayor-passing", number=cue.seat + 1, count=len(scene.names)),
        None if cue.seat else aloud(scene, t("mayor-passing-say")),
        t("mayor-peek", name=scene.name(cue.seat)),
    )
    not_me = button(scene, "not-me", BACK) if cue.undoable else button(scene, DOUBT)
    return Message(text, ((button(scene, cues.PEEK, style="primary"), not_me),))


def _hand_over(scene: Scene, cue: cues.HandOver) -> Message:
    """The next holder must tap their own name.

    There is no "Next" button, because a child would tap it and reach the next player's role.
    """

    def action(holder: int | None) -> str:
        return cues.NEXT if holder == cue.to else NOT_YET

    t = scene.t
    whom = t("mayor-hand-back") if cue.to is None else t("mayor-hand-on", name=scene.name(cue.to))
    text = paragraphs(t("mayor-seen", name=scene.name(cue.seen)), whom)
    names = name_rows([Button(name, action(seat)) for seat, name in enumerate(scene.names)])
    return Message(text, (*names, (button(scene, DOUBT), button(scene, "mayor", action(None)))))


def _opening(scene: Scene, cue: cues.Opening) -> Message:
    t = scene.t
    said = aloud(scene, t("mayor-opening-say"))
    return screen(scene, cue, t("mayor-opening"), said, hint(t("mayor-opening-how")))


def _meeting(scene: Scene, cue: cues.Meeting) -> Message:
    t, roles = scene.t, [cue.players[seat].role for seat in cue.den]
    who = (
        "nick"
        if any(role.card.undercover for role in roles)
        else "many"
        if len(roles) > 1
        else "one"
    )
    return screen(
        scene,
        cue,
        t("mayor-meeting"),
        aloud(scene, t("mayor-meeting-say", who=who)),
        secret(
            scene,
            t("mayor-awake", names=scene.listed(cue.den), count=len(cue.den)),
            t("mayor-meeting-how"),
        ),
    )


PAGES: Pages = {
    cues.Deck: _deck,
    cues.WhichCard: _which_card,
    cues.Peek: _peek,
    cues.HandOver: _hand_over,
    cues.Opening: _opening,
    cues.Meeting: _meeting,
}
