"""Taps: a button's data begins with a letter that names its handler. Every tap gets an answer."""

from collections.abc import Awaitable, Callable, Mapping

from igroteka.bot.games import GAMES
from igroteka.bot.handlers import configuring, forgetting, gathering, managing, playing, reference
from igroteka.bot.handlers.host import Host
from igroteka.bot.handlers.request import Answer, Request
from igroteka.bot.handlers.updates import Tap
from igroteka.bot.logs import fault, log
from igroteka.bot.metrics import FAULTS
from igroteka.bot.people import language_of
from igroteka.bot.store.codec import NewerFormat
from igroteka.bot.store.store import AWAY
from igroteka.bot.store.transaction import Mark, Repeated
from igroteka.bot.tables import troubles
from igroteka.bot.tables.decline import Decline
from igroteka.bot.texts import texts

MAX_DATA = 64
TOAST_LENGTH = 80
"""A longer refusal is shown as an alert, which stays until it has been read."""


async def _again(request: Request, game: str) -> Answer:
    if game not in GAMES:
        raise Decline("tap-unknown")
    return await gathering.open_game(request, game)


IN_GAME = {"g": playing.move, "i": playing.explain}
ELSEWHERE: Mapping[str, Callable[[Request, str], Awaitable[Answer]]] = {
    "a": _again,
    "f": forgetting.tap,
    "k": managing.kick_tap,
    "l": gathering.tap,
    "o": configuring.own_language,
    "r": reference.tap,
    "s": configuring.tap,
    "w": configuring.greet_in,
    "x": managing.export_tap,
}


async def receive(host: Host, mark: Mark, tap: Tap) -> Answer:
    kind, _, data = tap.data[:MAX_DATA].partition(":")
    user, anchor = tap.sender, tap.message
    own = texts(language_of(user.language_code, host.config.default_language))
    if not host.taps.spend(user.id):
        return Answer(own.plain("tap-slow"))
    if anchor is None or (anchor.chat.id > 0 and anchor.chat.id != user.id):
        return Answer(own.plain("tap-unknown"))
    try:
        if kind in IN_GAME:
            return await IN_GAME[kind](host, mark, user.id, anchor.chat.id < 0, data)
        if kind in ELSEWHERE:
            return await ELSEWHERE[kind](await Request.of(host, mark, user, anchor), data)
        raise Decline("tap-unknown")
    except Decline as error:
        decline = error
    except Repeated:
        decline = Decline("tap-repeated")
    except NewerFormat:
        return Answer(own.plain("tap-newer"))
    except AWAY:
        raise
    except Exception as error:
        if kind in IN_GAME:
            await troubles.report(host.store, data.partition(":")[0], error)
        else:
            FAULTS.labels("tap").inc()
            log.error("a tap met a fault", **fault(error))
        return Answer(own.plain("trouble-request"), alert=True)

    t = own if decline.key == "verbatim" else (await Request.of(host, mark, user, anchor)).t
    text = t.plain(decline.key, **decline.facts)
    return Answer(text, alert=len(text) > TOAST_LENGTH)
