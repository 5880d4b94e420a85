"""`/settings`: a group's, for its admins, and a person's own language."""

import re
from collections.abc import Callable
from functools import partial

from igroteka.bot import settings
from igroteka.bot.groups import Group
from igroteka.bot.handlers import helping, settings_menu
from igroteka.bot.handlers.request import Answer, Request
from igroteka.bot.links import deep_link
from igroteka.bot.messages import Button, Message
from igroteka.bot.people import Person
from igroteka.bot.store.due import Address
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables.decline import Decline
from igroteka.bot.texts import LANGUAGES, Texts, texts


async def ask(request: Request, words: str) -> None:
    """`/settings en` sets the language at once, for someone who cannot read the menu."""
    language = words.lower() if words.lower() in LANGUAGES else None
    if request.private:
        await own_language(request, language or request.t.language)
    elif language:
        table = await request.peek()
        key = "settings-language-later" if table and table.steps else "settings-language-set"
        await _set_language(request, language, lambda t: Message(t(key)))
    elif request.room.tables:
        await _check_admin(request, request.chat)
        button = Button(request.t.plain("button-settings"), url=_link(request))
        await request.reply(request.t("settings-in-private"), ((button,),))
    else:
        await _turn_to(request, request.chat, "")


async def tap(request: Request, data: str) -> Answer:
    chat, _, target = data.partition(":")
    key, setting, value = target.partition("=")
    if request.room.tables and not request.private:
        await _check_admin(request, request.chat)
        return Answer(url=_link(request))
    if setting:
        await _change(request, _group_id(chat), key, value)
        return Answer(request.t.plain("toast-saved"))
    await _turn_to(request, _group_id(chat), key)
    return Answer()


async def follow_link(request: Request, chat: str) -> None:
    await _turn_to(request, _group_id(chat), "")


async def own_language(request: Request, choice: str) -> Answer:
    if not request.private:
        raise Decline("tap-unknown")
    return await _set_language(request, choice, _language_menu)


async def greet_in(request: Request, choice: str) -> Answer:
    welcome = partial(helping.welcome, bot_name=request.host.bot_name)
    return await _set_language(request, choice, welcome if request.private else helping.greeting)


async def _set_language(request: Request, choice: str, page: Callable[[Texts], Message]) -> Answer:
    """For this chat, whether it is a group or a person's own."""
    language = next((known for known in LANGUAGES if known == choice), None)
    if language is None:
        raise Decline("tap-unknown")
    if not await request.is_admin():
        raise Decline("admins-only")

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

    await request.change(decide)
    return Answer()


def _language_menu(t: Texts) -> Message:
    buttons = tuple(
        Button(settings_menu.ticked(t.plain(f"setting-language-{x}"), x == t.language), f"o:{x}")
        for x in LANGUAGES
    )
    return Message(t("settings-own"), (buttons,))


async def _turn_to(request: Request, chat: int, page: str) -> None:
    await _check_admin(request, chat)
    group = await request.host.store.read(Group, chat) or Group()
    await request.show(_menu(request, chat, group).page(page))


async def _change(request: Request, chat: int, key: str, value: str) -> None:
    await _check_admin(request, chat)
    if key == settings_menu.TEMPO and value in settings.PRESETS:
        changes = dict.fromkeys(settings.timers(), settings.PRESETS[value])
    elif value in settings.catalog().get(key, ()):
        changes = {key: value}
    else:
        raise Decline("tap-unknown")

    async def decide(tx: Transaction) -> None:
        group = await tx.load(Group, chat) or Group()
        group.settings |= changes
        tx.save(chat, group)
        request.post_page(tx, _menu(request, chat, group).page(settings_menu.parent(key)))

    await request.change(decide)


def _menu(request: Request, chat: int, group: Group) -> settings_menu.Menu:
    chosen = settings.Settings(group.settings)
    language = chosen.language(request.host.config.default_language)
    t = request.t if request.private else texts(language)
    return settings_menu.Menu(t, chat, settings.Settings({**group.settings, "language": language}))


async def _check_admin(request: Request, chat: int) -> None:
    if request.private:
        moved = await request.host.store.read(Address, chat)
        allowed = await request.host.is_admin(moved.chat if moved else chat, request.user.id)
    else:
        allowed = chat == request.chat and await request.is_admin()
    if not allowed:
        raise Decline("admins-only")


def _group_id(text: str) -> int:
    if not re.fullmatch(r"-[1-9][0-9]{0,17}", text):
        raise Decline("tap-unknown")
    return int(text)


def _link(request: Request) -> str:
    return deep_link(request.host.bot_name, "s", request.chat)
