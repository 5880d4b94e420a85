"""The Typer app that lists every command, and the commands `serve`, `demo` and `auto`."""

import asyncio
import gc
import signal
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from bot.app import running
from bot.cli.backup import backup, restore
from bot.cli.doctor import doctor
from bot.cli.hear import hear
from bot.cli.preload import preload
from bot.cli.replay import replay
from bot.cli.simulate import simulate
from bot.runtime import logs, redis_package
from bot.runtime.clock import Clock
from bot.runtime.config import Config, MissingToken, StartupError, misspelled_variables
from bot.runtime.version import version
from bot.store.redis_process import server_program

# Typer's pretty tracebacks are off: they print local variables, such as the token.
app = typer.Typer(
    help="A Telegram bot that hosts Zootopia Mafia and Sewer Pirats.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(version())
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
def serve(
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Remove the bot's webhook in order to poll.")
    ] = False,
) -> None:
    """Run the bot: by webhook when PUBLIC_URL is set, else by long polling."""
    try:
        config = Config.load()
    except StartupError as error:
        _fail(error)
    logs.configure(config.log_level, *config.secrets)
    for warning in misspelled_variables():
        logs.log.warning(warning)
    try:
        preload()
        _run(_serve(config, take_over))
    except StartupError as error:
        _fail(error, config.secrets)
    except Exception as error:  # Python's own traceback would print the error's message
        logs.log.error("crashed", **logs.fault(error))
        raise typer.Exit(1) from None


@app.command()
def demo(
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="For the page.", show_default="8765, or a free one"),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Try both games in a browser, with no token."""
    from bot.playground.demo import run_demo  # imported late: `serve` does not need it

    try:
        run_demo(port, browser)
    except StartupError as error:
        _fail(error)


@app.command(hidden=True)
def auto(
    install_redis: Annotated[
        bool, typer.Option("--install-redis", help="Install Redis if the bot needs one.")
    ] = False,
) -> None:
    """What `make run` does: serve if there is a token, else open the playground."""
    try:
        config = Config.load()
    except MissingToken:
        demo()
    except StartupError as error:
        _fail(error)
    else:
        if install_redis and not config.redis_url and not server_program():
            redis_package.install()
        serve()


app.command()(doctor)
app.command()(backup)
app.command()(restore)
app.command()(simulate)
app.command()(replay)
app.command()(hear)


async def _serve(config: Config, take_over: bool) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    starting = asyncio.current_task()

    def on_signal() -> None:
        if starting and not stop.is_set():
            starting.cancel()
        stop.set()

    signals = [signal.SIGTERM, signal.SIGINT]
    # Shut down on SIGHUP, or closing the terminal would leave the private Redis running. Under
    # nohup the signal stays ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signals.append(signal.SIGHUP)
    for number in signals:
        with suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(number, on_signal)
    with suppress(asyncio.CancelledError):
        async with running(config, Clock(config.time_scale), take_over=take_over):
            starting = None
            # Reduce garbage collection: start-up objects live forever, and most of a tap's objects
            # are freed at once by reference counting.
            gc.freeze()
            gc.set_threshold(20_000)
            await stop.wait()
    logs.log.info("stopped")


def _run(work: Coroutine[None, None, None]) -> None:
    factory: Callable[[], asyncio.AbstractEventLoop] | None = None
    with suppress(ImportError):
        from uvloop import new_event_loop as factory
    with asyncio.Runner(loop_factory=factory) as runner:
        runner.run(work)


def _fail(error: StartupError, secrets: Iterable[str] = ()) -> NoReturn:
    typer.echo(logs.redact(str(error), secrets), err=True)
    raise typer.Exit(1)
