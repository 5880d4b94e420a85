"""Each award is given for what its reason says, and not for a near miss."""

import pytest

from bot.screens.drawing.fonts import text_width
from bot.screens.mafia.chronicle import awards, history
from bot.screens.mafia.chronicle.award_rules import RULES
from bot.wording.texts import texts
from engine.game import PUBLIC, Stop, visible
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with


def story(t):
    """Lets the game run out, in a draw unless it is decided."""
    while not t.outcome:
        t.count()
    return history.read(t.view, visible(t.history, PUBLIC))


def earned(t, name):
    found = (award for award in awards.earned(story(t)) if award.name == name)
    return {t.names[award.seat]: award.times for award in found}


def played(roles, *nights, **house):
    """Plays nights such as "den ann, yax protects ann"."""
    t = night_with(roles, **house)
    for night in nights:
        if t.stage is not Stage.NIGHT:
            t.nightfall()
        for actor, *words in map(str.split, night.split(",")):
            move = t.den_picks if actor == "den" else getattr(getattr(t, actor), words.pop(0))
            move(*(getattr(t, name) for name in words))
        t.dawn()
    return t


@pytest.mark.parametrize(
    ("award", "roles", "nights", "expected"),
    [
        ("sleuth", "bandit judy", "judy checks bandit; judy checks bandit", {"judy": 1}),
        ("sleuth", "bandit tiger judy", "judy checks bandit; judy checks tiger", {"judy": 2}),
        ("sleuth", "bandit judy", "judy checks bandit, den judy", {}),
        ("sleuth", "snake judy", "judy checks snake, snake covers snake", {}),
        ("sleuth", "bandit chameleon judy", "den chameleon, judy checks chameleon", {}),
        ("alibi", "snake judy", "judy checks snake, snake covers snake", {"snake": 1}),
        ("alibi", "snake judy", "judy checks ann, snake covers snake", {}),
        ("handcuffs", "bandit clawhauser", "clawhauser checks bandit", {"clawhauser": 1}),
        ("handcuffs", "bandit tiger clawhauser", "clawhauser checks tiger", {}),
        ("sharp_shot", "bandit mchorn", "mchorn expels bandit", {"mchorn": 1}),
        ("sharp_shot", "bandit mchorn yax", "mchorn expels bandit, yax protects bandit", {}),
        ("guardian", "bandit mchorn yax", "mchorn expels bandit, yax protects bandit", {}),
        ("guardian", "bandit yax", "den ann, yax protects ann", {"yax": 1}),
        ("guardian", "bandit yax", "den bob, yax protects ann", {}),
        ("bodyguard", "bandit bear", "den ann, bear shields ann", {"bear": 1}),
        ("bodyguard", "bandit bear yax", "den ann, bear shields ann, yax protects ann", {}),
        ("small_talk", "bandit owl", "den ann, owl holds bandit", {"owl": 1}),
        ("small_talk", "bandit bandit2 owl", "den ann, owl holds bandit", {}),
        ("odd_pair", "bandit flash", "flash compares bandit ann", {"flash": 1}),
        ("odd_pair", "bandit flash", "flash compares bob ann", {}),
        ("witness", "bandit bat", "den ann, bat watches ann", {"bat": 1}),
        ("witness", "bandit bat", "den bob, bat watches ann", {}),
        ("lucky", "bandit cat", "den cat", {"cat": 1}),
        ("lucky", "bandit tiger cat", "den cat, tiger expels cat", {}),
        ("spy", "crow judy", "crow checks judy", {"crow": 1}),
        ("spy", "crow judy", "crow checks ann", {}),
        ("gag", "mr_big judy", "mr_big bars judy", {"mr_big": 1}),
        ("gag", "mr_big judy", "mr_big bars judy, den judy", {}),
        ("hunter", "bandit tiger", "tiger expels ann; tiger expels bob", {"tiger": 2}),
        ("hunter", "bandit tiger", "tiger expels ann; tiger expels bob, den bob", {}),
        ("first_target", "bandit judy", "den ann; den bob", {"ann": 1}),
        ("first_target", "bandit cat", "den cat; den bob", {}),
        (
            "new_colours",
            "bandit chameleon",
            "den chameleon; den ann; den bob; den cal",
            {"chameleon": 1},
        ),
        ("new_colours", "bandit chameleon", "den chameleon", {}),
    ],
)
def test_an_award_for_the_night(award, roles, nights, expected):
    assert earned(played(roles, *nights.split(";")), award) == expected


def voted_out(roles, *victims, **options):
    t = day_with(roles, **options)
    for victim in victims:
        t.dawn()
        t.votes_out(getattr(t, victim))
    return t


def test_votes_against_enemies_earn_awards_unless_they_were_secret():
    t = voted_out("bandit bandit2 nick", "bandit", "bandit2", citizens=3)
    assert earned(t, "keen_eye") == dict.fromkeys(("nick", "ann", "bob", "cal"), 2)
    assert earned(t, "bloodhound") == earned(t, "keen_eye")
    assert earned(t, "undercover") == {"nick": 1}
    t = voted_out("bandit bandit2", "bandit", "bandit2", secret_ballot=True)
    assert awards.earned(story(t)) == []


def test_one_vote_against_the_town_loses_the_eagle_eye():
    t = voted_out("bandit bandit2", "ann", "bandit", "bandit2")
    assert not earned(t, "keen_eye") and earned(t, "bloodhound")


def test_the_awards_of_a_criminal_who_wins_alone():
    t = voted_out("bandit bandit2", "bandit", "ann", "bob", citizens=3)
    assert earned(t, "last_of_the_gang") == {"bandit2": 1}
    assert earned(t, "above_suspicion") == {"bandit2": 3}
    assert earned(t, "schemer") == {"bandit2": 2}


def test_a_lone_vote_against_a_criminal_is_remembered():
    t = day_with("bandit judy")
    t.vote_on(t.ann, t.bandit)
    t.bob.votes(t.bandit)
    t.judy.votes(t.ann)
    t.count()
    assert earned(t, "lone_voice") == {"bob": 1}
    assert not earned(t, "casting_vote") and not earned(t, "above_suspicion")


def test_a_double_vote_that_catches_a_criminal():
    t = day_with("bandit judy")
    t.vote_on(t.ann, t.bandit)
    t.bob.votes(t.ann)
    t.judy.votes(t.bandit)
    t.count()
    assert earned(t, "casting_vote") == {"judy": 1}


def test_a_led_vote_is_the_leaders_credit():
    t = played("bandit bellwether", "bellwether leads ann")
    t.votes_out(t.bandit)
    assert earned(t, "conductor") == {"bellwether": 1}


def test_those_who_survive_many_votes_are_unsinkable():
    t = day_with("bandit", runoff=True)
    t.vote_on(t.ann, t.bob)
    for _ in range(2):
        for voter, target in ((t.cal, t.ann), (t.bob, t.ann), (t.dan, t.bob), (t.eve, t.bob)):
            voter.votes(target)
        t.count()
    assert earned(t, "unsinkable") == {"ann": 4, "bob": 4}


@pytest.mark.parametrize(("taken", "expected"), [("bandit", {"skunk": 1}), ("ann", {})])
def test_the_skunk_is_rewarded_for_taking_an_enemy(taken, expected):
    t = voted_out("bandit skunk", "skunk")
    t.skunk.takes(getattr(t, taken))
    assert earned(t, "parting_gift") == expected


def test_the_peacock_has_an_award_even_in_a_draw():
    assert earned(voted_out("bandit peacock", "peacock"), "showstopper") == {"peacock": 1}


def test_there_is_no_award_after_a_forfeit_or_in_a_stopped_game():
    left, stopped = (played("bandit judy", "judy checks bandit") for _ in range(2))
    left.judy.leaves()
    stopped.apply(Stop())
    assert awards.earned(story(left)) == awards.earned(story(stopped)) == []


def test_three_different_players_get_awards_and_people_come_first():
    night = "den ann, yax protects ann, judy checks crow, crow checks judy, flash compares crow bob"
    t = played("crow yax judy flash", night, computers="judy")
    given = [t.names[award.seat] for award in awards.given(story(t))]
    assert given == ["yax", "crow", "flash"] and earned(t, "sleuth")


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_reason_fits_its_line_of_the_picture(language):
    for name, rule in RULES.items():
        for times in (rule.least, 3, 12):
            _, title, why = awards.Award(name, 0, times).worded(texts(language))
            assert text_width(why, 29, "Medium") <= 948, why
            assert text_width(title, 33, "Black") <= 450, title
