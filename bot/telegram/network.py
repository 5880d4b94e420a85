"""Opens the HTTP session to Telegram, direct or through a proxy, and explains its errors."""

import os
import ssl

import aiohttp
from aiohttp_socks import (
    ProxyConnectionError,
    ProxyConnector,
    ProxyError,
    ProxyTimeoutError,
    ProxyType,
)
from telegram.error import NetworkError, TimedOut
from yarl import URL

from bot.runtime.proxy import Proxy

ERRORS = (aiohttp.ClientError, ProxyConnectionError, ProxyError, ProxyTimeoutError)
PROXY_LOGIN = 407

CHECK_NETWORK = (
    "Check the network, and TELEGRAM_API_URL if it is set. "
    "Where Telegram is blocked, set TELEGRAM_PROXY."
)
CHECK_PROXY = "Check the proxy, and its address and password in TELEGRAM_PROXY or HTTPS_PROXY."
CHECK_TRUST = (
    "Check this machine's clock and its ca-certificates package. "
    "To trust an authority of your own, name its file in SSL_CERT_FILE."
)


class NoAnswer(NetworkError):
    """A call did not reach Telegram. The message holds neither the token nor a password."""

    def __init__(self, cause: str, remedy: str = CHECK_NETWORK) -> None:
        super().__init__(cause)
        self.remedy = remedy


def open_session(proxy: Proxy | None) -> aiohttp.ClientSession:
    connector, url = None, None
    if proxy and proxy.scheme == "socks5":
        # The proxy resolves the host name: where Telegram is blocked, local DNS may be wrong.
        connector = ProxyConnector(
            proxy.host, proxy.port, ProxyType.SOCKS5, proxy.user, proxy.password, rdns=True
        )
    elif proxy:
        url = URL(str(proxy)).with_user(proxy.user).with_password(proxy.password)
    return aiohttp.ClientSession(
        connector=connector, proxy=url, cookie_jar=aiohttp.DummyCookieJar()
    )


def no_answer(error: Exception) -> NoAnswer:
    """Converts a network error, leaving out its own text, which may quote the token in the URL."""
    match error:
        case aiohttp.ClientError(__cause__=ssl.SSLError() as cause):
            return no_answer(cause)
        case ssl.SSLCertVerificationError():
            return NoAnswer(f"its certificate is not trusted: {error.verify_message}", CHECK_TRUST)
        case ssl.SSLError():
            return NoAnswer("the TLS handshake failed")
        case aiohttp.ClientHttpProxyError():
            return not_telegram(error.status, by_proxy=True)
        case ProxyError():
            return NoAnswer(f"the proxy refused: {error}", CHECK_PROXY)
        case aiohttp.ClientProxyConnectionError() | ProxyConnectionError() | ProxyTimeoutError():
            return NoAnswer("the proxy cannot be reached", CHECK_PROXY)
        case aiohttp.ClientConnectorDNSError():
            return NoAnswer("a host name was not found")
        case OSError(errno=int(number)) if number > 0:
            return NoAnswer(os.strerror(number).lower())
    return NoAnswer(type(error).__name__)


def not_telegram(status: int, by_proxy: bool) -> NoAnswer:
    """Returns the error for a response that came from something else, such as a proxy."""
    if status == PROXY_LOGIN:
        return NoAnswer("the proxy refused the user name or password", CHECK_PROXY)
    if by_proxy:
        return NoAnswer(f"the proxy answered with status {status}", CHECK_PROXY)
    return NoAnswer(f"an answer with status {status} is not JSON")


def diagnose(error: Exception) -> NoAnswer:
    """Converts any failure of a call to an error that is safe to show."""
    if isinstance(error, NoAnswer):
        return error
    return NoAnswer("timed out" if isinstance(error, TimedOut) else type(error).__name__)
