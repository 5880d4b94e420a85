"""The phone's screens for the deal. Those that players hold name no role."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.mafia import layout, role_names
from bot.screens.mafia.decks import wording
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
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Message, rows
from bot.wording.texts import lines, paragraphs
from engine.game import Setup
from engine.mafia import decks, options
from engine.mafia.roles import Role
from engine.mafia.script import cues
from engine.mafia.script.dealing import house_rules

BOX = 16
"""The most players that the printed game has cards for."""
COPIES = {Role.CITIZEN: 7, Role.BANDIT: 3}
"""How many cards the printed game has of each role that repeats."""
CHANGE, HOUSE, EXPLAIN = "change", "house", "explain"
ABOUT, DOUBT, NOT_YET = "about", "doubt", "not-yet"
MOST_PAIRS = 12
"""Up to this many roles to choose from are laid out in pairs, and more in threes."""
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


def shortfall(scene: Scene, setup: Setup) -> Markup | None:
    """Says that the box is played, if the table is too small for the chosen deck."""
    t, sizes = scene.t, decks.sizes(setup.options)
    if setup.players in sizes:
        return None
    deck = wording.title(t, decks.chosen(setup.options))
    return t("mayor-deck-shortfall", deck=deck, fewest=sizes[0], count=setup.players)


def _deck(scene: Scene, cue: cues.Deck) -> Message:
    t, count, setup = scene.t, len(scene.names), cue.setup
    name = decks.played(count, setup.options, setup.edition)
    house = house_rules(setup).in_force if setup.edition >= options.BIG_CITY else []
    rules = ", ".join(t.plain(f"mafia-option-{rule}").lower() for rule in house)
    guests = not all(role.is_printed for role in cue.roles)

    def page(*cards: str) -> Message:
        named = t("mayor-deck-named", deck=wording.title(t, name))
        text = paragraphs(
            t("mayor-company", count=count, names=scene.listed(range(count))),
            shortfall(scene, setup),
            lines(t("mayor-deck") if name == options.BOX else named, *cards),
            t("mayor-house-in-force", rules=rules) if rules else None,
            hint(t(_how_to_deal(cue.roles, guests), box=BOX)),
        )
        by_phone = button(scene, PASS_ROUND, style="primary")
        by_hand = button(scene, "slips" if guests else cues.CARDS, cues.CARDS, "primary")
        ways = rows((by_phone, by_hand) if guests else (by_hand, by_phone), 1)
        rest = (button(scene, ABOUT), button(scene, CHANGE)), (button(scene, HOUSE),)
        return Message(text, (*ways, *rest))

    roomy = page(*role_names.counted(t, cue.roles))
    return roomy if layout.room_beside(roomy) >= 0 else page(wording.listed(t, cue.roles))


def _how_to_deal(roles: Sequence[Role], guests: bool) -> str:
    if guests:
        return "mayor-deck-guests"
    if len(roles) > BOX:
        return "mayor-deck-beyond-box"
    lacking = any(roles.count(role) > printed for role, printed in COPIES.items())
    return "mayor-deck-few-copies" if lacking else "mayor-deck-how"


def _which_card(scene: Scene, cue: cues.WhichCard) -> Message:
    t, roles = scene.t, (Role(str(entry)) for entry in cue.offers)
    buttons = [Button(role_names.label(t, r), r.value) for r in roles]
    return screen(
        scene,
        cue,
        t("mayor-dealing", number=cue.seat + 1, count=len(scene.names)),
        None if cue.seat else hint(t("mayor-cards-how")),
        None if cue.seat else aloud(scene, t("mayor-cards-say")),
        secret(scene, t("mayor-cards-which", name=scene.name(cue.seat))),
        buttons=rows(buttons, 2 if len(buttons) <= MOST_PAIRS else 3),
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


PAGES: Pages = {
    cues.Deck: _deck,
    cues.WhichCard: _which_card,
    cues.Peek: _peek,
    cues.HandOver: _hand_over,
}
