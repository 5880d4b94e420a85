"""What is heard of a line. "-Катя" accuses her, "+Катя" vouches, and "!" marks a check."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.hearing import MAX_LENGTH, OFFICER, Heard, hear
from bot.hearing.vocabulary import entries, vocabulary
from bot.wording import locales
from engine.mafia.roles import Role

RU = ["Аня", "Катя", "Дмитрий", "Игорь", "Павел", "Alex", "🤖\u00a0Лось", "🤖\u00a0Сурок"]
EN = ["Ann", "Bob", "Michael", "Will", "Саша", "🤖\u00a0Moose"]


def gist(text, players=None, **more):
    russian = any("а" <= letter <= "я" for letter in text.lower())
    players = players or (RU if russian else EN)
    heard = hear(text, players, 0, **{"language": "ru" if russian else "en"} | more)

    def name(seat):
        return "" if seat is None else players[seat].removeprefix("🤖\u00a0")

    parts = [f"-{name(seat)}" + "!" * (seat in heard.checked) for seat in heard.accuse]
    parts += [f"+{name(seat)}" + "!" * (seat in heard.checked) for seat in heard.vouch]
    if pair := heard.pair:
        parts.append(name(pair.one) + "≠="[pair.same_team] + name(pair.other))
    if asked := heard.question:
        parts.append(f"{name(asked.to)}?{name(asked.about)}")
    if heard.agrees_with is not None:
        parts.append(f"={name(heard.agrees_with)}")
    flags = heard.claim, heard.denial and "denial", heard.retraction and "retraction"
    return " ".join([*parts, *filter(None, flags)])


def wrong(table, **more):
    """Returns the rows of "line → expected" for which something else is heard."""
    rows = [row.strip().partition(" →") for row in table.strip().splitlines()]
    found = {text: (gist(text, **more), right.strip()) for text, _, right in rows}
    return {text: heard for text, (heard, right) in found.items() if heard != right}


def test_a_demand_to_stop_is_no_good_word_and_a_clipped_question_no_accusation():
    assert not wrong("""
        moose stop lying → -Moose
        Bob quit acting so suspicious → -Bob
        катя перестань врать → -Катя
        stop voting Bob → +Bob
        moose why'd u vote him out → Moose?
        im innocent i swear → denial
    """)


def test_accusations():
    assert not wrong("""
        катя мафия → -Катя
        Катя — мафия!!! → -Катя
        Катя, по-моему, врёт → -Катя
        думаю, это Игорь → -Игорь
        катя и игорь мафы → -Катя -Игорь
        Катя, Игорь мафия → -Игорь
        игорь ты мафия → -Игорь
        ты мафия, Игорь → -Игорь
        сливаем лося → -Лось
        лося надо сливать → -Лось
        я бы лося выгнала → -Лось
        не ну лось врет → -Лось
        лось опять молчит. мафия → -Лось
        лось с самого утра оправдывается → -Лось
        давайте лося → -Лось
        за катю голосую → -Катя
        я за катю → -Катя
        не верю я кате → -Катя
        катя не мирная → -Катя
        игорь весь день молчит, подозрительно → -Игорь
        Катя мафия, кто со мной? → -Катя ?
        почему лось, давайте катю → -Катя ?Лось
        лось с порога на меня наехал → -Лось
        лось фейковый блиц → -Лось
        катя мафияяя → -Катя
        катя мафмя → -Катя
        катя сказала, что я мафия, она врёт → -Катя
        Bob is sus → -Bob
        bob's lying → -Bob
        i think its bob → -Bob
        lets vote bob out → -Bob
        I don't trust Bob → -Bob
        Bob is too quiet, kick him → -Bob
        no, it's Bob → -Bob
    """)


def test_good_words_and_mixed_lines():
    assert not wrong("""
        катя не мафия → +Катя
        катя не бойся я тебе верю → +Катя
        не думаю, что катя маф → +Катя
        не надо выгонять катю → +Катя
        за катю голосовать не буду → +Катя
        кате верю игорю не верю → -Игорь +Катя
        кате верю, а игорю нет → -Игорь +Катя
        это не Катя, это Игорь → -Игорь +Катя
        ни катя ни игорь не мафия → +Катя +Игорь
        я не мафия, мафия Игорь → -Игорь denial
        Bob isn't mafia → +Bob
        I don't think it's Bob → +Bob
        dont vote for bob → +Bob
        I trust Bob but Moose is lying → -Moose +Bob
    """)


def test_claims_checks_and_denials():
    assert not wrong("""
        я мирная → citizen
        да я комиссар → officer
        я Джуди → judy
        я не комиссар
        я мафия
        я мирного выгнал
        катя комиссар → +Катя
        я ком, проверил лося, он маф → -Лось! officer
        я комиссар, лось мафия → -Лось! officer
        я комиссар, лосю верю → +Лось officer
        чекнула игоря - красный → +Игорь!
        лось маф, я его проверил → -Лось!
        лось биг!! я его чекнул → -Лось!
        катя мафия, а игоря я проверил, он мирный → -Катя +Игорь!
        катя проверила игоря, он маф
        я блиц, катя и лось в разных командах → Катя≠Лось flash
        лось не джуди, джуди я → -Лось judy
        сравнил катю и лося - они в одной команде → Катя=Лось
        это не я → denial
        отмена → retraction
        I'm the doctor → yax
        im just a villager → citizen
        I checked Bob and he is clean → +Bob!
        I'm not mafia, Bob is → -Bob denial
        I'm Judy and Bob is a bandit → -Bob! judy
        scratch that → retraction
    """)


def test_what_is_not_said_outright_is_not_heard():
    assert not wrong("""
        привет, Катя
        катя
        игорь голосуй
        игорь верь мне
        катя сказала, что игорь мафия
        Игорь мафия, сказала Катя
        «Игорь мафия» — это Катя придумала
        катя подозревает игоря
        катя голосует за игоря
        катю мафия убила
        катя мафию ищет
        катя мстит
        катя, тут кто-то врёт
        катя, согласись, это странно
        катя выбыла, странно
        катю ночью утащила мафия
        я лося выгнала
        если катя мафия, то и игорь мафия
        я не говорил что катя мафия
        не уверен что катя маф
        не вижу смысла выгонять катю
        катя или игорь мафия
        катя мафия и катя не мафия
        катя была мафией
        катя мафия, шучу
        катя мафия (нет)
        почему?
        аня мафия
        катя свой голос отдала
        я против того, чтобы кто-нибудь выгонял катю
        nobody vote Bob
        I doubt Bob is mafia
        hi Bob
        Bob vote now
        Bob says Moose is mafia
        Bob is voting for Moose
        if Bob is mafia we lose
        I never said Bob is mafia
        I don't really want us to vote Bob
    """)


def test_questions_accuse_nobody():
    assert not wrong("""
        лось, кого подозреваешь? → Лось?
        кого подозреваешь, лось → Лось?
        кто мафия → ?
        лось, почему ты так думаешь → Лось?
        лось ты мафия? → Лось?Лось
        лось ты кто → Лось?Лось
        лось оправдывайся → Лось?Лось
        лось а катю за что → Лось?Катя
        лось а катя то чем тебе не угодила → Лось?Катя
        лось а ты сам кого думаешь → Лось?
        кто со мной? → ?
        лось что думаешь про катю → Лось?Катя
        лось, почему я? → Лось?Аня
        катя мафия? → ?Катя
        катя мафия что ли → ?Катя
        почему ты думаешь, что катя мафия → ?Катя
        Moose, who do you suspect? → Moose?
        moose are you mafia → Moose?Moose
        is bob mafia → ?Bob
        what do you think about Bob, Moose? → Moose?Bob
    """)


def test_names_as_people_type_them():
    assert not wrong("""
        димон маф → -Дмитрий
        гоним митю → -Дмитрий
        не верю дмитрию → -Дмитрий
        катюху гоним → -Катя
        екатерина врет → -Катя
        кать ты врешь → -Катя
        гоним павла → -Павел
        пашка маф → -Павел
        сурка гоним → -Сурок
        алекса гоним → -Alex
        игрь мафия → -Игорь
        igor мафия → -Игорь
        @Alex мафия → -Alex
        @nobody мафия
        Mike is mafia → -Michael
        micheal is mafia → -Michael
        sasha is mafia → -Саша
        will is mafia → -Will
    """)


def test_a_name_that_could_be_anothers_is_not_guessed():
    sashas = ["Аня", "Саша", "Саша К.", "Маша", "Мафия"]
    table = """
        саша врет
        саша к врет → -Саша К.
        миша врет
        маша мафия → -Маша
    """
    assert not wrong(table, players=sashas)
    assert gist("саша врет", ["Саша К.", "Саша"]) == "-Саша"
    assert gist("@sa_sha врет", sashas, usernames=["", "Sa_Sha", "", "", ""]) == "-Саша"


def test_russian_in_latin_letters_is_heard_at_a_russian_table():
    assert gist("golosuem za katyu", RU, language="ru") == "-Катя"
    assert gist("golosuem za katyu", RU, language="en") == ""


def test_a_reply_says_who_you_is():
    table = """
        ты мафия → -Катя
        врёшь → -Катя
        верю → +Катя
        игорь, ты мафия → -Игорь
        игорь мирный, а ты мафия → -Катя +Игорь
        почему? → Катя?
        согласен → =Катя
        + → =Bob
        +1 → =Bob
        +100500
        согласна с лосем → =Лось
        не согласен
        лось прав, это подозрительно → =Лось
    """
    assert not wrong(table, reply_to=1)
    assert gist("ты мафия") == ""
    assert gist("он мафия", reply_to=3, quoted="я мирный") == "-Игорь"
    assert gist("он мафия", reply_to=3, quoted="лось странный") == ""


def test_in_the_den_a_name_is_enough():
    table = """
        катю → -Катя
        давай катю → -Катя
        может катю? → -Катя
        катя комиссар, убираем её → -Катя
        лось, давай катю → -Катя
        не, лучше катю → -Катя
        лось ты чего, давай катю она ком → -Катя Лось?
        только не катю → +Катя
        катя мирная
        привет лось
        lets kill bob → -Bob
    """
    assert not wrong(table, occasion="den")
    assert gist("катю", occasion="answer") == "-Катя"
    table = """
        катя мирная → +Катя
        спасибо, катя
        катя, кого подозреваешь? → Катя?
    """
    assert not wrong(table, occasion="answer")


def test_a_text_past_the_limit_is_not_heard():
    assert gist("катя мафия".ljust(MAX_LENGTH)) == "-Катя"
    assert gist("катя мафия".ljust(MAX_LENGTH + 1)) == ""


def test_a_phrase_has_one_meaning_and_every_role_is_real():
    files = (locales.data(language, "hearing/words.toml") for language in ("ru", "en"))
    listed = [entry for file in files for entry in entries(file)]
    assert [phrase for phrase, word in listed if vocabulary("ru").phrases[phrase] != word] == []
    assert {word.role for _, word in listed} - {None, OFFICER} <= set(Role)


WORDS = st.sampled_from([*RU, *"?,.«", *list(vocabulary("ru").phrases)[::7]])


@pytest.mark.parametrize("occasion", ["day", "den"])
@settings(max_examples=60, deadline=None)
@given(st.lists(WORDS | st.text(max_size=4), max_size=12), st.text(max_size=6))
def test_any_text_and_any_name_give_only_other_players(occasion, words, odd_name):
    heard = hear(" ".join(words), [*RU, odd_name], 0, language="ru", reply_to=1, occasion=occasion)
    assert isinstance(heard, Heard)
    assert set(heard.accuse + heard.vouch) <= set(range(1, len(RU) + 1))
    assert not set(heard.accuse) & set(heard.vouch)
