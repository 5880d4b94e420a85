"""Who decides for a seat of Pirats, a person or the computer, and how the chat shows it."""

from tests.chat.players import offered, press


async def begun(club):
    group, people = await club.group(3, bot="admin")
    await club.configure(group, pirats__o__board="text")
    await club.lobby("pirats", group, people)
    await club.say(people[0], group, "/go")
    await club.wait()
    return group, people


async def test_a_seat_is_offered_back_to_whoever_left_but_not_to_whoever_was_kicked(club):
    group, (admin, kicked, leaver) = await begun(club)
    rude = (await kicked.say(group, "boo")).message
    await club.say(admin, group, "/kick", reply_to=rude)
    await club.wait()
    assert "leaves the seat" in group.find("Market").text
    assert "back" not in offered(club, group)
    await club.say(leaver, group, "/leave")
    await club.wait()
    assert "back" in offered(club, group)


async def test_with_auto_pick_the_computer_discards_at_once_and_the_seat_stays_its_owners(club):
    group, people = await begun(club)

    async def asked():
        return (await club.position(group)).view(None).board.ask

    while (ask := await asked()).question != "discard":
        for _ in range(2):
            await press(club, people[ask.seat], group, "deck")
        await club.wait(8)
    for _ in range(2):
        await press(club, people[ask.seat], group, "delegate")
    await club.wait(10)
    assert f"{people[ask.seat].name} discards" in group.find("Market").text
    assert offered(club, group).keys() & {"back", "undelegate"} == {"undelegate"}


async def test_a_slow_game_offers_auto_pick_before_any_sailing_waits(club):
    group, people = await club.group(2)
    await club.game("pirats slow", group, people)
    assert {"deck", "delegate"} <= offered(club, group).keys()
