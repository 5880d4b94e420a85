"""`/stats`: one's own statistics over all chats or, as a reply, another person's in this group."""

from markupsafe import Markup

from bot.community import careers, standings
from bot.community.groups import Ratings
from bot.community.people import Career, Person, Tally
from bot.games import GAMES
from bot.handlers.request import Request
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest
from bot.wording.texts import Texts, lines, paragraphs


async def stats(request: Request, words: str) -> None:
    if not request.private and (whose := request.replied_to):
        await _in_group(request, whose)
        return
    guest, t = request.guest, request.t
    person = await request.services.store.read(Person, guest.user)
    if not person or not person.careers:
        raise Decline("stats-none", name=guest.name)
    level = careers.level_of(person)
    heading = lines(
        t("stats-title", name=guest.name),
        t("stats-level", level=level, title=t(careers.title_key(level))),
    )
    games = [_career(t, game, person.careers[game]) for game in GAMES if game in person.careers]
    await request.reply(paragraphs(heading, *games))


async def _in_group(request: Request, whose: Guest) -> None:
    """Shows only this group's games, because a person's games in other chats are private."""
    store, t = request.services.store, request.t
    ratings = await store.read(Ratings, request.chat) or Ratings()
    games = [_record(t, ratings, game, whose.user, store.clock.now()) for game in GAMES]
    if not any(games):
        raise Decline("stats-here-none", name=whose.name)
    await request.reply(paragraphs(t("stats-here", name=whose.name), *games))


def _record(t: Texts, ratings: Ratings, game: str, user: int, now: float) -> Markup | None:
    games, wins = standings.games_and_wins(ratings, game, user)
    rating = ratings.games.get(game, {}).get(user)
    unrated_games = games - (rating.games if rating else 0)
    unrated = t("stats-unrated", games=unrated_games) if unrated_games else None
    places = [
        t("stats-place", period=t(f"period-{period}"), number=p.number, wins=p.wins, games=p.games)
        for period in standings.periods(ratings)
        for p in standings.ranking(ratings, game, period, now)
        if p.user == user
    ]
    points = t("stats-points", points=str(standings.points(rating))) if rating else None
    total = t("stats-game", game=t(f"{game}-title"), games=games, wins=wins)
    return lines(total, points, *places, unrated) if games else None


def _career(t: Texts, game: str, career: Career) -> Markup:
    def tallies(kind: str, counted: dict[str, Tally]) -> list[Markup]:
        ordered = sorted(counted.items(), key=lambda entry: -entry[1].games)
        return [
            t("stats-line", what=t(f"{game}-{kind}-{name}"), wins=tally.wins, games=tally.games)
            for name, tally in ordered
        ]

    total, known = career.total, GAMES[game].game.feats
    feats = [t(f"{game}-feat-{feat}") for feat in careers.achievements(game, career)]
    earned = t("stats-feats", count=len(feats), all=len(known), feats=Markup(", ").join(feats))
    return lines(
        t("stats-game", game=t(f"{game}-title"), games=total.games, wins=total.wins),
        t("stats-streak", streak=career.streak, best=career.best_streak),
        None if career.best_score is None else t("stats-score", score=career.best_score),
        # A role that is a team by itself would have the same line twice.
        *dict.fromkeys((*tallies("team", career.teams), *tallies("role", career.roles))),
        earned if feats else None,
    )
