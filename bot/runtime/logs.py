"""Structured logs on stderr: JSON lines, or readable ones at a terminal.

Nothing about a game's content is ever logged, and secrets are redacted from every line.
"""

import logging
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

log: structlog.stdlib.BoundLogger = structlog.get_logger("igroteka")

SHORTEST_SECRET = 6
"""Shorter secrets are not redacted: that would garble ordinary words, and so reveal the secret."""


def configure(level: str, *secrets: str) -> None:
    render: Processor = (
        structlog.dev.ConsoleRenderer()
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer(ensure_ascii=False)
    )

    def render_safely(logger: WrappedLogger, name: str, event: EventDict) -> str:
        return redact(str(render(logger, name, event)), secrets)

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
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # or a line that fails to write is dumped unredacted
    logging.getLogger("igroteka").setLevel(level.upper())
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(level),
    )


def redact(text: str, secrets: Iterable[str]) -> str:
    """Replaces each secret in the text with "[secret]"."""
    # A URL may encode a token's colon as %3A, so the part after the colon is redacted alone too.
    parts = {part for secret in secrets for part in (secret, secret.rpartition(":")[2])}
    for part in sorted(parts, key=len, reverse=True):
        if len(part) >= SHORTEST_SECRET:
            text = text.replace(part, "[secret]")
    return text


def fault(error: BaseException) -> dict[str, object]:
    """Returns an exception's type and stack as log fields.

    The message is left out, as it could quote a role or a hand.
    """
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} {f.name}" for f in frames]
    return {"error": type(error).__name__, "frames": places}


def _describe_exception(logger: WrappedLogger, name: str, event: EventDict) -> EventDict:
    info = event.pop("exc_info", None)
    if isinstance(info, tuple) and info[1] is not None:
        event.update(fault(info[1]))
        # Keep only the first line: the rest of asyncio's report quotes the exception's message.
        event["event"] = str(event["event"]).partition("\n")[0]
    return event
