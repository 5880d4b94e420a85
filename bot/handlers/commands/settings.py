"""`/settings`: a group's, for its admins, and a person's own language."""

from collections.abc import Callable
from functools import partial

from bot.community import settings
from bot.community.groups import Group, locate
from bot.community.people import Person
from bot.handlers.commands import help, settings_menu
from bot.handlers.request import Request
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.admission import reservations
from bot.tables.lobby import seating
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, save
from bot.tables.model.venue import Venue
from bot.tables.output import enqueue
from bot.tables.transact import Actor, Answer, act_on_each
from bot.telegram.buttons import GreetIn, OwnLanguage, Setting
from bot.telegram.messages import Button, Message
from bot.wording.texts import LANGUAGES, Language, Texts, texts
from engine.game import PUBLIC


async def ask(request: Request, words: str) -> None:
    """`/settings en` sets the language at once, for someone who cannot read the menu."""
    language = next((known for known in LANGUAGES if known == words.lower()), None)
    if request.private:
        await own_language(request, OwnLanguage(language or request.t.language))
    elif language:
        table = await request.peek()
        key = "settings-language-later" if table and table.steps else "settings-language-set"
        await _set_language(request, language, lambda t: Message(t(key)))
    elif await request.crowded():
        await _check_admin(request, request.chat)
        button = Button(request.t.plain("button-settings"), url=_link(request))
        await request.reply(request.t("settings-in-private"), ((button,),))
    else:
        await _turn_to(request, request.chat, "")


async def tap(request: Request, data: Setting) -> Answer:
    key, setting, value = data.target.partition("=")
    if await request.crowded():
        await request.check_admin()
        return Answer(url=_link(request))
    if setting:
        await _change(request, data.chat, key, value)
        return Answer(request.t.plain("toast-saved"))
    await _turn_to(request, data.chat, key)
    return Answer()


async def follow_link(request: Request, link: Setting) -> None:
    await _turn_to(request, link.chat, "")


async def own_language(request: Request, data: OwnLanguage) -> None:
    if not request.private:
        raise Decline("tap-unknown")
    await _set_language(request, data.language, _language_menu)


async def greet_in(request: Request, data: GreetIn) -> None:
    welcome = partial(help.welcome, bot_name=request.services.bot_name)
    await _set_language(request, data.language, welcome if request.private else help.greeting)


async def _set_language(
    request: Request, language: Language, page: Callable[[Texts], Message]
) -> None:
    """For this chat, whether it is a group or a person's own."""
    await request.check_admin()

    async def decide(tx: Transaction) -> None:
        if request.private:
            person = await tx.load(Person, request.chat) or Person(language, reachable=True)
            person.language = language
            tx.save(request.chat, person)
        else:
            group = await tx.load(Group, request.chat) or Group()
            group.settings["language"] = language
            tx.save(request.chat, group)
        request.post_page(tx, page(texts(language)))

    async def speak(tx: Transaction, table: Live, actor: Actor) -> None:
        if (seat := table.seat_of(request.user.id)) is not None:
            table.players[seat].language = language
            table.language = language if table.venue is Venue.SOLO else table.language
            for viewer in (PUBLIC, seat):
                enqueue.refresh(tx, table, viewer)
            save(tx, table)

    await request.change(decide)
    store = request.services.store
    if request.private:
        theirs = await reservations.tables_of(store, request.user.id)
        await act_on_each(store, [table.id for table in theirs], speak)
    else:
        await _tell_lobbies(store, request.chat)


def _language_menu(t: Texts) -> Message:
    buttons = tuple(
        OwnLanguage(x).button(
            settings_menu.ticked(t.plain(f"setting-language-{x}"), x == t.language)
        )
        for x in LANGUAGES
    )
    return Message(t("settings-own"), (buttons,))


async def _turn_to(request: Request, chat: int, page: str) -> None:
    await _check_admin(request, chat)
    group = await request.services.store.read(Group, chat) or Group()
    await request.show(_menu(request, chat, group).page(page))


async def _change(request: Request, chat: int, key: str, value: str) -> None:
    await _check_admin(request, chat)
    if key == settings_menu.TEMPO and value in settings.PRESETS:
        changes = dict.fromkeys(settings.timers(), settings.PRESETS[value])
    elif key == settings_menu.RULES and value in settings.rule_sets():
        changes = dict(settings.rule_sets()[value])
    elif value in settings.catalog().get(key, ()) and settings_menu.applies(key, chat):
        changes = {key: value}
    else:
        raise Decline("tap-unknown")

    async def decide(tx: Transaction) -> None:
        group = await tx.load(Group, chat) or Group()
        group.settings = settings.Settings(group.settings).with_changes(changes)
        tx.save(chat, group)
        request.post_page(tx, _menu(request, chat, group).page(settings_menu.parent(key)))

    await request.change(decide)
    await _tell_lobbies(request.services.store, chat)


async def _tell_lobbies(store: Store, chat: int) -> None:
    _, claimed = await locate(store, chat)
    await act_on_each(store, claimed.tables, seating.follow_settings)


def _menu(request: Request, chat: int, group: Group) -> settings_menu.Menu:
    chosen = settings.Settings(group.settings)
    language = chosen.language(request.services.config.default_language)
    t = request.t if request.private else texts(language)
    return settings_menu.Menu(t, chat, settings.Settings({**group.settings, "language": language}))


async def _check_admin(request: Request, chat: int) -> None:
    """Of that group, which in private need not be the chat that they write in."""
    admin: bool | None = chat == request.chat
    if request.private and chat < 0:
        admin = await request.is_admin_of(chat)
    elif admin:
        admin = (await request.vetted()).admin
    if not admin:
        raise Decline("admins-unknown" if admin is None else "admins-only")


def _link(request: Request) -> str:
    return Setting(request.chat).link(request.services.bot_name)
