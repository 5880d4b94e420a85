import pytest

from igroteka.bot.clock import Clock
from igroteka.bot.delivery.items import Notice, Panel, Refresh, Reply
from igroteka.bot.delivery.outbox import Notes, Outbox, Waiting
from igroteka.bot.delivery.pacing import Pacer
from igroteka.bot.messages import Message
from igroteka.bot.store.due import StoredItem

NOW = 1000.0
NOTICE, REPLY = Notice(Message("dawn"), at=NOW), Reply(Message("help"), at=NOW)
REFRESH = Refresh(Panel("t", None, "day"), at=NOW)


def choose(items, sent, group=True):
    waiting = [Waiting(StoredItem(n, b"", b""), item) for n, item in enumerate(items)]
    chosen, at = Pacer(Clock(), group).choose(Outbox(Notes(sent=sent), waiting, []), NOW)
    return chosen and chosen.item, at


def lately(count):
    return [NOW - 50 + 2 * n for n in range(count)]


def test_a_chat_gets_one_message_a_second():
    assert choose([NOTICE], [NOW - 0.5], group=False) == (None, pytest.approx(NOW + 0.5, abs=0.02))


def test_a_notice_goes_before_a_refresh_and_a_refresh_before_a_reply():
    assert choose([REPLY, REFRESH, NOTICE], [])[0] is NOTICE
    assert choose([REPLY, REFRESH], [])[0] is REFRESH


@pytest.mark.parametrize("item", [REPLY, REFRESH])
def test_the_last_five_of_a_groups_slots_are_for_notices(item):
    assert choose([item], lately(14))[0] is item
    assert choose([item], lately(15))[0] is None
    assert choose([NOTICE], lately(19))[0] is NOTICE


def test_the_twenty_first_message_waits_for_the_first_to_be_a_minute_old():
    assert choose([NOTICE], lately(20)) == (None, pytest.approx(NOW + 10, abs=0.2))
