"""The characters of computer players, and how their lines are worded."""

import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

import bot
from bot.screens import cast, speech_log
from bot.screens.mafia.storyteller import MafiaStoryteller
from bot.screens.mafia.talk import computer_speech, speech_choice, speech_kinds
from bot.screens.speech_log import Phrasing, SpeechLog
from bot.screens.story import Story
from bot.wording import locales, word_forms
from bot.wording.names import computer
from bot.wording.texts import LANGUAGES, texts
from engine.game import PUBLIC
from engine.mafia.moves import SMALL_TALK, Accuse, Ask, Defend, Ground, Remark, Topic, Vouch
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia import repeats
from tests.mafia.playing import scene_for
from tests.mafia.town import day_with

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def pools(language):
    """Returns the wordings of every text that computer players speak, by its key."""
    files = [*locales.paths(language, "mafia/voices/*"), *locales.paths(language, "mafia/speech*")]
    text = "\n".join(path.read_text("utf-8") for path in files)
    keys = re.findall(r"^(mafia-(?!stance|cited|spoken)\S+) =", text, re.MULTILINE)
    return {key: speech_choice.templates(texts(language), key) for key in keys}


class Talk:
    """One computer player, with this character. The story follows its lines, as in the bot."""

    def __init__(self, character="badger", speaker="eve", roles="judy bandit"):
        self.t = day_with(roles, computers=speaker)
        self.speaker = getattr(self.t, speaker)
        self.story = Story(speech=SpeechLog(characters={self.speaker: character}))

    def says(self, line, language="en"):
        self.speaker.plays(line)
        view = self.t.view
        self.story = MafiaStoryteller().advance(self.story, view, view.lines[-1:])
        return self.heard(language)[len(view.lines) - 1]

    def answers(self, topic, line=None, language="en"):
        self.t.ann.plays(Ask(self.speaker, topic=topic))
        reply = replace(line or Remark(), answers=len(self.t.view.lines) - 1)
        return self.says(reply, language)

    def heard(self, language="en"):
        scene = scene_for("ABCDEFG", PUBLIC, language, story=self.story)
        return computer_speech.of_the_day(scene, self.t.view)


@in_each_language
def test_every_character_has_a_name_of_one_word_that_is_no_roles(language):
    t = texts(language)
    names = {cast.name(t, character).lower() for character in cast.TEMPERS}
    assert len(names) == len(cast.TEMPERS) >= 24 and all(map(str.isalpha, names))
    keys = (f"mafia-{key}-{role}" for role in Role for key in ("role", "short", "words"))
    assert names.isdisjoint(word for key in keys for word in t.plain(key).lower().split(", "))


@in_each_language
def test_every_character_has_the_same_kinds_of_line_and_no_wording_is_shared(language):
    found = pools(language)
    own = Counter(key.split("-", 3)[3] for key in found if key.startswith("mafia-voice-"))
    assert set(own.values()) == {len(cast.TEMPERS)}
    assert all(f"mafia-say-{kind}" in found for kind in own.keys() - {"hunch", "gesture"})
    assert all(f"mafia-say-{kind}" in found for kind in speech_kinds.REMARKS.values())
    wordings = Counter(way for ways in found.values() for way in ways)
    assert [way for way, count in wordings.items() if count > 1] == []
    assert len(found["mafia-say-anecdote"]) >= 20


def test_russian_has_as_many_wordings_as_english():
    ru, en = ({key: len(ways) for key, ways in pools(each).items()} for each in ("ru", "en"))
    assert ru == en


def test_a_computer_from_an_earlier_release_gets_its_character_by_its_name():
    names = ["Лось", *map(computer, ("Белка", "Bison", "Тигр", "Зебра"))]
    seated = cast.seated(names, range(1, 5))
    assert seated == {1: "squirrel", 2: "bison", 3: "wombat", 4: "zebra"}


def test_in_ten_solo_games_no_sentence_comes_more_than_three_times():
    for language, lines in repeats.ten_games(seed=0).items():
        assert lines.total() > 250
        assert max(repeats.sentences(lines, language).values()) <= 3


def test_a_character_uses_its_own_words_first_and_then_shared_ones_with_a_gesture():
    talk, found = Talk("koala"), pools("en")
    said = [talk.says(Defend()) for _ in range(15)]
    assert set(said[:3]) == set(found["mafia-voice-koala-defend"])
    assert said[3].startswith(found["mafia-say-defend"])
    assert said[3].endswith(found["mafia-voice-koala-gesture"])
    assert len(set(said)) == 15 and list(talk.heard().values()) == said


def test_the_next_game_begins_with_other_words():
    first, second = Talk(), Talk()
    joke = first.answers(Topic.ANECDOTE)
    log = replace(first.story.sequel().speech, characters=second.story.speech.characters)
    second.story = Story(speech=log)
    assert second.answers(Topic.ANECDOTE) != joke


def test_the_log_forgets_old_games_and_stays_small():
    log = SpeechLog()
    for game in range(30):
        log = log.with_line(1, 0, Phrasing("accuse", ()), [game]).sequel()
    assert list(log.in_all_games()) == list(range(21, 30))
    for _ in range(3):
        log = log.with_line(1, 0, Phrasing("accuse", ()), range(5000)).sequel()
    assert len(log.in_all_games()) == speech_log.MOST_SENTENCES


def test_the_words_do_not_depend_on_the_speakers_role():
    def words(speaker):
        talk = Talk(speaker=speaker)
        return [talk.says(Accuse(talk.t.bob)), talk.answers(Topic.ROLE, Defend())]

    assert words("eve") == words("bandit") == words("judy")


@pytest.mark.parametrize("topic", sorted(SMALL_TALK | {Topic.MUSING, Topic.ACCOUNT, Topic.REQUEST}))
def test_small_talk_is_answered_in_kind(topic):
    t, kind = texts("ru"), speech_kinds.REMARKS[topic]
    keys = f"mafia-voice-badger-{kind}", f"mafia-say-{kind}"
    fitting = tuple(way for key in keys for way in speech_choice.templates(t, key))
    assert Talk().answers(topic, language="ru").startswith(fitting)


@pytest.mark.parametrize("topic", [Topic.QUIET, Topic.STUCK])
def test_a_suspect_is_led_in_for_someone_who_asks_for_help(topic):
    talk = Talk()
    leads = speech_choice.templates(texts("en"), f"mafia-lead-{topic}")
    assert talk.answers(topic, Accuse(talk.t.bob)).startswith(leads)


def test_on_the_first_day_nobody_tells_of_a_night_or_a_vote():
    def kinds(talk):
        talk.answers(Topic.NIGHT)
        talk.answers(Topic.VOTE)
        return [phrasing.kind for phrasing in talk.story.speech.phrasings.values()]

    talk = Talk()
    assert kinds(talk) == ["no-night-yet", "no-vote-yet"]
    talk.t.until(Stage.DISCUSSION)
    assert kinds(talk) == ["night", "voted-unseen"]


def test_asked_about_itself_a_computer_does_not_protest_as_if_accused():
    talk = Talk("bison")
    talk.t.ann.plays(Ask(talk.t.eve, about=talk.t.eve))
    assert talk.says(Defend(answers=0)) == "Town."


@pytest.mark.parametrize(
    ("name", "genitive"),
    [
        *[(computer("Лось"), "Лося"), ("Аня", "Ани"), ("Любовь", "Любови"), ("Лев", "Льва")],
        *[("Роман", "Романа"), ("Артем", "Артема"), ("котик", "котика"), ("Мэри", "Мэри")],
        *((name, f"игрока {name}") for name in ("Ким", "Мишель", "Иванов", "Стол", "Шмурзик")),
        *((name, f"игрока {name}") for name in ("Max", "Аня Б.", "{of}")),
    ],
)
def test_a_russian_name_is_declined_only_where_that_is_certain(name, genitive):
    t = day_with("judy bandit", computers="eve")
    t.eve.plays(Vouch(t.ann, Ground.HUNTER, cited=t.judy))
    where = scene_for([name, *"BCDEFG"], PUBLIC, "ru")
    assert f"против {genitive} из банды" in computer_speech.of_the_day(where, t.view)[0]


def test_every_characters_russian_name_is_declined():
    assert all(word_forms.genitive(cast.name(texts("ru"), each)) for each in cast.TEMPERS)


@in_each_language
def test_no_word_follows_a_cited_foe_which_may_end_in_an_apposition(language):
    files = (Path(bot.__file__).parent / "locales" / language / "mafia").rglob("*.ftl")
    wordings = "\n".join(file.read_text(encoding="utf-8") for file in files)
    assert "{ $foe }" in wordings and not re.findall(r".*\{ \$foe \} \w.*", wordings)
