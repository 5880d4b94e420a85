"""Installing Redis with the system's package manager, or naming the command that does."""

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
    """What the operator should do on this system. It ends with the command, for easy copying."""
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
    # A failed `apt-get update` stops nothing: one broken repository is enough to cause it.
    for words in COMMANDS[manager]:
        with suppress(OSError):
            subprocess.run(
                [*sudo, manager, *words.split()],
                stdin=None if interactive else subprocess.DEVNULL,
                env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
                check=False,
            )


def _manager() -> str | None:
    # A dyno has apt-get, but no root and no lasting disk.
    if "DYNO" in os.environ:
        return None
    return next(filter(shutil.which, COMMANDS), None)


def _needs_root(manager: str) -> bool:
    """Whether it needs rights that this process lacks."""
    return manager != "brew" and os.geteuid() != 0


def _has_terminal() -> bool:
    """A job in the background would be suspended if it asked for a password."""
    with suppress(OSError):
        return os.tcgetpgrp(0) == os.getpgrp()
    return False
