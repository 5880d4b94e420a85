"""Talk in games with guest roles: claims, the buttons, and what computers say."""

import pytest
from msgspec.structs import replace

from bot.hearing.labels import parse
from bot.hearing.meaning import decide
from bot.screens.listener import Place, Typed
from bot.screens.mafia import layout
from bot.screens.mafia.talk import button_pages, computer_speech, transcript
from bot.screens.mafia.typed import listener
from bot.wording.texts import texts
from engine.game import Setup
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Ground,
    Remark,
    Report,
    ReportPair,
    Retract,
    Topic,
    Vouch,
)
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from engine.mafia.talk import may_be_claimed
from tests.mafia.playing import actions, scene_for
from tests.mafia.town import GAME, day_with

RU = ["Аня", "Петя", "Маша", "Миша", "🤖 Лось"]
EN = ["Ann", "Pete", "Mary", "Kate", "🤖 Boar"]
ME, PETE, MARY, MOOSE = 0, 1, 2, 4
GUESTS = [role for role in Role if role.card.edition == 4]
TOWN_GUESTS = list(filter(may_be_claimed, GUESTS))
in_each_language = pytest.mark.parametrize("language", ["ru", "en"])


def game(guests="", **house):
    """The first five seats have the names above, and only the fifth is a computer."""
    return day_with(f"judy flash yax bandit bandit2 {guests}", computers="bandit2", **house)


def city(**house):
    return game(" ".join(GUESTS), **house)


def scene(t, language="ru", **changes):
    names = [*(RU if language == "ru" else EN), *(f"N{n}" for n in range(len(t.names) - 5))]
    return scene_for(names, ME, language, solo=True, **changes)


def response(t, labels, view=None):
    view = view or t.judy.view
    where = scene_for([f"N{n}" for n in range(len(view.residents))], ME, solo=True)
    heard = decide(parse(labels, EN))
    return listener.respond(where, view, Typed("", Place.ALONE), heard)


def meant(t, labels):
    lines = (ways[0] for ways in response(t, labels).moves)
    return [replace(line, typed=False, to=None, continues=False) for line in lines]


@pytest.mark.parametrize(
    ("t", "role", "reason"),
    [
        (game(), "owl", "not in this game"),
        (game(), "tiger", "not in this game"),
        (game("nick"), "nick", "never reveals"),
        (city(), "peacock", "Only a town role"),
    ],
)
def test_an_impossible_claim_gets_its_reason_whoever_makes_it(t, role, reason):
    found = [response(t, f"={role}", player.view) for player in t.everyone if player != MOOSE]
    assert not any(each.moves for each in found)
    [text] = {each.text for each in found}
    assert reason in text


def test_a_role_that_has_been_shown_cannot_be_claimed():
    t = game()
    t.votes_out(t.yax)
    assert "saw it leave" in response(t.until(Stage.DISCUSSION), "=yax").text


def test_an_enemys_role_is_a_confession_and_never_a_claim_to_be_the_officer():
    t = city(night_first=True).until(Stage.DISCUSSION)
    assert meant(t, "=tiger") == [Ask(topic=Topic.CONFESSION)]
    assert Claim(Role.JUDY) not in meant(t, "=crow +Pete!")


def test_a_guests_claim_can_be_taken_back():
    t = city()
    t.judy.plays(Claim(Role.OWL))
    assert meant(t, "undo-claim ?owl") == meant(t, "undo ?owl") == [Retract(Role.OWL)]


def test_a_comparison_is_reported_only_under_a_claim_to_compare():
    t = game(night_first=True).until(Stage.DISCUSSION)
    assert meant(t, "same ?Mary ?Pete") == [Ask(topic=Topic.MUSING)]
    assert meant(t, "apart =flash ?Mary ?Pete") == [
        Claim(Role.FLASH),
        ReportPair(PETE, MARY, False),
    ]


def test_after_a_first_night_the_first_day_has_checks_and_no_yesterday():
    t = city(night_first=True).until(Stage.DISCUSSION)
    said = meant(t, "=cadet -Mary!")
    assert said == [Claim(Role.CADET), Report(MARY, criminal=True)]
    assert "отмена" in listener.MafiaListener().echo(scene(t), t.judy.view, t.judy.view, said)
    assert meant(t, "voted") == [] and meant(t, "night") == [Ask(topic=Topic.NIGHT)]
    t.judy.plays(said[0])
    menu = button_pages.page(scene(t, draft="page_say"), t.judy.view)
    assert "page_guilty" in actions(menu) and "второго дня" not in menu.text
    assert "День 1" in button_pages.page(scene(t, draft="page_log"), t.judy.view).text


def chaos(seed):
    return GAME.view(
        GAME.start(Setup(24, seed, (MOOSE,), {"deck": "chaos"}, GAME.edition)).state, ME
    )


@in_each_language
def test_every_claim_of_a_secret_deck_fits_a_phone_whatever_was_dealt(language):
    def pages(view):
        names = [f"N{n}" for n in range(24)]
        scenes = (scene_for(names, ME, language, draft=f"page_{n}") for n in ("say", "claim"))
        return [button_pages.page(where, view) for where in scenes]

    menu, claims = pages(view := chaos(1))
    assert "page_claim" in actions(menu) and pages(chaos(2)) == [menu, claims]
    assert actions(claims)[:-1] == [f"claim_{role}" for role in view.claimable]
    assert min(map(layout.room_beside, (menu, claims))) >= 0


def test_the_cop_of_a_secret_deck_is_the_officer_already_claimed():
    view = chaos(1)
    me = replace(view.residents[ME], claim=Role.BOGO)
    view = replace(view, residents=(me, *view.residents[1:]))
    [[claim]] = response(None, "=officer", view).moves
    assert claim.role is Role.BOGO


def spoken(t, language):
    return list(computer_speech.of_the_day(scene(t, language), t.view).values())


@in_each_language
@pytest.mark.parametrize("role", TOWN_GUESTS)
def test_a_guests_claim_and_the_replies_to_it_have_words_of_their_own(role, language):
    words, replies = texts(language).plain, []
    for reply in Vouch(ME), Accuse(ME), Remark():
        t = game(role)
        t.bandit2.plays(Claim(role))
        t.judy.plays(Claim(role))
        t.bandit2.plays(replace(reply, answers=1))
        claim, said = spoken(t, language)
        replies.append(said)
    assert words(f"mafia-spoken-{role}") in claim
    assert claim.endswith(tuple(words(f"mafia-claim-as-{role}").split("\n")))
    for kind, reply in zip(("believe", "disbelieve", "wary"), replies, strict=True):
        assert reply.startswith(words(f"mafia-{kind}-as-{role}"))


@pytest.mark.parametrize(("language", "gang"), [("ru", "из банды"), ("en", "criminal")])
def test_an_enemy_is_called_a_criminal_only_where_there_is_no_other_kind(language, gang):
    def said(t):
        for ground in Ground.SHIELDING, Ground.DODGED, Ground.HUNTER, Ground.HOUNDED:
            t.bandit2.plays(Vouch(PETE, ground, cited=MARY))
        where, view = scene(t, language), t.view
        reasons = (computer_speech.reasons_for(where, view.pool, said) for said in view.lines)
        return [gang in way for ways in reasons for way in ways]

    assert all(said(game("owl"))) and not any(said(game("tiger")))


def test_a_check_is_worded_to_be_true_of_the_tiger_and_the_peacock():
    def checks(t):
        t.until(Stage.DISCUSSION).bandit2.plays(Claim(Role.JUDY))
        t.bandit2.plays(Report(PETE, criminal=True))
        t.bandit2.plays(Report(MARY, criminal=False))
        return " ".join(spoken(t, "ru")[1:])

    assert "Петя из банды" in (box := checks(game())) and "Маша за город" in box
    assert "Петя против города" in (big := checks(city())) and "Маша городу не враг" in big


def test_the_replay_goes_by_the_tables_deck():
    t = city()
    t.bandit2.plays(Accuse(PETE, Ground.SEEN, cited=MARY))
    box, big = (scene(t, options={"deck": deck}) for deck in ("box", "chaos"))
    assert "из банды" in transcript.retold(box, t.view.lines[0])
    assert "против города" in (line := transcript.retold(big, t.view.lines[0])) and "Маши" in line
