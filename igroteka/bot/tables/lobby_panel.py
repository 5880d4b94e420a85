"""The lobby's one message."""

from markupsafe import Markup

from igroteka.bot.links import deep_link
from igroteka.bot.messages import Button, Keyboard, Message, Style
from igroteka.bot.screens.scene import countdown, mention
from igroteka.bot.tables.table import Table
from igroteka.bot.texts import lines, paragraphs

NAMED_INVITED = 8


def missing(table: Table) -> int:
    return max(0, table.hosted.game.min_players - len(table.players))


def join_link(table: Table) -> str:
    return deep_link(table.bot_name, "j", table.id)


def render(table: Table) -> Message:
    t, timing, short = table.t, table.timing, missing(table)
    roster = [
        Markup("{}. {}").format(place, mention(player.name, player.user))
        for place, player in enumerate(table.players, 1)
    ]
    invited = [mention(name, user) for user, name in table.invited.items()][-NAMED_INVITED:]
    due = countdown(t, timing.deadline, timing.seconds)
    text = paragraphs(
        lines(t("lobby-title", game=t(f"{table.game}-title")), t(f"{table.game}-pitch")),
        lines(t("lobby-count", count=len(roster), cap=table.settings.cap(table.game)), *roster),
        t("lobby-invited", names=Markup(", ").join(invited)) if invited else None,
        _house_rules(table),
        t("lobby-short", missing=short, due=due) if short else t("lobby-ready", due=due),
    )
    return Message(text, _keyboard(table))


def started(table: Table) -> Message:
    t = table.t
    names = Markup(", ").join(mention(player.name, player.user) for player in table.players)
    return Message(t("lobby-started", game=t(f"{table.game}-title"), names=names))


def _house_rules(table: Table) -> Markup | None:
    t, game = table.t, table.game
    changed = [
        Markup("• {}: {}").format(t(f"{game}-option-{key}"), t(f"{game}-option-{key}-{value}"))
        for key, value in table.settings.changed_options(game).items()
    ]
    return lines(t("lobby-options"), *changed) if changed else None


def _keyboard(table: Table) -> Keyboard:
    def button(action: str, style: Style | None = None) -> Button:
        return Button(table.t.plain(f"button-{action}"), f"l:{table.id}:{action}", style=style)

    keyboard: list[tuple[Button, ...]] = [(button("join", "success"), button("leave"))]
    if table.invited:
        keyboard.append((Button(table.t.plain("button-private"), url=join_link(table)),))
    has_computers = any(player.level for player in table.players)
    keyboard.append((button("addbot"), button("delbot")) if has_computers else (button("addbot"),))
    if missing(table):
        keyboard.append((button("fill"),))
    keyboard.append((button("go", "primary"),))
    return tuple(keyboard)
