"""Reads a process's CPU time and memory, and a description of the hardware, from /proc."""

import os
import platform
import re
import subprocess
from pathlib import Path

from bot.store.redis_process import server_program

REDIS = server_program()


def cpu_seconds(pid):
    """Returns the user and system time of all the process's threads, but not of its children."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    """Returns the process's resident memory."""
    return int(_field(f"/proc/{pid}/status", "VmRSS").split()[0]) * 1024 / 1e6


def describe():
    memory = int(_field("/proc/meminfo", "MemTotal").split()[0]) / 2**20
    version = subprocess.run([REDIS, "--version"], capture_output=True, text=True).stdout
    return (
        f"{_field('/proc/cpuinfo', 'model name') or platform.machine()}, "
        f"{len(os.sched_getaffinity(0))} cores, {memory:.0f} GB, "
        f"load {os.getloadavg()[0]:.1f} at the start; Python {platform.python_version()}; "
        f"{version.partition(' sha')[0]}, appendfsync always"
    )


def _field(path, name):
    found = re.search(rf"^{name}\s*:\s*(.+)$", Path(path).read_text(), re.MULTILINE)
    return found and found[1]
