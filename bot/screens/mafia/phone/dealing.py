"""The screens from the box to the first morning. Those that go round the table name no role."""

from msgspec.structs import replace

from bot.screens.mafia import role_names
from bot.screens.mafia.phone.layout import BACK, Pages, aloud, hint, key, name_rows, screen, secret
from bot.screens.phone import SHOW, Pressed, Sheet
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Message, rows
from bot.wording.texts import lines, paragraphs
from engine.mafia import options, script
from engine.mafia.roles import Role
from engine.mafia.script import cues

BOX = 16
"""The players that a box has cards for."""
CHANGE, ABOUT, DOUBT, NOT_YET = "change", "about", "doubt", "not-yet"
PASS_ROUND = "phone"


def card(scene: Scene, cue: cues.Peek) -> str:
    """For an alert, which leaves nothing in the chat."""
    t, role = scene.t, cue.role
    title = t.plain("mayor-card", name=scene.names[cue.seat], role=role_names.title(t, role))
    return f"{title}\n\n{t.plain(f'mayor-side-{role.side.name}')} {t.plain(f'mayor-about-{role}')}"


def not_yet(scene: Scene, cue: cues.HandOver) -> str:
    """For whoever holds the phone out of turn."""
    if cue.to is None:
        return scene.t.plain("mayor-not-yet-mayor")
    return scene.t.plain("mayor-not-yet", name=scene.names[cue.to])


def change_deck(scene: Scene, sheet: Sheet, action: str) -> Pressed | None:
    """The deck's settings. An option's key turns it to its next value."""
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
    keys = (*map(setting, section), key(scene, "done", SHOW, "primary"))
    return Pressed(sheet, Message(text, rows(keys, 1)))


def _cards(scene: Scene, cue: cues.Deck) -> str:
    return lines(scene.t("mayor-deck"), *role_names.counted(scene.t, cue.roles))


def _deck(scene: Scene, cue: cues.Deck) -> Message:
    t, count = scene.t, len(scene.names)
    text = paragraphs(
        t("mayor-company", count=count, names=scene.listed(range(count))),
        _cards(scene, cue),
        hint(t("mayor-deck-beyond-box" if count > BOX else "mayor-deck-how", box=BOX)),
    )
    ways = rows((key(scene, way, style="primary") for way in (cues.CARDS, PASS_ROUND)), 1)
    return Message(text, (*ways, (key(scene, ABOUT), key(scene, CHANGE))))


def _which_card(scene: Scene, cue: cues.WhichCard) -> Message:
    t, roles = scene.t, (Role(str(entry)) for entry in cue.offers)
    keys = (Button(role_names.label(t, r), r.value) for r in roles)
    return screen(
        scene,
        cue,
        t("mayor-dealing", number=cue.seat + 1, count=len(scene.names)),
        None if cue.seat else hint(t("mayor-cards-how")),
        None if cue.seat else aloud(scene, t("mayor-cards-say")),
        secret(scene, t("mayor-cards-which", name=scene.name(cue.seat))),
        keys=rows(keys, 2),
    )


# On these two screens, a second tap on the same spot lands on a key that shows nothing.


def _peek(scene: Scene, cue: cues.Peek) -> Message:
    t = scene.t
    text = paragraphs(
        t("mayor-passing", number=cue.seat + 1, count=len(scene.names)),
        None if cue.seat else aloud(scene, t("mayor-passing-say")),
        t("mayor-peek", name=scene.name(cue.seat)),
    )
    not_me = key(scene, "not-me", BACK) if cue.undoable else key(scene, DOUBT)
    return Message(text, ((key(scene, cues.PEEK, style="primary"), not_me),))


def _hand_over(scene: Scene, cue: cues.HandOver) -> Message:
    """No key just says "go on": a child would tap it, and come to the next player's role."""

    def action(holder: int | None) -> str:
        return cues.NEXT if holder == cue.to else NOT_YET

    t = scene.t
    whom = t("mayor-hand-back") if cue.to is None else t("mayor-hand-on", name=scene.name(cue.to))
    text = paragraphs(t("mayor-seen", name=scene.name(cue.seen)), whom)
    names = name_rows([Button(name, action(seat)) for seat, name in enumerate(scene.names)])
    return Message(text, (*names, (key(scene, DOUBT), key(scene, "mayor", action(None)))))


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
