import json
import logging
import sys
from urllib.parse import quote

import pytest
import structlog

from bot.playground.standin.telegram import TOKEN
from bot.runtime import logs
from bot.runtime.config import Config

CONFIG = Config.isolated(
    bot_token=TOKEN, redis_url="redis://:pass%2Fword@localhost", metrics_token="open-sesame"
)


@pytest.fixture
def logged(capsys, monkeypatch):
    """A function that runs an action with logging set up as in `serve`, and returns the lines."""
    root, ours, before = logging.getLogger(), logging.getLogger("igroteka"), structlog.get_config()
    levels = root.level, ours.level
    monkeypatch.setattr(root, "handlers", [])

    def lines(action):
        logs.configure("debug", *CONFIG.secrets)
        action()
        return [json.loads(line) for line in capsys.readouterr().err.splitlines()]

    yield lines
    logging.captureWarnings(False)
    structlog.configure(**before)
    root.setLevel(levels[0])
    ours.setLevel(levels[1])


def test_a_line_is_json_with_level_time_and_fields(logged):
    (line,) = logged(lambda: logs.log.info("serving", port=8080))
    assert line.pop("timestamp")
    assert line == {"event": "serving", "level": "info", "port": 8080}


@pytest.mark.parametrize("secret", [TOKEN, CONFIG.secret, "pass/word", "open-sesame"])
def test_secrets_are_redacted_from_our_lines_and_a_library_s(logged, secret):
    (ours,) = logged(lambda: logs.log.warning("failed", url=f"/bot{secret}/getMe"))
    (theirs,) = logged(lambda: logging.getLogger("aiohttp").error("POST /bot%s/getMe", secret))
    assert ours["url"] == "/bot[secret]/getMe"
    assert theirs["event"] == "POST /bot[secret]/getMe"


def test_a_percent_encoded_token_is_redacted():
    assert logs.redact(quote(TOKEN), [TOKEN]) == "7000000001%3A[secret]"


def test_a_library_s_info_lines_are_dropped_even_when_debugging(logged):
    assert logged(lambda: logging.getLogger("telegram.Bot").info("You are Judy")) == []


def test_an_exception_is_logged_by_its_place_without_its_message(logged):
    def fail():
        try:
            raise KeyError("Judy")
        except KeyError as error:
            logging.getLogger("asyncio").exception("Task failed\nfuture: %r", error)

    (line,) = logged(fail)
    assert line["error"] == "KeyError"
    assert line["frames"][-1].startswith("tests/test_logs.py:")
    assert "Judy" not in str(line)


def test_a_fault_hides_its_message_at_a_terminal_too(logged, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    logs.configure("info", *CONFIG.secrets)
    try:
        raise KeyError(f"Judy {TOKEN}")
    except KeyError as error:
        logs.log.error("a table met a fault", **logs.fault(error))
    shown = capsys.readouterr().err
    assert "KeyError" in shown and "Judy" not in shown and TOKEN not in shown
