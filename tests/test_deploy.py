"""The files that deploy the bot agree with the code, and the Procfile's command serves."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import asynccontextmanager
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.playground.standin import NO_LIMITS, Fault, Telegram
from bot.playground.standin.telegram import TOKEN
from bot.runtime.clock import Clock
from bot.runtime.config import NAMES
from bot.store.redis_process import server_program
from tests.conftest import free_port, need
from tests.test_backup_files import SAMPLE

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_lock_pins_every_dependency_and_names_no_host():
    lines = [line for line in read("requirements.txt").splitlines() if not line.startswith("#")]
    pins = dict(re.fullmatch(r"([\w-]+)==([\w.]+)(?: ; .+)?", line).groups() for line in lines)
    for wanted in map(Requirement, PROJECT["project"]["dependencies"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_a_wheel_would_hold_every_file_that_is_not_code():
    package = ROOT / "bot"
    patterns = PROJECT["tool"]["setuptools"]["package-data"]["bot"]
    packed = {path for pattern in patterns for path in package.glob(pattern)}
    for_training = {*package.glob("locales/*/hearing/lines/*"), *package.glob("hearing/training/*")}
    files = {path for path in package.rglob("[!.]*.*") if path.suffix not in (".py", ".pyc")}
    assert files - for_training == packed


@pytest.mark.long
def test_an_upgrade_installs_no_file_left_by_the_last_build(tmp_path):
    for name in ("pyproject.toml", "README.md", "igroteka.py"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("bot/__init__.py", "bot/new.ftl", "build/lib/bot/old.ftl"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--no-deps", "."], cwd=tmp_path, check=True
    )
    [wheel] = tmp_path.glob("*.whl")
    assert [name for name in ZipFile(wheel).namelist() if ".ftl" in name] == ["bot/new.ftl"]


def test_every_setting_is_in_the_example():
    assert set(re.findall(r"^#?([A-Z_]+)=", read(".env.example"), re.MULTILINE)) == set(NAMES)


def test_heroku_is_asked_only_for_settings_that_exist():
    assert set(json.loads(read("app.json"))["env"]) <= set(NAMES)


def test_heroku_gets_a_redis_plan_that_persists():
    [plan] = json.loads(read("app.json"))["addons"]
    assert plan.startswith("heroku-redis:premium-")
    assert re.findall(r"heroku addons:create (\S+)", read("docs/deploy.md")) == [plan]


def test_the_heroku_recipes_are_ones_that_it_allows():
    manual = read("docs/deploy.md")
    assert re.findall(r"heroku run (.+)", manual) == ["-- python -m igroteka doctor"]
    assert manual.index("ps:type web=standard-1x") < manual.index("ps:scale web=2")


def test_the_image_has_a_redis_and_keeps_its_data_in_a_volume_of_its_user():
    image = read("deploy/Dockerfile").rpartition("FROM ")[2]
    [folder] = re.findall(r"DATA_DIR=(\S+)", image)
    # Changes made to a folder after it is declared a volume may be discarded.
    steps = "redis-server", f"-o igroteka -g igroteka {folder}", f"VOLUME {folder}", "USER "
    assert re.search(".*".join(steps), image, re.DOTALL)


def test_compose_requires_only_the_token_and_runs_caddy_only_for_a_webhook():
    compose = read("deploy/compose.yaml")
    assert re.findall(r"\$\{(\w+):?\?", compose) == ["BOT_TOKEN"]
    assert "replicas: 0${PUBLIC_URL:+1}" in compose.partition("  caddy:")[2]


@pytest.mark.long
@pytest.mark.parametrize("page", ["docs/deploy.md", "docs/ru/deploy.md"])
def test_the_systemd_recipe_brings_the_data_along(page, tmp_path):
    """Runs the lines that move settings and data, with the system's folders in a temporary one."""
    need(server_program(), "redis-server")
    (tmp_path / ".env").write_text(f"BOT_TOKEN={TOKEN}\nDATA_DIR=elsewhere\n")
    recipe = "\n".join(re.findall(r"```sh\n(.*?)```", read(page), re.DOTALL))
    recipe = recipe[recipe.index("useradd") : recipe.index("systemctl enable")]
    wanted = r"^(?:.*/etc/igroteka\.env.*|.*/bin/igroteka .*)$"
    lines = [
        line.replace("/opt/igroteka/bin/igroteka", f"{sys.executable} -m igroteka")
        .replace("/etc/", f"{tmp_path}/")
        .replace("/var/lib/", f"{tmp_path}/")
        for line in re.findall(wanted, recipe, re.MULTILINE)
    ]
    script = "\n".join([f"{sys.executable} -m igroteka restore {SAMPLE}", *lines])
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT)}
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=env, check=True)
    assert "DATA_DIR=elsewhere" not in (tmp_path / "igroteka.env").read_text()
    stored = (tmp_path / "igroteka/redis").rglob("*.aof")
    assert any(b":ratings:" in file.read_bytes() for file in stored)


@pytest.fixture
async def telegram():
    async with Telegram(Clock(), limits=NO_LIMITS) as telegram:
        yield telegram


@asynccontextmanager
async def web_process(telegram, folder, **settings):
    kind, python, *arguments = read("Procfile").split()
    assert (kind, python) == ("web:", "python")
    port = free_port()
    env = {name: value for name, value in os.environ.items() if name.upper() not in NAMES} | {
        "PYTHONPATH": str(ROOT),
        "BOT_TOKEN": telegram.token,
        "TELEGRAM_API_URL": telegram.url,
        "PUBLIC_URL": f"http://127.0.0.1:{port}",
        "HOST": "127.0.0.1",
        "PORT": str(port),
        "LOG_LEVEL": "debug",
    }
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=folder, env=env | settings, stderr=subprocess.PIPE
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def test_the_procfile_serves_stops_on_sigterm_and_logs_no_token(
    telegram, redis_url, tmp_path
):
    judy = telegram.person("Judy")
    group = telegram.group("Precinct 1", judy)
    telegram.fail_next("sendMessage", Fault("drop"))
    async with web_process(telegram, tmp_path, REDIS_URL=redis_url, DEFAULT_LANGUAGE="en") as bot:
        log = await bot.stderr.readline()
        assert json.loads(log)["event"] == "serving"
        await judy.say(group, "/mafia")
        await group.wait_for("Mafia")
        bot.terminate()
        log += await bot.stderr.read()
        assert await bot.wait() == 0
    events = [json.loads(line)["event"] for line in log.splitlines()]
    assert "telegram did not answer properly" in events
    assert events[-1] == "stopped"
    assert telegram.token.partition(":")[2] not in log.decode()
    assert telegram.updates.webhook


async def test_a_refused_token_stops_start_up_with_one_line(telegram, redis_url, tmp_path):
    async with web_process(telegram, tmp_path, REDIS_URL=redis_url, BOT_TOKEN="1:revoked") as bot:
        assert await bot.stderr.read() == b"BOT_TOKEN is not accepted by Telegram\n"
        assert await bot.wait() == 1


def test_the_backup_recipes_write_where_the_file_outlives_the_command():
    """A container's /tmp is a tmpfs that cannot be copied from, and a dyno's disk is discarded."""
    manual = (ROOT / "docs/deploy.md").read_text()
    [compose] = re.findall(r"(?m)^docker compose .*igroteka backup .*", manual)
    mounted = re.search(r'-v "\$PWD:([^"]+)"', compose)[1]
    assert compose.split()[-1].startswith(f"{mounted}/")
    assert not re.search(r"heroku run .*igroteka (backup|restore)", manual)
