"""The guest roles and the house rules at a real table."""

from engine.mafia.script import cues
from tests.mayor.table import Table

TOWN = " citizen citizen citizen citizen"


def at_night(roles, **options):
    return Table.own(roles, night_first="on", **options)


def said(screens):
    return [aloud for _, aloud in screens if aloud]


def shown(screens):
    return "\n".join(text for text, _ in screens)


def test_a_role_that_the_owl_holds_is_called_as_usual_and_told_by_a_touch():
    held = at_night("owl judy bandit" + TOWN).night(owl="Bob", judy="Cleo")
    free = at_night("owl judy bandit" + TOWN).night(judy="Cleo")
    assert said(held) == said(free)
    assert "there is no answer" in shown(held) and "touch Bob on the shoulder" in shown(held)
    assert "Cleo — 🐺 Bandit" in shown(free) and "touch nobody" in shown(free)


def test_the_cat_gets_a_nod_only_on_the_night_of_her_luck():
    table = at_night("cat bandit" + TOWN)
    assert "Nod in silence: Ann" in shown(table.night(den="Ann"))
    assert "Nobody was expelled" in table.aloud
    assert "Shake your head" in shown(table.do("next").quiet_day().night())


def test_the_chameleon_and_the_den_are_told_of_his_change_and_the_town_is_not():
    table = at_night("chameleon bandit" + TOWN + " citizen")
    screens = table.night(den="Ann")
    assert "Ann is in the den now" in shown(screens) and "Ann, Bob wake up" in shown(screens)
    assert "Nobody was expelled" in table.aloud
    assert "Ann — Chameleon turned Bandit" in table.do("cast").text
    assert (
        "role was: Chameleon turned Bandit" in table.do("next", "Ann", "next", "Bob", "next").aloud
    )


def test_the_den_is_called_while_the_chameleon_may_have_joined_it():
    table = Table.own("chameleon bandit tiger" + TOWN).do("Bob", "next", "Ann", "next")
    assert "The den wakes up" in table.until(cues.Call).aloud
    assert table.actions == ["back", "cast", "next"]


def test_the_cadet_meets_the_officer_sees_her_finding_and_then_checks():
    roles = ["cadet", "judy", "bandit", *TOWN.split()]
    table = Table(7, deck="cadet,judy,bandit", night_first="on").do("cards", *roles)
    assert "point at Bob" in table.until(cues.Introduction).text
    assert shown(table.night(judy="Cleo")).count("Cleo — 🐺 Bandit") == 2
    table.do("next", "Bob", "next", "Dan", "next")
    assert "Eva — 🏠 Citizen" in shown(table.night(cadet="Eva"))


def test_the_bat_is_shown_the_visitors_and_the_crow_a_guest_with_no_card():
    screens = at_night("bat crow bear" + TOWN).night(bear="Dan", den="Dan", crow="Cleo", bat="Dan")
    assert "point at those who came: Bob, Cleo" in shown(screens)
    assert "show this screen:\n\nCleo — 🐻 Bear" in shown(screens)


def test_the_skunk_chooses_after_the_confirmation_and_before_last_words():
    table = Table.own("skunk bandit bandit" + TOWN, confirmation="on", last_words="on")
    assert "yet to confirm" in table.do("Ann", "next", "Bob", "next").aloud
    assert "last words" not in table.do("next", "Bob", "next", "next").aloud
    assert "Bob leaves the town with the Skunk" in table.do("next", "Bob").aloud
    assert "Ann, Bob: you may say your last words" in table.aloud


def test_under_hidden_roles_everyone_voted_out_is_asked_and_only_the_skunk_takes_anyone():
    def asked(roles):
        return Table.own(roles + TOWN, hidden_roles="on").do("Ann", "next", "Dan", "next", "next")

    skunk, peacock = asked("skunk peacock bandit"), asked("peacock skunk bandit")
    assert skunk.last.page == peacock.last.page
    assert "Eva leaves the town with the Skunk. The role stays secret." in skunk.do("Eva").aloud
    assert peacock.do("Eva").aloud == "Ann leaves alone."


def test_under_hidden_roles_a_role_that_has_left_is_still_called():
    for hidden in ("off", "on"):
        table = Table.own("judy bandit tiger" + TOWN, hidden_roles=hidden)
        words = " ".join(said(table.do("Bob", "next", "Dan", "next", "next").night()))
        assert ("The den wakes up" in words) == (hidden == "on")


def test_a_deck_may_have_no_den_and_no_officer_and_the_peacock_wins_beside_the_town():
    table = Table(6, deck="tiger,peacock").do("cards", "tiger", "peacock", *TOWN.split())
    assert "Among us today: Peacock, Tiger" in table.aloud
    assert "There is no gang" in table.do("next").aloud
    assert "den" not in table.do("next").aloud
    assert "He wins" in table.do("next", "Bob", "next", "Dan", "next").aloud
    table.do("next").night()
    assert table.do("next", "Ann", "next", "Dan", "next", "next").cue.view.winners == (
        1,
        2,
        3,
        4,
        5,
    )


def test_after_a_first_night_comes_day_1():
    table = at_night("bandit" + TOWN)
    assert "Night 1" in table.text
    table.night()
    assert "day 1" in table.text and "Day 1" in table.do("next").text
    assert "Day 1" in table.do("Ann", "next").text and "Day 1" in table.do("next").text


def test_a_split_den_is_settled_by_the_boss_or_else_by_the_first_to_point():
    table = at_night("mr_big bandit" + TOWN, boss_decides="on").do("split", "Eva", "Dan")
    assert "Eva was expelled" in table.until(cues.Morning).aloud
    table = at_night("bandit bandit" + TOWN, boss_decides="on").do("split", "Dan", "Eva")
    assert "pointed at first" in table.text and not table.aloud
    assert "Eva was expelled" in table.do("Eva").aloud


def test_a_tie_goes_to_a_runoff_and_a_vote_can_change():
    table = Table.own("bandit" + TOWN, runoff="on", changeable_votes="on")
    table.do("Bob", "Cleo", "next", "Dan", "next", "Eva", "next", "next")
    assert "second round, between Bob, Cleo" in table.aloud
    table.do("next", "Dan", "next", "Eva", "next", "Dan", "Cleo", "next")
    assert "Cleo — 2.\nCleo leaves the town" in table.aloud


def test_a_secret_ballot_is_cast_with_eyes_closed_and_only_a_sealed_one_is_read_out():
    for kind in ("on", "sealed"):
        table = Table.own("bandit" + TOWN, secret_ballot=kind, see_all="on").do("Bob", "next")
        assert "close your eyes" in table.aloud
        assert ("Dan" in table.do("Dan", "next").aloud) == (kind == "sealed")
        assert table.attempt("back").sheet.covered
        assert "The expelled may watch" in table.do("next").aloud
