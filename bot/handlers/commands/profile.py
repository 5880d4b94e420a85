"""`/profile` and `/me`: a person's card, and the list of achievements that it leads to."""

from itertools import zip_longest

from bot.community import careers, standings
from bot.community.groups import Ratings
from bot.community.people import Career, Person, Tally
from bot.games import GAMES
from bot.handlers.request import Request
from bot.screens.profile import achievements
from bot.screens.profile.caption import caption
from bot.screens.profile.spec import Place, Profile, Progress, Sticker, Totals
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording.texts import Texts

LATEST = 3
"""How many achievements a card names."""


async def command(request: Request, words: str) -> None:
    """Shows the sender's card or, as a reply in a group, that of the person replied to."""
    whose = None if request.private else request.replied_to
    if whose and whose.user != request.user.id:
        await _send(request, _seen_by_others(request.t, whose, await _ratings(request)))
    elif words.startswith("@") and words[1:].casefold() != request.user.username.casefold():
        raise Decline("profile-by-reply")
    else:
        await own(request, words)


async def own(request: Request, words: str) -> None:
    """Shows the sender's card, even as a reply."""
    guest, t = request.guest, request.t
    profile = of(t, guest, await _person(request), await _ratings(request))
    data, label = buttons.Achievements(), t.plain("button-achievements")
    # The list is long and one person's own, so a group's button opens it in private.
    link = Button(label, url=data.link(request.services.bot_name))
    await _send(request, profile, ((data.button(label) if request.private else link,),))


async def list_achievements(request: Request, data: buttons.Achievements) -> None:
    """Handles the card's button or link, and the buttons that turn the list's pages."""
    if not request.private:
        raise Decline("private-only")
    game = data.game if data.game in GAMES else next(iter(GAMES))
    career = (await _person(request)).careers.get(game, Career(Tally()))
    others = (other for other in GAMES if other != game)
    page = achievements.page(request.t, game, _entries(game, career), data.page, others)

    async def post(tx: Transaction) -> None:
        request.post_page(tx, page, anew=not data.page)

    await request.change(post)


def of(t: Texts, guest: Guest, person: Person, ratings: Ratings) -> Profile:
    """Returns a person's own card: their games in all chats, and their place in these ratings."""
    totals = (
        Totals(
            game,
            career.total.games,
            career.total.wins,
            (career.streak, career.best_streak),
            _place(ratings, game, guest.user),
        )
        for game in GAMES
        if (career := person.careers.get(game))
    )
    return Profile(t.language, guest.name, tuple(totals), _progress(t, person))


def _seen_by_others(t: Texts, whose: Guest, ratings: Ratings) -> Profile:
    """Has only this group's games, because a person's games in other chats are private."""
    played = {game: standings.games_and_wins(ratings, game, whose.user) for game in GAMES}
    totals = tuple(
        Totals(game, games, wins, place=_place(ratings, game, whose.user))
        for game, (games, wins) in played.items()
        if games
    )
    if not totals:
        raise Decline("stats-here-none", name=whose.name)
    return Profile(t.language, whose.name, totals)


def _place(ratings: Ratings, game: str, user: int) -> Place | None:
    ranked = standings.in_season(ratings, game)
    return Place(*ranked[user], among=len(ranked)) if user in ranked else None


def _progress(t: Texts, person: Person) -> Progress:
    level, album, newest_first = careers.level_of(person), [], []
    for game, registered in GAMES.items():
        career = person.careers.get(game, Career(Tally()))
        for role in registered.game.roles:
            tally = career.earned.roles.get(role, Tally())
            album.append(Sticker(game, role, tally.games, tally.wins))
        held = reversed(careers.achievements(game, career))
        newest_first.append([f"{game}-feat-{feat}" for feat in held])
    # Their order is known only within a game, so the games take turns.
    keys = [key for row in zip_longest(*newest_first) for key in row if key]
    return Progress(
        level,
        t.plain(careers.title_key(level)),
        gained=careers.experience(person) - careers.threshold(level),
        needed=careers.threshold(level + 1) - careers.threshold(level),
        album=tuple(album),
        achievements=len(keys),
        all_achievements=sum(len(each.game.feats) for each in GAMES.values()),
        latest=tuple(keys[:LATEST]),
    )


def _entries(game: str, career: Career) -> list[achievements.Entry]:
    rules, held = GAMES[game].game, careers.achievements(game, career)
    counts = {
        feat: (careers.progress(milestone, career), milestone.goal)
        for feat, milestone in rules.milestones.items()
    }
    return [
        achievements.Entry(f"{game}-feat-{feat}", feat in held, counts.get(feat))
        for feat in rules.feats
    ]


async def _person(request: Request) -> Person:
    stored: Person | None = await request.services.store.read(Person, request.user.id)
    return stored or Person(request.own_language)


async def _ratings(request: Request) -> Ratings:
    if request.private:
        return Ratings()
    return await request.services.store.read(Ratings, request.chat) or Ratings()


async def _send(request: Request, profile: Profile, keyboard: Keyboard = ()) -> None:
    card = Message(caption(profile, (f"/{game}" for game in GAMES)), keyboard, profile.picture())

    async def post(tx: Transaction) -> None:
        request.actor.reply_with(tx, card)

    await request.change(post)
