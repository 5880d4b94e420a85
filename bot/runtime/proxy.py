"""Parses the address of the proxy through which Telegram is called."""

from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

DEFAULT_PORTS = {"http": 80, "https": 443, "socks5": 1080}
FORM = "should look like socks5://user:password@host:1080 or http://host:3128"


@dataclass(frozen=True, slots=True)
class Proxy:
    scheme: str
    host: str
    port: int
    user: str | None
    password: str | None = field(repr=False)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}:{self.port}"


def read_proxy(address: str) -> Proxy:
    """Raises `ValueError` for an invalid address, with a message that does not quote it."""
    if "secret=" in address and "proxy?" in address:
        raise ValueError("is an MTProto proxy, which bots cannot use: give an http or socks5 one")
    try:
        parts = urlsplit(address)
        port = parts.port
    except ValueError:
        raise ValueError(f"{FORM}, the password percent-encoded") from None
    # socks5h means that the proxy resolves host names, which is always so here.
    scheme = parts.scheme.replace("socks5h", "socks5")
    if scheme not in DEFAULT_PORTS or not parts.hostname or port == 0 or " " in parts.hostname:
        raise ValueError(FORM)
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError(f"{FORM}, the password percent-encoded")
    user, password = (part and unquote(part) for part in (parts.username, parts.password))
    if not f"{user}{password}".isascii():
        raise ValueError(
            "should have only Latin letters, digits and signs in its user and password"
        )
    return Proxy(scheme, parts.hostname, port or DEFAULT_PORTS[scheme], user, password)


def environment_proxy(origin: str) -> tuple[str, str] | None:
    """Returns the standard proxy variable that applies to this origin and its address, or None.

    The variables are HTTPS_PROXY, HTTP_PROXY and ALL_PROXY, subject to NO_PROXY.
    """
    server, proxies = urlsplit(origin), getproxies()
    kind = next((kind for kind in (server.scheme, "all") if kind in proxies), None)
    if kind is None or proxy_bypass(server.netloc):
        return None
    address = proxies[kind].strip()
    return f"{kind.upper()}_PROXY", address if "://" in address else f"http://{address}"
