"""Replies in the vote and at night, guesses, and short answers on the rules. Ann is the person."""

import pytest

from bot.handlers.commands.rules import search
from bot.handlers.rules_index import entries
from bot.screens.listener import Place
from bot.screens.mafia import rules_pages, vote
from bot.screens.mafia.talk import transcript
from bot.screens.mafia.typed.listener import MafiaListener
from bot.wording.texts import texts
from engine.game import PUBLIC, visible
from engine.mafia.moves import (
    Accuse,
    Act,
    Ask,
    Claim,
    Ground,
    Pick,
    Report,
    Sleep,
    Topic,
    Vouch,
    Wish,
)
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.hearing.test_every_phase import alone_as, in_vote, offered
from tests.hearing.typing_player import (
    ANN,
    BADGER,
    MOOSE,
    PANDA,
    TIGER,
    after_moose_accused,
    confirm,
    meant,
    names,
    response,
    second_day,
    town,
)
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME, day_with


def told(t, labels, **context):
    """Returns the reply's plain text, with what it recalls from the events that it asks for."""
    found = response(t, labels, **context)
    events = visible(t.history, ANN if found.recalls_secrets else PUBLIC)
    parts = found.text, found.recall and found.recall(events), found.footer
    return " ".join(part.striptags() for part in parts if part)


def labels_of(found):
    return [choice.label for choice in found.question.choices]


def vote_on_ann(**house):
    t = alone_as("yax", **house)
    t.judy.plays(Accuse(ANN, Ground.GRUDGE))
    t.judy.nominates(ANN)
    t.bandit.nominates(TIGER)
    t.until(Stage.VOTE).judy.votes(ANN)
    return t


def test_in_a_vote_why_is_answered_with_the_nominator_and_the_words_that_were_said():
    t = vote_on_ann()
    [said] = transcript.by_index(scene_for(names(t), ANN, solo=True), t.view).values()
    for labels in "why ?me", "why @Moose", "why":
        assert "You were nominated by 🤖 Moose" in told(t, labels)
        assert said.striptags() in told(t, labels) and response(t, labels).keyboard
    assert "no reason" in told(t, "why ?Tiger") and "not on the ballot" in told(t, "why ?Panda")
    assert told(t, ">Panda") == told(t, "why ?Panda") and response(t, ">Panda").keyboard


def test_in_a_vote_only_open_ballots_are_told():
    assert "Ann — 1 ← 🤖 Moose" in told(vote_on_ann(), "suspect")
    t = vote_on_ann(secret_ballot=True)
    assert "Tiger was nominated by 🤖 Badger" in told(t, "suspect")
    before = [told(t, labels) for labels in ("suspect", "suspect @Badger", "why ?me")]
    t.bandit.votes(ANN)
    assert [told(t, labels) for labels in ("suspect", "suspect @Badger", "why ?me")] == before


def test_a_plea_is_answered_by_the_accuser_and_a_group_gets_no_chatter():
    t = vote_on_ann()
    assert told(t, "+me").startswith("🤖 Moose:") and told(t, "remark").startswith("🦁")
    assert not response(t, "remark", place=Place.ALOUD, to_bot=True).replies


@pytest.mark.parametrize("language", ["ru", "en"])
def test_no_reply_is_given_twice_running(language):
    den, asleep = (alone_as(role).until(Stage.NIGHT) for role in ("bandit", "citizen"))
    for t in vote_on_ann(), den, asleep:
        for labels in "remark", "+me", "laugh", "bye", "role @Badger", "request", "joke":
            assert len({told(t, labels, language=language, turn=turn) for turn in (0, 1)}) == 2


def den_with(partner, other):
    """Badger is the partner, and has picked Moose, who has claimed a role."""
    t = day_with(f"judy {partner} mr_big {other}", computers="judy nick bandit ann bob cal dan eve")
    t.judy.plays(Claim(Role.JUDY))
    t.ann.plays(Accuse(BADGER))
    t.until(Stage.NIGHT).everyone[BADGER].picks(MOOSE)
    return t


def test_a_partner_gives_its_pick_and_a_public_reason():
    t = den_with("bandit", "nick")
    for labels in "suspect", "why", "why ?Moose", "why ?Moose ~-Moose":
        assert told(t, labels).startswith("🤖 Badger:") and "claims a role" in told(t, labels)
        assert offered(t, labels) == [Pick(MOOSE)]
    assert "went after one of the den" in told(t, "opinion ?Tiger")
    assert offered(t, "opinion ?Tiger") == [Pick(TIGER), Pick(MOOSE)]


def test_nick_says_in_the_den_what_a_bandit_would():
    games = den_with("bandit", "nick"), den_with("nick", "bandit")
    for labels in "suspect", "charge @Badger", "-Badger @Badger", "opinion ?Bob", "night", "ok":
        [text] = {told(t, labels) for t in games}
        assert text.startswith("🤖 Badger:") and not meant(games[0], labels)


def test_a_partner_agrees_to_a_proposal_unless_another_person_has_a_say():
    def echo(t):
        view = GAME.view(t.until(Stage.NIGHT).state, ANN)
        return MafiaListener().echo(scene_for(names(t), ANN), view, view, [Wish(TIGER)])

    assert echo(alone_as("bandit")).striptags().startswith("🤖 Badger:")
    assert "You suggest" in echo(day_with("judy bandit bandit2 mr_big", computers="bandit"))


def test_advice_at_night_follows_the_ability_and_the_days_talk():
    def advised(role):
        t = alone_as(role)
        t.judy.plays(Claim(Role.JUDY))
        t.judy.plays(Accuse(TIGER))
        return told(t.until(Stage.NIGHT), "suspect")

    assert "Moose claims" in advised("yax") and "Tiger" not in advised("yax")
    assert "Tiger is under suspicion" in advised("flash") and "Moose" not in advised("flash")
    assert "no lead" in told(alone_as("yax").until(Stage.NIGHT), "suspect")


def test_talk_at_night_is_no_dead_end():
    t = alone_as("citizen").until(Stage.NIGHT)
    assert meant(t, "skip") == meant(t, "ready") == [Sleep()]
    assert offered(t, "ok") == offered(t, "bye") == offered(t, "-Tiger") == [Sleep()]
    t = alone_as("yax").until(Stage.NIGHT)
    for labels in "statement ?Tiger", "insult ?Tiger", "+Tiger":
        assert offered(t, labels) == [Act("protect", TIGER)]
    assert offered(alone_as("bandit").until(Stage.NIGHT), "undo ?Tiger") == [Pick(TIGER)]


@pytest.mark.parametrize("t", [alone_as("yax"), in_vote(alone_as("yax"))])
def test_leaving_needs_a_sure_reading(t):
    for intent in "quit", "again", "pause":
        assert "/" in told(t, intent)
        assert "/" not in told(t, intent, doubtful=True)
        assert not response(t, intent, doubtful=True).question
    assert "/" not in told(t, "bye")


def test_an_unsure_question_gets_the_guesses_that_make_sense_now():
    scores = {"why": 0.3, "voted": 0.25, "opinion": 0.2, "quit": 0.15, "laugh": 0.1}
    t = town()
    asked = response(t, "?Tiger", doubtful=scores)
    assert not asked.moves and labels_of(asked) == ["❓ Why Tiger?", "❓ What about Tiger?"]
    assert confirm(t, asked, 1).moves == [[Ask(None, TIGER, typed=True)]]
    assert "❓ How did you vote?" in labels_of(response(second_day(), "?Tiger", doubtful=scores))
    assert len(labels_of(response(t, "statement ?Tiger"))) == 3


def test_a_likely_answer_comes_at_once_and_small_talk_is_not_asked_about():
    found = response(town(), "alive", doubtful={"alive": 0.4, "enemies": 0.3})
    assert "Still playing" in found.text and labels_of(found) == ["🃏 How many criminals are left?"]
    chat = {"hello": 0.4, "role": 0.3}
    assert meant(town(), "hello", doubtful=chat) == [Ask(topic=Topic.MUSING)]
    assert not response(town(), "hello", doubtful=chat).question


def test_each_doubtful_statement_has_a_button_of_its_own():
    t = town()
    asked = response(t, "~-Tiger ~+Panda")
    made = [[ways[0] for ways in confirm(t, asked, n).moves] for n in range(3)]
    accuse, vouch = Accuse(TIGER, typed=True), Vouch(PANDA, typed=True)
    assert made == [[vouch, accuse], [accuse], [vouch]]


def test_what_was_said_today_is_not_asked_about_again():
    t = town()
    t.ann.plays(Accuse(TIGER))
    assert meant(t, "~-Tiger") == [Accuse(TIGER)] and not response(t, "~-Tiger").question
    assert meant(t, "suspect ~-Tiger") == [Ask()] and not response(t, "suspect ~-Tiger").question
    t.ann.plays(Vouch(TIGER))
    assert response(t, "~-Tiger").question


@pytest.mark.parametrize("place", [Place.ALONE, Place.ALOUD])
@pytest.mark.parametrize("labels", ["=officer ~-Panda", "laugh =officer", "-Tiger! ~+Panda"])
def test_a_special_role_is_not_claimed_at_once_in_a_doubtful_line(labels, place):
    t = second_day()
    asked = response(t, labels, place=place)
    assert not asked.moves and confirm(t, asked).moves[0] == [Claim(Role.JUDY, typed=True)]
    assert meant(t, "=officer -Tiger!") == [Claim(Role.JUDY), Report(TIGER, True)]


def test_saying_that_one_is_town_is_not_shown_as_naming_a_role():
    [[line]] = response(alone_as("yax"), "=citizen").moves
    assert transcript.gist(scene_for(names(town())), ANN, line) == "I am one of the town"


def test_agreeing_and_asking_whom_to_believe_keep_their_subject():
    t = after_moose_accused(TIGER)
    t.judy.plays(Vouch(PANDA))
    assert meant(t, "agree ?Moose ?Tiger") == [Accuse(TIGER)]
    for player in t.judy, t.bandit:
        player.plays(Claim(Role.JUDY))
    assert meant(t, "trust @Panda ?judy") == [Ask(PANDA, MOOSE), Ask(PANDA, BADGER)]
    assert "only one" in told(t, "rules ?judy")


def test_why_a_player_left_is_told_from_what_the_asker_knows():
    t = alone_as("bandit")
    t.judy.plays(Accuse(TIGER, Ground.GRUDGE))
    t.votes_out(t.bob)
    t.den_picks(t.cal)
    t.dawn()
    assert "in order: 🤖 Moose. 🤖 Moose: I suspect Tiger." in told(t, "why ?Tiger")
    assert "Who can expel at night: the den" in told(t, "out ?Panda")
    for labels in "why ?Panda", "out-night", "my-results":
        assert "Your move on night 1: pick 🤖 Panda" in told(t, labels)
    for labels in "why ?Panda", "out-night":
        assert "Your move" not in told(t, labels, place=Place.ALOUD)


def test_a_pick_that_failed_and_a_quiet_night_are_explained():
    t = day_with("yax bandit bandit2 judy", computers="yax bandit judy").until(Stage.NIGHT)
    t.yax.protects(t.ann)
    t.den_picks(t.ann)
    t.dawn()
    assert "foiled" in told(t, "out-night") and "That player stayed" in told(t, "out-night")


def short(t, words, labels="rules", **context):
    answer = response(t, labels, **context).short_answer
    found = (answer(entry.question) for entry in search.questions(words, "mafia"))
    return next((each.text for each in found if each), None)


@pytest.mark.parametrize(
    ("words", "rule", "off", "on"),
    [
        ("а если будет ничья?", "runoff", "nobody leaves, and", "second vote"),
        ("is no-lynch allowed in this setup?", "sparing", "even one vote", "lone candidate"),
        ("can I change my vote", "changeable_votes", "cannot be changed", "may change"),
        ("а если кандидат один", "sparing", "one vote is enough", "let them stay"),
    ],
)
def test_a_short_answer_follows_the_house_rules(words, rule, off, on):
    assert off in short(town(), words) and on in short(town(**{rule: True}), words)


def test_a_question_about_an_ability_is_of_the_askers_own_but_not_in_a_group():
    assert "Yax: no" in short(alone_as("yax"), "а себя можно?")
    assert "Big: yes" in short(alone_as("yax"), "can he block himself", "rules ?mr_big")
    assert "Yax: yes" in short(alone_as("yax"), "the same person again?")
    assert "Owl: no" in short(alone_as("owl"), "the same person again?")
    assert short(alone_as("yax"), "а себя можно?", place=Place.ALOUD) is None


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_listed_question_has_an_answer(language):
    answer = response(alone_as("yax"), "rules", language=language).short_answer
    listed = {entry.question for entry in entries() if entry.page.game == "mafia"} - {""}
    assert listed and all(answer(question).text for question in listed)


def test_a_roles_page_tells_its_reader_nothing_of_their_own_side_or_deck():
    text = rules_pages.page(texts("en"), "yax", {"deck": "city"}).text
    assert "You play" not in text and "Tiger" not in text


def test_a_lone_candidate_is_not_asked_whether_to_expel_themselves():
    t = alone_as("yax")
    t.vote_on(t.yax)
    assert "You are the only" in vote.question(scene_for(names(t), solo=True), t.view)
    assert "Expel" in vote.question(scene_for(names(t)), t.view)
