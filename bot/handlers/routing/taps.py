"""Routing taps by the type of the button's data. Every tap gets an answer."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from bot.handlers.commands import (
    bans,
    chronicle,
    export,
    forget,
    help,
    kick,
    lobby,
    mayor,
    new_game,
    notify,
    play_again,
    profile,
    queue,
    rules,
    settings,
    status,
    stop_pause_resume,
    top,
    watching,
)
from bot.handlers.events import renaming, typed_moves
from bot.handlers.request import Request
from bot.handlers.routing import messages
from bot.handlers.services import Services
from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.store.codec import NewerFormat
from bot.store.store import REDIS_ERRORS
from bot.store.transaction import Mark, Repeated
from bot.tables import faults
from bot.tables.model.decline import Decline
from bot.tables.play import moves
from bot.tables.scheduler import after_restore
from bot.tables.transact import Actor, Answer
from bot.telegram import buttons
from bot.telegram.updates import Tap, User
from bot.wording.locales import language_of
from bot.wording.texts import Texts, texts

MAX_DATA = 64
TOAST_LENGTH = 80
"""A longer refusal is shown as an alert, which stays until it has been read."""

IN_GAME = buttons.Move, buttons.Explain
HANDLERS: Mapping[type, Callable[[Request, Any], Awaitable[Answer | None]]] = {
    buttons.Open: play_again.open_next,
    buttons.OpenRoom: new_game.room_tap,
    buttons.OpenMayor: mayor.open_tap,
    buttons.Mayor: mayor.tap,
    buttons.Choose: messages.choose,
    buttons.Confirm: typed_moves.confirm_tap,
    buttons.Agree: stop_pause_resume.agree,
    buttons.Show: status.tap,
    buttons.Forget: forget.tap,
    buttons.Help: help.help_tap,
    buttons.Ban: bans.ban_tap,
    buttons.Unban: bans.unban_tap,
    buttons.InQueue: queue.tap,
    buttons.Subscribe: notify.subscribe_tap,
    buttons.Unsubscribe: notify.unsubscribe_tap,
    buttons.AnswerCall: notify.join_tap,
    buttons.Achievements: profile.list_achievements,
    buttons.Top: top.tap,
    buttons.Season: top.season_tap,
    buttons.Kick: kick.kick_tap,
    buttons.InLobby: lobby.tap,
    buttons.OwnLanguage: settings.own_language,
    buttons.Rules: rules.tap,
    buttons.Setting: settings.tap,
    buttons.Deck: settings.deck.tap,
    buttons.GreetIn: settings.greet_in,
    buttons.Chronicle: chronicle.tap,
    buttons.Watch: watching.watch_tap,
    buttons.ShowResult: watching.result_tap,
    buttons.Tips: settings.tips.tap,
    buttons.Export: export.export_tap,
}


async def receive(services: Services, mark: Mark, tap: Tap) -> Answer | None:
    data, user, anchor = buttons.read(tap.data[:MAX_DATA]), tap.sender, tap.message
    if not services.taps.spend(user.id):
        return Answer(_own(services, user).plain("tap-slow"))
    if anchor is None or (anchor.chat.id > 0 and anchor.chat.id != user.id):
        return Answer(_own(services, user).plain("tap-unknown"))
    try:
        if isinstance(data, IN_GAME):
            return await _in_game(services, user, Actor(user.id, mark, chat=anchor.chat.id), data)
        if handler := HANDLERS.get(type(data)):
            await renaming.check(services, user, anchor.chat.id)
            return await handler(await Request.of(services, mark, user, anchor), data)
        raise Decline("tap-unknown")
    except Decline as error:
        decline = error
    except Repeated:
        decline = Decline("tap-repeated")
    except NewerFormat:
        return Answer(_own(services, user).plain("tap-newer"))
    except REDIS_ERRORS:
        raise
    except Exception as error:
        if isinstance(data, IN_GAME):
            await faults.report(services.store, data.table, error)
        else:
            FAULTS.labels("tap").inc()
            log.error("a tap met a fault", **fault(error))
        return Answer(_own(services, user).plain("trouble-request"), alert=True)

    stale = decline.key == "tap-stale"
    if stale and isinstance(data, buttons.Move) and services.replays.spend(user.id):
        await after_restore.check(services.store, data.table, data.phase, services.started)
    if decline.key == "verbatim":
        t = _own(services, user)
    else:
        t = (await Request.of(services, mark, user, anchor)).t
    text = t.plain(decline.key, **decline.facts)
    return Answer(text, alert=len(text) > TOAST_LENGTH)


def _in_game(
    services: Services, user: User, actor: Actor, data: buttons.Move | buttons.Explain
) -> Awaitable[Answer]:
    """Handles a game button. The table has all that it needs, so no `Request` is read."""
    if isinstance(data, buttons.Move):
        command = partial(moves.tap, data.phase, data.action)
    else:
        command = partial(moves.explain, data.topic)
    return renaming.act_in_game(services, user, actor, data.table, command)


def _own(services: Services, user: User) -> Texts:
    """Returns the texts in the language of this person's Telegram app."""
    return texts(language_of(user.language_code, services.config.default_language))
