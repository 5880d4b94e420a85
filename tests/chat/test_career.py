"""Levels, achievements for many games, and the lines under a result."""

import re
from types import SimpleNamespace

import pytest
from markupsafe import Markup

from bot.community import careers
from bot.community.groups import Rating, Ratings
from bot.community.people import Career, Person, Tally
from bot.games import GAMES
from bot.store.codec import pack, unpack
from bot.tables.results import player_stats, progress, scoring
from bot.tables.results.player_stats import Advance
from bot.tables.results.ratings import Change
from bot.wording.texts import LANGUAGES, texts
from engine.game import Outcome, SeatResult
from tests.chat.club import NAMES, result
from tests.chat.test_statistics import town_wins
from tests.mafia.playing import scene_for

MAFIA = GAMES["mafia"].game
WIN, LOSS = SeatResult(True, "town", "judy"), SeatResult(False, "town", "judy")


def play(person, *results):
    """Counts games that had no forfeit, and returns what the last one added."""
    return [player_stats.add(person, "mafia", each, each) for each in results][-1]


def test_the_first_game_brings_a_level_and_each_takes_one_game_more():
    person = Person("en")
    assert [play(person, LOSS).level for _ in range(10)] == [2, 2, 3, 3, 3, 4, 4, 4, 4, 5]
    assert careers.experience(person) == careers.threshold(5)
    assert play(Person("en"), WIN, WIN, WIN).level == 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_level_has_a_title(language):
    titles = {texts(language).plain(careers.title_key(level)) for level in range(1, 99)}
    assert len(titles) == len(careers.TITLES)


@pytest.mark.parametrize("feat", MAFIA.milestones)
def test_a_milestone_is_announced_by_the_game_that_reaches_it_and_by_no_other(feat):
    milestone, person = MAFIA.milestones[feat], Person("en")
    roles = milestone.roles or MAFIA.roles
    wins = [SeatResult(True, milestone.team, roles[n % len(roles)]) for n in range(101)]
    announced = [n for n, win in enumerate(wins, 1) if feat in play(person, win).achievements]
    assert announced == [milestone.goal]


def test_statistics_from_before_count_at_once_and_are_not_announced():
    stored = (
        b'{"format":1,"data":{"language":"ru","careers":{"mafia":{"total":[40,24],"best_streak":4,'
        b'"teams":{"town":[40,24]},"roles":{"judy":[40,24]},"feats":["bloodhound"]}}}}'
    )
    person = unpack(stored, Person)
    assert careers.level_of(person) == 11
    held = careers.achievements("mafia", person.careers["mafia"])
    assert held == ["regular", "hat_trick", "bloodhound"]
    assert play(person, WIN) == Advance(11, 12, ["pillar"])


def test_forfeits_go_into_the_statistics_but_not_the_career():
    person = Person("en")
    play(person, WIN, WIN)
    tiger = SeatResult(True, "tiger", "tiger", feats=("top_cat",))
    for _ in range(10):
        assert player_stats.add(person, "mafia", tiger, None) == Advance(3, 3, [])
    person = unpack(pack(person), Person)
    assert play(person, WIN).achievements == []
    career = person.careers["mafia"]
    assert (career.total, career.earned.roles) == (Tally(13, 13), {"judy": Tally(3, 3)})


@pytest.mark.parametrize(
    ("seats", "earned"),
    [
        ("T t t t C", "won lost"),
        ("T t t t C!", "- -"),
        ("T t t t C?", "- -"),
        ("T t t t t t c C!", "- -"),
        ("T t t t t t c c C!", "played -"),
        ("T t t t t t C C C!", "won lost lost -"),
        ("T t t t t C C!", "- lost -"),
        ("T T! t t c", "won -"),
        ("T T? t t c", "won -"),
        ("T t t t c!", "-"),
        ("T t t t t t c c c!", "played"),
    ],
)
def test_what_a_town_win_adds_to_each_career(seats, earned):
    """Capitals are people, in the town or among the criminals. "!" has left, and "?" was idle.

    A small letter with "!" is a person who left and then asked to be forgotten.
    """
    seats = seats.split()
    results = tuple(
        SeatResult(s[0] in "Tt" and "!" not in s, s[0].lower(), feats=("a",), idle="?" in s)
        for s in seats
    )
    people = [n for n, seat in enumerate(seats) if seat.isupper()]
    left = [n for n, seat in enumerate(seats) if "!" in seat]
    got = scoring.earned_results(Outcome(results), people, left)
    words = {(True, True): "won", (False, True): "lost", (False, False): "played"}
    told = [words[got[n].won, bool(got[n].feats)] if n in got else "-" for n in people]
    assert told == earned.split()


@pytest.mark.parametrize("season", [1, 2])
async def test_a_result_gives_the_figures_that_top_does(club, season):
    group, people = await club.group(5)
    known = {p.id: Rating(p.name, 26 - n / 10, 6, 4, 2) for n, p in enumerate(people[:4])}

    async def fill(tx):
        ever = {"mafia": {1: Rating("Old", 50, 2)}}
        ratings = (
            Ratings(ever, season, {"mafia": known}) if season > 1 else Ratings({"mafia": known})
        )
        tx.save(group.id, ratings)

    async def top():
        rows = re.findall(r"(\d)\. (\w+) — (\d+)", await club.say(people[0], group, "/top"))
        return {name: (int(place), int(points)) for place, name, points in rows}

    await club.store.change(fill)
    before = await top()
    await town_wins(club, group, people)
    after, shown = await top(), result(group).text.replace("−", "-")

    assert len(after) == 5 and ("season 2" in shown) is (season == 2)
    for name, (place, points) in after.items():
        old_place, old_points = before.get(name, (place, 1000))
        moved = f" {'↑' if place < old_place else '↓'}{abs(place - old_place)}"
        line = f"{place}. {name} — {points} ({points - old_points:+})"
        assert line + moved * (place != old_place) in shown.splitlines()
    assert "Level 2: everyone" in shown


async def test_a_stopped_game_breaks_the_run_to_a_hat_trick_but_not_the_statistics(club):
    [person] = await club.people(1)

    async def fill(tx):
        career = Career(Tally(2, 2), streak=2, best_streak=2)
        tx.save(person.id, Person("en", True, {"mafia": career}))

    await club.store.change(fill)
    await club.say(person, person.chat, "/mafia easy")
    assert "📈" not in await club.say(person, person.chat, "/stop")
    stored = await club.store.read(Person, person.id)
    assert play(stored, WIN).achievements == [] and stored.careers["mafia"].streak == 3


def told(language, advances, rated=True):
    names = (NAMES[language].split() * 2)[: len(advances)]
    table = SimpleNamespace(game="mafia", registered=GAMES["mafia"], players=names)
    changes = {n: Change(1, n + 1, 1200 - n, 35 - 7 * n, 2) for n in range(len(names)) if rated}
    gains = progress.Gains(dict(enumerate(advances)), changes)
    return progress.told(scene_for(names, language=language), table, gains)


def test_an_unrated_game_shows_only_what_is_new_and_describes_a_few_achievements():
    assert told("en", [Advance(3, 3, [])], rated=False) == ""
    assert told("en", [Advance(4, 5, ["top_cat"]), Advance(3, 4, [])], rated=False).split("\n") == [
        "⭐ Level 5 and the title <b>Life of the Block</b>: Ann",
        "⭐ Level 4: Bob",
        "🎖 <b>Law of the Jungle</b>: Ann — <i>Win as the Tiger</i>",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_game_is_told_briefly_and_a_big_one_is_folded(language):
    feats = [[feat] for feat in MAFIA.feats]
    ten = told(language, [Advance(1, 2, feats[n % 5]) for n in range(10)])
    assert len(re.sub("<.*?>", "", ten)) < 480 and "blockquote" not in ten
    full = told(language, [Advance(1, 2, feats[0] + feats[n]) for n in range(24)])
    assert isinstance(full, Markup) and full.count("<blockquote expandable>") == 2
