"""Installs Redis with the system's package manager, or tells the operator how to."""

import os
import shutil
import subprocess
from contextlib import suppress

COMMANDS = {
    # A fresh Debian has no package lists.
    "apt-get": ("update", "install -y redis-server"),
    "dnf": ("install -y redis",),
    "brew": ("install redis",),
}


def advice() -> str:
    """Returns how to get Redis on this system. Any command comes last, for easy copying."""
    if not (manager := _manager()):
        if "DYNO" in os.environ:
            return "On Heroku, run: heroku addons:create heroku-redis:premium-0"
        return "Install Redis 6.2 or newer, or Valkey, or set REDIS_URL."
    sudo = "sudo " if _needs_root(manager) and shutil.which("sudo") else ""
    who = " as root" if _needs_root(manager) and not sudo else ""
    command = " && ".join(f"{sudo}{manager} {words}" for words in COMMANDS[manager])
    return f"Set REDIS_URL, or install Redis{who}: {command}"


def install() -> None:
    """Tries to install Redis. The caller finds out from PATH whether that worked."""
    if not (manager := _manager()):
        return
    interactive = _has_terminal()
    sudo = []
    if _needs_root(manager):
        sudo = ["sudo"] if interactive else ["sudo", "-n"]  # -n fails instead of asking
        if not shutil.which("sudo"):
            return
    print(f"The bot keeps its games in Redis. Installing it with {manager}.", flush=True)
    # Carry on if `apt-get update` fails: one broken repository is enough to cause that.
    for words in COMMANDS[manager]:
        with suppress(OSError):
            subprocess.run(
                [*sudo, manager, *words.split()],
                stdin=None if interactive else subprocess.DEVNULL,
                env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
                check=False,
            )


def _manager() -> str | None:
    # A Heroku dyno has apt-get, but no root and no persistent disk.
    if "DYNO" in os.environ:
        return None
    return next(filter(shutil.which, COMMANDS), None)


def _needs_root(manager: str) -> bool:
    """Whether the package manager needs root and this process is not root."""
    return manager != "brew" and os.geteuid() != 0


def _has_terminal() -> bool:
    """Whether this is a terminal's foreground job. A password prompt suspends a background job."""
    with suppress(OSError):
        return os.tcgetpgrp(0) == os.getpgrp()
    return False
