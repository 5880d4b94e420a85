"""Compares our verifier of `initData` with aiogram's."""

import json
from pathlib import Path

from bot.playground.standin.mini_apps import sign
from bot.telegram.init_data import verify
from tests.conformance import aiogram_env

TOKEN = "42:not-a-real-token"
NAMES = "Ann", "Аня 🐀", "a&b=c+d %41", 'quo"te\\/', "two\nlines", ""
EXTRAS = {}, {"start_param": "0a", "signature": "x_-y"}, {"query_id": "AA+/=", "chat_type": "group"}


def genuine():
    for name in NAMES:
        for extra in EXTRAS:
            user = json.dumps({"id": 7, "first_name": name}, ensure_ascii=False)
            yield sign({"user": user, "auth_date": "1800000000"} | extra, TOKEN)


def spoiled(signed):
    fields = signed.split("&")
    yield from (signed[:at] + "9" + signed[at + 1 :] for at in range(0, len(signed), 7))
    yield from ("&".join(fields[:at] + fields[at + 1 :]) for at in range(len(fields)))
    yield from (signed + "&more=1", signed + "&auth_date=1900000000", signed + "%D1%8F", "")
    yield "&".join(reversed(fields))


def test_both_verifiers_accept_and_refuse_the_same():
    good = [(TOKEN, signed) for signed in genuine()]
    cases = good + [(TOKEN, each) for _, signed in good for each in spoiled(signed)]
    cases += [("43:another", good[0][1]), (TOKEN, sign({"auth_date": "1"}, TOKEN))]
    ours = [signed and signed.user.id for signed in (verify(data, token) for token, data in cases)]
    assert ours[: len(good)] == [7] * len(good)
    assert ours.count(None) > len(cases) * 0.8
    assert ours == aiogram_env.ask(Path(__file__).with_name("aiogram_verdicts.py"), cases)


def test_an_empty_field_is_signed_like_any_other():
    """Telegram's documentation signs all fields. aiogram drops empty ones, so is not compared."""
    signed = sign({"user": '{"id": 7}', "auth_date": "1", "start_param": ""}, TOKEN)
    assert verify(signed, TOKEN).user.id == 7
    assert verify(signed + "&more=", TOKEN) is None
