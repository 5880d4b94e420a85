"""Talk in games with guest roles: what is heard, the buttons, and what computers say."""

import pytest
from msgspec.structs import replace

from bot.hearing import Guest, Kind, hear
from bot.screens.listener import Typed
from bot.screens.mafia import layout
from bot.screens.mafia.talk import button_pages, computer_speech, role_words, transcript
from bot.screens.mafia.talk.listener import MafiaListener
from bot.wording.texts import texts
from engine.game import Setup
from engine.mafia.moves import Accuse, Ask, Claim, Ground, Remark, Report, Retract, Topic, Vouch
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from engine.mafia.talk import may_be_claimed
from tests.hearing.test_hear import gist, wrong
from tests.hearing.test_own_words import each
from tests.mafia.playing import actions, scene_for
from tests.mafia.town import GAME, day_with, refused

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


def meant(t, text):
    where = scene(t, "en" if text.isascii() else "ru")
    meanings = MafiaListener().understand(where, t.judy.view, Typed(text, ()))
    return [replace(ways[0], typed=False, to=None) for ways in meanings]


def test_claims_accusations_and_good_words():
    assert not wrong(
        """
        Я — СОВА!!! → owl
        я телохронитель → bear
        я играю за сову → owl
        я мирная сова → owl
        я не мафия, а кошка → cat denial
        я мишка → bear
        я сержант, проверил Машу — мафия → -Маша! cadet
        я стажёр, проверил Петю — сова → +Петя! cadet
        Петя маньяк → -Петя
        Петя — адвокат → -Петя
        тигр это Петя → -Петя
        Петя похож на маньяка → -Петя
        Петя не маньяк, он мафия → -Петя
        Петя маньяк, а Маша нет → -Петя
        Петя не сова, сова я → -Петя owl
        Петя медведь → +Петя
        сова это Петя → +Петя
        Петя доктор → +Петя
        Петя сова, гоним его → -Петя
        я не маньяк → denial
        мишка мафия → -Миша
        кто маньяк? → ?
        """,
        players=RU,
    )
    assert not wrong(
        """
        I'm the bodyguard → bear
        I'm the lucky one → cat
        I'm a lucky citizen → citizen
        I'm the deputy, checked Mary, she is mafia → -Mary! cadet
        Pete is the tiger → -Pete
        the serial killer is Pete → -Pete
        Pete is the owl → +Pete
        """,
        players=EN,
    )


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("я летучая мышь, видела Петю у Маши", Role.BAT),
        ("я мышь видела петю у маши", Role.BAT),
        ("I'm the bat, I watched Mary and saw Pete", Role.BAT),
        ("I'm the owl, I blocked Pete", Role.OWL),
        ("я сова заблокировала петю", Role.OWL),
        ("я медведь, охранял Машу", Role.BEAR),
    ],
)
def test_an_account_of_the_night_gives_only_the_claim(text, role):
    assert meant(city(), text) == [Claim(role)]


@pytest.mark.parametrize(
    "text",
    each("""
    я кот учёный | у Пети кошка | я сову не трогал | я адвокат Пети | Петя адвокат Маши
    Петя белая ворона | Петю тигр съел | Машу маньяк не тронул | Машу ворона проверила
    голосуем за маньяка | мышь врёт | Петя не маньяк | проверил Петю, не маньяк | Петя оборотень
    сержант проверил Машу, она мафия | если я сова | I'm a cat person | I'm a night owl
    I can't bear it | I'll bat for Pete | I spy | I'm lucky | I'm Pete's lawyer
    Mary's lawyer is Pete | bear is sus | cat is sus | Pete is too polite
    """),
)
def test_ordinary_uses_of_the_words_state_nothing(text):
    assert meant(city(), text) == []


@pytest.mark.parametrize(
    "text",
    each("""
    Петя маньяк | Петя — адвокат | тигр это Петя | Петя медведь | Петя не кот, кот он | мышь врёт
    Pete is a snake | Pete is the tiger | Pete is a bear | bear is sus | маньяк врёт
    """),
)
def test_a_role_that_is_not_in_the_deck_is_an_ordinary_word(text):
    assert meant(game(), text) == []


@pytest.mark.parametrize(
    ("t", "text"), [(game(), "я сова"), (game(), "I'm the tiger"), (city(), "я шут")]
)
def test_an_impossible_claim_is_refused(t, text):
    [claim] = meant(t, text)
    with refused(Reason.CANNOT_SAY):
        t.judy.plays(claim)


def test_an_enemys_role_is_a_confession_and_never_a_claim_to_be_the_officer():
    t = city(night_first=True).until(Stage.DISCUSSION)
    assert meant(t, "я маньяк") == [Ask(topic=Topic.CONFESSION)]
    assert Claim(Role.JUDY) not in meant(t, "я ворона, проверила Петю, он мирный")


@pytest.mark.parametrize(
    "text",
    each("""
    Лось павлин | Петя павлин, не голосуйте за него | не голосуйте за Петю, он шут
    Петя врёт, наверно самоубийца | проверил Петю, павлин | Pete is the jester, don't vote him
    """),
)
def test_calling_someone_the_peacock_is_no_move(text):
    assert meant(city(), text) == []


def test_the_peacock_hides_no_other_statement():
    assert meant(city(), "Петя мафия, а Маша павлин") == [Accuse(PETE)]
    assert meant(city(), "Петя не павлин, он мафия") == [Accuse(PETE)]
    assert gist("Петя павлин, убираем его", RU, occasion="den") == "-Петя"


def test_a_player_may_have_a_guests_name():
    table = """
        сова мафия → -Сова
        верю кошке → +Кошка
        я сову подозреваю → -Сова
        тигр врёт → -Тигр
        я сова → owl
    """
    assert not wrong(table, players=["Аня", "Сова", "Кошка", "🤖\u00a0Тигр"])
    assert gist("я Сова", ["Сова", "Петя"]) == ""
    assert gist("cat is sus", ["Ann", "Catherine"], guests=()) == "-Catherine"


@in_each_language
def test_every_name_and_alias_of_a_guest_is_heard(language):
    t, other_senses = texts(language), {"lucky", "fool", "traitor"}
    for role, kind, names in role_words.guests(t, tuple(GUESTS)):
        for name in set(names) - other_senses:
            heard = hear(f"{'я' if language == 'ru' else 'I am'} {name}", RU, ME, language=language)
            found = {
                Kind.TOWN: heard.claim,
                Kind.TURNCOAT: heard.claim,
                Kind.HOSTILE: heard.confession and role,
                Kind.NEUTRAL: heard.impossible_claim,
            }
            assert found[kind] == role, name


def test_a_role_that_no_list_knows_is_heard_by_its_own_names():
    guests = Guest("mole", Kind.TOWN, ("Крот",)), Guest("rat", Kind.HOSTILE, ("Серый пасюк",))
    assert gist("Петя серый пасюк, а я крот", RU, guests=guests) == "-Петя mole"


def test_a_guests_claim_can_be_taken_back():
    t = city()
    t.judy.plays(Claim(Role.OWL))
    for text in "я не сова", "пошутил про сову", "I was joking about the owl":
        assert meant(t, text) == [Retract(Role.OWL)]


def test_after_a_first_night_the_first_day_has_checks_and_no_yesterday():
    t = city(night_first=True).until(Stage.DISCUSSION)
    said = meant(t, "я сержант, проверил Машу — мафия")
    assert said == [Claim(Role.CADET), Report(MARY, criminal=True)]
    assert "отмена" in MafiaListener().echo(scene(t), t.judy.view, said)
    assert meant(t, "лось за кого голосовал")[0].topic is not Topic.VOTE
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
    [[claim]] = MafiaListener().understand(scene_for(RU, ME, "ru"), view, Typed("я ком", ()))
    assert claim.role is Role.BOGO


def spoken(t, language):
    return list(computer_speech.of_the_day(scene(t, language), t.view).values())


@in_each_language
@pytest.mark.parametrize("role", TOWN_GUESTS)
def test_a_guests_claim_and_the_replies_to_it_have_words_of_their_own(role, language):
    t, words = game(role), texts(language).plain
    t.bandit2.plays(Claim(role))
    t.judy.plays(Claim(role))
    for reply in Vouch(ME), Accuse(ME), Remark():
        t.bandit2.plays(replace(reply, answers=1))
    claim, *replies = spoken(t, language)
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
