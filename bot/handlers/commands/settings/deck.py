"""The `/deck` command, and the taps that choose or build a group's or a person's deck."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeAlias

from bot.community.groups import Group, locate
from bot.community.settings import Settings, deck_key, draft_key, option_key
from bot.games import DECKS
from bot.handlers.commands import game_args
from bot.handlers.commands.settings import deck_chances
from bot.handlers.commands.settings.access import check_admin, menu_for
from bot.handlers.commands.settings.deck_pages import DeckPages
from bot.handlers.parsing import all_words
from bot.handlers.request import Request
from bot.screens.decks import OWN
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.lobby import reconfigure
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Lobby
from bot.tables.transact import Answer, act_on_each
from bot.telegram import buttons, updates
from bot.telegram.messages import Button
from bot.wording.texts import lines
from engine.game import Refusal

Change: TypeAlias = Callable[[DeckPages], Mapping[str, str]]
"""Returns the settings to store, given the deck as it stands."""


async def ask(request: Request, words: str) -> None:
    """Shows the deck, for a number of players if one is given. Any other words set the deck."""
    game, chat, t = next(iter(DECKS)), request.chat, request.t
    if words and isinstance(request.anchor, updates.Message):
        words = all_words(request.anchor)
    players, words = game_args.table_size(game, words)
    if not words:
        await _show(request, chat, game, players)
        return
    await check_admin(request, chat)
    try:
        deck = DECKS[game].read(words)
    except Refusal as refused:
        reason = DECKS[game].refusal(t, refused)
        usage = t("deck-typing", example=t(f"{game}-deck-example"))
        await request.reply(lines(t("deck-refused", reason=reason), usage))
    else:
        await _choose(request, chat, game, deck, players)


async def setting_tap(request: Request, chat: int, game: str, deck: str) -> Answer:
    """Handles a button of `/settings` that opens the deck's page or, with `deck`, chooses one."""
    await check_admin(request, chat)
    if not deck:
        await _show(request, chat, game)
        return Answer()
    if deck != OWN and not DECKS[game].allows(deck):
        raise Decline("tap-unknown")
    await _choose(request, chat, game, deck)
    return Answer(request.t.plain("toast-saved"))


async def tap(request: Request, data: buttons.Deck) -> Answer:
    chat, game = data.chat, data.game
    verb, _, rest = data.action.partition(".")
    if game not in DECKS:
        raise Decline("tap-unknown")
    if chat != request.chat or verb not in ("", "new", "keep"):
        await check_admin(request, chat)
    match verb:
        case "" | "new" | "keep":
            await _show(
                request, chat, game, data.players, anew=verb == "new", advises=verb != "keep"
            )
        case "build" | "edit" if await request.is_busy():
            return Answer(url=_builder_link(request, game))
        case "build" | "edit":
            await _build(request, chat, game, rest)
        case "cancel":
            await _show(request, chat, game, change=lambda _: {draft_key(game): ""})
        case "save":
            await _store(request, chat, game, _finished_draft)
            return Answer(request.t.plain("toast-saved"))
        case "fix":
            await _store(request, chat, game, partial(_remedied, rest), data.players)
            return Answer(request.t.plain("toast-saved"))
        case _:
            raise Decline("tap-unknown")
    return Answer()


async def follow_link(request: Request, link: buttons.Deck) -> None:
    await tap(request, buttons.Deck(link.chat, link.game, action="build"))


async def _choose(request: Request, chat: int, game: str, deck: str, players: int = 0) -> None:
    """Stores a deck. `OWN` is the chat's last own deck or, if it has none, opens the buttons."""
    group = await request.services.store.read(Group, chat) or Group()
    if chosen := Settings(group.settings).resolved_deck(game, deck):
        replaces_draft = deck not in (*DECKS[game].named, OWN)
        changes = {deck_key(game): chosen, **({draft_key(game): ""} if replaces_draft else {})}
        await _store(request, chat, game, lambda _: changes, players)
    elif await request.is_busy():
        build = Button(request.t.plain("button-deck-build"), url=_builder_link(request, game))
        await request.reply(request.t("deck-no-own"), ((build,),))
    else:
        await _build(request, chat, game, "")


def _finished_draft(pages: DeckPages) -> Mapping[str, str]:
    draft = pages.menu.current.draft(pages.game)
    if flaw := pages.decks.builder_page(pages.menu.t, draft, "").flaw:
        raise Decline("deck-refused", reason=flaw)
    return {deck_key(pages.game): draft, draft_key(pages.game): ""}


def _remedied(offer: str, pages: DeckPages) -> Mapping[str, str]:
    fingerprint, _, remedy = offer.partition(".")
    changes = pages.decks.remedied(pages.options, remedy)
    if fingerprint != pages.fingerprint or not changes:
        raise Decline("deck-remedy-stale")
    return {option_key(pages.game, option): value for option, value in changes.items()}


async def _store(request: Request, chat: int, game: str, change: Change, players: int = 0) -> None:
    """Changes the deck, shows it, and has the chat's open lobbies play it."""
    await _show(request, chat, game, players, change, lobbies_follow=True)
    store = request.services.store
    _, reserved = await locate(store, chat)
    await act_on_each(store, reserved.tables, partial(reconfigure.follow_deck, chat))


async def _show(
    request: Request,
    chat: int,
    game: str,
    players: int = 0,
    change: Change | None = None,
    lobbies_follow: bool = False,
    anew: bool = False,
    advises: bool = True,
) -> None:
    table = await _table(request, chat, game)

    async def decide(tx: Transaction) -> DeckPages:
        group = await tx.load(Group, chat) or Group()
        if change:
            before = DeckPages(menu_for(request, chat, group), game, players)
            group.settings = Settings(group.settings).with_changes(change(before))
            tx.save(chat, group)
        menu = menu_for(request, chat, group)
        deck, note = menu.current.stored(deck_key(game)), ""
        if table and table.settings.stored(deck_key(game)) != deck:
            in_lobby = "" if lobbies_follow else "deck-not-in-lobby"
            note = in_lobby if isinstance(table, Lobby) else "deck-not-in-game"
        size = _size(menu.current, game, players, table)
        return DeckPages(menu, game, size, note, advises)

    await deck_chances.show(request, decide, anew)


async def _build(request: Request, chat: int, game: str, action: str) -> None:
    """Applies a button to the chat's draft. That is stored, so that quick taps all count."""

    async def decide(tx: Transaction) -> None:
        group = await tx.load(Group, chat) or Group()
        before = Settings(group.settings).draft(game)
        if (draft := DECKS[game].edit(before, action)) != before:
            group.settings = Settings(group.settings).with_draft(game, draft)
            tx.save(chat, group)
        pages = DeckPages(menu_for(request, chat, group), game, players=0)
        request.post_page(tx, pages.builder_page(draft, action))

    await request.change(decide)


async def _table(request: Request, chat: int, game: str) -> Live | None:
    """Returns the chat's open lobby of this game, or else its running game."""
    store = request.services.store
    _, reserved = await locate(store, chat)
    tables = await lookup.live_tables(store, reserved.tables)
    here = (table for table in tables if (table.chat, table.game) == (chat, game))
    return max(here, key=lambda x: (isinstance(x, Lobby), x.thread == request.thread), default=None)


def _size(settings: Settings, game: str, asked: int, table: Live | None) -> int:
    """Returns the players to count for: as asked, as seated in the lobby, or as suits the deck."""
    decks, deck = DECKS[game], settings.stored(deck_key(game))
    seated = len(table.players) if isinstance(table, Lobby) else 0
    usual = min(max(decks.usual_players(deck), settings.fewest(game)), settings.cap(game))
    wanted = asked or (seated if seated >= settings.fewest(game) else usual)
    served = decks.sizes(deck)
    return min(max(wanted, served[0]), served[-1])


def _builder_link(request: Request, game: str) -> str:
    return buttons.Deck(request.chat, game).link(request.services.bot_name)
