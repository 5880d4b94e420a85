"""Talking to computer players by buttons, through the running bot."""

from tests.chat.players import offered, press
from tests.chat.test_hearing import mixed_game


def replies_to(panel, gist):
    """Returns the computer players' lines that follow what the person said."""
    return [line for line in panel.text.partition(gist)[2].splitlines() if line.startswith("🤖")]


async def test_a_solo_panel_turns_to_a_page_and_shows_the_reply_within_seconds(club):
    [ann] = await club.people(1)
    await ann.dm("/mafia")
    panel = await club.until(lambda: club.panel(ann.chat, button="Ready to vote"))
    for label in ("Say…", "Accuse"):
        await ann.tap(panel, label)
        await club.wait(1.5)
    assert "Whom do you accuse?" in panel.text and "ready" not in offered(club, ann.chat)

    accused = panel.buttons[0].text
    await ann.tap(panel, accused)
    await club.wait(3)
    assert replies_to(panel, "Ann: I suspect")[0].startswith(f"{accused}:")
    assert "ready" in offered(club, ann.chat) and panel is ann.chat.bot_messages[-1]


async def test_in_a_group_the_pages_and_the_reply_are_in_the_private_chat(club):
    group, [ann, bob] = await club.group(2)
    await club.lobby("mafia", group, [ann, bob])
    await ann.tap(club.panel(group), "Fill up and start")
    await club.wait(6)
    await ann.follow(club.panel(group).button("Say…").url)
    await club.wait(3)
    panel = ann.chat.bot_messages[-1]
    assert "What do you tell" in panel.text and "What do you tell" not in club.panel(group).text

    await ann.tap(panel, "a citizen")
    await club.wait(5)
    assert "→ Ann:" in replies_to(panel, "Ann: my role is Citizen")[0]


async def test_say_opens_the_choices_each_time_and_back_leads_to_the_days_keys(club):
    group, ann, _ = await mixed_game(club)
    for _ in range(2):
        await ann.follow(club.panel(group).button("Say…").url)
        await club.wait(4)
        assert "page_accuse" in offered(club, ann.chat) and "ready" not in offered(club, ann.chat)
        await press(club, ann, ann.chat, "page_")
        await club.wait(4)
        assert "ready" in offered(club, ann.chat)


async def test_in_a_room_too_say_opens_the_choices(club):
    ann, _ = people = await club.people(2)
    await club.room(people, "mafia")
    await ann.dm("/addbot 5")
    await club.say(ann, ann.chat, "/go")
    await ann.follow(club.panel(ann.chat).button("Say…").url)
    await club.wait(4)
    assert "What do you tell" in ann.chat.bot_messages[-1].text
