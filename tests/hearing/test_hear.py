"""What the trained model reads in a line, and how names and roles are found."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.hearing import MAX_LENGTH, OFFICER, Heard, Intent, Kind, Pronoun, RoleName, hear, labels
from bot.hearing.meaning import Mark, Scores, decide
from bot.hearing.roles import role_words
from bot.hearing.training import corpus
from bot.screens.mafia.talk.role_words import guests
from bot.wording import locales
from bot.wording.texts import texts
from engine.mafia.roles import Role

RU = ["Аня", "Катя", "Дмитрий", "Игорь", "Павел", "Alex", "🤖\u00a0Лось", "🤖\u00a0Сурок", "Танюха"]
EN = ["Ann", "Bob", "Michael", "Will", "Саша", "🤖\u00a0Moose"]


def stated(text, players=None, **more):
    """Returns the sure statements: "-Катя" accuses her, "+Катя" vouches, "=yax" claims."""
    players = players or (EN if text.isascii() else RU)
    meant = hear(text, players, 0, **more).sure.resolved(0)
    signed = [("-", seat) for seat in meant.accuse] + [("+", seat) for seat in meant.vouch]
    found = [sign + players[seat].removeprefix("🤖\u00a0") for sign, seat in signed]
    return " ".join(found + [f"={meant.claim}"] * bool(meant.claim))


def wrong(table, **more):
    """Returns the rows of "line → expected" for which something else is heard."""
    rows = [row.strip().partition(" →") for row in table.strip().splitlines()]
    found = {text: (stated(text, **more), right.strip()) for text, _, right in rows}
    return {text: heard for text, (heard, right) in found.items() if heard != right}


def moves(meant):
    opinions = {("-", who) for who in meant.accuse} | {("+", who) for who in meant.vouch}
    others = {"claim": meant.claim, "denial": meant.denial}
    undone = {"undo"} if meant.intent and meant.intent.startswith("undo") else set()
    return opinions | undone | {each for each in others.items() if each[1]}


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_required_lines_are_read_as_labelled(language):
    """The model is trained on these, so this guards a retraining and measures nothing."""
    [file] = locales.paths(language, f"hearing/lines/{corpus.REQUIRED}")
    misread = []
    for line in labels.read(file):
        heard, right = hear(line.text, [*line.players, ""], len(line.players)), decide(line.labels)
        fits = moves(right.sure) <= moves(heard.likely) and moves(heard.sure) <= moves(right.likely)
        asks = not moves(right.likely) and right.sure.intent is not Intent.REMARK
        if not fits or (asks and heard.likely.intent is not right.sure.intent):
            misread.append(line.text)
    assert not misread


def test_figures_of_speech_are_accusations_and_never_good_words():
    assert not wrong("""
        а Лось-то наш, оказывается, тихушник → -Лось
        go for Bob → -Bob
        I've got a feeling about Bob → -Bob
        Bob, your time is up → -Bob
        Bob sounds good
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
        гоним лосяру → -Лось
        алекса гоним → -Alex
        таня мафия → -Танюха
        игрь мафия → -Игорь
        igor мафия → -Игорь
        @Alex мафия → -Alex
        @nobody мафия
        Mike is mafia → -Michael
        micheal is mafia → -Michael
        sasha is mafia → -Саша
        bobs lying → -Bob
    """)
    assert stated("golosuem za katyu", RU) == "-Катя"


def test_a_name_that_is_also_a_word_is_read_by_its_place():
    assert not wrong("""
        will is mafia → -Will
        i will vote for bob → -Bob
    """)
    table = """
        сова мафия → -Сова
        верю кошке → +Кошка
        я сова → =owl
    """
    assert not wrong(table, players=["Аня", "Сова", "Кошка"])
    assert stated("маша мафия", ["Аня", "Маша", "Мафия"]) == "-Маша"


def test_a_name_that_could_be_anothers_is_not_guessed():
    sashas = ["Аня", "Саша", "Саша К.", "Маша"]
    table = """
        саша врет
        саша к врет → -Саша К.
        миша врет
    """
    assert not wrong(table, players=sashas)
    assert stated("саша врет", ["Саша К.", "Саша"]) == "-Саша"
    assert stated("@sa_sha врет", sashas, usernames=["", "Sa_Sha", "", ""]) == "-Саша"


@pytest.mark.parametrize("text", ["КАТЯ МАФИЯ!!!", " катя\u00a0мафия\r\n", "Ка\u0301тя — мафияяя"])
def test_case_spaces_and_stress_marks_change_nothing(text):
    assert stated(text) == "-Катя"


def test_a_text_past_the_limit_is_not_heard():
    assert stated("катя мафия".ljust(MAX_LENGTH)) == "-Катя"
    assert hear("катя мафия".ljust(MAX_LENGTH + 1), RU, 0) == Heard()


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_name_and_alias_of_a_guest_is_claimed_or_asked_about(language):
    names = guests(texts(language), tuple(Role))
    other_senses = {"lucky", "fool", "traitor", "werewolf"}
    me = "я" if language == "ru" else "I am the"
    claims = {each: hear(f"{me} {each.name}", RU, 0, roles=names).likely.claim for each in names}
    assert {each.name for each, claim in claims.items() if claim != each.role} <= other_senses


def test_a_role_that_no_list_knows_is_heard_by_its_own_names():
    roles = RoleName("mole", Kind.TOWN, "Крот"), RoleName("rat", Kind.HOSTILE, "Серый пасюк")
    assert stated("я крот", roles=roles) == "=mole"
    assert stated("Катя серый пасюк", roles=roles) == "-Катя"


def test_decks_of_listed_roles_share_one_index_of_names():
    assert role_words(guests(texts("ru"), (Role.OWL, Role.TIGER))) is role_words()


def test_every_listed_role_is_real():
    assert {name.role for name in role_words().by_key.values()} - {OFFICER} <= set(Role)


def test_a_doubtful_statement_is_only_likely():
    heard = decide(labels.parse("-Ann ~+Bob ~=yax", ["Ann", "Bob"]))
    assert (heard.sure.accuse, heard.sure.vouch, heard.sure.claim) == ((0,), (), None)
    assert (heard.likely.accuse, heard.likely.vouch, heard.likely.claim) == ((0,), (1,), "yax")


def test_opposite_opinions_of_one_player_are_never_sure():
    marks = {(Mark.ACCUSE, 1): 0.99, (Mark.VOUCH, 1): 0.9}
    heard = decide(Scores({Intent.STATEMENT: 1}, marks))
    assert (heard.sure.accuse, heard.sure.vouch, heard.likely.accuse) == ((), (), (1,))


def test_a_line_that_may_claim_either_of_two_roles_claims_neither_for_sure():
    heard = decide(labels.parse("=officer ~=bandit", []))
    assert (heard.sure.claim, heard.likely.claim) == (None, OFFICER)


def test_a_comment_of_no_clear_kind_is_a_remark_and_other_doubts_are_guesses():
    comment = decide(Scores({Intent.LAUGH: 0.4, Intent.OFFTOPIC: 0.35, Intent.HELP: 0.25}, {}))
    question = decide(Scores({Intent.WHY: 0.45, Intent.PROOF: 0.4, Intent.HELP: 0.05}, {}))
    assert (comment.sure.intent, question.sure.intent) == (Intent.REMARK, None)
    assert question.guesses == (Intent.WHY, Intent.PROOF)


def test_you_is_whoever_is_called_by_name_or_else_replied_to():
    meant = decide(labels.parse("-you +they", [])).sure
    assert (meant.accuse, meant.vouch) == ((Pronoun.YOU,), (Pronoun.THEY,))
    assert (meant.resolved(0, you=2).accuse, meant.resolved(0, you=2).vouch) == ((2,), ())
    assert decide(labels.parse("-you @Bob", ["Ann", "Bob"])).sure.resolved(0, you=2).accuse == (1,)


COMMON = "я ты не мафия гоним верю комиссар сова cop s ь ? , . «"
WORDS = st.sampled_from([*RU, *COMMON.split()])


@settings(max_examples=80, deadline=None)
@given(st.lists(WORDS | st.text(max_size=4), max_size=12), st.text(max_size=6))
@example(["\U00017000"], "\U00017000")
def test_any_text_and_any_name_give_only_other_players(words, odd_name):
    meant = hear(" ".join(words), [*RU, odd_name], 0).likely.resolved(0, you=1)
    assert set(meant.accuse + meant.vouch) <= set(range(1, len(RU) + 1))
    assert not set(meant.accuse) & set(meant.vouch)
