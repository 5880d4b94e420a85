"""The mayor's phone in a real chat with the bot."""

import pytest

from bot.store.keys import WEEK, Kind
from tests.chat.club import result
from tests.chat.conftest import club, language  # noqa: F401

FIVE = "Ann, Bob, Cleo, Dan, Eva"


class Mayor:
    def __init__(self, club, person):  # noqa: F811
        self.club, self.person, self.chat = club, person, person.chat

    @property
    def screen(self):
        return self.club.panel(self.chat)

    async def say(self, text):
        return await self.club.say(self.person, self.chat, text)

    async def tap(self, *labels):
        for label in labels:
            answer = await self.person.tap(self.screen, label)
            await self.club.wait(2.1)
        return answer

    async def deal(self):
        await self.say(f"/mayor {FIVE}")
        await self.tap("Deal cards", "Bandit")
        for _ in range(4):
            await self.tap(self.screen.buttons[0].text)
        await self.tap("Next", "Next", "Next")

    async def stored(self):
        return await self.club.store.redis.get(self.club.store.keys(Kind.MAYOR, self.person.id))


@pytest.fixture
async def mayor(club):  # noqa: F811
    [person] = await club.people(1)
    await club.wait()
    return Mayor(club, person)


async def test_from_the_greeting_to_a_result_across_a_week_and_a_restart(mayor, monkeypatch):
    logged = []
    monkeypatch.setattr("bot.store.transaction.log.info", lambda event, **_: logged.append(event))
    await mayor.tap("Host Mafia")
    assert "Who is playing?" in mayor.chat.find().text
    assert "5 players at the table: Ann, Bob" in await mayor.say(FIVE.replace(", ", "\r\n"))
    await mayor.deal()
    await mayor.tap("Ann", "Vote", "Bob")

    store = mayor.club.store
    assert await store.redis.ttl(store.keys(Kind.MAYOR, mayor.person.id)) > 4 * WEEK
    await mayor.club.stop()
    mayor.club.clock.time += WEEK + 60
    await mayor.club.start()

    await mayor.tap("Next", "Next", "Undo", "Next")
    assert "🏆" in mayor.screen.text
    assert [event for event in logged if event.startswith("game")] == ["game started", "game ended"]
    assert "Mafia" not in await mayor.say("/stats")

    await mayor.tap("Again")
    assert FIVE in mayor.screen.text
    assert not result(mayor.chat).buttons


async def test_a_bad_list_is_explained_and_changes_nothing(mayor):
    await mayor.say(f"/mayor {FIVE}")
    before = await mayor.stored()
    for names, cause in {
        "Ann Lee, Bob": "only 2 (Ann Lee · Bob)",
        "- -": "no names",
        f"{FIVE}, ANN": "“ANN” comes twice",
        f"{FIVE}, Hubert Blaine Wolfeschlegel": "won't fit a button",
        f"{FIVE}, 🏆": "name number 6",
        ", ".join(f"Player number {n}" for n in range(25)): "25 players",
        "Ann, " * 500: "too long",
    }.items():
        assert cause in await mayor.say(f"/mayor {names}")
    assert await mayor.stored() == before


async def test_a_full_table_with_long_names_that_stay_text(mayor):
    names = ", ".join(f"<b>Player &lt {n}" for n in range(24))
    assert names in await mayor.say(f"/mayor {names}")


async def test_a_second_tap_shows_no_role_and_mends_the_screen(mayor):
    await mayor.say(f"/mayor {FIVE}")
    await mayor.tap("Pass the phone", "I know it")
    peek = mayor.screen.buttons[0].data
    first = await mayor.tap("My role")
    assert first.alert
    assert first.text.startswith("Ann, your role")
    await mayor.tap("Bob")
    assert (await mayor.person.tap(mayor.screen, data=peek)).text == "The screen has moved on."

    before = await mayor.stored()
    await mayor.tap("not me", "Need help", "Deal again")
    assert "The cards for this game" in mayor.screen.text
    assert before.split(b'"seed":')[1][:18] not in await mayor.stored()


async def test_commands_find_the_game_and_leave_no_secret_behind(mayor):
    await mayor.deal()
    await mayor.tap("Roles")
    old = mayor.screen
    assert "Ann — Bandit" in old.text
    assert "discussion" in await mayor.say("/status")
    assert old.text == "🦁 The game goes on in another message."
    assert "hosting a game already" in await mayor.say(f"/mayor {FIVE}")
    assert "played with buttons" in await mayor.say("Ann")
    assert "You are the mayor" in await mayor.say("/games")
    await mayor.tap("You are the mayor")
    assert "discussion" in mayor.screen.text

    assert "Who is leaving" in await mayor.say("/leave")
    await mayor.tap("Eva")
    assert "during the discussion" in await mayor.say("/leave")
    assert "stopped" in await mayor.say("/stop")
    await mayor.tap("Carry on")
    assert "Eva leaves the game" in mayor.screen.text


async def test_only_the_mayor_goes_on_from_the_deal_and_the_chat_keeps_no_code(mayor):
    async def pass_round():
        code = (await mayor.tap("Pass the phone")).text.split(": ")[1].split()[:4]
        await mayor.say("/status")
        await mayor.tap("I know it", "My role")
        for name in FIVE.split(", ")[1:]:
            await mayor.tap(name, "My role")
        await mayor.tap("I'm the mayor")
        assert not [m for m in mayor.chat.bot_messages if "".join(code) in m.text.replace(" ", "")]
        return code

    await mayor.say(f"/mayor {FIVE}")
    forgotten = await pass_round()
    for command in ("/status", "/mayor"):
        assert "Enter your code" in await mayor.say(command)
    await mayor.say("/stop")
    assert [key.text for key in mayor.screen.buttons][:-1] == ["↩️ Carry on"]
    await mayor.tap("Carry on", "Forgot it", "Deal again")

    code = await pass_round()
    await mayor.tap(*forgotten)
    assert "That is not the code" in mayor.screen.text
    await mayor.tap(*code, "Next")
    assert "The den meets" in mayor.screen.text


async def test_every_older_copy_is_wiped_and_a_night_screen_comes_covered(mayor):
    def is_ours(button):
        return (button.data or "").startswith("m:")

    def screens():
        return [m for m in mayor.chat.bot_messages if any(is_ours(b) for b in m.buttons)]

    await mayor.deal()
    await mayor.tap("Undo", "Undo")
    assert "holds secrets" in mayor.screen.text
    await mayor.tap("Show")
    for command in ("/status", "/status", "/mayor"):
        assert "holds secrets" in await mayor.say(command)
    assert screens() == [mayor.screen]
    assert "Ann wakes up" not in str([m.text for m in mayor.chat.bot_messages])

    await mayor.tap("Show", "Next")
    assert "morning of day 1" in mayor.screen.text
    assert "Ann wakes up" not in str([m.text for m in mayor.chat.bot_messages])


@pytest.mark.rough  # the copy is wiped a second time
async def test_a_button_of_an_older_copy_does_nothing(mayor):
    await mayor.deal()
    old, ann = mayor.screen, mayor.screen.button("Ann").data
    await mayor.say("/status")
    before = await mayor.stored()
    assert "another message" in (await mayor.person.tap(old, data=ann)).text
    assert await mayor.stored() == before


async def test_with_another_table_the_bot_asks_which_is_meant(mayor):
    await mayor.say(f"/mayor {FIVE}")
    await mayor.say("/pirats 1 easy")
    await mayor.say("/stop")
    await mayor.person.tap(mayor.chat.find(button="You are the mayor"), "You are the mayor")
    await mayor.club.wait(6)
    assert mayor.chat.find("The game is stopped")
    assert await mayor.club.table(mayor.chat)


async def test_forget_erases_the_names(mayor):
    await mayor.say("/mayor Zebedee, Bob, Cleo, Dan, Eva")
    screen = mayor.screen
    assert "Zebedee" in str(await mayor.club.dump())
    await mayor.say("/forget")
    await mayor.tap("Erase")
    assert "Zebedee" not in str(await mayor.club.dump())
    assert (await mayor.person.tap(screen, "Deal cards")).text == mayor.club.t.plain("game-over")


async def test_maintenance_lets_a_game_finish_and_opens_no_other(mayor):
    await mayor.club.stop()
    await mayor.club.start(owner_ids=str(mayor.person.id))
    await mayor.deal()
    await mayor.say("/maintenance on")
    await mayor.tap("Ann", "Vote", "Bob", "Next", "Next")
    refusal = mayor.club.t.plain("access-maintenance")
    assert (await mayor.tap("Again")).text == refusal
    assert await mayor.say(f"/mayor {FIVE}") == refusal


async def test_a_deck_is_chosen_by_a_word_and_kept_with_the_rules_for_the_next_game(mayor):
    assert "Who is playing?" in await mayor.say("/mayor classic")
    assert "The deck: Classic" in await mayor.say(FIVE)
    assert "We play the box" in await mayor.say("/mayor city")
    await mayor.tap("House rules", "Club", "Done", "Other roles", "Own deck", "Rivals", "Tiger")
    await mayor.tap("Play this deck", "Done")
    await mayor.say("/stop")
    opened = await mayor.say(f"/mayor {FIVE}, Fred, Gina")
    assert "Tiger" in opened and "night first" in opened
    assert "The deck: Chaos" in await mayor.say(f"/mayor chaos {FIVE}, Fred, Gina")
