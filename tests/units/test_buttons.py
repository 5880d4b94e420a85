import pytest

from bot.telegram import buttons

RELEASED = {
    "g:0a1b2c3d4e5f:d1:name_3": buttons.Move("0a1b2c3d4e5f", "d1", "name_3"),
    "i:0a1b2c3d4e5f:hand": buttons.Explain("0a1b2c3d4e5f", "hand"),
    "l:0a1b2c3d4e5f:join": buttons.InLobby("0a1b2c3d4e5f", "join"),
    "k:0a1b2c3d4e5f:1001": buttons.Kick("0a1b2c3d4e5f", 1001),
    "x:0a1b2c3d4e5f": buttons.Export("0a1b2c3d4e5f"),
    "a:mafia": buttons.Open("mafia"),
    "r:-1001:mafia:role_mr_big": buttons.Rules(-1001, "mafia", "role_mr_big"),
    "s:-1001:mafia.o.deck=classic": buttons.Setting(-1001, "mafia.o.deck=classic"),
    "o:ru": buttons.OwnLanguage("ru"),
    "w:en": buttons.GreetIn("en"),
    "f:yes": buttons.Forget("yes"),
}
RELEASED_LINKS = {
    "j_0a1b2c3d4e5f": buttons.Join("0a1b2c3d4e5f"),
    "r_-1001_mafia_role_mr_big": buttons.Rules(-1001, "mafia", "role_mr_big"),
    "s_-1001": buttons.Setting(-1001),
    "n": buttons.Next(),
}


@pytest.mark.parametrize(("text", "data"), RELEASED.items())
def test_a_released_button_says_what_it_said(text, data):
    assert buttons.read(text) == data
    assert buttons.read(data.button("label").data) == data


@pytest.mark.parametrize(("text", "data"), RELEASED_LINKS.items())
def test_a_released_link_leads_where_it_led(text, data):
    assert buttons.read(text, "_") == data
    assert buttons.read(data.link("bot").partition("start=")[2], "_") == data


@pytest.mark.parametrize("text", ["", "g", "g:table", "k:table:me", "o:de", "s:me:", "?:1", "f:"])
def test_anything_else_is_no_button(text):
    assert buttons.read(text) is None
