"""`/stats` and `/top`."""

from markupsafe import Markup

from igroteka.bot.games import GAMES
from igroteka.bot.groups import Rating, Ratings
from igroteka.bot.handlers.request import Request
from igroteka.bot.people import Career, Person, Tally
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.ratings import points
from igroteka.bot.texts import Texts, lines, paragraphs

TOP = 10


async def stats(request: Request, words: str) -> None:
    guest, t = request.guest, request.t
    person = await request.host.store.read(Person, guest.user)
    if not person or not person.careers:
        raise Decline("stats-none", name=guest.name)
    careers = [_career(t, game, person.careers[game]) for game in GAMES if game in person.careers]
    await request.reply(paragraphs(t("stats-title", name=guest.name), *careers))


async def top(request: Request, words: str) -> None:
    if request.private:
        raise Decline("group-only")
    t = request.t
    ratings = await request.host.store.read(Ratings, request.chat) or Ratings()
    boards = [_board(t, game, ratings.games[game]) for game in GAMES if ratings.games.get(game)]
    if not boards:
        raise Decline("top-none")
    await request.reply(paragraphs(t("top-title"), *boards))


def _career(t: Texts, game: str, career: Career) -> Markup:
    def tallies(kind: str, counted: dict[str, Tally]) -> list[Markup]:
        ordered = sorted(counted.items(), key=lambda entry: -entry[1].games)
        return [
            t("stats-line", what=t(f"{game}-{kind}-{name}"), wins=tally.wins, games=tally.games)
            for name, tally in ordered
        ]

    total, known = career.total, GAMES[game].game.feats
    feats = [t(f"{game}-feat-{feat}") for feat in career.feats if feat in known]
    earned = t("stats-feats", count=len(feats), all=len(known), feats=Markup(", ").join(feats))
    return lines(
        t("stats-game", game=t(f"{game}-title"), games=total.games, wins=total.wins),
        t("stats-streak", streak=career.streak, best=career.best_streak),
        None if career.best_score is None else t("stats-score", score=career.best_score),
        *tallies("team", career.teams),
        *tallies("role", career.roles),
        earned if feats else None,
    )


def _board(t: Texts, game: str, ratings: dict[int, Rating]) -> Markup:
    best = sorted(ratings.values(), key=points, reverse=True)[:TOP]
    places = [
        t("top-line", place=place, name=r.name, points=str(points(r)), wins=r.wins, games=r.games)
        for place, r in enumerate(best, 1)
    ]
    return lines(Markup("<b>{}</b>").format(t(f"{game}-title")), *places)
