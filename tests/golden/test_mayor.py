"""A whole game on the mayor's phone, screen by screen, to be read as the mayor would."""

import os
import random
from textwrap import indent

import pytest

from tests.chat.conftest import club  # noqa: F401
from tests.conformance import tdlib
from tests.golden.test_golden import FOLDER

NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Зоя", "Илья", "Катя", "Дедушка"]
TAPS = """
    Другие роли; Полицейский; Блиц; Барашкис; Ник; Якс; Биг; Преступников; Преступников; Готово;
    Кто что умеет; Вернуться; Пустить телефон; Код помню; Моя роль; Что-то не так; Вернуться;
    {passing} Я мэр; {code} Дальше; Роли; Спрятать; Дальше; Дальше;
    @citizen; @bandit; Голосуем; @mr_big; @bandit; Дальше; @judy; Дальше; Дальше; Дальше;
    @judy; @flash; Назад; Показать; @judy; @mr_big; Дальше;
    @nick; @bandit; Дальше; @flash; @citizen; Дальше;
    @mr_big; Голосуем; @judy; @bellwether; Дальше; Дальше; Дальше;
    @flash; @nick; @yax; @bandit; Дальше; @judy; @bandit; Дальше; Никого; Дальше;
    @bandit; Голосуем; @judy; @flash; Дальше; Дальше; Дальше;
    @flash; @bandit; Дальше; @judy; @bandit; Дальше; Никого; Дальше;
    @bandit; Голосуем; @judy; Дальше; Дальше; Тайны ночей; К итогу
"""
"""The buttons to tap. @role is a player with that role, and # is a digit of the mayor's code."""


@pytest.mark.parametrize("language", ["ru"])
async def test_the_mayor_reads_what_was_read_before(club, monkeypatch):  # noqa: F811
    monkeypatch.setattr("bot.tables.admission.new_tables.new_id", lambda: "600dfeed0000")
    monkeypatch.setattr("secrets.randbits", random.Random(1).getrandbits)
    [mayor] = await club.people(1)
    await club.wait()
    seen, roles, code = [], {}, []
    for text in ("/mayor", ", ".join(NAMES)):
        await club.say(mayor, mayor.chat, text)
        seen += [f"> {text}", _shown(mayor.chat.find())]

    screen = mayor.chat.find()
    passing = "".join(f"{name}; Моя роль; " for name in NAMES[1:])
    for tap in TAPS.format(passing=passing, code="#; " * 4).split(";"):
        label = code.pop(0) if tap.strip() == "#" else tap.strip()
        if label.startswith("@"):
            holders = roles[club.t.plain(f"mafia-role-{label[1:]}")]
            label = next(name for name in holders if any(name in b.text for b in screen.buttons))
        key = next(button for button in screen.buttons if label in button.text)
        answer = await mayor.tap(screen, key)
        await club.wait(1.1)
        seen.append(f"> [{key.text}]" + f" (alert) {' '.join(answer.text.split())}" * answer.alert)
        if answer.text.startswith("Код мэра"):
            code += filter(str.isdecimal, answer.text)
        elif answer.alert:
            name, _, role = answer.text.partition("!")[0].partition(", твоя роль — ")
            roles.setdefault(role.split(maxsplit=1)[1], []).append(name)
        if key.text.removeprefix("✅ ") not in NAMES or not answer.text:  # not just a selection
            seen.append(_shown(screen))

    assert "🏆" in screen.text
    assert tdlib.stray_links(club.telegram) == set()
    path, transcript = FOLDER / "mafia-ru-mayor.txt", "\n".join(seen) + "\n"
    if os.environ.get("RENEW_GOLDEN"):
        path.write_text(transcript, encoding="utf-8")
    kept = path.read_text(encoding="utf-8").splitlines()
    assert transcript.splitlines() == kept, "if the change is meant, run `make golden`"


def _shown(message):
    keys = (" ".join(f"[{button.text}]" for button in row) for row in message.keyboard)
    return indent("\n".join((message.text, *keys)), "    ")
