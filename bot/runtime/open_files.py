"""Raises the limit on open files and sockets, which is 1,024 by default on many systems."""

import sys
from contextlib import suppress


def allow(wanted: int) -> int:
    """Raises the soft limit towards `wanted`. Returns the resulting limit, `wanted` at most."""
    if sys.platform == "win32":
        return wanted
    import resource

    def capped(limit: int) -> int:
        return wanted if limit == resource.RLIM_INFINITY else min(limit, wanted)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if capped(soft) < capped(hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (capped(hard), hard))
    return capped(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
