"""What must hold for every role. A new role is tested here as soon as its module exists."""

import re
from functools import cache
from random import Random

import msgspec
import pytest

from bot.screens.mafia import ending, layout, role_names
from bot.telegram.messages import Message
from bot.wording.texts import LANGUAGES, texts
from engine.agents import Level, play_out
from engine.game import PUBLIC, Setup
from engine.mafia import computer, decks
from engine.mafia.events import Chose, Event, Farewell
from engine.mafia.moves import Act
from engine.mafia.role_parts import Slot
from engine.mafia.roles import Role
from engine.mafia.script import cues
from engine.mafia.state import Stage, State
from tests.mafia.playing import SCREENS, actions, scene_for, shown
from tests.mafia.town import GAME, night_with

PLAYERS = 9
NAMES = [f"Player{seat}" for seat in range(PLAYERS)]
RESERVED = {"name", "vote", "pick", "take", "list", "back", "cast", "show"}
RESERVED |= {cues.NEXT, cues.NOBODY, cues.STOP}
"""Words that buttons already use, so no ability may have them as its name."""

pytestmark = pytest.mark.parametrize("role", Role, ids=str)


def options_for(role):
    """Returns a deck of one's own with the role, and all that any role may need."""
    officer = [] if role.slot is Slot.OFFICER else [Role.JUDY]
    return {"deck": decks.own.written([role, *officer, Role.BANDIT, Role.BANDIT])}


@cache
def computer_game(role, seed=0):
    """Returns the role's seat, and each step of a game with the state before it."""
    seats = tuple(range(PLAYERS))
    first = GAME.start(Setup(PLAYERS, seed, seats, options_for(role), GAME.edition))
    seat = [player.role for player in first.state.players].index(role)
    levels = dict.fromkeys(seats, Level.HARD)
    rest = play_out(GAME, computer.choose, levels, first.state, first.events, Random(seed))
    steps = [first, *(step for _, step in rest)]
    return seat, list(zip([None, *(step.state for step in steps)], steps, strict=False))


def texts_needed(role):
    keys = [f"mafia-{key}" for key in ("icon", "role", "short", "words", "ability", "fine-print")]
    keys += ["mayor-about", *(["mafia-prompt", "mafia-turn", "mayor-call"] * bool(role.abilities))]
    keys = [f"{key}-{role}" for key in keys]
    if role.slot is Slot.OFFICER:
        keys += [f"mafia-option-officer-{role}"]
    elif role in GAME.options:
        keys += [f"mafia-option-{role}{value}" for value in ("", "-auto", "-always", "-never")]
    for ability in role.abilities:
        keys += [f"mafia-{key}-{ability}" for key in ("ability-icon", "choice", "deed")]
        keys += [f"mafia-button-{ability}"] * role.abilities[ability].on_self
        if len(role.abilities) > 1:
            keys += [f"mayor-{key}-{role}-{ability}" for key in ("key", "aim")]
    side = ["team", "goal", "plays-for", "prospects"]
    keys += [f"mafia-{key}-{role.side.name}" for key in side] + [f"mayor-side-{role.side.name}"]
    if "ends_game" in vars(type(role.side)):
        keys += [f"mafia-{key}-{role.side.name}" for key in ("result", "retell-ended")]
    return keys


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_has_its_texts(role, language):
    assert [key for key in texts_needed(role) if not texts(language).has(key)] == []


def test_its_names_fit_a_button(role):
    assert all(re.fullmatch("[a-z_]{1,20}", name) for name in (role, *role.abilities))
    assert RESERVED.isdisjoint(role.abilities)


def test_its_moves_have_different_icons(role):
    moves = [*role.abilities, *(["expel"] * role.in_den)]  # the den's pick has the icon of "expel"
    icons = {role_names.ability_icon(texts("en"), move) for move in moves}
    assert len(icons) == len(moves), "give the ability a name and an icon of its own"


def test_it_is_dealt_in_a_deck_of_ones_own_and_by_default_only_if_printed(role):
    assert role in decks.deal(PLAYERS, options_for(role), Random(0))
    assert (role in decks.pool({})) == role.is_printed


def test_its_prompt_offers_the_legal_targets(role):
    t = night_with(f"{role} bandit2" + " judy" * bool(role.card.knows))
    if role.card.knows:  # such a role may wait for the one whom it knows to go
        t.judy.leaves()
        t.nightfall()
    scene, view = scene_for(t.names, 0), GAME.view(t.state, 0)
    acts = [move for move in GAME.legal_moves(t.state, 0) if isinstance(move, Act)]
    offered = [a for a in actions(SCREENS.panel(scene, view)) if a.startswith((*role.abilities,))]
    assert {*offered} == {f"{act.ability}_{target}" for act in acts for target in act.targets}
    assert {act.ability for act in acts} == {*role.abilities}
    for act in acts:
        *first, last = act.targets
        reaction = SCREENS.tap(scene, view, f"{act.ability}_{last}", "".join(map(str, first)))
        assert reaction.action.move == act


def test_a_computer_uses_its_ability(role):
    def acts(seed):
        seat, steps = computer_game(role, seed)
        events = (told.event for _, step in steps for told in step.events)
        return any(
            isinstance(e, Chose) and e.seat == seat and type(e.choice) is Act for e in events
        )

    assert any(map(acts, range(20 if role.abilities else 1))) == bool(role.abilities)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_is_shown_and_counts_it_in_the_result(role, language):
    seat, steps = computer_game(role)
    public, own = (scene_for(NAMES, viewer, language) for viewer in (PUBLIC, seat))
    told = [m.text for before, step in steps for _, m in shown(own, before, step)]
    assert role_names.title(own.t, role) in told[0]

    events = [told.event for _, step in steps for told in step.events]
    assert all(SCREENS.retell(public, e) or type(e) is Farewell for e in events)
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[Event]) == events
    state = steps[-1][1].state
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state

    result, view = GAME.outcome(state).results[seat], GAME.view(state, PUBLIC)
    assert (result.role, result.team) == (role, state.role(seat).side.name)
    shown_result = SCREENS.result(public, view)
    winners = shown_result.partition(public.t("mafia-result-winners"))[2].split("\n\n")[0]
    assert f"{NAMES[seat]} — {role_names.full(public.t, role)}" in shown_result
    assert (NAMES[seat] in winners) == result.won
    assert state.stage is Stage.OVER and bool(ending.recap(public, view)) == bool(view.deeds)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_have_a_page_for_it(role, language):
    t = texts(language)
    listing, page = (
        SCREENS.rules(t, name, {})
        for name in ("roles" if role.is_printed else "guests", role.value)
    )
    assert role.value in [name for row in listing.links for _, name in row]
    assert t(f"mafia-ability-{role}") in page.text
    assert (t("mafia-rules-guest") in page.text) != role.is_printed
    assert layout.room_beside(Message(page.text, ((),))) >= 0
    assert SCREENS.rules_words(t)[role_names.full(t, role).lower()] == role
    night = SCREENS.rules(t, "night", options_for(role))
    assert not role.abilities or t(f"mafia-turn-{role}") in night.text
