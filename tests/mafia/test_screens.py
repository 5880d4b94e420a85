"""What players see and tap."""

from itertools import pairwise, product
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from bot.playground.standin.markup import parse_html, utf16_length
from bot.screens.mafia import ending
from bot.screens.mafia.keyboards import LABEL_ROOM
from bot.screens.protocol import Reminder
from bot.telegram.messages import Message
from bot.wording.texts import LANGUAGES, texts
from engine.game import PUBLIC, Leave, Refusal, Stop
from engine.mafia.events import (
    DrawLooms,
    Event,
    NickUnmasked,
    Parted,
    PartingOpened,
    Released,
    Turned,
    Wished,
)
from engine.mafia.moves import (
    Accuse,
    Act,
    Claim,
    Line,
    Nominate,
    Vouch,
    Wish,
)
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from tests.mafia.playing import SCREENS, actions, random_game, scene_for, shown
from tests.mafia.town import GAME, day_with, night_with

# Names of the maximum length, in characters that Telegram counts twice; some look like HTML.
AWKWARD = [f"{'🦒' * 18 if seat % 6 else '<b>&' + '🦒' * 14}{seat:02}" for seat in range(24)]

FULL_TABLE = "judy flash yax nick mr_big bellwether " + " ".join(
    [*(f"bandit{n}" for n in range(5)), *(f"citizen{n}" for n in range(8))]
)

EVERY_KIND = "judy,flash,bellwether,bat,skunk,cadet,bandit,bandit"
EVERY_ROLE = ",".join(r for r in Role if r not in (Role.BOGO, Role.CLAWHAUSER, Role.MCHORN))

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def assert_sendable(message):
    text, entities = parse_html(str(message.text), lambda user: {"id": user})
    assert 0 < utf16_length(text) <= 4096
    assert len(entities) <= 100
    assert not {"🏆", "{"} & set(text)
    assert "&lt;" not in text
    assert len(labels(message)) <= 100
    for row in message.keyboard:
        assert len(row) == 1 or all(len(button.text) <= LABEL_ROOM[len(row)] for button in row)
        assert all(len((button.data or "").encode()) <= 64 for button in row)


def scene(t, viewer=PUBLIC, **changes):
    return scene_for([name.title() for name in t.names], viewer, **changes)


def panel(t, viewer=PUBLIC, **changes):
    return SCREENS.panel(scene(t, viewer, **changes), GAME.view(t.state, viewer))


def labels(message):
    return [button.text for row in message.keyboard for button in row]


def tap(player, action, draft=""):
    return SCREENS.tap(scene(player.town, player), player.view, action, draft)


def notices(t, viewer=PUBLIC, **changes):
    messages = shown(scene(t, viewer, **changes), None, t.step)
    return "\n".join(message.text for kind, message in messages if kind == "notice")


@in_each_language
@pytest.mark.parametrize("deck", ["box", EVERY_ROLE], ids=["box", "every role"])
def test_a_full_table_with_awkward_names_stays_within_telegrams_limits(language, deck):
    rng = Random(0)
    for before, step in random_game(0, players=24, deck=deck, see_all="on"):
        seat = rng.randrange(24)
        private, view = scene_for(AWKWARD, seat, language), GAME.view(step.state, seat)
        for where in (scene_for(AWKWARD, PUBLIC, language), private):
            for _, message in shown(where, before, step):
                assert_sendable(message)
        assert_sendable(SCREENS.card(private, view))
        for topic in ("role", "deck"):
            assert 0 < utf16_length(SCREENS.explain(private, view, topic)) <= 200


@in_each_language
def test_the_busiest_day_fits_one_panel(language):
    t = day_with(FULL_TABLE)
    t.step = replace(t.step, state=t.state.with_player(0, computer=True))
    for player, neighbour in pairwise([*t.everyone, t.judy]):
        player.nominates(neighbour)
        player.plays(Claim(Role.BELLWETHER))
    for line in (Accuse, Vouch):
        for player, neighbour in pairwise(t.everyone):
            player.plays(line(neighbour))
    assert_sendable(SCREENS.panel(scene_for(AWKWARD, PUBLIC, language), t.view))


@pytest.mark.parametrize("seed", range(6))
def test_buttons_offer_every_legal_move_of_a_human(seed):
    for before, step in random_game(seed, players=8):
        state = step.state
        if state.ending or (before and before.stage is state.stage):
            continue
        for seat in {*state.humans, *state.today.speakers, state.today.parting} - {None}:
            where, view = scene_for("ABCDEFGH", seat), GAME.view(state, seat)
            looks_at = view if SCREENS.panel_key(view) else GAME.view(state, PUBLIC)
            if view.me.role.card.undercover and view.me.tonight.den_awake == (seat,):
                continue  # alone in the den, he is offered no pick, as it would do nothing
            offered = actions(SCREENS.panel(where, looks_at))
            drafts = {"", *(SCREENS.tap(where, view, action, "").draft for action in offered)}
            reactions = [SCREENS.tap(where, view, a, draft) for a in offered for draft in drafts]
            assert all(len(r.toast) <= 200 and (r.toast or r.draft) for r in reactions)
            moves = {reaction.action.move for reaction in reactions if reaction.action}
            legal = GAME.legal_moves(state, seat)
            assert moves >= {move for move in legal if not isinstance(move, Line | Wish)}


@pytest.mark.parametrize("action", ["", "name_", "name_99", "name_-1", "claim_x", "x_1", "accuse"])
def test_an_action_on_no_button_is_no_move(action):
    assert tap(day_with("judy bandit").ann, action) is None


def test_flash_chooses_with_two_taps_and_can_take_the_first_back():
    t = night_with("flash judy bandit")
    first = tap(t.flash, f"compare_{t.bob}")
    assert first.action is None
    assert tap(t.flash, f"compare_{t.bob}", first.draft).draft == ""
    second = tap(t.flash, f"compare_{t.ann}", first.draft)
    assert second.action.move == Act("compare", t.ann, t.bob)


def test_the_first_releases_accuse_button_still_takes_a_name():
    t = day_with("judy bandit", computers="eve")
    assert tap(t.ann, f"name_{t.bob}").action.move == Nominate(t.bob)
    assert tap(t.ann, f"name_{t.bob}", tap(t.ann, "accuse").draft).action.move == Accuse(t.bob)


def test_one_more_ready_player_costs_no_edit_and_learns_the_count_from_the_toast():
    t = day_with("judy bandit")
    before = panel(t)
    assert "3 more" in tap(t.ann, "ready").toast
    t.ann.is_ready()
    assert panel(t) == before


def test_a_prompt_shows_the_current_choice_and_links_back_to_the_group():
    t = night_with("bogo bandit")
    t.bogo.checks(t.ann)
    assert "check Ann" in panel(t, t.bogo).text
    assert [label for label in labels(panel(t, t.bogo)) if "Ann" in label] == ["✅ Ann", "🚪 Ann"]
    assert panel(t, t.bogo).keyboard[-1][0].url == "https://t.me/c/1/1"
    assert not panel(t, t.bogo, group_url=None).keyboard[-1][0].url


def test_a_sleepers_prompt_needs_no_edit_at_dawn():
    t = night_with("judy bandit")
    t.ann.sleeps()
    night, asleep = t.state, panel(t, t.ann)
    t.dawn()
    assert dict(shown(scene(t, t.ann), night, t.step)) == {"closed": asleep}


def test_a_closed_prompt_shows_the_tap_that_ended_the_night():
    t = night_with("judy bandit", citizens=3)
    t.bandit.picks(None)
    for player in (t.ann, t.bob, t.cal):
        player.sleeps()
    night = t.state
    t.judy.checks(t.cal)
    closed = dict(shown(scene(t, t.judy), night, t.step))["closed"]
    assert "check Cal" in closed.text
    assert not actions(closed)


def test_nicks_duty_of_silence_is_on_his_card_and_his_expulsion_notice():
    t = day_with("judy nick bandit bandit2")
    duty = texts("en")("mafia-nick-silence")
    assert duty in notices(t, t.nick)
    t.votes_out(t.nick)
    assert duty in notices(t, t.nick)


def test_house_rules_are_in_the_opening_and_the_rules_only_when_on():
    t = texts("en")
    rule = t("mafia-house-secret_ballot")
    assert rule in notices(day_with("judy bandit", secret_ballot=True))
    assert rule not in notices(day_with("judy bandit"))
    assert rule in SCREENS.rules(t, "", {"secret_ballot": "on"}).text
    assert rule not in SCREENS.rules(t, "", {}).text


def test_a_solo_game_sends_nobody_to_another_chat():
    t = day_with("judy bandit")
    assert "private" not in notices(t, solo=True)
    t.nightfall()
    for message in (panel(t, solo=True), panel(t, t.judy, solo=True)):
        assert "private" not in message.text
        assert not any(button.url for row in message.keyboard for button in row)


def test_the_discussion_and_the_vote_have_a_reminder_and_the_night_has_none():
    t = day_with("judy bandit")
    assert SCREENS.reminder(scene(t), t.view) == Reminder(before=30)
    t.deadline()
    assert SCREENS.reminder(scene(t), t.view) == Reminder(before=15)
    t.deadline()
    assert SCREENS.reminder(scene(t), t.view) is None


def test_the_result_names_the_winners_and_a_leaver_is_not_one():
    t = day_with("judy bandit", citizens=3)
    t.ann.leaves()
    t.votes_out(t.bandit)
    winners, others = SCREENS.result(scene(t), t.view).split("The rest")
    assert "Judy — Judy Hopps" in winners
    assert "Ann — Citizen" in others
    assert "Bandit — Bandit" in others


def test_the_recap_tells_what_the_dawn_report_hid():
    t = night_with("yax judy bandit")
    t.yax.protects(t.ann)
    t.bandit.picks(t.ann)
    t.dawn()
    t.apply(Stop())
    assert "The den → Ann (Citizen): saved by Yax" in ending.recap(scene(t), t.view)[0]


def test_every_kind_of_event_is_retold_in_both_languages():
    events = {
        (type(told.event), type(getattr(told.event, "line", None))): told.event
        for seed in range(16)
        for _, step in random_game(seed, 12, deck=EVERY_KIND)
        for told in step.events
    }
    extra = [Released((1,)), NickUnmasked(1), DrawLooms(), Wished(0, 1)]
    extra += [PartingOpened(0), Parted(0), Parted(0, 1), Turned(0, Role.BANDIT)]
    assert {kind for kind, _ in events} | set(map(type, extra)) == set(get_args(Event))
    for language, event in product(LANGUAGES, [*events.values(), *extra]):
        line = SCREENS.retell(scene_for(AWKWARD, PUBLIC, language), event)
        assert line or type(event).__name__ in ("VotedInSecret", "Farewell")


@in_each_language
def test_every_refusal_fits_a_toast(language):
    where = scene_for([], PUBLIC, language)
    for reason in Reason:
        assert 0 < len(SCREENS.refusal(where, Refusal(reason, lines=4))) <= 200


@in_each_language
def test_the_bot_finds_every_text_it_looks_up(language):
    keys = ["title", "pitch", "command"]
    for key, values in GAME.options.items():
        keys += [f"option-{key}", *(f"option-{key}-{value}" for value in values)]
    keys += [f"timer-{name}" for name in GAME.timers]
    keys += [f"feat-{feat}{about}" for feat in GAME.feats for about in ("", "-about")]
    keys += [
        *(f"team-{team}" for team in ("town", "criminals")),
        *(f"role-{role}" for role in Role),
    ]
    keys += [f"relay-{relay}{sent}" for relay in ("den", "outcasts") for sent in ("", "-sent")]
    assert all(texts(language).plain(f"mafia-{key}", name="A", text="B") for key in keys)


@in_each_language
def test_every_rules_page_is_reached_by_buttons(language):
    t, seen, waiting = texts(language), set(), {""}
    while waiting:
        seen.add(name := waiting.pop())
        page = SCREENS.rules(t, name, {})
        assert_sendable(Message(page.text))
        waiting |= {target for row in page.links for _, target in row} - seen
    searched = {name for name in SCREENS.rules_words(t).values() if not name[-1:].isdigit()}
    assert seen >= {*Role, "deck_5", "deck_24", "deck_classic_24", *searched}
    assert SCREENS.rules(t, "deck_25", {}) is None


def test_a_role_is_found_by_its_short_and_full_names():
    words = {**SCREENS.rules_words(texts("ru")), **SCREENS.rules_words(texts("en"))}
    assert {words[name] for name in ("джуди", "джуди хоппс", "judy", "judy hopps")} == {"judy"}


def test_the_deck_page_follows_the_groups_agreement():
    page = SCREENS.rules(texts("en"), "deck_6", {"officer": "bogo", "yax": "always"})
    assert {"🐃 Chief Bogo", "🐂 Yax"} <= set(page.text.splitlines()) and "Judy" not in page.text


def test_a_verdict_does_not_deny_the_votes_that_went_with_the_candidate():
    t = day_with("bandit judy")
    t.vote_on(t.judy)
    t.bandit.votes(t.judy)
    step = GAME.apply(t.state, Leave(t.judy))
    [notice] = [text for kind, text in shown(scene(t), t.state, step) if kind == "notice"]
    assert "Nobody is expelled" in notice.text and "no votes" not in notice.text
