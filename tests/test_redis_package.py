"""Without Redis the bot stops and `make run` installs it. The package managers are fakes."""

import os
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import commands
from bot.playground import demo
from bot.playground.standin.telegram import TOKEN
from bot.runtime.config import NAMES
from bot.store.redis_process import server_program
from tests.conftest import free_port

MAKEFILE = (Path(__file__).parent.parent / "Makefile").read_text()
MAKE_RUN = MAKEFILE.partition("exec $(BIN)/igroteka ")[2].splitlines()[0].split()
APT = ["apt-get update", "apt-get install -y redis-server"]


class Machine:
    """A PATH that holds only fake programs, each of which logs its arguments."""

    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch = folder, monkeypatch
        (folder / "calls").touch()
        monkeypatch.chdir(folder)
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.delenv("DYNO", raising=False)
        self.set_user(0)

    def set_user(self, uid):
        self._monkeypatch.setattr(os, "geteuid", lambda: uid)

    def add(self, name, body=""):
        log = shlex.quote(str(self.folder / "calls"))
        (self.folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >> {log}\n{body}\n')
        (self.folder / name).chmod(0o755)

    def add_manager(self, name):
        self.add(name, '[ "$1" = install ] && /bin/ln -s /bin/sh redis-server')

    @property
    def calls(self):
        return (self.folder / "calls").read_text().splitlines()

    def run(self, *words, **settings):
        api = f"http://127.0.0.1:{free_port()}"
        env = dict.fromkeys(NAMES) | {"BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": api} | settings
        return CliRunner().invoke(commands.app, words, env=env)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.runtime.logs.configure", lambda *arguments: None)
    monkeypatch.setattr(os, "tcgetpgrp", lambda descriptor: -1)
    return Machine(tmp_path, monkeypatch)


@pytest.fixture
def served(monkeypatch):
    """For each start of the bot, whether it had a Redis on PATH."""
    found = []
    monkeypatch.setattr(commands, "serve", lambda: found.append(bool(server_program())))
    return found


@pytest.mark.parametrize("command", ["serve", "auto"])
@pytest.mark.parametrize(
    ("programs", "uid", "ending"),
    [
        ("apt-get", 0, ": apt-get update && apt-get install -y redis-server"),
        ("apt-get sudo", 1000, ": sudo apt-get update && sudo apt-get install -y redis-server"),
        ("dnf sudo", 1000, ": sudo dnf install -y redis"),
        ("dnf", 1000, "as root: dnf install -y redis"),
        ("brew sudo", 1000, ": brew install redis"),
        ("", 1000, "or set REDIS_URL."),
    ],
)
def test_the_bot_stops_with_this_system_s_command(machine, command, programs, uid, ending):
    machine.set_user(uid)
    for program in programs.split():
        machine.add(program)
    result = machine.run(command)
    [line] = result.output.splitlines()
    assert result.exit_code == 1 and line.endswith(ending)
    assert machine.calls == [] and not (machine.folder / "data").exists()


def test_on_heroku_the_command_adds_the_add_on(machine):
    machine.add("apt-get")
    assert (
        "heroku addons:create heroku-redis:premium-0" in machine.run("serve", DYNO="web.1").output
    )


@pytest.mark.parametrize(
    ("manager", "uid", "calls"),
    [
        ("apt-get", 0, APT),
        ("dnf", 0, ["dnf install -y redis"]),
        ("dnf", 1000, ["sudo -n dnf install -y redis", "dnf install -y redis"]),
        ("brew", 1000, ["brew install redis"]),
    ],
)
def test_make_run_installs_redis_once_and_serves(machine, served, manager, uid, calls):
    machine.set_user(uid)
    machine.add_manager(manager)
    machine.add("sudo", 'shift; exec "$@"')
    machine.run(*MAKE_RUN)
    machine.run(*MAKE_RUN)
    assert machine.calls == calls and served == [True, True]


def test_at_a_terminal_sudo_may_ask_for_a_password(machine, served, monkeypatch):
    monkeypatch.setattr(os, "tcgetpgrp", lambda descriptor: os.getpgrp())
    machine.set_user(1000)
    machine.add_manager("dnf")
    machine.add("sudo", 'exec "$@"')
    machine.run(*MAKE_RUN)
    assert machine.calls[0] == "sudo dnf install -y redis" and served == [True]


@pytest.mark.parametrize("sudo", [True, False])
def test_make_run_gives_the_command_if_it_may_not_install(machine, sudo):
    machine.set_user(1000)
    machine.add_manager("apt-get")
    if sudo:
        machine.add("sudo", "exit 1")
    result = machine.run(*MAKE_RUN)
    assert result.exit_code == 1 and result.stderr.endswith(f"{APT[-1]}\n")
    assert machine.calls == [f"sudo -n {call}" for call in APT if sudo]


def test_nothing_is_installed_for_the_playground_or_an_outside_redis(machine, served, monkeypatch):
    monkeypatch.setattr(demo, "run_demo", lambda *options: served.append("playground"))
    machine.add_manager("apt-get")
    machine.run(*MAKE_RUN, BOT_TOKEN=None)
    machine.run(*MAKE_RUN, REDIS_URL=f"unix://{machine.folder}/socket")
    assert machine.calls == [] and served == ["playground", False]


async def test_the_playground_needs_no_redis(machine):
    async with demo.playground(free_port(), demo.FastClock()) as (_, telegram):
        ann = telegram.person("Ann")
        await ann.start()
        await telegram.until(lambda: ann.chat.bot_messages, timeout=30)
