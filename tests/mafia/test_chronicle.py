"""The chronicle tells what the record has, and fits its pictures and messages."""

from io import BytesIO

import msgspec
import pytest
from markupsafe import Markup
from PIL import Image

from bot.screens.drawing.canvas import MOST_BYTES
from bot.screens.mafia.chronicle import awards, history, pages
from bot.screens.mafia.pictures.chronicle_specs import DEN, EXITS
from engine.agents import Level
from engine.game import PUBLIC, Stop, visible
from engine.mafia.events import Counted
from engine.mafia.moves import Vote
from engine.mafia.options import CLUB_RULES
from engine.mafia.state import Stage
from tests.mafia.chronicles import NAMES, chronicle_pictures
from tests.mafia.playing import SCREENS, random_game, scene_for
from tests.mafia.town import GAME, day_with, night_with


def ended(t):
    if not t.outcome:
        t.apply(Stop())
    return t.view, visible(t.history, PUBLIC)


def text(t):
    told = SCREENS.chronicle(*ended(t)).texts(scene_for(t.names))
    return [Markup(line).striptags() for page in told for line in page.split("\n")]


def drawn(t):
    story = history.read(*ended(t))
    return pages.pages(scene_for(t.names), story, awards.given(story))


def columns(t):
    return [column for page in drawn(t) for grid in page.grids for column in grid.columns]


def test_a_changed_vote_is_shown_as_it_was_counted():
    t = day_with("bandit judy", changeable_votes=True)
    t.vote_on(t.ann, t.bob)
    t.cal.votes(t.ann)
    t.cal.votes(t.bob)
    t.judy.votes(t.ann)
    t.dan.abstains()
    t.count()
    assert text(t)[-6:] == [
        "☀️ Day 1",
        "• bob — 1 ← cal",
        "• ann — 1 ← judy ×2",
        "• abstained — 1 ← dan",
        "A vote that counts twice decided it.",
        "⚖️ ann (Citizen) was voted out.",
    ]


def test_a_runoff_and_a_confirmation_each_get_a_column():
    t = day_with("bandit judy", runoff=True, confirmation=True)
    t.vote_on(t.ann, t.bob)
    t.cal.votes(t.ann)
    t.dan.votes(t.bob)
    t.count()
    t.cal.votes(t.bob)
    t.count()
    t.cal.spares()
    t.count()
    first, runoff, confirmation = (column.cells[t.cal][0] for column in columns(t))
    assert (first.seat, runoff.seat, confirmation.words) == (t.ann, t.bob, "no")
    assert text(t)[-3:] == ["Confirmation", "• let them stay — 1 ← cal", "Nobody left town."]


def one_vote_by(voter, **house):
    t = day_with("bandit judy", **house)
    t.vote_on(t.ann)
    getattr(t, voter).votes(t.ann)
    t.count()
    return t


def test_a_secret_ballot_stays_secret():
    one, other = (one_vote_by(voter, secret_ballot=True) for voter in ("bob", "cal"))
    assert (text(one), drawn(one)) == (text(other), drawn(other))
    assert "• ann — 1" in text(one) and "secret ballot" in drawn(one)[0].subtitle


def test_a_sealed_ballot_is_shown():
    assert "• ann — 1 ← bob" in text(one_vote_by("bob", sealed_ballot=True))


@pytest.mark.parametrize("edition", [1, 2, 3, GAME.edition])
def test_a_led_vote_is_shown_as_led_in_every_edition(edition):
    t = night_with("bandit bellwether", edition=edition)
    t.bellwether.leads(t.ann)
    t.dawn()
    t.vote_on(t.bandit, t.bob)
    t.ann.votes(t.bob)
    t.bellwether.votes(t.bandit)
    t.count()
    assert "• bandit — 2 ← bellwether, ann (🔔 led by Bellwether)" in text(t)


def test_a_leaver_takes_away_their_ballot_and_those_against_them():
    t = day_with("bandit judy")
    t.vote_on(t.ann, t.bob)
    t.ann.votes(t.bob)
    t.cal.votes(t.ann)
    t.ann.leaves()
    t.count()
    assert text(t)[-2:] == ["Nobody voted.", "👋 ann (Citizen) is out: left."]


def test_a_game_that_opens_with_a_night_is_numbered_as_it_was_played():
    t = day_with("bandit judy", night_first=True)
    t.den_picks(t.ann)
    t.dawn()
    t.votes_out(t.bob)
    t.dawn()
    assert [column.heading for column in columns(t)] == ["Night 1", "Day 1", "Night 2"]
    assert "🏠 ann — Citizen (expelled on night 1)" in text(t)


def test_the_den_acts_as_one_and_a_member_keeps_their_own_move():
    t = night_with("bandit mr_big yax flash")
    t.den_picks(t.ann)
    t.mr_big.bars(t.bob)
    t.yax.protects(t.ann)
    t.flash.compares(t.bandit, t.cal)
    t.dawn()
    cells = columns(t)[-1].cells
    assert {row: [(e.seat, e.struck) for e in entries] for row, entries in cells.items()} == {
        DEN: [(t.ann, True)],
        t.mr_big: [(t.bob, False)],
        t.yax: [(t.ann, False)],
        t.flash: [(t.bandit, False), (t.cal, False)],
        EXITS: [],
    }
    assert [note.words for note in drawn(t)[0].grids[0].notes] == ["saved by Yax"]


def test_a_changed_role_is_shown_as_it_was_at_the_time():
    t = day_with("bandit chameleon")
    t.vote_on(t.chameleon, t.ann)
    t.bob.votes(t.chameleon)
    t.cal.votes(t.ann)
    t.count()
    t.den_picks(t.chameleon)
    t.dawn()
    t.votes_out(t.chameleon)
    before, _, after = columns(t)
    assert [day.cells[t.bob][0].role for day in (before, after)] == ["chameleon", "bandit"]
    assert "🦎 chameleon — Chameleon turned bandit (voted out on day 2)" in text(t)


def test_a_game_that_is_stopped_at_once_lists_the_roles():
    [page] = drawn(day_with("bandit judy"))
    assert page.cast and not (page.grids or page.prizes)
    assert SCREENS.draw(page.picture().spec)


@pytest.mark.parametrize("seed", range(24))
def test_any_game_agrees_with_its_record_and_fits(seed):
    players, edition = (24, GAME.edition) if seed < 2 else (None, 1 + seed % GAME.edition)
    steps = [step for _, step in random_game(seed, players, edition)]
    view = GAME.view(steps[-1].state, PUBLIC)
    events = [event for step in steps for event in visible(step.events, PUBLIC)]
    story = history.read(view, events)

    polls = [poll for day in story.days for poll in day.polls]
    counts = [event for event in events if isinstance(event, Counted)]
    for poll, count in zip(polls, counts, strict=True):
        assert poll.heads == dict(count.heads) or (poll.led and edition < 3)
        assert poll.chosen is None or Vote(poll.chosen) in poll.heads or edition < 3
    led = {(day.round, seat) for day in story.days for poll in day.polls for seat in poll.led}
    assert led == (set() if view.house.secret_ballot else set(view.swayed))
    exits = {seat: how for chapter in story.chapters for seat, how in chapter.exits.items()}
    assert exits == {seat: each.out for seat, each in enumerate(view.residents) if each.out}

    scene = scene_for(["𝓦" * 20] * len(view.residents), language=("ru", "en")[seed % 2])
    for page in SCREENS.chronicle(view, events).texts(scene):
        assert len(page.encode("utf-16-le")) // 2 < 3900 and page.count("</") < 99
        assert "🏆" not in page
    sheets = pages.pages(scene, story, awards.given(story))
    assert max(page.height for page in sheets) <= 1660
    shown = sum(len(grid.columns) for page in sheets for grid in page.grids)
    assert shown == sum(len(chapter.polls) or 1 for chapter in story.chapters)


def test_a_game_of_thirty_days_goes_on_in_pages():
    t = day_with(" ".join(["bandit", *(f"citizen{n}" for n in range(23))]), citizens=0)
    for victim in t.everyone[1:16]:
        t.until(Stage.DISCUSSION).votes_out(victim)
        t.dawn()
    assert columns(t)[-1].heading == "Night 30"
    assert max(page.height for page in drawn(t)) <= pages.TALLEST


@pytest.mark.parametrize(("players", "language"), [(5, "en"), (24, "ru")])
def test_the_first_pages_are_drawn_within_their_limits(players, language):
    pictures = chronicle_pictures(players, language, level=Level.RANDOM, deck="city", **CLUB_RULES)
    assert NAMES[players - 1] == msgspec.json.decode(pictures[0].spec)["members"][-1][0]
    for jpeg in (SCREENS.draw(picture.spec) for picture in pictures[:2]):
        assert len(jpeg) <= MOST_BYTES and Image.open(BytesIO(jpeg)).height <= 1660
