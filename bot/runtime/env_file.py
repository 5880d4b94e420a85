"""Reads a `.env` file strictly: a line that would be skipped or misread is an error."""

import codecs
import io
import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from dotenv.parser import Binding, parse_stream


class BadLine(Exception):
    """The message gives the line's number and what is wrong with it."""


def read(path: Path, names: Sequence[str]) -> dict[str, Any]:
    """Returns the file's values by lower-case name, with no `${...}` expansion.

    Raises `BadLine` for a line that would be skipped or misread, or whose name is not in `names`.
    """
    data = path.read_bytes() if path.is_file() else b""
    # Notepad may save with a byte order mark, and PowerShell redirects write UTF-16.
    encoding = "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    bindings = list(parse_stream(io.StringIO(data.decode(encoding), newline=None)))
    for binding in bindings:
        if mistake := _mistake(binding, names):
            text, line = binding.original
            blank_lines = text.removesuffix(text.lstrip()).count("\n")
            raise BadLine(f"line {line + blank_lines}: {mistake}")
    return {binding.key.lower(): binding.value for binding in bindings if binding.key}


def _mistake(binding: Binding, names: Sequence[str]) -> str | None:
    """Describes what is wrong with a line, if anything. It never quotes it, as it may be secret."""
    if binding.key is None and not binding.error:
        return None
    if binding.key is None or binding.value is None:
        return "should be NAME=value, with any quotes closed, or a comment that begins with #"
    name = binding.key.upper()
    if name in names:
        if "\n" in binding.value.strip():
            return f"{name} has a line break: close its quotes, or use single ones around a \\"
        if not binding.value.strip().isprintable():
            return f"{name} has an invisible character: type it again"
        if binding.value.startswith(tuple("“”„‘’«`")):
            return f"{name} should have straight quotes, or none"
        return None
    if name.startswith("COMPOSE_"):  # Docker Compose keeps its own settings in the same file
        return None
    shown = binding.key if re.fullmatch(r"[A-Z_]+|[a-z_]+", binding.key) else "this"
    meant = ["TELEGRAM_PROXY"] if "PROXY" in name else get_close_matches(name, names, 1)
    advice = f"did you mean {meant[0]}?" if meant else "remove it, or see .env.example"
    return f"{shown} is not a setting: {advice}"
