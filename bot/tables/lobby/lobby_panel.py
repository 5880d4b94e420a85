"""The lobby's panel: its text and buttons."""

from functools import partial
from urllib.parse import quote, urlencode

from markupsafe import Markup

from bot.community.settings import WhoAddsComputers
from bot.games import RULE_SETS
from bot.screens.decks import DECK
from bot.screens.scene import countdown, mention
from bot.tables.lobby import calls, deck_choice
from bot.tables.lobby.queue import HOLD
from bot.tables.model import quiet
from bot.tables.model.table import Lobby
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Message, Style, rows, ticked
from bot.wording import durations
from bot.wording.texts import lines, paragraphs

NAMED_INVITED = 8
LISTED = 10
"""With more players than this, names share lines so that the panel fits a phone's screen."""
LISTED_RULES = 4
"""With more changed options than this, they share lines too, or are named as their set."""
PICK_DECK = "deck."
"""Followed by a deck's name, it is the action of the button that chooses that deck."""


def missing(table: Lobby) -> int:
    """Returns how many more players the game needs to start."""
    return max(0, table.settings.fewest(table.game) - len(table.players))


def to_fill(table: Lobby) -> int:
    """Returns how many computer players it takes to start, with the chosen deck if that fits."""
    fewest = deck_choice.fewest(table)
    for_deck = fewest - len(table.players) if fewest <= table.settings.cap(table.game) else 0
    return max(missing(table), for_deck)


def is_full(table: Lobby) -> bool:
    """Counts only people, because a computer player gives up its seat to a person."""
    return len(table.humans) >= table.settings.cap(table.game)


def link_to(table: Lobby) -> str:
    return buttons.Join(table.id).link(table.bot_name)


def render(table: Lobby) -> Message:
    t, by_link = table.t, table.venue.invites_by_link
    invited = [mention(name, user) for user, name in table.invited.items()][-NAMED_INVITED:]
    text = paragraphs(
        lines(t("lobby-title", game=t(f"{table.game}-title")), _pitch(table)),
        _roster(table),
        t("lobby-invited", names=Markup(", ").join(invited)) if invited else None,
        _held(table),
        _deck(table),
        None if table.choosing_deck else _house_rules(table),
        _pace(table),
        _link_invitation(table) if by_link else _next_step(table),
    )
    return Message(text, _link_keyboard(table) if by_link else _keyboard(table))


def started(table: Lobby) -> Message:
    """Returns what the panel says once the game has started. Latecomers can subscribe there."""
    t = table.t
    names = Markup(", ").join(mention(player.name, player.user) for player in table.players)
    text = t("lobby-started", game=t(f"{table.game}-title"), names=names)
    return Message(text, calls.offer(table))


def _pitch(table: Lobby) -> Markup:
    """Describes the game or, while a deck is being chosen, the decks."""
    t, game, decks = table.t, table.game, table.registered.decks
    if not (decks and table.choosing_deck):
        return t(f"{game}-pitch")
    return lines(
        *(
            t("deck-about", deck=decks.title(t, name), about=t(f"{game}-deck-about-{name}"))
            for name in decks.named
        )
    )


def _deck(table: Lobby) -> Markup | None:
    """Says what the deck holds, unless it is the default one and nobody has asked for it."""
    t, decks, players = table.t, table.registered.decks, len(table.players)
    if not decks or not (table.deck or DECK in table.settings.changed_options(table.game)):
        return None
    options = table.settings.options(table.game)
    summary = t("deck-line", summary=decks.summary(t, options, players))
    return lines(summary, decks.shortfall(t, options, players))


def _roster(table: Lobby) -> Markup:
    names = [mention(player.name, player.user) for player in table.players]
    count = table.t("lobby-count", count=len(names), cap=table.settings.cap(table.game))
    if len(names) > LISTED:
        return lines(count, Markup(", ").join(names))
    return lines(count, *(Markup("{}. {}").format(*entry) for entry in enumerate(names, 1)))


def _held(table: Lobby) -> Markup | None:
    if not table.held:
        return None
    names = Markup(", ").join(mention(hold.name, user) for user, hold in table.held.items())
    due = countdown(table.t, min(hold.until for hold in table.held.values()), HOLD)
    return table.t("lobby-held", names=names, due=due)


def _next_step(table: Lobby) -> Markup:
    t, due = table.t, countdown(table.t, table.timing.deadline, table.timing.shown_seconds)
    if short := missing(table):
        return t("lobby-short", missing=short, due=due)
    if not table.humans:
        return t("lobby-needs-person", due=due)
    return t("lobby-full" if is_full(table) else "lobby-ready", due=due)


def _link_invitation(table: Lobby) -> Markup:
    t, due = table.t, countdown(table.t, table.timing.deadline, table.timing.shown_seconds)
    return paragraphs(
        t("room-invite", link=link_to(table)),
        lines(
            t("room-short", missing=short) if (short := missing(table)) else None,
            t("room-starts", name=table.title, due=due),
        ),
    )


def _pace(table: Lobby) -> Markup:
    t = table.t
    length = durations.tell(t, table.slow_seconds)
    return lines(
        t("lobby-slow", length=length) if table.pace.has_long_turns else None,
        _quiet_hours(table) if table.pace.has_quiet_hours else None,
        t(table.pace.talk_text) if table.venue.describes_talk else None,
    )


def _quiet_hours(table: Lobby) -> Markup:
    t, hours = table.t, quiet.hours_of(table)
    return t("quiet-applies", hours=hours.label(t)) if hours else t("quiet-can-be-set")


def _house_rules(table: Lobby) -> Markup | None:
    t, game, options = table.t, table.game, table.settings.changed_options(table.game)
    unused = [DECK]
    if (decks := table.registered.decks) and DECK in options and not deck_choice.falls_back(table):
        unused += table.registered.sections[decks.default_section]
    named = []
    name = table.settings.rule_set()
    in_set = RULE_SETS[name].get(game, {}) if name else {}
    if len(in_set) > LISTED_RULES:
        named.append((t("setting-rules"), t(f"setting-rules-{name}")))
        unused += in_set
    named += [
        (t(f"{game}-option-{key}"), t(f"{game}-option-{key}-{value}"))
        for key, value in options.items()
        if key not in unused
    ]
    changed = [Markup("• {}: {}").format(*entry) for entry in named]
    if len(changed) > LISTED_RULES:
        changed = [Markup(" ").join(changed)]
    return lines(t("lobby-options"), *changed) if changed else None


def _keyboard(table: Lobby) -> Keyboard:
    button = partial(_button, table)
    private = Button(table.t.plain("button-private"), url=link_to(table))
    return (
        (button("join", "success"), button("leave"), *_deck_key(table)),
        *([(private,)] if table.invited else ()),
        *(_deck_choices(table) or _computer_keys(table)),
        (*_pace_keys(table), button("go", "primary")),
    )


def _link_keyboard(table: Lobby) -> Keyboard:
    t, button = table.t, partial(_button, table)
    pitch = t.plain("room-share-text", game=t.plain(f"{table.game}-title"))
    share = "https://t.me/share/url?" + urlencode(
        {"url": link_to(table), "text": pitch}, quote_via=quote
    )
    return (
        (Button(t.plain("button-share"), url=share, style="success"),),
        *(_deck_choices(table) or _computer_keys(table)),
        _pace_keys(table),
        (button("rules-of-room"), button("remove")),
        (button("leave"), *_deck_key(table), button("go", "primary")),
    )


def _deck_key(table: Lobby) -> tuple[Button, ...]:
    return (_button(table, "deck"),) if table.registered.decks else ()


def _deck_choices(table: Lobby) -> Keyboard:
    if not (table.choosing_deck and (decks := table.registered.decks)):
        return ()
    chosen = table.settings.deck_name(table.game)
    keys = (
        buttons.InLobby(table.id, PICK_DECK + name).button(
            ticked(decks.title(table.t, name), name == chosen)
        )
        for name in table.settings.deck_names(table.game)
    )
    return rows(keys, 2)


def _pace_keys(table: Lobby) -> tuple[Button, ...]:
    _default, *others = table.venue.paces
    return tuple(_button(table, table.pace.button_for(other)) for other in others)


def _computer_keys(table: Lobby) -> Keyboard:
    if table.settings.computers is WhoAddsComputers.OFF or is_full(table):
        return ()
    button = partial(_button, table)
    fewer = (button("delbot"),) if any(player.level for player in table.players) else ()
    return (button("addbot"), *fewer), *([(button("fill"),)] if to_fill(table) else ())


def _button(table: Lobby, action: str, style: Style | None = None) -> Button:
    return buttons.InLobby(table.id, action).button(table.t.plain(f"button-{action}"), style)
