"""`/settings`, and the effect of each setting."""

import pytest

from bot.community import settings
from bot.games import GAMES
from bot.tables.model.table import Running
from bot.wording.locales import LANGUAGES, extra_root
from tests.chat.players import holding


async def browse(club, person, menu, *labels):
    for label in labels:
        await person.tap(menu, label)
        await club.wait(5)


async def open_menu(club, group):
    await club.say(group.owner, group, "/settings")
    return group.bot_messages[-1]


async def test_only_admins_see_or_change_settings(club):
    group, [admin, member] = await club.group(2)
    assert "Only the group's admins" in await club.say(member, group, "/settings")
    assert "Only the group's admins" in await club.say(member, group, "/settings ru")
    menu = await open_menu(club, group)
    assert "Only the group's admins" in (await member.tap(menu, "Language")).text
    await member.start(f"s_{group.id}")
    await club.wait()
    assert "Only the group's admins" in member.chat.bot_messages[-1].text

    other = club.telegram.group("Mine", member, admin)
    forged = await member.tap(await open_menu(club, other), data=menu.button("Language").data)
    assert "Only the group's admins" in forged.text


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_every_setting_can_be_reached_by_buttons(club):
    group, [admin] = await club.group(1)
    await admin.start(f"s_{group.id}")
    await club.wait()
    menu = admin.chat.bot_messages[-1]
    waiting, seen = [button.data for button in menu.buttons], set()
    while waiting:
        data = waiting.pop()
        one_of_many = data[-1].isdigit()  # such as the cities with one local time
        if data not in seen and "=" not in data and data.startswith("s:") and not one_of_many:
            await admin.tap(menu, data=data)
            await club.wait(1.1)
            waiting += [button.data for button in menu.buttons]
            assert max(len(button.text) for button in menu.buttons) <= 42
        seen.add(data)
    offered = {data.split(":")[2].partition("=")[0] for data in seen if "=" in data}
    assert offered == {*settings.catalog(), "tempo", "rules", "quiet", "zone"}


async def test_pictures_are_on_the_first_page_of_a_groups_and_a_persons_settings(club):
    group, [admin] = await club.group(1)
    menu = await open_menu(club, group)
    await browse(club, admin, menu, "Pictures: on")
    assert menu.button("Pictures").text == "Pictures: off"
    await club.say(admin, admin.chat, "/settings")
    own = admin.chat.bot_messages[-1]
    await browse(club, admin, own, "pictures", "Pictures: on")
    assert own.button("Pictures").text == "Pictures: off"


@pytest.fixture
def greeting_setting(monkeypatch, tmp_path):
    """Adds a setting in the documented way: one declaration and its texts."""
    declared = settings.Setting("greet", settings.ON_OFF, default=False, page=settings.Page.ORDER)
    monkeypatch.setattr(settings.Settings, "greets", declared, raising=False)
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "greet.ftl").write_text(
        "setting-greet = Greet newcomers\nsetting-greet-on = yes\nsetting-greet-off = no\n"
    )
    with extra_root(tmp_path):
        yield


async def test_one_declaration_puts_a_setting_on_its_page_and_on_tables(greeting_setting, club):
    group, people = await club.group(2)
    menu = await open_menu(club, group)
    await browse(club, people[0], menu, "Order", "Greet newcomers: no")
    assert menu.button("Greet").text == "Greet newcomers: yes"

    await club.lobby("pirats", group, people)
    assert (await club.table(group)).settings.greets is True
    assert settings.Settings({}).greets is False


def test_a_stored_text_is_read_as_its_type_and_an_unknown_one_as_the_default():
    chosen = settings.Settings({"hush": "off", "hours": "6", "hearing": "off", "walkout": "7"})
    assert chosen.silence is settings.WhoIsSilenced.OFF
    assert (chosen.hours_per_move, chosen.hearing, chosen.walkout_minutes) == (6, False, 0)


async def test_the_language_is_the_groups_and_each_person_has_their_own(club):
    group, people = await club.group(5)
    taps = ["Language"] if len(LANGUAGES) == 2 else ["Language", "Русский"]
    await browse(club, people[0], await open_menu(club, group), *taps)
    await club.say(people[1], people[1].chat, "/settings")
    await people[1].tap(people[1].chat.bot_messages[-1], "Русский")
    await people[0].say(group, "/mafia")
    for person in people[1:]:
        await person.say(group, "/join")

    assert "День 1" in await club.say(people[0], group, "/go")
    assert "Your role" in people[0].chat.bot_messages[-1].text
    assert "Ваша роль" in people[1].chat.bot_messages[-1].text


async def test_the_greeting_changes_language_in_one_tap(club):
    group, [admin, member] = await club.group(2, bot=None)
    await group.add_bot()
    await club.wait()
    [greeting], [welcome] = group.bot_messages, member.chat.bot_messages
    assert "admins" in (await member.tap(greeting, "Русский")).text
    await admin.tap(greeting, "Русский")
    await member.tap(welcome, "Русский")
    await club.wait()
    assert "Привет" in greeting.text and "Привет" in welcome.text
    assert "I now speak English" in await club.say(admin, group, "/settings EN")


@pytest.mark.parametrize(("code", "hello"), [("ru", "Привет"), ("de", "Hello"), ("en-GB", "Hello")])
async def test_a_persons_language_starts_from_telegrams(club, code, hello):
    person = club.telegram.person("Sam", language_code=code)
    assert hello in await club.say(person, person.chat, "/start")


async def test_a_preset_sets_every_timer_and_one_can_differ(club):
    group, people = await club.group(5)
    menu = await open_menu(club, group)
    await browse(
        club, people[0], menu, "Pace", "relaxed", "Each timer", "Lobby", "1:30", "Back", "Back"
    )
    assert menu.button("Pace").text == "Pace: custom"

    await club.lobby("mafia", group, people)
    assert (await club.table(group)).timing.seconds == 90
    await people[0].say(group, "/go")
    assert (await club.table(group)).timing.seconds == 200  # 135 s and half as much again


async def test_a_set_of_rules_replaces_the_last_and_leaves_the_deck_alone(club):
    group, people = await club.group(5)
    await club.configure(group, mafia__o__yax="always")
    menu = await open_menu(club, group)
    await browse(club, people[0], menu, "Rules", "blind", "Apply", "club", "Apply", "Back")
    assert menu.button("Rules").text == "Rules: club"
    await club.wait(60)  # for the group's limit on messages
    await browse(club, people[0], menu, "Mafia", "The vote", "Second vote", "Back", "Back")
    assert menu.button("Rules").text == "Rules: custom"

    await club.game("mafia", group, people)
    view = (await club.position(group)).view(None)
    assert {*view.house.in_force} == {
        *("night_first", "boss_decides", "confirmation", "last_words", "sealed_ballot", "sparing")
    }
    assert "yax" in view.deck


async def test_a_set_says_what_it_will_change_and_changes_nothing_until_it_is_confirmed(club):
    group, [admin] = await club.group(1)
    await club.configure(group, mafia__o__runoff="on", mafia__o__see_all="on")
    menu = await open_menu(club, group)
    await browse(club, admin, menu, "Rules", "club")
    for change in ("Night first: off → on", "Discussion: 3:00 → 1:30", "see all: on → off"):
        assert change in menu.text
    assert "Silence" in menu.text and "Second vote" not in menu.text
    await browse(club, admin, menu, "Back", "club")
    assert "Night first: off → on" in menu.text
    await browse(club, admin, menu, "Apply", "club")
    assert "already in force" in menu.text


def with_sets(stored, *names, chat=-1):
    chosen = settings.Settings(stored)
    for name in names:
        chosen = settings.Settings(chosen.with_changes(chosen.rule_set_changes(name, chat)))
    return chosen


@pytest.mark.parametrize("own", [{}, {"hush": "off", "mafia.t.discussion": "150"}])
def test_another_set_puts_back_what_only_club_changed(own):
    club = with_sets(own, "club", "club")
    assert (club.silence, club.stored("mafia.t.discussion")) == ("everyone", "50")
    after, without = with_sets(club.chosen, "gentle"), with_sets(own, "gentle")
    assert all(after.stored(key) == without.stored(key) for key in settings.catalog())


def test_another_set_leaves_a_silence_that_club_did_not_set():
    assert with_sets({"hush": "everyone"}, "club", "book").silence == "everyone"
    assert with_sets({**with_sets({}, "club").chosen, "hush": "off"}, "book").silence == "off"
    assert "hush" not in with_sets({}, "club", chat=1).chosen


def test_a_group_with_the_earlier_club_set_keeps_exactly_its_rules():
    old = settings.Settings(released(secret_ballot="sealed", runoff="on", last_words="on"))
    rules = {"secret_ballot": "sealed", "runoff": "on", "last_words": "on", "sparing": "on"}
    assert old.changed_options("mafia") == rules
    assert (old.silence, old.preset()) == ("players", "normal")


def test_by_the_book_is_the_default_and_undoes_the_house_rules_of_both_games():
    assert settings.Settings({}).rule_set() == "book"
    book = settings.Settings({"pirats.o.weasel": "narrow", **settings.rule_sets()["book"]})
    assert book.changed_options("mafia") == book.changed_options("pirats") == {}


def released(**mafia):
    """Returns settings as the second release stored them after a tap on a set of rules."""
    rules = "secret_ballot", "runoff", "confirmation", "last_words", "hidden_roles", "by_the_book"
    stored = {f"mafia.o.{rule}": mafia.get(rule, "off") for rule in rules}
    return stored | {"pirats.o.by_the_book": mafia.get("by_the_book", "off")}


GENTLE = {"confirmation": "on", "last_words": "on"}


@pytest.mark.parametrize(
    ("stored", "shown", "sparing"),
    [
        (released(), "book", "off"),
        (released(by_the_book="on"), "book", "off"),
        (released(**GENTLE), "gentle", "on"),
        ({"mafia.o.confirmation": "on", "mafia.o.last_words": "on"}, "gentle", "on"),
        (released(secret_ballot="sealed", runoff="on", last_words="on"), None, "on"),
        (released(secret_ballot="on", hidden_roles="on"), "blind", "off"),
        (released(**GENTLE, runoff="on"), None, "on"),
        (released(**GENTLE, by_the_book="on"), None, "off"),
        (released(last_words="on"), None, "off"),
    ],
)
def test_settings_of_earlier_releases_keep_their_set_of_rules(stored, shown, sparing):
    chosen = settings.Settings(stored)
    assert (chosen.rule_set(), chosen.stored("mafia.o.sparing")) == (shown, sparing)
    assert chosen.stored("pirats.o.weasel") == "printed"


@pytest.mark.parametrize(("stored", "sparing"), [({}, "off"), (released(**GENTLE), "on")])
def test_let_them_stay_does_not_change_with_another_rule(stored, sparing):
    for rule, value in (*GENTLE.items(), ("last_words", "off")):
        stored = settings.Settings(stored).with_changes({f"mafia.o.{rule}": value})
        assert settings.Settings(stored).stored("mafia.o.sparing") == sparing


@pytest.mark.parametrize(
    ("by_the_book", "lone", "led"),
    [("off", "let them stay", "in private"), ("on", "one vote is enough", "tells everyone")],
)
async def test_the_rules_are_those_of_a_game_from_the_last_release(
    club, monkeypatch, by_the_book, lone, led
):
    group, people = await club.group(5)
    await club.lobby("mafia", group, people)
    with monkeypatch.context() as release:
        release.setattr(GAMES["mafia"].game, "edition", 2)
        release.setattr(settings.Settings, "options", lambda *_: {"by_the_book": by_the_book})
        await people[0].say(group, "/go")
    assert lone in await club.say(people[1], people[1].chat, "/rules day")
    assert led in await club.say(people[1], people[1].chat, "/rules bellwether")


async def test_a_game_keeps_the_settings_it_started_with(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await club.say(people[0], group, "/settings")
    await people[0].tap(group.bot_messages[-1], "Open settings")
    await club.wait()
    await browse(club, people[0], people[0].chat.bot_messages[-1], "Pace", "fast")

    await club.reach(group, "v1")
    assert (await club.table(group)).timing.seconds == 60
    await people[0].say(group, "/stop")
    await club.lobby("mafia", group, people)
    assert (await club.table(group)).timing.seconds == 120


async def test_a_table_of_six_can_agree_on_flash_and_yax_and_a_house_rule(club):
    group, people = await club.group(6)
    await club.configure(
        group, mafia__o__flash="always", mafia__o__yax="always", mafia__o__secret_ballot="on"
    )
    await club.game("mafia", group, people)

    roles = {player.role for player in (await club.position(group)).state.players}
    assert {"flash", "yax"} <= roles
    assert "ecret ballot" in group.find("Roles").text
    assert "ecret ballot" in await club.say(people[1], group, "/rules")


async def test_the_player_cap(club):
    group, people = await club.group(4)
    await club.configure(group, pirats__cap="3")
    lobby = await club.lobby("pirats", group, people[:3])
    assert "the table has 3" in (await people[3].tap(lobby, "Join")).text


async def test_who_may_start_and_stop(club):
    group, [admin, opener, player] = await club.group(3)
    await club.configure(group, start="players", stop="opener")
    await club.lobby("pirats", group, [opener, player])
    await player.say(group, "/go")
    assert isinstance(await club.table(group), Running)
    await opener.say(group, "/stop")
    assert await club.table(group) is None

    await club.configure(group, start="admins", stop="admins")
    assert "only admins start" in await club.say(opener, group, "/pirats")
    await club.game("pirats", group, [admin, opener, player])
    assert "only admins stop" in await club.say(player, group, "/stop")


async def test_bogos_two_abilities_each_keep_to_a_column(club):
    group, people = await club.group(7)
    await club.configure(group, mafia__o__officer="bogo")
    await club.game("mafia", group, people)
    [bogo] = await holding(club, group, people, "bogo")
    await club.reach(group, "n1")
    rows = [[b.text.split() for b in row] for row in club.panel(bogo.chat).keyboard[:6]]
    assert all(check == ["🔍", expel[1]] and expel[0] == "🚪" for check, expel in rows)
