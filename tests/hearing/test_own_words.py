"""Lines about oneself, and retractions that say what they take back. Ann types."""

import pytest
from msgspec.structs import replace

from bot.screens.listener import Typed
from bot.screens.mafia.talk import transcript as shown
from bot.screens.mafia.talk.listener import MafiaListener
from engine.game import PUBLIC, Refusal, visible
from engine.mafia.computer import clues, public_record
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Remark, Retract, Topic, Vouch
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.hearing.test_conversation import (
    ANN,
    BOB,
    MOOSE,
    NAMES,
    PANDA,
    TIGER,
    after_moose_accused,
    answer,
    meant,
    second_day,
    town,
)
from tests.mafia.playing import scene_for

VENUES = (
    {"solo": True},
    {"solo": True, "reply_to": MOOSE},
    {"undisturbed": True},
    {"reply_to": MOOSE},
    {"reply_to": BOB},
)


def each(lines):
    return [line.strip() for row in lines.strip().splitlines() for line in row.split(" | ")]


def after_moose_spoke():
    t = town()
    t.ann.plays(Ask(MOOSE, MOOSE))
    t.judy.plays(Defend(answers=0))
    return t


def opinions(t, text, **venue):
    return [line for line in meant(t, text, **venue) if isinstance(line, Accuse | Vouch)]


CONFESSIONS = each("""
    я мафия | Я МАФИЯ!!! | да, я маф | ну я мафия) | а я бандит | я и есть мафия | мафия это я
    мафия — я | это я мафия | ладно, я дон | я за мафию | моя роль мафия | я чёрная | я убийца
    лось, я мафия | я мафия, лось | признаюсь, я мафия | я тоже мафия | я мафия и горжусь этим
    I'm mafia | i am the mafia | im the killer lol | ok I'm a bandit | I am guilty | moose im mafia
    the mafia is me | yes I'm mafia! | I'm one of them | I'm mafia, moose
""")


@pytest.mark.parametrize("text", CONFESSIONS)
def test_a_confession_accuses_nobody_and_is_answered_as_one(text):
    for t in after_moose_spoke(), after_moose_accused(ANN), after_moose_accused(TIGER):
        assert [opinions(t, text, **venue) for venue in VENUES] == [[]] * len(VENUES)
        assert meant(t, text, solo=True) == [Ask(MOOSE, topic=Topic.CONFESSION)]
    [to_anyone] = meant(town(), text)
    assert to_anyone.topic is Topic.CONFESSION


@pytest.mark.parametrize(("language", "word"), [("ru", "шутк"), ("en", "joke")])
def test_a_confession_is_taken_for_a_joke(language, word):
    play, words = answer(town(), Ask(MOOSE, topic=Topic.CONFESSION), language)
    assert play.move == Remark() and word in words


@pytest.mark.parametrize(
    "text",
    each("""
        я подозрительная | я странный | я виноват | я спалилась | я не врала | я мафия? | виноват
        мы мафия | все мафия | тут мафия | все врут | врут | мафы | они мафия | они врут | странно
        да, мафия | ага, маф | yes, mafia
        не мафия | not mafia | I must stop lying | one of us is lying
        я всем верю | ладно, соврал | кто-то врёт | я себе не верю | я мафия, шучу | мы все мутные
        I'm sus | im so suspicious | I lied | I'm bluffing | we mafia | everyone lying | mafia here
        they are mafia | they're lying | I trust everyone | someone is lying | am I mafia | guilty
    """),
)
def test_a_line_about_oneself_or_nobody_is_no_move_against_the_last_speaker(text):
    for t in after_moose_spoke(), after_moose_accused(TIGER):
        assert [opinions(t, text, **venue) for venue in VENUES] == [[]] * len(VENUES)


@pytest.mark.parametrize("text", each("он мафия | она врёт | гоним его | he is lying | vote him"))
def test_he_is_not_the_computer_that_spoke_last(text):
    assert opinions(after_moose_spoke(), text, solo=True) == []


@pytest.mark.parametrize("text", each("мафия | врёт | точно маф | sus | mafia"))
def test_a_bare_word_after_an_opinion_of_a_third_player_accuses_nobody(text):
    assert opinions(after_moose_accused(TIGER), text, solo=True) == []
    assert opinions(after_moose_accused(ANN), text, solo=True) == [Accuse(MOOSE)]


@pytest.mark.parametrize(
    "text",
    each("""
        врёшь | всё врёшь | не ври | хватит врать | ты мафия | не верю | я не верю | сам такой
        я мафия, и ты мафия | liar | stop lying | you're lying | i dont trust you
    """),
)
def test_what_is_said_to_the_last_speaker_still_accuses_it(text):
    assert opinions(after_moose_accused(TIGER), text, solo=True) == [Accuse(MOOSE)]


def test_he_is_whoever_the_line_itself_has_named():
    assert opinions(after_moose_spoke(), "тигр молчит, он мафия", solo=True) == [Accuse(TIGER)]


def types(t, *texts):
    """Makes the first legal move for each statement, as the bot does. Returns the refusals."""
    refusals = []
    for text in texts:
        scene = scene_for(NAMES["en" if text.isascii() else "ru"], ANN, "ru", solo=True)
        for ways in MafiaListener().understand(scene, t.ann.view, Typed(text, ())):
            for line in ways:
                try:
                    t.ann.plays(line)
                except Refusal as refusal:
                    refusals.append(refusal.reason)
                else:
                    assert "mafia-" not in shown.gist(scene, ANN, line)
                    break
    return refusals


def known(t):
    return public_record.read(t.view, visible(t.history, PUBLIC))


def believed(t):
    """Returns those of Ann's statements that the computer players still rely on."""
    file = known(t)
    assert file.claim(ANN) is (t.view.residents[ANN].claim or Role.CITIZEN)
    found = {
        "claim": file.claim(ANN) is Role.JUDY,
        "accusation": TIGER in file.targets_of(ANN, public_record.StanceKind.ACCUSATION),
        "good word": PANDA in file.targets_of(ANN, public_record.StanceKind.VOUCH),
    }
    return {name for name, stands in found.items() if stands}


SAID = {"claim": "я комиссар", "accusation": "Тигр маф", "good word": "Панде верю"}
RETRACTIONS = {
    "claim": """
        шучу, я не комиссар | шучу я не ком | я не комиссар | Я не Джуди, я пошутила
        шучу, я мирная
        ладно, я не комиссар, я мирная | я соврала, я не шериф | шутка! никакой я не комиссар
        не комиссар я | шучу, не комиссар | шучу, комиссар не я | про комиссара я пошутила
        пошутила насчёт комиссара | я пошутила, что я комиссар | я комиссар — это шутка
        шучу, какой из меня комиссар | отмена роли | беру назад слова про роль
        на самом деле я не ком | шучу, какой я комиссар | шучу, я не из полиции
        забудьте, что я комиссар | пошутила, когда сказала, что я комиссар | я больше не комиссар
        just kidding, I'm not the cop | jk im not judy | I'm not really the cop
        I take back my claim
        I lied, I am not the sheriff | I was joking about being the cop | undo my claim
        I'm not the cop, just kidding | I lied when I said I'm the cop | jk, I'm just a citizen
        I lied about my role | I'm no cop | я не комиссар, а мирная
        forget that I'm the cop | I withdraw my claim | sorry, I'm not actually the cop
    """,
    "accusation": """
        шучу, Тигр не маф | шучу тигр не мафия | Тигр не маф, я пошутила | про Тигра шучу
        беру свои слова про Тигра назад | беру слова назад насчёт Тигра | снимаю обвинение с Тигра
        снимаю обвинение | обвинение с тигра снимаю | отзываю своё обвинение | отмена про тигра
        забудьте, что я говорила про Тигра | я пошутила, что Тигр мафия | шучу, Тигр мирный
        Тигр, я пошутила | тигр маф — это была шутка | насчёт тигра я передумала | отмена обвинения
        я больше не подозреваю Тигра | тигр, беру свои слова назад | извини, тигр, я пошутила
        jk, Tiger isn't mafia | I take back what I said about Tiger | I withdraw my accusation
        I take back my accusation of Tiger | I was kidding about Tiger | scratch that about tiger
        forget what I said about Tiger | I take it back, Tiger is not mafia | nvm about tiger
        I was wrong about Tiger | я ошиблась насчёт Тигра | снимаю свои подозрения
        I take back that Tiger is mafia | I take my accusation back
    """,
    "good word": """
        шучу, Панде не верю | про Панду я пошутила | беру назад слова про панду | снимаю поддержку
        отзываю поручительство за Панду | шучу, панда мафия | я пошутила, что верю Панде
        I take back my vouch | jk, I don't trust Panda | I was joking about panda
        I take back what I said about Panda | I withdraw my good word for Panda
    """,
}
CASES = [(thing, text) for thing, lines in RETRACTIONS.items() for text in each(lines)]


@pytest.mark.parametrize(("thing", "text"), CASES)
def test_a_retraction_takes_back_what_it_names_and_nothing_else(thing, text):
    others = [line for name, line in SAID.items() if name != thing]
    for order in [SAID[thing], *others], [*others, SAID[thing]]:
        t = town()
        assert types(t, *order, text) == []
        assert believed(t) == SAID.keys() - {thing}


@pytest.mark.parametrize(
    "text",
    each("""
        я не шучу | я не шучу, Тигр маф | я не шучу про Тигра | Тигр пошутил | это шутка?
        я не доктор
        ты пошутил про Тигра | Лось не комиссар | не забудьте про Тигра | шучу, я не мафия
        я не снимаю обвинение | Лось маф, шучу | шутка удалась | шучу про погоду | я не комиссар?
        если я не комиссар, то кто | Лось сказал, что я не комиссар | снимаю шляпу перед Пандой
        тигр хорошая шутка | отличная шутка про Тигра | я ошиблась | welcome back Tiger
        I'm not kidding | Tiger is kidding | are you kidding | don't forget about Tiger
        I won't take back my claim | Tiger, take back your accusation | should I withdraw my claim?
    """),
)
def test_what_only_sounds_like_a_retraction_takes_nothing_back(text):
    t = town()
    types(t, *SAID.values(), text)
    assert believed(t) == SAID.keys()


@pytest.mark.parametrize(
    "text", each("шучу | отмена | нет, я пошутила | undo | I lied | I take back what I said")
)
def test_a_retraction_that_names_nothing_takes_back_the_latest_line(text):
    t = town()
    types(t, *SAID.values(), text)
    assert believed(t) == {"claim", "accusation"}


@pytest.mark.parametrize(
    "text", each("шучу, я не комиссар | про Лося шучу | снимаю поддержку | I take back my claim")
)
def test_to_take_back_what_was_never_said_is_refused_and_loses_nothing(text):
    t = town()
    assert types(t, SAID["accusation"], text) == [Reason.NOTHING_SAID]
    assert believed(t) == {"accusation"}


def test_a_confession_can_be_taken_back():
    t = town()
    types(t, SAID["accusation"], "я мафия", "шучу, я не мафия")
    assert [replace(said.line, typed=False) for said in t.view.lines[2:]] == [Retract(), Defend()]
    assert believed(t) == {"accusation"}


def test_what_was_said_twice_is_taken_back_at_once():
    t = town()
    types(t, *SAID.values(), *SAID.values(), "я не комиссар", "снимаю обвинение")
    assert believed(t) == {"good word"}


def test_a_corrected_role_is_no_lie():
    t = town()
    types(t, "я комиссар", "Тигр маф", "шучу, я мирная")
    assert known(t).claims[ANN] == (Role.CITIZEN,)


@pytest.mark.parametrize(
    "text", each("шучу, я не комиссар | шучу, Тигра не проверяла | отмена проверки")
)
def test_a_check_is_taken_back_by_name_or_with_the_role(text):
    t = second_day()
    types(t, "я комиссар, проверила Тигра, он маф", "Панде верю")
    assert known(t).reports == {(ANN, TIGER): True}
    types(t, text)
    assert not known(t).reports and "good word" in believed(t) and not known(t).recanted


@pytest.mark.parametrize(
    ("thing", "text"),
    [
        ("claim", "я не комиссар"),
        ("accusation", "снимаю обвинение с Тигра"),
        ("good word", "I take back what I said about Panda"),
    ],
)
def test_an_earlier_days_words_can_be_taken_back_but_a_false_role_is_remembered(thing, text):
    t = town()
    types(t, *SAID.values())
    t.until(Stage.DISCUSSION)
    assert types(t, text) == []
    assert believed(t) == SAID.keys() - {thing}
    assert clues.liars(known(t), {}) == [ANN] * (thing == "claim")


def test_a_claim_gives_way_to_the_one_before_it():
    t = town()
    t.ann.plays(Claim(Role.CITIZEN))
    types(t, "я комиссар", "Тигр маф", "я не комиссар")
    assert t.view.residents[ANN].claim is Role.CITIZEN
