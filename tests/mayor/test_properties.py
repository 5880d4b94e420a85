"""Properties of the mayor's phone under random taps and undos."""

import re
from random import Random

import pytest

from bot.screens.mafia import role_names
from bot.screens.mafia.phone import dealing
from bot.wording.names import MAX_LENGTH
from bot.wording.texts import LANGUAGES
from engine.mafia import script
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.script import cues
from tests.mayor.direct_game import assert_agrees_with_the_engine
from tests.mayor.table import NAMES, Table

ALL_OPTIONAL_ROLES = dict.fromkeys(("flash", "bellwether", "nick", "yax", "mr_big"), "always")
LONGEST = [name.ljust(MAX_LENGTH, "o") for name in NAMES]


def play_at_random(table, rng):
    """Plays at random. Returns each (cue, entry) that was not undone, and the last cue."""
    trail, pages, code = [], {}, ""
    while not table.last.over:
        if table.sheet.covered:
            table.do("uncover")
        code = getattr(table.cue, "code", code)
        cue, before = table.cue, table.sheet.entries
        assert pages.setdefault(before, table.last.page) == table.last.page, "undo is exact"
        check_screen(table, cue)
        offered = [each for each in cue.offers if str(each) in table.actions or each == cues.PHONE]
        if isinstance(cue, cues.Unlock):
            offered = [code[cue.typed]]
        entry = rng.choice([each for each in offered if each not in cue.ticked])
        if "back" in table.actions and cue.undoable and rng.random() < 0.15:
            table.do("back")
            trail.pop()
        else:
            entry = cues.NEXT if cues.NEXT in offered and rng.random() < 0.4 else entry
            table.do(str(entry))
            trail.append((cue, entry))
    return trail, table.cue


def check_screen(table, cue):
    assert "🏆" not in table.text
    assert len(table.text) < 900
    if isinstance(cue, cues.Dusk | cues.Call | cues.Meeting):
        assert not [name for name in table.scene.names if name in table.aloud]
    if isinstance(cue, cues.Talk | cues.Hands | cues.Code | cues.Unlock):
        # The count of criminals says that it leaves out a role of the deck that may turn.
        assert all(role.card.may_turn for role in roles_in(table, table.text))


def roles_in(table, text):
    t = table.scene.t
    marks = ((role, role_names.short(t, role), role_names.icon(t, role)) for role in Role)
    return {role for role, name, icon in marks if icon in text or re.search(rf"\b{name}\b", text)}


@pytest.mark.parametrize("seed", range(6))
def test_random_entries_and_undos_agree_with_the_engine(seed):
    rng, size = Random(seed), (8, 8, 8, 8, 5, 7)[seed]
    options = {"officer": OFFICERS[seed % 4].value} | (ALL_OPTIONAL_ROLES if size > 7 else {})
    table = Table(size, seed, LANGUAGES[seed % 2], **options)
    trail, end = play_at_random(table, rng)
    assert_agrees_with_the_engine(table.sheet.setup, trail, end)


def test_undo_is_exact_with_guests_and_house_rules():
    rules = dict.fromkeys(("night_first", "boss_decides", "changeable_votes", "hidden_roles"), "on")
    deck = "judy,cadet,owl,skunk,chameleon,snake,bandit"
    table = Table(7, deck=deck, secret_ballot="sealed", **rules)
    trail, end = play_at_random(table, Random(0))
    assert_agrees_with_the_engine(table.sheet.setup, trail, end)


@pytest.mark.parametrize("language", LANGUAGES)
def test_while_the_phone_goes_round_each_role_is_shown_once_and_on_no_screen(language):
    table = Table(9, 1, language, LONGEST, **ALL_OPTIONAL_ROLES).do("phone", "next")
    rng, shown = Random(language), []
    every_action = ("back", "peek", "next", "doubt", "show", "cast", "about", "change", "stop")
    while not isinstance(cue := table.cue, cues.Unlock):
        if not (pressed := table.attempt(action := rng.choice(every_action))):
            continue
        table.do(action)
        labels = (button.text for button in table.buttons)
        assert not roles_in(table, " ".join((table.text, *labels)))
        if pressed.toast:
            assert pressed.alert
            assert LONGEST[cue.seat] in pressed.toast
            shown.append((cue.seat, roles_in(table, pressed.toast.splitlines()[0])))
    code = script.follow(table.sheet.setup, [cues.PHONE]).code
    players = table.do(*code, "next").cue.players
    assert shown == [(seat, {player.role}) for seat, player in enumerate(players)]


def test_only_the_next_holders_own_key_takes_the_phone_on():
    table = Table(5).do("phone", "next")
    for holder in (*NAMES[1:5], "🦁 I'm the mayor"):
        dealt = table.do("peek").sheet
        assert not [key for key in table.buttons if key.style]
        [right] = [key for key in table.buttons if table.attempt(key.data).sheet != dealt]
        assert right.text == holder
        refusal = table.attempt(table.actions[0])
        assert refusal.alert and holder.split()[-1] in refusal.toast
        table.do(right.data)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_role_fits_an_alert(language):
    scene = Table(5, language=language, names=["🦊" * MAX_LENGTH] * 5).scene
    for role in Role:
        assert len(dealing.card(scene, cues.Peek(0, role)).encode("utf-16-le")) // 2 <= 200
