"""The example roles' own rules. `test_example_roles.py` runs these on a copy with the roles."""

from pathlib import Path
from random import Random

from bot.cli import replay
from bot.screens.mafia import ending
from engine.game import Setup, Stop
from engine.mafia import decks
from engine.mafia.moves import Act
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from tests.mafia.playing import SCREENS, actions, scene_for
from tests.mafia.town import GAME, day_with, night_with, refused

EXAMPLES = {Role("gopher"), Role("jackal"), Role("turtle")}


def recap(t):
    t.apply(Stop())
    return "\n".join(ending.recap(scene_for(t.names), t.view))


def test_a_deck_of_ones_own_deals_them():
    setup = Setup(6, 0, (), {"deck": "gopher,jackal,turtle"}, GAME.edition)
    dealt = {player.role for player in GAME.start(setup).state.players}
    assert dealt == {*EXAMPLES, Role.CITIZEN}


def test_no_named_deck_deals_a_role_without_an_edition():
    for options in ({"deck": name} for name in decks.NAMED):
        assert EXAMPLES.isdisjoint(decks.pool(options) + decks.deal(24, options, Random(0)))


def test_an_ability_with_one_use_is_one_button_and_is_offered_until_it_is_used():
    t = night_with("gopher bandit")
    prompt = SCREENS.panel(scene_for(t.names, t.gopher), t.gopher.view)
    assert prompt.keyboard[0][0].text == "🕳 Hide"
    t.gopher.plays(Act("burrow", t.gopher))
    t.bandit.picks(t.gopher)
    t.nightfall()
    assert not t.gone and actions(SCREENS.panel(scene_for(t.names, t.gopher), t.gopher.view)) == [
        "sleep"
    ]
    with refused(Reason.USED_UP):
        t.gopher.plays(Act("burrow", t.gopher))
    assert "🕳 gopher (Gopher): hid" in recap(t)


def test_a_criminal_whose_ability_is_used_up_has_only_to_pick():
    t = night_with("jackal bandit")
    prompt = SCREENS.panel(scene_for(t.names, t.jackal), t.jackal.view)
    assert "Uses left: 1" in prompt.text
    assert [button.text for button in prompt.keyboard[0]] == ["🚪 bandit", "🚪 ann", "🚪 bob"]
    t.jackal.plays(Act("ambush", t.ann))
    t.nightfall()
    t.jackal.picks(t.bob)
    t.bandit.picks(t.bob)
    assert t.gone == [t.ann] and t.jackal not in t.phase.awaited


def test_a_passive_guard_meets_the_earliest_attempt():
    t = night_with("cat jackal")
    t.jackal.plays(Act("ambush", t.cat))
    t.dawn()
    assert not t.gone


def test_the_survivor_wins_beside_the_town_only_if_she_is_still_in():
    for stays in (True, False):
        t = day_with("turtle bandit")
        if not stays:
            t.votes_out(t.turtle)
            t.dawn()
        t.votes_out(t.bandit)
        assert (t.turtle.result.won, t.ann.result.won) == (stays, True)


def test_the_survivor_is_shown_as_the_winner_of_a_draw():
    t = day_with("turtle bandit").until("over")
    text = SCREENS.result(scene_for(t.names), t.view)
    assert "A draw" in text and "<b>Winners</b>\n🐢 turtle" in text


def test_a_record_of_an_earlier_edition_replays_as_before():
    record = (Path(__file__).parents[2] / "formats/2/mafia-record.json").read_bytes()
    assert replay.check(*replay.read(record)) is None
