import os
from importlib import metadata
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from bot.playground import demo
from bot.playground.standin.telegram import TOKEN
from bot.runtime.config import NAMES, Config, MissingToken, StartupError, misspelled_variables
from bot.runtime.version import version
from tests.conftest import free_port

ROOT = Path(__file__).parent.parent
SAMPLE = f"# Мой бот\nBOT_TOKEN={TOKEN}\n\nPORT=9000\nDEFAULT_LANGUAGE=en\n"


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper() in NAMES:
            monkeypatch.delenv(name)


def load(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return Config.load()


def complaint(text, encoding="utf-8"):
    with pytest.raises(StartupError) as caught:
        load(text, encoding)
    line = str(caught.value)
    assert "\n" not in line
    assert "hunter2" not in line
    assert TOKEN.partition(":")[2] not in line
    return line


def run(command, **settings):
    settings = {"TELEGRAM_API_URL": f"http://127.0.0.1:{free_port()}", **settings}
    return CliRunner().invoke(app, [command], env=settings)


@pytest.mark.parametrize(
    "line",
    [
        "BOT_TOKEN=hunter2",
        "PUBLIC_URL=bot.example.org",
        "PUBLIC_URL=http://bot.example.org",
        "PUBLIC_URL=https://bot.example.org:8080",
        "PUBLIC_URL=https://bot.example.org:hunter2",
        "PORT=eighty",
        "PORT=70000",
        "WEBHOOK_SECRET=hunter2!",
        "REDIS_URL=localhost:6379",
        "REDIS_URL=redis://:hunter2/x@localhost",
        "REDIS_URL=redis://:12#hunter2@localhost",
        "REDIS_URL=redis://localhost/games",
        "REDIS_TLS_VERIFY=maybe",
        "TELEGRAM_API_URL=http://localhost/bot",
        "DEFAULT_LANGUAGE=de",
        "TIME_SCALE=0.1",
        "TIME_SCALE=nan",
        "MESSAGES_PER_SECOND=0",
        "METRICS_TOKEN=hunter2 hunter2",
        "LOG_LEVEL=loud",
    ],
)
def test_a_wrong_setting_is_named(line):
    assert complaint(SAMPLE + line).startswith(line.partition("=")[0] + " ")


@pytest.mark.parametrize(
    ("settings", "name"), [({}, "BOT_TOKEN"), ({"BOT_TOKEN": TOKEN, "PORT": "x"}, "PORT")]
)
def test_serve_stops_with_one_line(settings, name):
    result = run("serve", **settings)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert line.startswith(name)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("PUBLIC_ULR=https://example.org", "PUBLIC_ULR is not a setting: did you mean PUBLIC_URL?"),
        ("LANGUAGE=en", "did you mean DEFAULT_LANGUAGE?"),
        ("COLOUR=blue", "COLOUR is not a setting"),
        ("hunter2==", "this is not a setting"),
        ("WEBHOOK_SECRET: hunter2", "should be NAME=value"),
        ('WEBHOOK_SECRET="hunter2', "should be NAME=value"),
        (TOKEN, "should be NAME=value"),
        ('DATA_DIR="games\nHOST=::"', "DATA_DIR has a line break"),
        ("DATA_DIR=my\xa0games", "DATA_DIR has an invisible character"),
        ("DATA_DIR=“games”", "DATA_DIR should have straight quotes"),
    ],
)
def test_a_line_that_would_be_skipped_or_misread_is_refused(line, said):
    text = complaint(f"{SAMPLE}\n\n{line}\n")
    assert text.startswith(".env line 8: ")
    assert said in text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_file_reads_the_same_from_any_editor(encoding, newline):
    config = load(SAMPLE.replace("\n", newline), encoding)
    assert (config.token, config.port, config.default_language) == (TOKEN, 9000, "en")


def test_a_file_in_a_code_page_is_refused():
    assert "UTF-8" in complaint(SAMPLE, "cp1251")


def test_the_shell_s_ways_of_writing_a_setting_are_understood():
    config = load(f"export BOT_TOKEN='{TOKEN}'\nport = 9000 # web\nHOST=\nDATA_DIR=~/games\n")
    assert (config.token, config.port, config.host) == (TOKEN, 9000, None)
    assert config.data_dir == Path.home() / "games"


def test_compose_may_share_the_file():
    assert load(SAMPLE + "COMPOSE_PROJECT_NAME=games").port == 9000


def test_the_environment_outranks_the_file(monkeypatch):
    monkeypatch.setenv("PORT", "9001")
    assert load(SAMPLE).port == 9001


def test_a_misspelling_in_the_environment_is_noticed(monkeypatch):
    for name in "REDIS_ULR", "REDIS_TLS_URL", "HOSTNAME":
        monkeypatch.setenv(name, "x")
    assert misspelled_variables() == ["REDIS_ULR is not a setting: did you mean REDIS_URL?"]


@pytest.mark.parametrize(
    ("url", "verify", "used"),
    [
        ("rediss://db", "", "rediss://db"),
        ("rediss://db", "false", "rediss://db?ssl_cert_reqs=none"),
        ("rediss://db?db=1", "false", "rediss://db?db=1&ssl_cert_reqs=none"),
        ("redis://db", "false", "redis://db"),
    ],
)
def test_a_certificate_goes_unchecked_only_on_request(url, verify, used):
    config = load(f"{SAMPLE}REDIS_URL={url}\nREDIS_TLS_VERIFY={verify}")
    assert config.redis_url.get_secret_value() == used


def test_the_example_lacks_only_a_token():
    with pytest.raises(MissingToken):
        load((ROOT / ".env.example").read_text())


def test_make_run_opens_the_playground_without_a_token_but_not_for_a_misspelled_one(monkeypatch):
    opened = []
    monkeypatch.setattr(demo, "run_demo", lambda *options: opened.append(options))
    assert run("auto").exit_code == 0
    Path(".env").write_text(f"BOT_TOKN={TOKEN}")
    assert "did you mean BOT_TOKEN?" in run("auto").output
    assert len(opened) == 1


@pytest.mark.parametrize("url", ["https://webhook", "https://webhook/", "https://webhook/webhook/"])
def test_the_webhooks_path_is_added_once(url):
    assert load(f"{SAMPLE}PUBLIC_URL={url}").webhook_url == "https://webhook/webhook"


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_dollar_sign_is_taken_as_typed(quote):
    config = load(f"{SAMPLE}METRICS_TOKEN={quote}ab${{x}}cd{quote}\n")
    assert config.metrics_token.get_secret_value() == "ab${x}cd"


@pytest.mark.parametrize("typed", ["-1,-22", " -1, -22, ", "-1 -22", "'–1; −22'"])
def test_ids_are_read_however_they_are_separated(typed):
    config = load(f"{SAMPLE}ALLOWED_CHATS={typed}\nOWNER_IDS=7\n")
    assert (config.allowed_chats, config.owner_ids) == ({-1, -22}, {7})


@pytest.mark.parametrize("line", ["ALLOWED_CHATS=100123", "ALLOWED_CHATS=,", "OWNER_IDS=@ann"])
def test_what_is_no_list_of_ids_is_refused(line):
    assert complaint(f"{SAMPLE}{line}\n").startswith(f"{line.partition('=')[0]} should be")


def test_a_checkout_that_is_not_installed_knows_its_release(monkeypatch):
    monkeypatch.setattr("importlib.metadata.version", lambda _, real=metadata.version: real("none"))
    assert tuple(map(int, version.__wrapped__().split("."))) > (1, 0, 0)
