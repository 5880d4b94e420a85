"""The pages of `/rules` about roles: the printed ones, the guests, and each role's own."""

from collections.abc import Collection, Mapping

from markupsafe import Markup

from bot.screens.mafia import role_names, sides
from bot.screens.mafia.pictures.specs import RoleCard
from bot.screens.mafia.rules_links import Rows, in_rows, links
from bot.screens.protocol import RulesPage
from bot.wording.texts import Texts, lines, paragraphs
from engine.mafia.decks import box
from engine.mafia.role_parts import Slot
from engine.mafia.roles import OFFICERS, Role, in_slot

GUESTS = [role for role in Role if not role.is_printed]


def printed(t: Texts) -> RulesPage:
    def listed(*slots: Slot, conjunction: str | None = None) -> str:
        names = [
            t.plain(f"mafia-listed-{r}" if t.has(f"mafia-listed-{r}") else f"mafia-short-{r}")
            for r in in_slot(*slots)
            if r.is_printed
        ]
        if conjunction is None or len(names) < 2:
            return ", ".join(names)
        return t.plain(f"mafia-list-{conjunction}", rest=", ".join(names[:-1]), last=names[-1])

    text = t(
        "mafia-rules-roles",
        officers=listed(Slot.OFFICER, conjunction="or"),
        celebrities=listed(Slot.CELEBRITY),
        criminals=listed(Slot.BANDIT, Slot.BOSS, conjunction="and"),
    )
    return RulesPage(
        paragraphs(text, t("mafia-rules-which-role")),
        [*_buttons(t, box.ROLES), links(t, "police", "mayor"), links(t, "", "guests")],
    )


def guests(t: Texts) -> RulesPage:
    return RulesPage(
        paragraphs(t("mafia-rules-guests"), sides.by_side(t, GUESTS)),
        [*_buttons(t, GUESTS), links(t, "victory", "rulings_guests"), links(t, "", "decks")],
    )


def police(t: Texts, wording: Mapping[str, str]) -> RulesPage:
    text = t("mafia-rules-police", **wording)
    return RulesPage(text, [*_buttons(t, OFFICERS), links(t, "", "roles")])


def role(t: Texts, role: Role, wording: Mapping[str, str]) -> RulesPage:
    """Returns a role's page. Its reader may have another role, and any deck."""
    alias = f"mafia-alias-{role}"
    origin = lines(
        t("mafia-rules-alias", alias=t.plain(alias)) if t.has(alias) else None,
        None if role.is_printed else t("mafia-rules-guest"),
    )
    text = paragraphs(
        lines(
            Markup("<b>{}</b>").format(role_names.title(t, role)),
            t(f"mayor-side-{role.side.name}"),
        ),
        lines(t("mafia-rules-if-yours"), t(f"mafia-ability-{role}")),
        t("mafia-nick-silence") if role.card.undercover else None,
        t(f"mafia-fine-print-{role}", **wording),
        origin,
    )
    back = [links(t, "", "roles" if role.is_printed else "guests")]
    return RulesPage(text, back, RoleCard(t.language, role).picture())


def _buttons(t: Texts, roles: Collection[Role]) -> Rows:
    return in_rows([(role_names.label(t, role), role.value) for role in roles], 2)
