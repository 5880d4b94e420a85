"""Decks as people type and build them, and the words for them."""

import pytest

from bot.games import DECKS
from bot.screens.mafia import role_names
from bot.screens.mafia.decks import builder, typed, wording
from bot.wording.texts import LANGUAGES, texts
from engine.game import Refusal
from engine.mafia.decks import own
from engine.mafia.roles import Role

EN = texts("en")
CHANGES = (
    *("+тигр", "-тигр", "− 2 бандита", "-тигр\n-сова", "дон, мафия, ком, -тигр", "дон мафия -тигр"),
    *("без тигра", "Добавь сову", "judy, bandit, no tiger"),
)


@pytest.mark.parametrize(
    "text",
    [
        "judy, yax, tiger, 2 bandit",
        "JUDY YAX TIGER BANDIT BANDIT",
        "Judy Hopps; doctor; serial killer; two bandits.",
        "комиссар + доктор + маньяк + мафия ×2",
        "Джуди Хопс\r\nЯкс\r\n\r\nТигр\r\n2 бандита\r\n",
        "1. джуди\n2. якс\n3) тигр\n4. бандит х2",
        "- 🐰 Джуди\n- 🐂 Якс\n- 🐅 Тигр\n- 🐺 Бандит — 2",
        "+джуди\r\n+якс\r\n+тигр\r\n+бандит - 2",
        "🐰🐂🐅🐺🐺",
        "бандит x2 джуди, якс и тигр",
        "judy yax tiger 2x mafia",
        "bandit 2 judy yax tiger",
        "\ufeff«judy»,\u00a0ｙａｘ,\ttiger,, 2\ufe0f\u20e3 бандита",
        "колода: две мафии, шериф, врач, тигр (1)",
    ],
)
def test_the_ways_to_type_one_deck(text):
    assert typed.read(text) == "judy,yax,bandit,bandit,tiger"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_role_is_read_by_its_id_its_names_and_its_aliases(language):
    t = texts(language)
    for role in Role:
        aliases = t.plain(f"mafia-words-{role}").split(",")
        for name in (role.value, role_names.title(t, role), role_names.short(t, role), *aliases):
            assert typed.roles_in(name.upper()) == [role], name


@pytest.mark.parametrize(
    ("text", "deck"),
    [("City", "city"), ("большой  город!", "city"), ("из коробки", "box"), ("своя колода", "own")],
)
def test_a_deck_is_read_by_its_name(text, deck):
    assert typed.read(text) == deck


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("judy, tigr", "no role called “tigr”. Did you mean Tiger?"),
        ("city, tiger", "“city” is a ready-made deck"),
        ("judy, 2, bandit", "the number 2"),
        ("2.5 bandit", "the number"),
        *((change, "looks like a change") for change in CHANGES),
        ("?!", "no role there"),
        ("bandit, " * 200, "too long"),
        ("999 bandit", "999 roles"),
        ("2 owls, bandit", "only one Owl"),
        ("judy bogo bandit", "both Judy Hopps and Chief Bogo"),
        ("judy, peacock", "no enemy"),
        ("cadet, bandit", "Cadet needs an officer"),
        ("nick, bandit", "Nick Wilde needs at least 2 criminals"),
        ("12 bandit", "would have won at the deal"),
    ],
)
def test_a_refusal_names_its_cause_and_fits_an_alert(text, reason):
    with pytest.raises(Refusal) as refused:
        typed.read(text)
    assert reason in wording.refusal(EN, refused.value)
    assert len(wording.refusal(texts("ru"), refused.value)) <= 200


def test_a_summary_fills_the_table_with_citizens_and_says_when_the_box_is_played():
    options = {"deck": "judy,bandit,bandit,bandit"}
    assert wording.summary(EN, options, 9).replace("\u00a0", " ") == (
        "Own deck for 9 players: Judy, Bandit × 3, Citizen × 5."
    )
    assert "for 7 players" in wording.summary(EN, options, 2)
    assert "fewer than 7" in wording.shortfall(EN, options, 6)
    assert wording.shortfall(EN, options, 7) is wording.shortfall(EN, {}, 1) is None


def test_the_buttons_offer_every_role_and_keep_one_officer():
    pages = (builder.rows(EN, [], page) for page in builder.PAGES)
    actions = [action for rows in pages for row in rows for _, action in row]
    assert {a[1:] for a in actions if a[0] == "+"} == {*Role} - {Role.CITIZEN}
    roles, taps = [], "+judy +bogo +owl +owl +bandit +bandit +bandit -bandit -cat +dragon =foes"
    for action in taps.split():
        roles = builder.apply(roles, action)
    assert own.written(roles) == "bogo,bandit,bandit,owl"


@pytest.mark.parametrize("favoured", ["town", "criminals", "tiger"])
@pytest.mark.parametrize("players", [7, 24])
def test_every_remedy_can_be_played_at_that_table_and_fits_a_button(favoured, players):
    decks, options = DECKS["mafia"], {"deck": "nick,bandit,mr_big,tiger"}
    remedies = decks.remedies(options, players, favoured)
    assert remedies
    for remedy in remedies:
        assert players in decks.sizes(decks.remedied(options, remedy)["deck"])
        assert len(remedy) <= 24 and decks.remedy_text(texts("ru"), remedy)
