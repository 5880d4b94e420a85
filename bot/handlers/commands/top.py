"""`/top` and `/season`: the group's standings."""

import re
from typing import get_args

from markupsafe import Markup

from bot.community import standings
from bot.community.groups import Ratings
from bot.community.standings import Period, Place
from bot.games import GAMES
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.transact import Answer
from bot.telegram import buttons
from bot.telegram.messages import Message, rows, ticked
from bot.wording import keywords, names
from bot.wording.texts import Texts, lines, paragraphs

TOP = 10
PODIUM = 3


async def ask(request: Request, words: str) -> None:
    words = words.casefold()
    asked = (p for p in get_args(Period) if re.search(keywords.pattern("periods", p), words))
    await _show(request, next(asked, "season"))


async def tap(request: Request, data: buttons.Top) -> Answer:
    """The toast gives their own places at once, as a running game may delay the page's edit."""
    rankings, t = await _show(request, data.period), request.t
    own = [
        t.plain("top-own", game=t.plain(f"{game}-title"), number=place.number, count=len(places))
        for game, places in rankings.items()
        for place in places
        if place.user == request.user.id
    ]
    return Answer("\n".join(own))


async def ask_season(request: Request, words: str) -> None:
    ratings, t = await _ratings(request), request.t
    await request.check_admin()
    begin = buttons.Season(ratings.season + 1).button(t.plain("button-season"), "danger")
    await request.reply(t("season-ask", season=ratings.season + 1), ((begin,),))


async def season_tap(request: Request, data: buttons.Season) -> None:
    await _ratings(request)
    await request.check_admin()
    t = request.t

    async def decide(tx: Transaction) -> None:
        ratings = await tx.load(Ratings, request.chat) or Ratings()
        if data.number != ratings.season + 1:
            raise Decline("season-begun", season=ratings.season)
        rankings = _rankings(ratings, "season", tx.now)
        best = [_ranking_text(t, game, places[:PODIUM], 0) for game, places in rankings.items()]
        ended = t("season-ended", season=ratings.season) if best else None
        ratings.season, ratings.seasonal = data.number, {}
        tx.save(request.chat, ratings)
        news = paragraphs(ended, *best, t("season-new", season=data.number))
        request.post_page(tx, Message(news))

    await request.change(decide)


async def _show(request: Request, period: Period) -> dict[str, list[Place]]:
    ratings, t, user = await _ratings(request), request.t, request.user.id
    if not any(ratings.games.values()):
        raise Decline("top-none")
    offered = standings.periods(ratings)
    period = period if period in offered else "all"
    rankings = _rankings(ratings, period, request.services.store.clock.now())
    note = None if rankings else t("top-empty")
    placed = any(place.user == user for places in rankings.values() for place in places)
    if rankings and not (placed or request.anonymous):
        note = t("top-unplaced", name=request.guest.name)
    text = paragraphs(
        t(f"top-title-{period}", season=ratings.season),
        *(_ranking_text(t, game, places, user) for game, places in rankings.items()),
        note,
    )
    tabs = [buttons.Top(x).button(ticked(t.plain(f"period-{x}"), x == period)) for x in offered]
    await request.show(Message(text, rows(tabs, 3 if len(tabs) == 3 else 2)))
    return rankings


async def _ratings(request: Request) -> Ratings:
    if request.private:
        raise Decline("group-only")
    return await request.services.store.read(Ratings, request.chat) or Ratings()


def _rankings(ratings: Ratings, period: Period, now: float) -> dict[str, list[Place]]:
    rankings = {game: standings.ranking(ratings, game, period, now) for game in GAMES}
    return {game: places for game, places in rankings.items() if places}


def _ranking_text(t: Texts, game: str, places: list[Place], asker: int) -> Markup:
    shown = [Markup("<b>{}</b>").format(t(f"{game}-title"))]
    for row, place in enumerate(places, 1):
        if place.user == asker:
            shown += [Markup("…")] * (row > TOP + 1)
            shown.append(Markup("<b>{}</b> 👈").format(_line(t, place)))
        elif row <= TOP:
            shown.append(_line(t, place))
    return lines(*shown)


def _line(t: Texts, place: Place) -> Markup:
    name, number, wins, games = names.unlinked(place.name), place.number, place.wins, place.games
    if place.points is None:
        return t("top-wins", place=number, name=name, wins=wins, games=games)
    return t("top-line", place=number, name=name, points=str(place.points), wins=wins, games=games)
