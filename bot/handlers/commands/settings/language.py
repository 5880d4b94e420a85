"""Changes the language of a group or of a person's private chat."""

from collections.abc import Callable
from functools import partial

from bot.community.groups import Group, locate
from bot.community.people import Person
from bot.community.settings import LANGUAGE
from bot.handlers.commands import help
from bot.handlers.request import Request
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.lobby import reconfigure
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live
from bot.tables.output import enqueue
from bot.tables.transact import Actor, act_on_each, save
from bot.telegram.buttons import GreetIn, OwnLanguage, Setting, Tips
from bot.telegram.messages import Message, rows, ticked
from bot.wording.locales import LANGUAGES, Language, locale
from bot.wording.texts import Texts, texts
from engine.game import PUBLIC


async def own_language(request: Request, data: OwnLanguage) -> None:
    """Sets a person's language, and shows the language menu in it."""
    if not request.private:
        raise Decline("tap-unknown")
    person = await request.services.store.read(Person, request.chat) or Person(data.language)
    await set_language(request, data.language, partial(own_menu, request.chat, person.wants_tips))


async def greet_in(request: Request, data: GreetIn) -> None:
    """Sets the chat's language from a button under the greeting, and shows the greeting in it."""
    welcome = partial(help.welcome, bot_name=request.services.bot_name)
    await set_language(request, data.language, welcome if request.private else help.greeting)


async def set_language(
    request: Request, language: Language, page: Callable[[Texts], Message]
) -> None:
    """Stores this chat's language, answers with `page` in it, and updates the chat's tables."""
    await request.check_admin()

    async def decide(tx: Transaction) -> None:
        if request.private:
            person = await tx.load(Person, request.chat) or Person(language, reachable=True)
            person.language = language
            tx.save(request.chat, person)
        else:
            group = await tx.load(Group, request.chat) or Group()
            group.settings[LANGUAGE] = language
            tx.save(request.chat, group)
        request.post_page(tx, page(texts(language)))

    async def update_seat(tx: Transaction, table: Live, actor: Actor) -> None:
        if (seat := table.seat_of(request.user.id)) is not None:
            table.players[seat].language = language
            table.language = language if table.venue.has_one_reader else table.language
            for viewer in (PUBLIC, seat):
                enqueue.refresh(tx, table, viewer)
            save(tx, table)

    await request.change(decide)
    store = request.services.store
    if request.private:
        theirs = await lookup.tables_of(store, request.user.id)
        await act_on_each(store, [table.id for table in theirs], update_seat)
    else:
        await update_lobbies(store, request.chat)


async def update_lobbies(store: Store, chat: int) -> None:
    """Applies the chat's stored settings to its open lobbies, and its quiet hours to its games."""
    _, reserved = await locate(store, chat)
    await act_on_each(store, reserved.tables, reconfigure.follow_settings)


def own_menu(chat: int, wants_tips: bool, t: Texts) -> Message:
    """Returns the first page of a person's settings."""
    keys = (OwnLanguage(x).button(ticked(locale(x).name, x == t.language)) for x in LANGUAGES)
    games = Setting(chat).button(t.plain("button-own-games"))
    label = t.plain("button-own-tips", state="on" if wants_tips else "off")
    tips = Tips("off" if wants_tips else "on").button(label)
    return Message(t("settings-own"), (*rows(keys, help.LANGUAGES_IN_A_ROW), (games,), (tips,)))
