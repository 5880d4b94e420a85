"""The wording of a computer's line fits the line that it answers, and is good Russian."""

import re

import pytest
from msgspec.structs import replace

from bot.screens.mafia.talk import speech_choice
from bot.wording import word_forms
from bot.wording.texts import LANGUAGES, texts
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Remark,
    Report,
    Retract,
    Topic,
    Vouch,
)
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.test_cast import Talk, pools


def has(text, *keys):
    """Whether the text has a wording of one of these pools, with any names in it."""
    ways = (way for key in keys for way in speech_choice.templates(texts("en"), f"mafia-{key}"))
    return any(re.search(re.sub(r"\\{\w+\\}", ".+", re.escape(way)), text) for way in ways)


def reply(talk, prompt, line):
    talk.t.ann.plays(prompt)
    return talk.says(replace(line, answers=len(talk.t.view.lines) - 1))


@pytest.fixture
def talk():
    return Talk()


def test_asked_why_it_trusts_a_player_it_admits_to_having_no_facts(talk):
    t = talk.t
    assert not has(talk.says(Vouch(t.bob)), "ground-good-hunch")
    assert has(reply(talk, Ask(t.eve, t.bob, Topic.WHY), Vouch(t.bob)), "ground-good-hunch")


@pytest.mark.parametrize("topic", [None, Topic.WHY])
@pytest.mark.parametrize(("opinion", "kind"), [(Accuse, "suspect-you"), (Vouch, "trust-you")])
def test_it_calls_the_person_who_asked_you(talk, topic, opinion, kind):
    t = talk.t
    talk.says(opinion(t.ann))
    assert has(reply(talk, Ask(t.eve, t.ann, topic), opinion(t.ann)), f"say-{kind}")


@pytest.mark.parametrize("ground", [Ground.EXPOSED, Ground.CLEARED, Ground.RIVAL, Ground.DEFIANT])
def test_a_reason_that_cites_the_person_being_answered_says_you(talk, ground):
    t = talk.t
    line = (Vouch if ground is Ground.CLEARED else Accuse)(t.bob, ground, cited=t.ann)
    assert has(talk.says(line), f"ground-{ground}")
    assert has(reply(talk, Ask(t.eve), line), f"ground-{ground}-yours")


@pytest.mark.parametrize("ground", [Ground.HUNTER, Ground.HOUNDED, Ground.UNPROVEN])
def test_it_defends_itself_in_the_first_person(talk, ground):
    assert has(talk.says(Defend(ground, cited=talk.t.bandit)), f"ground-{ground}-defence")


def test_it_answers_an_accusation_with_a_retort_and_a_denial_with_disbelief(talk):
    t = talk.t
    assert has(reply(talk, Accuse(t.eve), Accuse(t.ann, Ground.GRUDGE)), "voice-badger-retort")
    assert has(reply(talk, Defend(), Accuse(t.ann)), "voice-badger-disbelieve")


def test_it_still_says_you_once_its_retorts_are_used_up(talk):
    t = talk.t
    said = [reply(talk, Accuse(t.eve), Accuse(t.ann)) for _ in range(12)]
    assert has(said[-1], "say-suspect-you") and not has(said[-1], "voice-badger-accuse")


def test_asked_about_one_of_two_claimants_it_chooses_between_them(talk):
    t = talk.t
    line = Accuse(t.bandit, Ground.RIVAL, cited=t.judy)
    assert has(reply(talk, Ask(t.eve, t.judy), line), "say-choose")
    assert not has(reply(talk, Ask(t.eve), line), "say-choose")


def test_a_further_suspect_is_led_in_as_one(talk):
    assert has(talk.answers(Topic.OTHERS, Accuse(talk.t.bob)), "lead-others")


def test_asked_about_the_night_it_does_not_merely_repeat_its_role(talk):
    talk.says(Claim(Role.JUDY))
    assert has(talk.answers(Topic.NIGHT, Claim(Role.JUDY)), "say-no-night-yet")
    talk.t.until(Stage.DISCUSSION)
    assert has(talk.answers(Topic.NIGHT, Claim(Role.JUDY)), "say-night-secret")
    told = talk.answers(Topic.NIGHT, Accuse(talk.t.bob, Ground.DETAINED))
    assert has(told, "lead-night") and has(told, "ground-detained")


def test_it_tells_the_person_that_it_voted_against_them(talk):
    talk.t.until(Stage.DISCUSSION)
    assert has(talk.answers(Topic.VOTE, Remark(cited=talk.t.ann)), "say-voted-you")
    assert has(reply(talk, Ask(topic=Topic.VOTE), Accuse(talk.t.ann)), "say-voted-you-still")


def test_a_claim_disputes_one_of_an_earlier_day_but_not_one_that_was_taken_back():
    disputed, free = Talk(), Talk()
    disputed.t.ann.plays(Claim(Role.JUDY))
    disputed.t.until(Stage.DISCUSSION)
    assert has(disputed.says(Claim(Role.JUDY)), "voice-badger-counter")
    free.t.ann.plays(Claim(Role.JUDY))
    free.t.ann.plays(Retract())
    assert has(free.says(Claim(Role.JUDY)), "voice-badger-claim")


def test_a_finding_has_no_gesture(talk):
    talk.says(Claim(Role.JUDY))
    talk.t.until(Stage.DISCUSSION)
    assert not has(talk.says(Report(talk.t.bob, True)), "voice-badger-gesture")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_wording_calls_the_enemy_a_gang_as_the_deck_may_have_none(language):
    ways = [way for key, each in pools(language).items() if "anecdote" not in key for way in each]
    assert [way for way in ways if re.search(r"(?i)\b(gang|банд)", way)] == []


def russian_words(pattern):
    """Returns each word that the pattern's group finds in a Russian wording, with its readings."""
    ways = (way for each in pools("ru").values() for way in each)
    words = {word for way in ways for word in re.findall(pattern, way)}
    return {word: [parse.tag for parse in word_forms.readings(word)] for word in words}


def test_a_russian_name_in_the_genitive_follows_a_noun_or_a_preposition_that_takes_it():
    prepositions = {"против", "от", "у", "для", "без", "насчёт", "нет"}
    found = russian_words(r"(\w+) \{(?:of|foe)\}")
    others = {word for word, tags in found.items() if not any("NOUN" in tag for tag in tags)}
    assert {word.lower() for word in others} <= prepositions


def test_no_russian_verb_gives_a_gender_to_the_speaker_or_a_player():
    found = russian_words(r"(?:\{name\}|\b[Яя]) (?:же |бы |не )*(\w+)")
    assert [word for word, tags in found.items() if tags and {"past", "sing"} in tags[0]] == []


def test_it_says_so_when_it_changes_its_mind(talk):
    t = talk.t
    talk.says(Vouch(t.bob))
    assert has(talk.says(Accuse(t.bob)), "say-reconsider")
    assert not has(talk.says(Accuse(t.bob)), "say-reconsider")
    reply(talk, Defend(), Vouch(t.ann))
    assert has(reply(talk, Accuse(t.eve), Accuse(t.ann)), "say-suspect-you-now")
    assert has(reply(talk, Defend(), Vouch(t.ann)), "say-trust-you-now")


def test_agreeing_about_a_second_suspect_it_admits_to_the_first(talk):
    t = talk.t
    talk.says(Accuse(t.bob))
    assert has(reply(talk, Accuse(t.cal), Accuse(t.cal)), "say-agree-too")


def test_a_grudge_against_a_third_player_is_not_worded_as_if_against_the_asker(talk):
    said = reply(talk, Accuse(talk.t.bob), Accuse(talk.t.bob, Ground.GRUDGE))
    assert has(said, "ground-grudge-theirs")


def test_a_cited_enemy_is_introduced_once_a_day_and_one_fact_is_given_twice(talk):
    t = talk.t
    said = [talk.says(Vouch(seat, Ground.HUNTER, cited=t.bandit)) for seat in (t.ann, t.bob, t.cal)]
    assert ["a criminal" in line for line in said] == [True, False, False]
    assert [has(line, "ground-hunter") for line in said] == [True, True, False]


def test_it_tells_whom_it_chose_by_night_in_the_words_of_the_role_that_it_claims():
    talk = Talk(roles="bat bandit")
    talk.says(Claim(Role.BAT))
    talk.t.until(Stage.DISCUSSION)
    assert has(talk.answers(Topic.NIGHT, Remark(cited=talk.t.bob)), "night-as-bat")
    assert has(talk.answers(Topic.NIGHT, Remark(cited=talk.t.ann)), "say-night-choice-you")


def test_an_invitation_is_not_repeated_while_there_are_new_ones():
    log, said = Talk().story.speech, set()
    for _ in range(10):
        talk = Talk()
        talk.story = replace(
            talk.story, speech=replace(log, characters=talk.story.speech.characters)
        )
        said.add(talk.says(Ask(talk.t.ann)))
        log = talk.story.speech.sequel()
    assert len(said) == 10


def test_no_wording_counts_the_claimants_to_a_role():
    keys = ("say-choose", "ground-rival", "ground-rival-yours")
    ways = [way for each in LANGUAGES for key in keys for way in pools(each)[f"mafia-{key}"]]
    counting = r"(?i)\b(of the two|both|pair|дв[уое]\w*|обе|паре)\b"
    assert [way for way in ways if re.search(counting, way)] == []
