"""A player's role card."""

from markupsafe import Markup

from bot.screens.mafia import ending, layout, phrases, role_names, sides, view_queries
from bot.screens.mafia.pictures.specs import RoleCard
from bot.screens.scene import Scene
from bot.telegram.messages import Picture
from bot.wording.texts import lines, paragraphs
from engine.mafia.role_parts import Slot
from engine.mafia.view import Secrets, View

FINDINGS_ROOM = 30
"""The most lines of the screen that the latest findings may take."""


def picture(scene: Scene, me: Secrets) -> Picture:
    """Returns the card's picture, which depends on the role alone.

    At a real table it is grey, and blurred until tapped, as it could be seen from the next chair.
    """
    discreet = not scene.pace.talk_is_typed
    return RoleCard(scene.t.language, me.role, discreet).picture(spoiler=discreet)


def card(scene: Scene, view: View) -> Markup | None:
    if (me := view.me) is None:
        return None
    t, resident = scene.t, view.residents[me.seat]
    findings = [lines(phrases.finding(scene, found)) for found in me.findings]
    known = lines(t("mafia-card-findings"), layout.latest(findings, FINDINGS_ROOM))
    sees_all = view.reveals_all and not view.ending
    gone = [role for role in view_queries.roles_shown(view) if role.slot is Slot.LONER]
    dealt = view.deck or view.pool
    # A loner who is out is no longer a rival, but with no den he is all that the goal can name.
    roles = [role for role in dealt if role not in gone] if sides.has_gang(dealt) else dealt
    return paragraphs(
        lines(
            t("mafia-card-role", role=role_names.title(t, me.role, me.was)),
            sides.goal(t, me.role, roles, certain=bool(view.deck)),
        ),
        t(f"mafia-ability-{me.role}"),
        t("mafia-nick-silence") if me.role.card.undercover else None,
        None if sees_all else _den(scene, view, me),
        known if findings and not sees_all else None,
        t("mafia-card-arrested") if resident.arrested else None,
        t("mafia-card-out") if resident.out else None,
        ending.who_is_who(scene, view) if sees_all else None,
    )


def _den(scene: Scene, view: View, me: Secrets) -> Markup | None:
    if not me.den:
        return None
    t, mates = scene.t, [seat for seat in me.den if seat != me.seat]
    if not mates:
        return t("mafia-card-alone")
    fox_about = any(
        role.card.undercover and role is not me.role and role.card.min_criminals <= len(mates)
        for role in view_queries.roles_about(view)
    )
    warning = "mafia-card-fox-about" if view.deck else "mafia-card-fox-possible"
    return lines(t("mafia-card-den", names=scene.listed(mates)), t(warning) if fox_about else None)
