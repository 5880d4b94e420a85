"""The `/settings` command, and the taps that browse and change a group's or a room's settings."""

from bot.community import settings
from bot.community.groups import Group
from bot.community.settings import QUIET_HOURS, Page, Settings
from bot.games import DECKS
from bot.handlers.commands.settings import deck, quiet, quiet_pages
from bot.handlers.commands.settings.access import check_admin, menu_for
from bot.handlers.commands.settings.language import own_language, set_language, update_lobbies
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.transact import Answer
from bot.telegram import buttons
from bot.telegram.messages import Button, Message
from bot.wording.texts import LANGUAGES, paragraphs


async def ask(request: Request, words: str) -> None:
    """`/settings en` sets the language at once, for someone who cannot read the menu.

    Other words may set quiet hours. If they do not, the menu opens under a note that says so.
    """
    language = words.lower() if words.lower() in LANGUAGES else None
    if words and not language and await quiet.typed(request, words):
        return
    note = request.t("settings-unclear") if words and not language else None
    if request.private and note:
        await _show_page(request, request.chat, Page.FRONT, note)
    elif request.private:
        await own_language(request, buttons.OwnLanguage(language or request.t.language))
    elif language:
        table = await request.peek()
        key = "settings-language-later" if table and table.steps else "settings-language-set"
        await set_language(request, language, lambda t: Message(t(key)))
    elif await request.is_busy():
        await check_admin(request, request.chat)
        button = Button(request.t.plain("button-settings"), url=_link(request))
        await request.reply(paragraphs(note, request.t("settings-in-private")), ((button,),))
    else:
        await _show_page(request, request.chat, Page.FRONT, note)


async def tap(request: Request, data: buttons.Setting) -> Answer:
    key, is_change, value = data.target.partition("=")
    if game := next((game for game in DECKS if key == settings.deck_key(game)), None):
        return await deck.setting_tap(request, data.chat, game, value)
    if await request.is_busy():
        await request.check_admin()
        return Answer(url=_link(request, QUIET_HOURS if quiet_pages.has_page(key) else ""))
    if is_change:
        change = quiet.change if quiet_pages.has_page(key) else _change
        await change(request, data.chat, key, value)
        return Answer(request.t.plain("toast-saved"))
    await _show_page(request, data.chat, key)
    return Answer()


async def follow_link(request: Request, link: buttons.Setting) -> None:
    page = link.target if quiet_pages.has_page(link.target) else Page.FRONT
    await _show_page(request, link.chat, page)


async def _show_page(request: Request, chat: int, page: str, note: str | None = None) -> None:
    await check_admin(request, chat)
    group = await request.services.store.read(Group, chat) or Group()
    pages = quiet.pages_for if quiet_pages.has_page(page) else menu_for
    shown = pages(request, chat, group).page(page)
    await request.show(shown.under(f"{note}\n") if note else shown)


async def _change(request: Request, chat: int, key: str, value: str) -> None:
    """Stores one setting's value, a timer preset or a rule set, and shows the page it is on."""
    await check_admin(request, chat)
    setting = settings.catalog().get(key)
    if key == Page.TEMPO and value in settings.PRESETS:
        page, changes = key, dict.fromkeys(settings.timers(), settings.PRESETS[value])
    elif key == Page.RULES and value in settings.rule_sets():
        page, changes = key, {}
    elif setting and value in setting.values and setting.applies_to(chat):
        page, changes = setting.page, {key: value}
    else:
        raise Decline("tap-unknown")

    async def decide(tx: Transaction) -> None:
        group = await tx.load(Group, chat) or Group()
        current = Settings(group.settings)
        of_set = current.rule_set_changes(value, chat) if key == Page.RULES else {}
        group.settings = current.with_changes(changes | of_set)
        tx.save(chat, group)
        request.post_page(tx, menu_for(request, chat, group).page(page))

    await request.change(decide)
    await update_lobbies(request.services.store, chat)


def _link(request: Request, page: str = "") -> str:
    return buttons.Setting(request.chat, page).link(request.services.bot_name)
