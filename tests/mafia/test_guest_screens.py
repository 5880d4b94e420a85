"""What players see in games with guests, other decks and the newer house rules."""

import pytest
from msgspec.structs import replace

from bot.playground.standin.markup import utf16_length
from bot.screens.mafia import ending, layout, night
from bot.tables.model.venue import ROOM
from bot.wording.texts import texts
from engine.game import PUBLIC, Stop
from engine.mafia.events import Learned
from engine.mafia.moves import Act, Done, TakeAlong
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.playing import SCREENS, actions, shown
from tests.mafia.test_screens import in_each_language, notices, panel, scene, tap
from tests.mafia.town import GAME, day_with, night_with

EN = texts("en")
GUESTS = " ".join(role for role in Role if not role.is_printed)
FULL_CITY = f"judy flash bellwether nick yax mr_big bandit bandit2 {GUESTS}"
"""With the five citizens, it seats 24."""


def card(player):
    return SCREENS.card(scene(player.town, player), player.view).text


def alert(player, topic, **changes):
    return SCREENS.explain(scene(player.town, player, **changes), player.view, topic)


def result(t):
    return SCREENS.result(scene(t), t.view)


def replay(t, **changes):
    return [SCREENS.retell(scene(t, **changes), told.event) for told in t.history]


def vote_out(t, player):
    """Unlike `Town.votes_out`, it stops at the step of the count."""
    t.vote_on(player)
    t.bob.votes(player)
    t.count()


def with_turned_chameleon(roles="judy bandit chameleon", **house):
    t = night_with(roles, **house)
    t.bandit.picks(t.chameleon)
    t.dawn()
    return t


# The Skunk


def test_the_skunk_is_offered_everyone_and_the_town_hears_whom_he_took():
    t = day_with("skunk judy bandit")
    vote_out(t, t.skunk)
    assert actions(panel(t, t.skunk)) == [*(f"take_{seat}" for seat in t.state.in_game), "alone"]
    assert "may take any player" in panel(t).text and not actions(panel(t))
    assert SCREENS.panel_key(t.judy.view) is None

    reaction = tap(t.skunk, f"take_{t.judy}")
    t.apply(reaction.action)
    assert reaction.toast == "Judy leaves with you."
    assert "The Skunk takes <b>Judy</b>" in notices(t)
    assert "The Skunk has taken you" in notices(t, t.judy)
    assert "Skunk takes Judy along" in replay(t)


def test_under_hidden_roles_the_town_sees_the_same_pause_whoever_is_voted_out():
    seen = []
    for roles in ("skunk judy bandit", "judy skunk bandit"):
        t = day_with(roles, hidden_roles=True)
        t.names[:2] = "one", "two"
        out = getattr(t, roles.split()[0])
        t.bob.nominates(out)
        t.deadline()
        t.bob.votes(out)
        t.count()
        during = notices(t), panel(t), SCREENS.reminder(scene(t), t.view)
        assert len(actions(panel(t, out))) == (1 if out.view.me.role is Role.JUDY else 8)
        t.apply(tap(out, "alone").action)
        seen.append((during, notices(t)))
    assert seen[0] == seen[1]


def test_the_skunk_hears_of_last_words_and_the_relay_only_once_he_has_chosen():
    t = day_with("skunk judy bandit", last_words=True)
    vote_out(t, t.skunk)
    assert "voted you out" in notices(t, t.skunk) and "write here" not in notices(t, t.skunk)
    before = t.state
    t.skunk.plays(TakeAlong())
    closed = dict(shown(scene(t, t.skunk), before, t.step))["closed"]
    assert "You have the floor" in closed.text and "others who are expelled" in closed.text


def test_the_last_person_still_makes_the_skunks_choice_before_computers_play_on():
    t = day_with("skunk judy bandit", computers="judy bandit ann bob cal dan eve")
    vote_out(t, t.skunk)
    assert SCREENS.panel_key(t.skunk.view) and EN("mafia-deserted") not in notices(t)
    t.skunk.plays(TakeAlong(t.ann))
    assert "takes <b>Ann</b>" in notices(t) and EN("mafia-deserted") in notices(t)


# The Chameleon and the loners


def test_only_the_chameleon_and_the_den_are_told_of_his_change():
    t = with_turned_chameleon()
    assert "you changed colour" in notices(t, t.chameleon)
    assert "Chameleon joins the den" in notices(t, t.bandit)
    public = notices(t).replace("The Chameleon is not counted.", "")  # said while he is in town
    assert "Chameleon" not in public + notices(t, t.judy)
    for part in ("Chameleon turned bandit", "You play for the criminals", "den: <b>Bandit"):
        assert part in card(t.chameleon)


def test_the_count_of_criminals_leaves_the_chameleon_out_and_says_so_while_he_is_in():
    unturned, t = night_with("judy bandit chameleon"), with_turned_chameleon()
    unturned.dawn()
    assert panel(t) == panel(unturned) and alert(t.ann, "deck") == alert(unturned.ann, "deck")
    assert "one of them is a criminal. The Chameleon is not counted" in panel(t).text

    vote_out(t, t.chameleon)
    assert "Role: 🦎 Chameleon turned bandit" in notices(t)
    t.dawn()
    assert "one of them is a criminal.\n" in panel(t).text
    assert "Bandit" in alert(t.ann, "deck") and "Chameleon" not in alert(t.ann, "deck")


def test_the_recap_shows_the_chameleon_as_he_was_each_night():
    t = with_turned_chameleon()
    t.nightfall()
    t.judy.checks(t.chameleon)
    t.dawn()
    t.apply(Stop())
    first, second = ending.recap(scene(t), t.view)
    assert "Chameleon (Chameleon):" in first and "(Chameleon turned bandit):" in second
    assert "Chameleon — Chameleon turned bandit" in result(t)
    assert "Chameleon has a new role: 🐺 Bandit" in replay(t)


def test_goals_and_the_count_mention_loners_only_in_a_game_that_has_them():
    box, t = day_with("judy bandit"), day_with("judy bandit tiger peacock")
    assert EN("mafia-goal-town") + "\n" in card(box.ann) and "alone" not in panel(box).text
    assert all("while the 🐅 Tiger is in town" in card(player) for player in (t.ann, t.bandit))
    assert "match all the others" in card(t.bandit)
    assert "Playing alone: Peacock, Tiger." in panel(t).text


def test_a_game_with_no_gang_speaks_of_none():
    t = day_with("judy tiger")
    assert "no gang" in notices(t) and "no gang" in card(t.ann)
    vote_out(t, t.tiger)
    assert EN("mafia-result-town") in result(t) and "gang" not in result(t)


@pytest.mark.parametrize("hidden", [False, True])
def test_the_peacocks_win_stands_beside_the_result_and_waits_for_it_under_hidden_roles(hidden):
    t = day_with("peacock judy bandit", hidden_roles=hidden)
    vote_out(t, t.peacock)
    assert ("The game goes on" in notices(t)) != hidden
    assert "you have won" in notices(t, t.peacock)
    t.dawn()
    vote_out(t, t.bandit)
    assert "The town wins" in result(t) and "A win of their own: <b>Peacock" in result(t)


# The night


def test_the_cadet_is_told_whose_check_it_is_and_when_his_own_begin():
    t = night_with("cadet judy bandit")
    assert "The officer is Judy" in card(t.cadet)
    assert "after the officer is out" in panel(t, t.cadet).text
    t.judy.checks(t.bandit)
    t.dawn()
    assert "Judy shares a check. Bandit: 🐺 Bandit" in notices(t, t.cadet)
    vote_out(t, t.judy)
    assert f"check_{t.ann}" in actions(panel(t, t.cadet))


def test_a_nights_news_has_one_heading():
    t = night_with("owl cat bandit")
    t.owl.plays(Act("hold", t.cat))
    t.bandit.picks(t.cat)
    t.dawn()
    heading, held, lucky = notices(t, t.cat).splitlines()
    assert heading == EN("mafia-night-news") and "Owl" in held and "lucky" in lucky


@pytest.mark.parametrize(
    ("role", "ability"), [("crow", "check"), ("snake", "cover"), ("mr_big", "bar")]
)
def test_a_big_tables_den_member_gets_the_pick_and_their_own_move_on_two_pages(role, ability):
    t = night_with(FULL_CITY)
    t.names = [f"Name{seat}" for seat in range(24)]
    player = getattr(t, role)

    def verbs(draft=""):
        prompt = panel(t, player, draft=draft)
        assert len(prompt.keyboard) <= 12
        return {action.partition("_")[0] for action in actions(prompt)} & {"pick", ability}

    assert verbs() == {"pick"} and verbs(tap(player, night.OWN_PAGE).draft) == {ability}
    player.picks(t.ann)
    assert verbs() == {ability} and verbs(tap(player, night.DEN_PAGE).draft) == {"pick"}


def test_nick_alone_in_the_den_is_not_asked_whom_to_expel():
    t = day_with("nick bandit bandit2 tiger")
    t.bandit.leaves()
    t.bandit2.leaves()
    t.nightfall()
    [action] = actions(panel(t, t.nick))
    assert "Nick alone expels nobody" in panel(t, t.nick).text
    t.apply(tap(t.nick, action).action)
    assert t.nick not in t.phase.awaited


def test_under_the_boss_decides_the_den_is_not_told_to_agree():
    t = night_with("mr_big bandit judy", boss_decides=True)
    assert "The most picked player goes" in panel(t, t.bandit).text


@in_each_language
def test_alerts_fit_with_every_role_and_a_long_finding(language):
    t = day_with(FULL_CITY)
    found = Learned(t.bat, "visitors", tuple(range(23)), t.ann, 1)
    t.step = replace(t.step, state=replace(t.state, findings=(found,)))
    deck, role = (alert(t.bat, topic, language=language) for topic in ("deck", "role"))
    assert utf16_length(deck) <= 200 and utf16_length(role) <= 200 and "/role" in role
    assert all(texts(language).plain(f"mafia-short-{r}") in deck for r in ("tiger", "chameleon"))


# Decks


@in_each_language
def test_the_opening_with_every_guest_fits_a_screen_and_says_that_they_are_ours(language):
    opening = notices(day_with(FULL_CITY), language=language, options={"deck": "city"})
    t = texts(language)
    assert t("mafia-opening-guests") in opening and t("mafia-opening-city") in opening
    assert layout.height(opening) <= layout.SCREEN


def test_the_opening_names_no_deck_for_the_box_unless_the_chosen_one_needs_more_players():
    t = day_with("judy bandit", citizens=3)
    assert "deck" not in notices(t) and "guests" not in notices(t)
    assert "Chaos deck needs 7 players" in notices(t, options={"deck": "chaos"})


def test_nothing_that_a_citizen_sees_depends_on_a_secret_deck():
    seen = []
    for roles in ("judy bandit bandit2 nick", "bogo tiger chameleon snake"):
        t = day_with(roles, computers="eve")
        t.names = [*"ABCDEFGHI"]
        t.step = replace(t.step, state=replace(t.state, secret_deck=True))
        seen.append((panel(t), card(t.ann), alert(t.ann, "deck"), alert(t.ann, "role")))
    assert seen[0] == seen[1] and "is a secret" in seen[0][0].text


# House rules


def test_a_game_that_opens_with_a_night_then_has_its_first_day():
    t = day_with("judy bandit", night_first=True)
    assert "Night 1" in panel(t).text
    t.dawn()
    assert "day 1" in notices(t) and all("Day 1" in panel(t, each).text for each in (PUBLIC, t.ann))
    t.deadline()
    assert "Day 1" in panel(t).text and "☀️ Day 1" in replay(t, options={"night_first": "on"})
    t.nightfall()
    assert "Night 2" in panel(t).text


@pytest.mark.parametrize("house", [{}, {"secret_ballot": True}, {"sealed_ballot": True}])
def test_a_vote_that_can_change_keeps_its_buttons_everywhere(house):
    t = day_with(
        "judy bandit", computers="judy bandit bob cal dan eve", changeable_votes=True, **house
    )
    t.vote_on(t.bob, t.cal)
    reaction = SCREENS.tap(scene(t, t.ann, solo=True), t.ann.view, f"vote_{t.bob}", "")
    t.apply(reaction.action)
    assert "may change it" in reaction.toast and "final" not in panel(t).text
    own = panel(t, t.ann)
    for each in (
        own,
        panel(t, solo=True, draft=reaction.draft),
        panel(t, venue=ROOM, reader=t.ann),
    ):
        assert f"vote_{t.cal}" in actions(each)
    assert "expel Bob" in own.text


def test_the_expelled_are_shown_all_after_their_last_words_and_then_each_night():
    t = night_with("judy bandit yax", see_all=True, last_words=True)
    t.bandit.picks(t.ann)
    t.dawn()
    assert t.stage is Stage.MORNING_WORDS and "Judy Hopps" not in notices(t, t.ann) + card(t.ann)
    t.ann.plays(Done())
    assert "Judy — Judy Hopps" in notices(t, t.ann) and "The den → Ann" in notices(t, t.ann)
    assert "Judy — Judy Hopps" in card(t.ann)

    t.nightfall()
    t.yax.protects(t.bob)
    t.dawn()
    assert "Yax (Yax) → Bob" in notices(t, t.ann) and "The den → Ann" not in notices(t, t.ann)
    assert GAME.view(t.state, t.bob).deeds == () and not notices(t, t.bob)
