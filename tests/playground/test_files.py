"""The stand-in's rules for uploads and `file_id`s."""

import pytest

from bot.playground.standin import ApiError, Limits, Telegram
from bot.playground.standin.calls import Call
from bot.playground.standin.flood import Flood
from tests.playground.test_methods import picture


async def test_each_size_of_a_photo_has_an_id_that_sends_it_again(api, telegram, group):
    sent = await api("sendPhoto", chat_id=group.id, upload=("photo", picture(1080, 540)))
    assert [size["width"] for size in sent["photo"]] == [90, 320, 800, 1080]
    for size in sent["photo"]:
        again = await api("sendPhoto", chat_id=group.id, photo=size["file_id"], has_spoiler=True)
        assert again["photo"][-1] == size and again["has_media_spoiler"]
    assert telegram.files.uploads == 1


async def test_an_id_is_refused_as_another_kind_by_another_bot_or_once_invalid(
    api, telegram, group, clock
):
    sent = await api("sendPhoto", chat_id=group.id, upload=("photo", picture()))
    photo = sent["photo"][-1]["file_id"]
    sent = await api("sendDocument", chat_id=group.id, upload=("document", picture()))
    document = sent["document"]["file_id"]
    assert "Document as Photo" in await api.refusal("sendPhoto", chat_id=group.id, photo=document)
    assert "as Document" in await api.refusal("sendDocument", chat_id=group.id, document=photo)

    another = Telegram(clock, token="7000000002:another")
    with pytest.raises(ApiError, match="wrong file identifier"):
        another.files.read(Call("sendPhoto", {"photo": photo}, 0), "photo", photo=True)
    telegram.files.invalidate()
    assert "wrong file identifier" in await api.refusal("sendPhoto", chat_id=group.id, photo=photo)


def test_large_uploads_of_one_size_are_spaced_and_then_refused(clock):
    flood = Flood(clock, Limits())
    delays = [flood.upload_delay(100_001) for _ in range(30)]
    assert delays[:8] == pytest.approx([0] * 6 + [0.2, 0.4], abs=1e-3)
    with pytest.raises(ApiError, match="Too Many Requests"):
        for _ in range(2):
            flood.upload_delay(100_001)
    assert flood.upload_delay(100_002) == 0
    assert not any(flood.upload_delay(100_000) for _ in range(40))
