from typing import get_args

from bot.delivery.items import AnyItem

RELEASED_TAGS = {
    *("notice", "greeting", "relay", "reply", "tablelist", "votecount", "export", "edit"),
    *("open", "lower", "refresh", "close", "erase", "earcheck", "talk", "delete", "disarm"),
    *("pin", "unpin", "recheck"),
}


def test_every_tag_that_a_stored_outbox_may_hold_is_still_known():
    assert {kind.__struct_config__.tag for kind in get_args(AnyItem)} >= RELEASED_TAGS
