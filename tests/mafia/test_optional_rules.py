"""Hidden roles, sealed ballots, runoffs and the printed vote; and whom each phase waits for."""

from functools import partial

import pytest

from bot.screens.mafia import ending
from engine.game import Presence, Stop
from engine.mafia.events import Counted, Led, Out, Voted, Warned
from engine.mafia.moves import Abstain, Spare, Vote
from engine.mafia.options import HouseRules
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.playing import SCREENS, actions, shown
from tests.mafia.test_screens import notices, panel, scene
from tests.mafia.town import GAME, day_with, night_with, refused


def tie(t):
    t.ann.votes(t.bob)
    t.bob.votes(t.ann)
    t.count()


def recap(t):
    t.apply(Stop())
    return "\n".join(ending.recap(scene(t), t.view))


def test_every_rule_is_off_by_default():
    defaults = {key: values[0] for key, values in GAME.options.items()}
    chosen = partial(HouseRules.chosen, edition=GAME.edition)
    assert chosen(defaults) == chosen({}) == HouseRules()
    assert chosen({"secret_ballot": "sealed"}) == HouseRules(sealed_ballot=True)


def test_each_edition_reads_only_its_own_options():
    both = {"sparing": "on", "by_the_book": "on"}
    assert HouseRules.chosen(both, 2) == HouseRules(by_the_book=True)
    assert HouseRules.chosen(both, 3) == HouseRules(sparing=True)


def test_a_hidden_role_is_told_by_nothing_until_the_end():
    def all_that_is_shown(roles):
        t = day_with(roles, hidden_roles=True, last_words=True, computers="eve")
        t.names = [f"p{seat}" for seat in range(len(t.names))]
        vars(t).update({name: type(t.ann)(seat, t) for seat, name in enumerate(t.names)})
        t.votes_out(t.p0)
        seen = [t.view]
        t.until(Stage.DISCUSSION)
        seen += [t.view, panel(t), SCREENS.explain(scene(t), t.view, "deck")]
        t.until(Stage.NIGHT)
        return seen, t.heard(object), t

    cast = ["judy", "nick", "bandit", "mr_big", "bellwether"]
    games = [all_that_is_shown(" ".join(cast[n:] + cast[:n])) for n in range(len(cast))]
    assert all(game[:2] == games[0][:2] for game in games)
    t = games[0][2]
    assert t.heard(Out)[0].role is None
    t.apply(Stop())
    assert t.view.residents[0].role is Role.JUDY


def test_the_narrator_does_not_say_whether_a_hidden_role_was_a_criminal():
    t = day_with("bandit bandit2 bogo", hidden_roles=True)
    t.vote_on(t.bandit)
    t.ann.votes(t.bandit)
    t.count()
    assert "The town expels <b>Bandit</b>.\n" in notices(t) and "Role" not in notices(t)
    t.dawn()
    assert "7 in town. Criminals at the start: 2." in panel(t).text


def test_sealed_ballots_are_named_only_at_the_count():
    t = day_with("bogo bandit", sealed_ballot=True)
    t.vote_on(t.ann, t.bob)
    t.cal.votes(t.ann)
    assert not t.heard(Voted) and not t.view.ballots and t.phase.discreet
    assert "Cal" not in panel(t).text
    voting = t.state
    t.count()
    assert t.heard(Counted)[0].unsealed == ((t.cal, Vote(t.ann)),)
    assert "Ann — 1</b> ← Cal" in dict(shown(scene(t), voting, t.step))["closed"].text


def test_a_tie_gets_one_second_vote_between_those_who_tied():
    t = day_with("bogo bandit", runoff=True)
    t.vote_on(t.ann, t.bob, t.cal)
    tie(t)
    assert (t.stage, t.view.candidates, t.phase.id) == (Stage.RUNOFF, (t.ann, t.bob), "r1")
    assert "second vote" in notices(t)
    tie(t)
    assert t.stage is Stage.NIGHT and not t.gone


def test_a_second_vote_is_confirmed_like_the_first():
    t = day_with("bogo bandit", runoff=True, confirmation=True)
    t.vote_on(t.ann, t.bob)
    tie(t)
    t.cal.votes(t.ann)
    t.count()
    assert (t.stage, t.view.candidates) == (Stage.CONFIRMATION, (t.ann,))


def test_no_votes_are_no_tie():
    t = day_with("bogo bandit", runoff=True)
    t.vote_on(t.ann, t.bob)
    t.cal.abstains()
    t.count()
    assert t.stage is Stage.NIGHT and "tie" not in notices(t)


def test_the_verdict_calls_it_a_tie_though_the_heads_differ():
    t = day_with("judy bandit")
    t.vote_on(t.ann, t.bob)
    t.judy.votes(t.ann)
    t.cal.votes(t.bob)
    t.dan.votes(t.bob)
    t.count()
    assert "The count is a tie" in notices(t) and "Bob — 2, Ann — 1" in notices(t)


printed = pytest.mark.parametrize("rules", [{}, {"edition": 2, "by_the_book": True}])


@printed
def test_by_the_book_a_lone_candidate_can_be_spared_only_in_a_confirmation(rules):
    t = day_with("judy bandit", confirmation=True, **rules)
    t.vote_on(t.ann)
    assert t.bob.moves == [Vote(t.ann), Abstain()] and "spare" not in actions(panel(t))
    with refused(Reason.NO_SPARING):
        t.bob.spares()
    t.bob.votes(t.ann)
    t.count()
    assert Spare() in t.bob.moves


@printed
def test_by_the_book_bellwethers_target_is_told_aloud(rules):
    t = night_with("bellwether bogo bandit", **rules)
    t.bellwether.leads(t.ann)
    t.dawn()
    t.vote_on(t.bob)
    t.bellwether.votes(t.bob)
    t.count()
    assert t.heard(Led) == [Led(t.ann, Vote(t.bob))]
    assert "Bellwether makes <b>Ann</b> vote to expel Bob" in notices(t)
    assert "Ann (Citizen): vote taken over" in recap(t)


def test_the_recap_claims_no_vote_of_a_barred_player():
    t = night_with("bellwether bogo mr_big")
    t.bellwether.leads(t.ann)
    t.mr_big.bars(t.ann)
    t.dawn()
    t.votes_out(t.bob)
    assert "Ann (Citizen): an attempt on their vote" in recap(t)


def test_the_recap_says_why_the_den_expelled_nobody():
    t = night_with("bogo bandit bandit2")
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.bob)
    t.nightfall()
    t.bandit.picks(None)
    t.nightfall()
    t.bandit2.picks(t.ann)
    t.bandit2.leaves()
    t.dawn()
    t.votes_out(t.bandit)
    reasons = [night.partition("🕊 ")[2] for night in ending.recap(scene(t), t.view)]
    assert reasons == [
        "The den could not agree",
        "The den agreed to expel nobody",
        "No criminal made a pick",
    ]


def test_a_word_in_the_chat_is_presence_once_a_day():
    t = day_with("judy bandit")
    t.apply(Presence(t.ann))
    assert t.ann not in t.phase.inactive and t.bob in t.phase.inactive
    t.until(Stage.NIGHT, idle=True)
    assert t.ann not in t.heard(Warned)[0].seats and not t.phase.inactive
    t.dawn()
    assert t.ann in t.phase.inactive


def test_a_day_awaits_the_unready_then_a_candidate_then_nobody():
    t = day_with("judy bandit", citizens=3)
    t.ann.is_ready()
    t.bob.is_ready()
    assert t.phase.awaited == (t.judy, t.bandit, t.cal) and t.phase.open_ended
    t.cal.is_ready()
    assert t.phase.awaited == tuple(t.everyone)
    t.cal.nominates(t.ann)
    assert t.phase.awaited == () and t.phase.ripe


def test_the_night_awaits_sleepers_too_and_a_den_that_disagrees():
    t = night_with("judy bandit bandit2", citizens=3)
    assert t.phase.awaited == tuple(t.everyone) and t.phase.discreet
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.bob)
    for player in (t.judy, t.ann, t.bob, t.cal):
        player.sleeps()
    assert t.phase.awaited == (t.bandit, t.bandit2)


def test_a_day_without_a_clock_says_what_ends_it():
    t = day_with("judy bandit")
    text = panel(t, seconds=0).text
    assert "tg-time" not in text and "No hurry" in text
