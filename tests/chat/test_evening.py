"""The short form of `tests.bench.evening`."""

import pytest

from bot.playground.standin import Fault
from tests.bench import evening


@pytest.mark.parametrize("language", ["ru"])
async def test_the_queue_fills_the_next_game_and_only_a_held_up_card_is_late(club):
    def hold_up_one_card(call):
        if not held_up and "Ваша роль —" in call.text("caption"):
            held_up.append(call)
            return Fault("flood", retry_after=7)
        return None

    held_up, club.telegram.fault = [], hold_up_one_card
    played = await evening.run_evening(club, games=2, seats=5, people=20, rate=0.5)

    assert played.sizes == [5, 5]
    assert [round(delay) for delay in played.delays if delay > evening.PROMPT_WITHIN] == [7]
    assert any(person.chat.find("Ваша очередь!") for person in played.keen)
