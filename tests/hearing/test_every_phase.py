"""Every intent has an outcome in every phase, and the bot's own answers keep the game's secrets."""

import pytest

from bot.hearing import Intent
from bot.screens.listener import Place
from bot.screens.mafia import taps
from bot.screens.pirats import guide
from bot.telegram.buttons import Confirm
from engine.game import PUBLIC, Setup, visible
from engine.mafia.moves import Abstain, Accuse, Act, Nominate, Pick, Ready, Sleep, Vote, Wish
from engine.mafia.state import Stage
from engine.pirats import Pirats
from tests.hearing.typing_player import (
    ANN,
    BADGER,
    MOOSE,
    PANDA,
    TIGER,
    confirm,
    meant,
    names,
    response,
    second_day,
    town,
)
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME, day_with

NEEDS_A_PLAYER = {Intent.NAME: "?Tiger", Intent.OPINION: "?Tiger", Intent.STATEMENT: "-Tiger"}


def alone_as(role, **house):
    """Ann is the only person, and has this role. Badger is a bandit."""
    roles = f"judy bandit {role}".replace("bandit bandit", "bandit bandit2")
    others = "judy bandit ann bob cal dan eve"
    return day_with(roles, citizens=5, computers=others, **house)


def in_vote(t):
    t.vote_on(t.bob, t.cal)
    return t


def voted_out(t):
    t.votes_out(t.everyone[ANN])
    return t


PHASES = {
    "discussion": lambda: alone_as("yax"),
    "vote": lambda: in_vote(alone_as("yax")),
    "last words": lambda: voted_out(alone_as("yax", last_words=True)),
    "parting": lambda: voted_out(alone_as("skunk")),
    "den": lambda: alone_as("mr_big").until(Stage.NIGHT),
    "ability": lambda: alone_as("flash").until(Stage.NIGHT),
    "asleep": lambda: alone_as("citizen").until(Stage.NIGHT),
    "out": lambda: voted_out(alone_as("yax")),
    "paused": lambda: alone_as("yax"),
}


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("phase", PHASES)
def test_alone_every_intent_has_an_outcome_and_only_noise_is_not_understood(phase, language):
    t, context = PHASES[phase](), {"language": language, "paused": phase == "paused"}
    unclear = scene_for([], language=language).t("mafia-unclear")
    for intent in Intent:
        labels = f"{intent} {NEEDS_A_PLAYER.get(intent, '')}"
        found = response(t, labels, **context)
        assert found.moves or found.replies, intent
        is_noise = intent is Intent.NOISE and not context["paused"]
        assert (unclear in (found.text or "")) == is_noise, intent
        assert not found.recall or found.recall(visible(t.history, PUBLIC))

        doubted = response(t, labels, doubtful=True, **context)
        assert doubted.replies or doubted.moves, intent
        if doubted.question and not context["paused"]:
            meaning = doubted.question.choices[0].meaning
            assert len(Confirm("0" * 12, "d100", 23, f"99{meaning}").button("").data) <= 64
            confirmed = confirm(t, doubted, language=language)
            assert confirmed.moves or confirmed.replies, intent


@pytest.mark.parametrize("stage", [Stage.DISCUSSION, Stage.VOTE])
def test_what_a_group_sees_does_not_depend_on_the_askers_role(stage):
    games = [
        day_with(roles, computers="eve", secret_ballot=True).until(stage)
        for roles in (
            "judy nick bandit mr_big",
            "bandit judy nick mr_big",
            "nick bandit judy mr_big",
        )
    ]
    for intent in Intent:
        found = [response(t, intent, ANN, Place.ALOUD, to_bot=True) for t in games]
        seen = [(r.moves, r.private or (r.text, r.page, r.keyboard, r.question)) for r in found]
        assert seen[0] == seen[1] == seen[2], intent
        assert found[0].private or intent not in ("my-role", "my-team", "my-results")


def offered(t, labels):
    """Returns the moves that are offered, having checked that each button makes its move."""
    offers = response(t, labels).offers
    scene, view = scene_for(names(t), ANN, solo=True), GAME.view(t.state, ANN)
    for offer in offers:
        action = offer.button.data.rpartition(":")[2]
        assert taps.tap(scene, view, action, "").action.move == offer.move
    return [offer.move for offer in offers]


def test_by_day_ready_is_a_move_and_a_nomination_takes_a_tap():
    t = alone_as("yax")
    assert meant(t, "ready") == [Ready()]
    assert meant(t, "ready", doubtful=True) == []
    assert meant(t, ">Tiger") == [] and offered(t, ">Tiger") == [Nominate(TIGER)]
    assert meant(t, ">Tiger", place=Place.ALOUD) == [Accuse(TIGER)]
    t.yax.nominates(TIGER)
    assert meant(t, ">Tiger") == [Accuse(TIGER)]


def test_in_a_vote_nothing_is_cast_by_text():
    t = in_vote(alone_as("yax"))
    for labels in ">Tiger", "-Tiger", "name ?Tiger", "~-Tiger":
        assert meant(t, labels) == [] and offered(t, labels) == [Vote(TIGER)]
    assert offered(t, "skip") == [Abstain()]


def test_in_the_den_a_name_is_a_wish_and_a_question_gets_the_partners_choice():
    t = alone_as("bandit").until(Stage.NIGHT)
    assert meant(t, "name ?Tiger") == [Wish(TIGER)] and offered(t, "name ?Tiger") == [Pick(TIGER)]
    assert meant(t, "~-Tiger") == []
    t.bandit.picks(PANDA)
    assert "Panda" in recalled(t, "suspect")
    assert offered(t, "suspect") == [Pick(PANDA)]


def test_at_night_a_name_offers_the_players_own_ability():
    t = alone_as("yax").until(Stage.NIGHT)
    assert offered(t, "name ?Tiger") == [Act("protect", TIGER)]
    assert offered(t, "act ?me") == [Act("protect", ANN)]
    assert offered(t, "skip") == [Sleep()]
    t = alone_as("flash").until(Stage.NIGHT)
    assert offered(t, "act ?Badger ?Moose") == [Act("compare", MOOSE, BADGER)]
    assert "Name two" in response(t, "name ?Tiger").text


def recalled(t, intent):
    return response(t, intent).recall(visible(t.history, PUBLIC))


def test_the_last_vote_is_told_as_the_table_saw_it():
    assert "not voted" in recalled(town(), "out-vote")
    told = recalled(second_day(), "out-vote")
    assert "Day 1" in told and "Bob" in told and "Citizen" in told
    told = recalled(second_day(secret_ballot=True, hidden_roles=True), "out-vote")
    assert "Zebra" in told and "Bob" not in told and "Citizen" not in told


def test_the_last_night_is_told_until_the_next_dawn():
    t = town().until(Stage.NIGHT)
    assert "No night" in recalled(t, "out-night")
    t.den_picks(t.cal)
    t.dawn()
    assert "Tiger" in recalled(t.until(Stage.NIGHT), "out-night")


@pytest.mark.parametrize("language", ["ru", "en"])
def test_alone_in_pirats_every_line_gets_a_reply(language):
    game = Pirats()
    view = game.view(game.start(Setup(3, 1, (1, 2), {}, game.edition)).state, 0)
    scene = scene_for(["A", "B", "C"], 0, language, solo=True)
    assert all(guide.answer(scene, view, Place.ALONE, intent).replies for intent in (*Intent, None))
    assert not guide.answer(scene, view, Place.ALOUD, Intent.MY_ROLE).replies


def test_a_choice_is_kept_beside_a_question_or_a_wish_to_go_on():
    t = in_vote(alone_as("yax"))
    assert response(t, "time >Tiger").text and offered(t, "time >Tiger") == [Vote(TIGER)]
    t = alone_as("bandit").until(Stage.NIGHT)
    for labels in "ready -Tiger", "act -Tiger":
        assert meant(t, labels) == [Wish(TIGER)] and offered(t, labels) == [Pick(TIGER)]


def test_at_night_an_unclear_private_line_is_admitted_in_a_groups_game_too():
    t = alone_as("yax").until(Stage.NIGHT)
    assert "did not understand" in response(t, "noise", place=Place.ASIDE).text
    assert not response(t, "-me", place=Place.ASIDE).replies
