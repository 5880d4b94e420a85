import math

import pytest

from bot.delivery.items import Notice, Panel, Refresh, Reply
from bot.delivery.outbox import ChatState, Outbox, Posted, Waiting
from bot.delivery.pacing import Pacer
from bot.runtime.clock import Clock
from bot.store.due import Load
from bot.store.outbox import StoredItem
from bot.telegram.messages import Message

NOW = 1000.0
QUIET = Load()
NOTICE, REPLY = Notice(Message("dawn"), at=NOW), Reply(Message("help"), at=NOW)
REFRESH = Refresh(Panel("t", None, "day"), at=NOW)


def choose(items, sent, group=True, load=QUIET, **noted):
    waiting = [Waiting(StoredItem(n, b"", b""), item) for n, item in enumerate(items)]
    outbox = Outbox(ChatState(sent=sent, **noted), waiting, [])
    chosen, at, _ = Pacer(Clock(), group, load).choose(outbox, NOW)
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


def under(count):
    return {str(REFRESH.panel): Posted(REFRESH.panel, 1, "", 0, 0, buried=count)}


def test_a_pushed_up_panel_uses_the_reserve_and_leaves_three_slots():
    assert choose([REFRESH], lately(16), posted=under(25))[0] is REFRESH
    assert choose([REFRESH], lately(17), posted=under(25))[0] is None


def test_a_flood_of_talk_leaves_slots_for_replies():
    assert choose([REFRESH], [], posted=under(90), followed_at=NOW - 2) == (None, NOW + 4)


def test_in_a_busy_chat_edits_save_slots_for_reposting_the_panel():
    assert choose([REFRESH], lately(11), posted=under(5), followed_at=NOW - 2)[0] is REFRESH
    assert choose([REFRESH], lately(12), posted=under(5), followed_at=NOW - 2)[0] is None
    assert choose([REFRESH], lately(12), posted=under(5), followed_at=NOW - 20)[0] is REFRESH


def test_the_twenty_first_message_waits_for_the_first_to_be_a_minute_old():
    assert choose([NOTICE], lately(20)) == (None, pytest.approx(NOW + 10, abs=0.2))


def test_an_edit_gives_way_to_a_chat_whose_patience_runs_out_sooner():
    news = Refresh(REFRESH.panel, at=NOW, patience=8)
    assert choose([news], [], load=Load(rival_due=NOW + 9))[0] is news
    assert choose([news], [], load=Load(rival_due=NOW + 7)) == (None, None)
    assert choose([news, REFRESH], [], load=Load(rival_due=-math.inf))[0] is REFRESH
    assert news.key != REFRESH.key


def test_a_newer_edit_keeps_the_place_of_the_one_that_it_replaced():
    outbox = Outbox(ChatState(), [], [])
    for at in (NOW - 5, NOW):
        news = Refresh(REFRESH.panel, at=at, patience=8)
        outbox.waiting = [Waiting(StoredItem(1, news.key.encode(), b""), news)]
        outbox.note_waits()
    assert Pacer(Clock(), True, Load(rival_due=NOW)).choose(outbox, NOW).place == NOW + 3


def test_a_reply_gives_way_to_other_chats_prompts_unless_that_would_reorder_its_chat():
    full = Load(rival_due=-math.inf)
    reply = Reply(REPLY.message, at=NOW, patience=1)
    assert choose([reply], [], group=False, load=full)[0] is None
    assert choose([reply, NOTICE], [], group=False, load=full)[0] is reply
