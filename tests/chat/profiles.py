"""Profile cards made without a bot, for tests and the benchmark."""

from bot.community.groups import Rating, Ratings
from bot.community.people import Career, Person, Tally
from bot.games import GAMES
from bot.handlers.commands import profile
from bot.tables.model.player import Guest
from bot.wording.texts import texts


def full_profile(language="ru", name="Александра Констант…"):
    """Returns the fullest card: both games, every role and achievement, and large figures."""
    person, ratings = Person(language), Ratings()
    for game, registered in GAMES.items():
        roles = {role: Tally(60, n % 7) for n, role in enumerate(registered.game.roles)}
        feats = list(registered.game.feats)
        person.careers[game] = Career(Tally(1324, 701), {}, roles, 12, 14, feats=feats)
        ratings.games[game] = {user: Rating("", 40 - user / 20, 2) for user in range(240)}
    return profile.of(texts(language), Guest(127, name, language), person, ratings)


def full_picture(language="ru"):
    return full_profile(language).picture()
