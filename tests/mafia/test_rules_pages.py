"""The pages of `/rules` about guests, decks and house rules."""

import pytest

from bot.screens.mafia import layout
from bot.screens.protocol import PLAYERS
from bot.telegram.messages import Message
from bot.wording.texts import LANGUAGES, texts
from engine.mafia import decks
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from tests.mafia.playing import SCREENS

EVERY_RULE = dict.fromkeys(HouseRules.offered(decks.EDITION), "on")


def text(page, **options):
    return SCREENS.rules(texts("en"), page, options).text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [{}, {"deck": "city", **EVERY_RULE}], ids=["plain", "all on"])
def test_every_page_fits_a_phones_screen(language, options):
    t, spare, waiting = texts(language), {}, {""}
    while waiting:
        page = SCREENS.rules(t, name := waiting.pop(), options)
        spare[name] = layout.room_beside(Message(page.text, tuple(page.links)))
        waiting |= {target for row in page.links for _, target in row} - spare.keys()
    assert {name: lines for name, lines in spare.items() if lines < 0} == {}


def test_the_printed_roles_page_has_one_button_for_all_the_guests():
    page = SCREENS.rules(texts("en"), "roles", {})
    linked = {name for row in page.links for _, name in row}
    assert linked & {*Role} == {role for role in Role if role.is_printed}
    assert "guests" in linked and "Owl" not in page.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_guests_page_gives_an_alias_that_also_finds_it(language):
    t = texts(language)
    for role in Role:
        if not role.is_printed and role.is_in(decks.EDITION):
            alias = t.plain(f"mafia-alias-{role}")
            assert alias in SCREENS.rules(t, role, {}).text
            assert SCREENS.rules_words(t)[alias] == role


def test_the_nights_order_is_that_of_the_deck_being_played():
    own = "owl,judy,tiger,bandit,bandit,bear"
    assert [line[:12] for line in text("night", deck=own).split("\n\n")[2].splitlines()] == [
        "1. The Owl k",
        "2. The Bear ",
        "3. The den e",
        "4. The Tiger",
        "5. The offic",
    ]
    assert text("night", deck=own, **{PLAYERS: "5"}) == text("night")


def test_the_chaos_deck_shows_no_list_at_any_size_and_every_turn_at_night():
    assert text("deck_12", deck="chaos") == text("deck", deck="chaos") == text("deck_chaos")
    assert all(name in text("night", deck="chaos") for name in ("Owl", "Flash", "Tiger", "Bat"))


def test_a_deck_page_lists_ones_own_roles_and_says_when_the_box_is_played_instead():
    own = "owl,judy,tiger,bandit,bandit,bear"
    assert "Tiger" in text("deck", deck=own) and "Citizen × 3" in text("deck_9", deck=own)
    assert "needs 6 players" in text("deck_5", deck=own) and "Tiger" not in text("deck_5", deck=own)


def test_a_house_rule_is_explained_on_its_page_under_its_state():
    on, off = text("house_night", night_first="on").split("Off at present")
    assert "Night first" in on and "The boss decides" in off
