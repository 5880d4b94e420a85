"""A choice of several taps is marked on the panel that only its chooser sees."""

import pytest

from engine.mafia.roles import Role
from tests.chat.players import offered, press
from tests.chat.test_hearing import deal


async def in_a_group(club, words):
    group, people = await club.group(2)
    await club.lobby(words, group, people)
    await people[0].say(group, "/addbot 8")
    await people[0].say(group, "/go")
    return people[0]


async def in_a_room(club, words):
    people = await club.people(2)
    await club.room(people, words)
    await people[0].dm("/addbot 8")
    await people[0].dm("/go")
    return people[0]


async def solo(club, words):
    [ann] = await club.people(1)
    await ann.dm(f"/{words}")
    return ann


async def marked_after(club, person, *keys):
    for key in keys:
        await press(club, person, person.chat, key)
    await club.wait(2.5)
    return [key for key, (_, button) in offered(club, person.chat).items() if "✅" in button.text]


@pytest.mark.parametrize(
    ("venue", "words"),
    [(solo, "mafia 9"), (in_a_group, "mafia"), (in_a_group, "mafia slow"), (in_a_room, "mafia")],
)
async def test_flashs_first_pick_is_marked_until_he_drops_it(club, monkeypatch, venue, words):
    deal(monkeypatch, Role.FLASH, night=True)
    ann = await venue(club, words)
    await club.wait(6)
    assert await marked_after(club, ann, "compare_2") == ["compare_2"]
    assert ann.chat.find("Now tap the second")
    assert await marked_after(club, ann, "compare_2") == []
    assert not ann.chat.find("Now tap the second")


async def test_flashs_new_first_pick_is_marked_in_place_of_his_pair(club, monkeypatch):
    deal(monkeypatch, Role.FLASH, night=True)
    ann, pair = await in_a_group(club, "mafia"), ["compare_2", "compare_3"]
    await club.wait(6)
    assert await marked_after(club, ann, *pair) == pair
    assert await marked_after(club, ann, "compare_3") == ["compare_3"]
    assert await marked_after(club, ann, "compare_2") == pair


async def test_a_solo_pirats_board_marks_the_figure_and_the_key_to_confirm(club):
    ann = await solo(club, "pirats 1 easy")
    await club.until(lambda: (board := club.panel(ann.chat)) and "Your move" in board.text)
    figure = next(key for key in offered(club, ann.chat) if key.startswith("figure"))
    assert await marked_after(club, ann, figure) == [figure]
    assert await marked_after(club, ann, "deck") == ["deck"]
    assert await marked_after(club, ann, "deck") == []


async def test_a_pirats_choice_is_marked_in_private_and_not_in_the_group(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    mover = people[(await club.position(group)).awaited[0]]
    await club.say(mover, mover.chat, "/status")
    assert await marked_after(club, mover, "deck") == ["deck"]
    assert not any("✅" in button.text for _, button in club.moves(group))


async def test_in_a_room_a_pirats_choice_is_marked_only_on_the_choosers_board(club):
    people = await club.people(2)
    await club.room(people, "pirats")
    await club.say(people[0], people[0].chat, "/go")
    mover = people.pop((await club.position(people[0].chat)).awaited[0])
    assert await marked_after(club, mover, "deck") == ["deck"]
    assert await marked_after(club, people[0]) == []
