"""Structured logs on stderr: JSON lines, or readable ones at a terminal.

Nothing about a game's content is ever logged, and the token is struck out of every line.
"""

import logging
import sys
import traceback
from pathlib import Path

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

log: structlog.stdlib.BoundLogger = structlog.get_logger("igroteka")


def configure(level: str, token: str) -> None:
    render: Processor = (
        structlog.dev.ConsoleRenderer()
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer(ensure_ascii=False)
    )

    def render_safely(logger: WrappedLogger, name: str, event: EventDict) -> str:
        return str(render(logger, name, event)).replace(token.partition(":")[2], "[token]")

    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.add_log_level,
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                _describe_exception,
                render_safely,
            ]
        )
    )
    # Libraries stay at WARNING: their debug lines quote whole messages, role cards included.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("igroteka").setLevel(level.upper())
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(level),
    )


def fault(error: BaseException) -> dict[str, object]:
    """An exception's type and place, without its message, which could quote a role or a hand."""
    frames = traceback.extract_tb(error.__traceback__)
    stack = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} {f.name}" for f in frames]
    return {"error": type(error).__name__, "stack": stack}


def _describe_exception(logger: WrappedLogger, name: str, event: EventDict) -> EventDict:
    info = event.pop("exc_info", None)
    if isinstance(info, tuple) and info[1] is not None:
        event.update(fault(info[1]))
    return event
