import pytest

from bot.delivery.items import Close, Notice, Panel, Refresh, Reply
from bot.delivery.outbox import ChatState, Outbox, Posted, Waiting
from bot.delivery.pacing import Pacer
from bot.runtime.clock import Clock
from bot.store.outbox import StoredItem
from bot.telegram.messages import Message

NOW = 1000.0
NOTICE, REPLY = Notice(Message("dawn"), at=NOW), Reply(Message("help"), at=NOW)
REFRESH = Refresh(Panel("t", None, "day"), at=NOW)


def choose(items, sent, group=True, load=0, **noted):
    waiting = [Waiting(StoredItem(n, b"", b""), item) for n, item in enumerate(items)]
    outbox = Outbox(ChatState(sent=sent, **noted), waiting, [])
    chosen, at = Pacer(Clock(), group, load).choose(outbox, NOW)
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
    return {str(REFRESH.panel): Posted(REFRESH.panel, 1, "", 0, 0, 0, buried=count)}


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


def test_under_high_load_the_echo_of_ones_own_move_waits_and_news_of_anothers_does_not():
    prompt = Panel("t", 0, "night")
    echo, news = Refresh(prompt, echo=True, at=NOW), Refresh(prompt, at=NOW)
    assert choose([echo], [], group=False)[0] is echo
    assert choose([echo], [], group=False, load=0.9)[0] is None
    assert choose([echo, news], [], group=False, load=0.9)[0] is news
    assert echo.key != news.key


@pytest.mark.parametrize(
    ("load", "waited", "goes"),
    [(0.5, 0, True), (0.9, 5, False), (0.9, 13, True), (1, 13, False), (1, 61, True)],
)
def test_closing_a_private_prompt_gives_way_to_other_chats_for_a_while(load, waited, goes):
    close = Close(Panel("t", 0, "night"), Message("over"), at=NOW - waited)
    assert (choose([close], [], group=False, load=load)[0] is close) is goes
