"""The example roles' own rules. `test_example_roles.py` runs these on a copy with the roles."""

from pathlib import Path

from bot.cli import replay
from bot.wording.texts import texts
from engine.game import Stop
from engine.mafia.events import Checked, Compared, Learned
from engine.mafia.moves import Act
from engine.mafia.refusals import Reason
from tests.chat.club import result
from tests.chat.conftest import club, language  # noqa: F401
from tests.chat.players import play_out
from tests.mafia.playing import SCREENS, actions, scene_for
from tests.mafia.town import day_with, night_with, refused
from tests.mayor.table import Table


def recap(t):
    t.apply(Stop())
    return "\n".join(SCREENS.recap(scene_for(t.names), t.view))


def test_the_blocker_cancels_a_check_and_the_officer_is_told():
    t = night_with("hippo judy bandit")
    t.hippo.plays(Act("detain", t.judy))
    t.judy.checks(t.bandit)
    t.dawn()
    assert t.judy.view.me.findings == (Learned(t.judy, "detained"),)
    assert not t.heard(Learned) and not t.bandit.heard(Learned)
    assert "sat in your doorway" in SCREENS.card(scene_for(t.names, t.judy), t.judy.view).text
    assert "judy (Judy) → bandit (Bandit): stopped by the Hippo" in recap(t)


def test_the_blocker_cancels_a_lone_criminals_pick():
    t = night_with("hippo bandit")
    t.hippo.plays(Act("detain", t.bandit))
    t.bandit.picks(t.ann)
    t.dawn()
    assert not t.gone


def test_the_blocker_may_not_choose_one_player_two_nights_running():
    t = night_with("hippo bandit")
    t.hippo.plays(Act("detain", t.bandit))
    t.nightfall()
    assert t.bandit not in t.hippo.view.me.tonight.targets["detain"]
    with refused(Reason.BAD_TARGET):
        t.hippo.plays(Act("detain", t.bandit))


def test_the_mayor_gives_a_blocked_officer_no_answer():
    table = Table(7, officer="judy", hippo="always", gorilla="always", turtle="always")
    table.do("cards", "hippo", "judy", "gorilla", "turtle", "citizen", "bandit", "bandit")
    table.do("next", "next", "next").quiet_day().do("Bob", "nobody", "nobody", "Fred")
    assert "Bob" in table.text and "sat in your doorway" in table.text
    assert "Bandit" not in table.text


def test_the_bodyguard_leaves_in_anothers_place_once():
    t = night_with("gorilla bandit panther")
    t.gorilla.plays(Act("escort", t.ann))
    t.bandit.picks(t.ann)
    t.panther.expels(t.ann)
    t.dawn()
    assert t.gone == [t.gorilla, t.ann]
    told = recap(t)
    assert "The den → ann (Citizen): the Gorilla stepped in" in told
    assert "The den → gorilla (Gorilla): expelled" in told


def test_yax_can_protect_the_bodyguard_from_the_attempt_that_he_takes():
    t = night_with("yax gorilla bandit")
    t.yax.protects(t.gorilla)
    t.gorilla.plays(Act("escort", t.ann))
    t.bandit.picks(t.ann)
    t.dawn()
    assert not t.gone


def test_an_escorted_nick_earns_the_den_no_second_pick():
    t = night_with("gorilla nick bandit bandit2")
    t.gorilla.plays(Act("escort", t.nick))
    t.bandit.picks(t.nick)
    t.bandit2.picks(t.nick)
    t.deadline()
    assert t.stage == "discussion" and t.gone == [t.gorilla]


def test_the_jester_wins_beside_the_town_only_if_voted_out():
    for voted_out in (True, False):
        t = day_with("parrot bandit")
        if voted_out:
            t.votes_out(t.parrot)
            t.dawn()
        t.votes_out(t.bandit)
        assert (t.parrot.result.won, t.ann.result.won) == (voted_out, True)


def test_the_jester_is_shown_as_the_winner_of_a_draw():
    t = day_with("parrot bandit")
    t.votes_out(t.parrot)
    t.until("over")
    text = SCREENS.result(scene_for(t.names), t.view)
    assert "A draw" in text and "<b>Winners</b>\n🦜 parrot" in text


def test_the_town_has_not_won_while_the_lone_killer_is_in():
    t = day_with("panther bandit")
    t.votes_out(t.bandit)
    t.dawn()
    assert t.outcome is None
    t.votes_out(t.panther)
    assert t.view.ending == "town"


def test_the_lone_killer_wins_as_one_of_the_last_two_even_beside_a_criminal():
    t = night_with("panther bandit", citizens=2)
    t.bandit.picks(t.ann)
    t.panther.expels(t.bob)
    t.dawn()
    assert t.view.winners == (t.panther,)
    assert "The Panther wins" in SCREENS.result(scene_for(t.names), t.view)


def test_the_mayors_phone_leads_a_game_to_the_lone_killers_win():
    table = Table(5, officer="judy", panther="always", flash="always", criminals="fewer")
    table.do("cards", "panther", "bandit", "judy", "flash", "citizen", "next", "next", "next")
    table.quiet_day().do("Cleo")
    assert "The Panther wakes up" in table.aloud
    table.do("Dan", "nobody", "nobody", "next").quiet_day().do("Eva", "nobody", "next")
    assert "The Panther wins" in table.text


def test_a_disguise_fools_checks_and_comparisons_for_good_and_prevents_an_arrest():
    t = night_with("ferret bandit clawhauser flash")
    t.ferret.plays(Act("alibi", t.bandit))
    t.clawhauser.checks(t.bandit)
    t.flash.compares(t.bandit, t.ann)
    t.nightfall()
    assert t.clawhauser.view.me.findings == (Checked(t.clawhauser, t.bandit, "citizen"),)
    assert t.flash.view.me.findings == (Compared(t.flash, t.bandit, t.ann, True),)
    assert not t.bandit.arrested


def test_a_passive_guard_works_once_in_a_game():
    t, gone = day_with("turtle bandit"), []
    for _ in range(2):
        t.nightfall()
        t.bandit.picks(t.turtle)
        t.dawn()
        gone.append(t.gone)
    assert gone == [[], [t.turtle]]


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
    t = night_with("turtle jackal")
    t.jackal.plays(Act("ambush", t.turtle))
    t.dawn()
    assert not t.gone


def test_yax_does_not_spend_a_passive_guard():
    t = night_with("turtle yax bandit")
    t.yax.protects(t.turtle)
    for _ in range(2):
        t.bandit.picks(t.turtle)
        t.nightfall()
    assert not t.gone


def test_the_watcher_learns_who_came():
    t = night_with("meerkat yax bandit judy")
    t.meerkat.plays(Act("watch", t.ann))
    t.yax.protects(t.ann)
    t.bandit.picks(t.ann)
    t.judy.checks(t.bob)
    t.dawn()
    assert t.meerkat.view.me.findings == (Learned(t.meerkat, "visitors", (t.yax, t.bandit)),)


def test_the_rules_list_each_role_with_its_side_and_in_its_turn():
    chosen = {"hippo": "auto", "gorilla": "always", "panther": "always"}
    roles, night = (SCREENS.rules(texts("en"), page, chosen).text for page in ("roles", "night"))
    _, town, criminals, loners, _ = roles.split("\n\n")
    assert "Hippo" in town and "Ferret" in criminals and "Panther" in loners and "Parrot" in loners
    order = [night.index(name) for name in ("Hippo", "Yax", "Gorilla", "The den", "Panther")]
    assert order == sorted(order) and "Meerkat" not in night


def test_a_record_of_an_earlier_edition_replays_as_before():
    record = (Path(__file__).parents[2] / "formats/2/mafia-record.json").read_bytes()
    assert replay.check(*replay.read(record)) is None


async def test_the_real_bot_hosts_a_game_with_them_and_counts_it(club):  # noqa: F811
    group, people = await club.group(5, bot="admin")
    roles = ("hippo", "gorilla", "parrot", "panther")
    await club.configure(group, **{f"mafia__o__{role}": "always" for role in roles})
    await club.lobby("mafia", group, people)
    await people[0].say(group, "/addbot 4")
    await club.wait(5)
    await people[0].say(group, "/go")
    await play_out(club, group, people)
    assert all(role.title() in result(group).text for role in roles)
    for person in people:
        assert "1 game" in await club.say(person, person.chat, "/stats")
