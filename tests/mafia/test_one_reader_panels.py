"""A panel that only one person sees offers only what they may do."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.screens.mafia import vote
from bot.tables.model.venue import ROOM
from engine.game import PUBLIC, Refusal
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.playing import SCREENS, actions, random_game, scene_for
from tests.mafia.town import GAME, day_with, night_with

ALREADY_DONE = {Reason.REPEATED, Reason.ALREADY_READY, Reason.ALREADY_SAID}
"""A choice keeps its button after it is made, so that the other buttons do not move."""
PAGES = ("", "page_say", "page_accuse", "page_vouch", "page_ask")


def own_panels(state, seat):
    """Yields the seat's private panels, and the table's panel in a room and in a solo game."""
    names, view = [f"P{each}" for each in range(len(state.players))], GAME.view(state, seat)
    private = scene_for(names, seat)
    if SCREENS.panel_key(view) or SCREENS.private_panel_key(view):
        for page in PAGES if view.claimable else PAGES[:1]:
            yield state, private, SCREENS.panel(replace(private, draft=page), view)
    unseen = not state.house.open_ballot and seat in state.today.ballots
    if SCREENS.panel_key(public := GAME.view(state, PUBLIC)) and not unseen:
        yield state, private, SCREENS.panel(scene_for(names, venue=ROOM, reader=seat), public)
    state = state.with_today(lines=())  # these lines lack the fields that a computer's have
    for other in range(len(names)):
        state = state.with_player(other, computer=other != seat)
    if SCREENS.panel_key(public := GAME.view(state, PUBLIC)):
        ballot = vote.VOTED if seat in state.today.ballots else ""
        solo = scene_for(names, solo=True, draft=ballot)
        yield state, replace(solo, viewer=seat), SCREENS.panel(solo, public)


@pytest.mark.parametrize("seed", range(6))
def test_no_button_is_offered_and_then_refused(seed):
    refused, tried = Counter(), 0
    for number, (_, step) in enumerate(random_game(seed, 7)):
        # During the second pick, Nick keeps his buttons so that he notices nothing.
        if not step.state.humans or step.state.stage in (Stage.OVER, Stage.SECOND_PICK):
            continue
        people = [seat for seat, player in enumerate(step.state.players) if not player.computer]
        seat = people[number % len(people)]
        for state, scene, panel in own_panels(step.state, seat):
            for action in actions(panel):
                if play := SCREENS.tap(scene, GAME.view(state, seat), action, "").action:
                    tried += 1
                    try:
                        GAME.apply(state, play)
                    except Refusal as refusal:
                        refused[refusal.reason] += 1
    assert tried and not refused.keys() - ALREADY_DONE


def solo_buttons(t, draft=""):
    return actions(SCREENS.panel(scene_for(t.names, solo=True, draft=draft), t.view))


COMPUTERS = "judy mr_big bob cal dan eve"


def test_a_solo_vote_does_not_offer_your_own_name():
    t = day_with("judy mr_big", computers=COMPUTERS)
    t.vote_on(t.ann, t.bob)
    assert solo_buttons(t) == [f"vote_{t.bob}", "abstain"]


def test_a_solo_player_with_no_vote_gets_no_buttons():
    t = night_with("judy mr_big", computers=COMPUTERS)
    t.mr_big.bars(t.ann)
    t.dawn()
    t.vote_on(t.bob, t.cal)
    assert solo_buttons(t) == []


@pytest.mark.parametrize("house", [{}, {"secret_ballot": True}, {"sealed_ballot": True}])
def test_a_solo_players_buttons_go_once_they_have_voted(house):
    t = day_with("judy mr_big", computers=COMPUTERS, **house)
    t.vote_on(t.bob, t.cal)
    reaction = SCREENS.tap(scene_for(t.names, t.ann, solo=True), t.ann.view, f"vote_{t.bob}", "")
    t.apply(reaction.action)
    assert solo_buttons(t, reaction.draft) == []
