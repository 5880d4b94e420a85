"""The day's panel and its pages."""

from itertools import pairwise, product

import pytest

from bot.screens import cast
from bot.screens.mafia import day, layout
from bot.screens.mafia.talk import button_pages, transcript
from bot.wording.names import computer
from bot.wording.texts import LANGUAGES, texts
from engine.game import PUBLIC
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Nominate,
    Remark,
    Report,
)
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.playing import SCREENS, actions, scene_for
from tests.mafia.test_screens import FULL_TABLE, assert_sendable, labels, notices, panel, scene, tap
from tests.mafia.town import day_with

ALL_BUT_ANN = "judy flash bandit bob cal dan eve"
FIRST_NAMES = "Александр Алексей Анастасия Константин Екатерина Владислав Владимир Маргарита"
CROWD = [f"{name}{more}" for more in ("", " Иванов", " К.") for name in FIRST_NAMES.split()]
EVERYDAY = [*FIRST_NAMES.split(), *(computer(cast.name(texts("ru"), c)) for c in cast.TEMPERS)]

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def reachable(player, viewer, **changes):
    """Maps every action on every page that the player can reach to the move that it makes."""
    pages, moves = [""], {}
    for draft in pages:
        message = panel(player.town, viewer, draft=draft, **changes)
        assert_sendable(message)
        for action in actions(message):
            reaction = tap(player, action, draft)
            move = reaction.action and reaction.action.move
            assert moves.setdefault(action, move) == move, "a button changed its meaning"
            if reaction.draft not in pages:
                pages.append(reaction.draft)
    return moves


@pytest.mark.parametrize("role", [Role.JUDY, Role.FLASH])
@pytest.mark.parametrize("solo", [True, False], ids=["solo", "in private"])
def test_pages_offer_every_line_and_no_button_has_two_meanings(role, solo):
    t = day_with("judy flash bandit", computers=ALL_BUT_ANN).until(Stage.DISCUSSION)
    t.ann.plays(Claim(role))
    offered = set(reachable(t.ann, PUBLIC if solo else t.ann, solo=solo).values())
    typed_only = {move for move in t.ann.moves if isinstance(move, Ask) and move.about is not None}
    assert offered - {None} == set(t.ann.moves) - typed_only


def test_the_groups_panel_has_no_pages_and_a_name_always_nominates():
    t = day_with("judy bandit", computers="eve")
    assert not any(tap(t.ann, action).draft for action in actions(panel(t)))
    assert tap(t.ann, f"name_{t.bob}", "page_accuse").action.move == Nominate(t.bob)
    assert "💬 Say…" in labels(panel(t))


def test_talk_buttons_appear_only_with_computer_players():
    assert "defend" not in actions(panel(day_with("judy bandit")))
    assert "defend" in actions(panel(day_with("judy bandit", computers="eve")))


def test_what_was_understood_is_on_the_panel_until_it_is_taken_back():
    t = day_with("judy bandit", computers="eve")
    t.ann.plays(Accuse(t.bob, typed=True))
    assert "<b>Ann:</b> <i>I suspect Bob</i>" in panel(t).text and not notices(t)
    t.ann.plays(tap(t.ann, "retract").action.move)
    assert "I suspect" not in panel(t).text and "retract" not in actions(panel(t))


@pytest.mark.parametrize(("typed", "solo"), list(product([True, False], repeat=2)))
def test_a_reply_is_a_message_only_for_someone_who_typed(typed, solo):
    t = day_with("judy flash bandit", computers=ALL_BUT_ANN)
    t.ann.plays(Accuse(t.eve, typed=typed))
    t.eve.plays(Defend(answers=0))
    assert ("<b>Eve" in notices(t, solo=solo)) is typed
    t.bob.plays(Remark(answers=0))
    assert bool(notices(t, solo=solo)) is (typed and solo)


def test_a_group_gets_only_so_many_replies_as_messages():
    t, sent = day_with("judy bandit", computers="eve"), 0
    for person in [t.ann, t.bob, t.cal] * 10:
        person.plays(Ask(typed=True))
        t.eve.plays(Accuse(t.dan, answers=len(t.view.lines) - 1))
        sent += bool(notices(t))
    assert sent == transcript.FEWEST_REPLIES


@in_each_language
@pytest.mark.parametrize("players", [8, 16, 24])
@pytest.mark.parametrize("crowd", [EVERYDAY, CROWD], ids=["everyday names", "namesakes"])
def test_a_busy_day_fits_a_phone_with_the_last_word_in_sight(language, players, crowd):
    roles = FULL_TABLE.split()[: players - 1] if players > 8 else ["judy", "bandit", "bandit2"]
    t = day_with(" ".join(roles[:19]), players - len(roles[:19]), computers="judy")
    for player, neighbour in pairwise(t.everyone[:4]):
        player.nominates(neighbour)
        player.plays(Accuse(neighbour))
    t.judy.plays(Accuse(t.ann, Ground.VOTES, cited=t.bandit2))
    where = scene_for(crowd[-players:], PUBLIC, language)
    message = SCREENS.panel(where, t.view)
    last = transcript.by_index(where, t.view)[len(t.view.lines) - 1]
    in_sight = message.text[message.text.index(last) :]
    assert layout.height(in_sight) + layout.BUTTON_ROW * len(message.keyboard) <= layout.SCREEN
    assert crowd is CROWD or layout.room_beside(message) >= 0
    assert len(set(labels(message))) == len(labels(message))


@in_each_language
def test_every_ground_has_words_of_its_own(language):
    t = day_with("judy bandit", computers="eve")
    for ground in Ground:
        t.eve.plays(Accuse(t.bob, ground, cited=t.ann))
    where = scene(t, language=language)
    assert len({SCREENS.retell(where, said) for said in t.view.lines}) == len(Ground)


def test_a_damning_check_stays_in_sight_when_its_line_has_gone():
    t = day_with("judy bandit", computers="judy eve").until(Stage.DISCUSSION)
    t.judy.plays(Claim(Role.JUDY))
    t.judy.plays(Report(t.bandit, criminal=True))
    for _ in range(20):
        t.eve.plays(Defend())
    assert "Judy — Judy (🔍 Bandit is in the gang)" in panel(t).text


def test_the_russian_advice_leaves_its_lines_to_the_talk():
    advice = (texts("ru")(f"mafia-day-{key}") for key in ("how", "how-to-talk", "untimed"))
    assert list(map(layout.height, advice)) == [1, 1, 2]


@pytest.mark.parametrize("typed", [True, False])
def test_a_solo_chat_gets_a_computers_line_once(typed):
    t = day_with("judy flash bandit", computers=ALL_BUT_ANN)
    t.ann.plays(Accuse(t.bob, typed=typed))
    t.bob.plays(Defend(answers=0))
    where = scene(t, solo=True)
    reply = transcript.by_index(where, t.view)[1]
    assert (reply in notices(t, solo=True)) is typed
    assert (reply in panel(t, solo=True).text) is not typed
    assert (reply in day.closed(where, t.view).text) is not typed
    assert reply in panel(t, solo=True, draft=button_pages.OPEN + button_pages.LOG).text
