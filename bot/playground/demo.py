"""`igroteka demo`: runs the stand-in, the real bot and the page's server in one process."""

import asyncio
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import App, running
from bot.community.groups import Reservations
from bot.playground.actions import Playground
from bot.playground.demo_users import BOT_LANGUAGE
from bot.playground.fast_clock import FastClock
from bot.playground.standin import Telegram
from bot.playground.standin.telegram import TOKEN
from bot.playground.web import LOOPBACK, serving
from bot.runtime import logs
from bot.runtime.config import Config
from bot.store.connection import in_memory, private_server
from bot.store.keys import Queue
from bot.store.redis_process import server_program
from bot.telegram.mini_app import PATH

USUAL_PORT = 8765
CALLS_KEPT = 1000
CATCH_UP_POLLS = 60
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


def run_demo(port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. Raises `StartupError` if the port asked for is taken."""
    logs.configure("warning", TOKEN)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(port or _free_port(USUAL_PORT), open_browser))


@asynccontextmanager
async def playground(port: int, clock: FastClock) -> AsyncIterator[tuple[str, Telegram]]:
    """Runs the playground, and yields the page's URL and the stand-in. Its data is temporary."""
    with TemporaryDirectory(prefix="igroteka-") as data_dir:
        program = server_program()
        storage = private_server(program, Path(data_dir)) if program else in_memory()
        async with storage as redis, Telegram(clock, log_size=CALLS_KEPT) as telegram:
            bot_port = _free_port()
            telegram.main_app = f"http://{LOOPBACK}:{bot_port}{PATH}"
            config = Config.isolated(
                bot_token=telegram.token,
                telegram_api_url=telegram.url,
                public_url=f"http://{LOOPBACK}:{bot_port}",
                host=LOOPBACK,
                port=bot_port,
                data_dir=data_dir,
                default_language=BOT_LANGUAGE,
            )
            async with running(config, clock, redis=redis, wait_for_pictures=True) as app:
                app.services.store.due.in_use.set()  # one click starts a game: be ready to draw
                asks = partial(_open_tables, app), partial(_catch_up, app)
                async with serving(Playground(telegram, clock, *asks), port) as url:
                    yield url, telegram


async def _open_tables(app: App, chat: int) -> int:
    reserved = await app.services.store.read(Reservations, chat)
    return len(reserved.tables) if reserved else 0


async def _catch_up(app: App) -> None:
    store = app.services.store
    for _ in range(CATCH_UP_POLLS):
        if not await store.due.count(Queue.CHATS, store.clock.now()):
            return
        await asyncio.sleep(0.05)


async def _serve(port: int, open_browser: bool) -> None:
    stopped = asyncio.Event()
    for name in STOP_SIGNALS:
        # Windows has no such handlers, and there Ctrl+C cancels this task instead.
        with suppress(NotImplementedError, AttributeError):
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stopped.set)
    async with playground(port, FastClock()) as (url, _):
        print(f"The playground is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # `webbrowser.open` blocks until some browsers exit, so it gets its own thread.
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
