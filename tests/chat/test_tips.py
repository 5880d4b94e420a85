"""The tips of a first solo game."""

import pytest

from bot.community.people import Person
from bot.games import GAMES
from bot.screens.mafia import layout
from bot.store.codec import unpack
from bot.wording.texts import LANGUAGES, texts
from engine.mafia.moves import Ready
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.chat.players import play_round, press
from tests.mafia.town import day_with, night_with

OFF = "No more tips"


def tips_in(chat):
    return [message for message in chat.bot_messages if "💡" in message.text]


def height(message):
    rows = len(message.keyboard)
    return layout.height(message.text) + layout.BUTTON_ROW * rows


async def seen_by(club, person):
    return [key.partition(".")[2] for key in (await club.store.read(Person, person.id)).tips_seen]


async def newcomer(club, command="/mafia easy"):
    [ann] = await club.people(1)
    await club.say(ann, ann.chat, command)
    return ann


@pytest.mark.parametrize(
    ("role", "at_night"), [(Role.CITIZEN, "sleep"), (Role.JUDY, "ability"), (Role.BANDIT, "den")]
)
async def test_each_phase_has_its_tip_on_a_panel_that_fits(club, monkeypatch, role, at_night):
    roles = [role, Role.BANDIT, *[Role.CITIZEN] * 6]
    monkeypatch.setattr("engine.mafia.decks.deal", lambda *_: roles)
    ann = await newcomer(club)
    while await club.phase(ann.chat) not in ("n1", None):
        assert all(m.buttons and height(m) <= layout.SCREEN for m in tips_in(ann.chat))
        await play_round(club, ann.chat, [ann])
        await club.wait(4)
    await club.wait(8)
    assert await seen_by(club, ann) == ["talk", "nominate", "vote", at_night]
    [prompt] = tips_in(ann.chat)
    assert club.t.plain(f"mafia-tip-{at_night}") in prompt.text


def suitable(player):
    return GAMES["mafia"].tips.suitable(player.view)


def test_a_player_who_is_ready_is_not_told_to_get_ready():
    t = day_with("judy bandit")
    t.ann.nominates(t.bob)
    assert suitable(t.ann) == ["nominate"]
    t.ann.plays(Ready())
    assert not suitable(t.ann)


def test_nobody_is_told_to_recall_yesterday_on_the_first_day():
    t = day_with("judy bandit", night_first=True).until(Stage.DISCUSSION)
    assert suitable(t.ann) == ["talk"]
    assert "morning" in suitable(t.until(Stage.DISCUSSION).ann)


@pytest.mark.parametrize("secret", [True, False])
def test_nobody_is_told_to_watch_the_votes_in_a_secret_ballot(secret):
    t = day_with("judy bandit", secret_ballot=secret)
    t.vote_on(t.bob, t.cal)
    assert suitable(t.ann) == ([] if secret else ["vote"])


def test_nick_is_not_advised_as_a_criminal():
    t = night_with("nick bandit")
    assert (suitable(t.nick), suitable(t.bandit)) == ([], ["den"])


async def test_a_tip_is_not_shown_again_in_the_next_game(club):
    ann = await newcomer(club)
    assert "what should I do?" in tips_in(ann.chat)[0].text
    await club.say(ann, ann.chat, "/stop")
    await club.say(ann, ann.chat, "/mafia easy")
    assert not tips_in(ann.chat)
    await press(club, ann, ann.chat, "name_1")
    await club.wait(3)
    assert "change your nominee" in tips_in(ann.chat)[0].text


async def test_one_tap_turns_tips_off_and_the_settings_turn_them_on(club):
    ann = await newcomer(club)
    assert "/settings" in (await ann.tap(tips_in(ann.chat)[0], OFF)).text
    await club.say(ann, ann.chat, "/pirats 1 easy")
    assert not tips_in(ann.chat) and not club.panel(ann.chat, button=OFF)
    await club.say(ann, ann.chat, "/settings")
    await ann.tap(club.panel(ann.chat, button="tips: off"), "tips: off")
    await club.wait(8)
    assert club.panel(ann.chat, button="tips: on") and len(tips_in(ann.chat)) == 2


async def test_a_tip_never_overfills_the_panel_of_a_big_table(club):
    ann = await newcomer(club, "/mafia 23 easy")
    for _ in range(5):
        assert all(height(message) <= layout.SCREEN for message in tips_in(ann.chat))
        await club.wait(2)


async def test_pirats_has_tips_on_the_players_own_turns(club):
    ann = await newcomer(club, "/pirats 1 easy")
    await club.until(lambda: tips_in(ann.chat))
    assert "Tap a figure" in tips_in(ann.chat)[0].text and await seen_by(club, ann) == ["turn"]


async def test_a_group_gets_no_tips(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    assert not tips_in(group)


@pytest.mark.parametrize(
    ("careers", "wanted"), [(b"{}", True), (b'{"mafia":{"total":[1,0]}}', False)]
)
def test_only_those_who_had_finished_no_game_before_there_were_tips_get_them(careers, wanted):
    stored = b'{"format":1,"data":{"language":"ru","careers":%s}}' % careers
    assert unpack(stored, Person).wants_tips is wanted


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(("game", "most"), [("mafia", 4), ("pirats", 3)])
def test_every_tip_is_short(code, game, most):
    t = texts(code)
    for name in GAMES[game].tips.names:
        assert layout.height(t("tip", text=t(f"{game}-tip-{name}"))) <= most, name
