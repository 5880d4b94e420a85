"""`igroteka demo`: the stand-in, the bot as it is deployed, and the page, in one process."""

import asyncio
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from tempfile import TemporaryDirectory

from igroteka.bot import logs
from igroteka.bot.app import running
from igroteka.bot.config import Config
from igroteka.bot.playground.actions import Playground
from igroteka.bot.playground.company import BOT_LANGUAGE
from igroteka.bot.playground.fast_clock import FastClock
from igroteka.bot.playground.standin import Telegram
from igroteka.bot.playground.standin.telegram import TOKEN
from igroteka.bot.playground.web import LOOPBACK, serving

USUAL_PORT = 8765
CALLS_KEPT = 1000
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


def run_demo(port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. Raises `StartupError` if the port asked for is taken."""
    logs.configure("warning", TOKEN)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(port or _free_port(USUAL_PORT), open_browser))


@asynccontextmanager
async def playground(port: int, clock: FastClock) -> AsyncIterator[tuple[str, Telegram]]:
    """The page's address and the stand-in behind it. Nothing is kept afterwards."""
    with TemporaryDirectory(prefix="igroteka-") as data_dir:
        async with Telegram(clock, log_size=CALLS_KEPT) as telegram:
            bot_port = _free_port()
            config = Config.isolated(
                bot_token=telegram.token,
                telegram_api_url=telegram.url,
                public_url=f"http://{LOOPBACK}:{bot_port}",
                host=LOOPBACK,
                port=bot_port,
                data_dir=data_dir,
                default_language=BOT_LANGUAGE,
            )
            async with (
                running(config, clock, allow_volatile=True),
                serving(Playground(telegram, clock), port) as url,
            ):
                yield url, telegram


async def _serve(port: int, open_browser: bool) -> None:
    stopped = asyncio.Event()
    for name in STOP_SIGNALS:
        # Windows has no such handlers, and there Ctrl+C cancels this task instead.
        with suppress(NotImplementedError, AttributeError):
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stopped.set)
    async with playground(port, FastClock()) as (url, _):
        print(f"The playground is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers keep their caller waiting for as long as they are open.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await stopped.wait()


def _free_port(preferred: int = 0) -> int:
    try:
        with socket.create_server((LOOPBACK, preferred)) as probe:
            return int(probe.getsockname()[1])
    except OSError:
        if not preferred:
            raise
        return _free_port()
