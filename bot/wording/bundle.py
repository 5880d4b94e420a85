"""A Fluent bundle that parses each message when it is first used.

Parsing every text would take a second and 18 MB in each process, and most are seldom needed.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from fluent.runtime import FluentBundle
from fluent.runtime.prepare import Compiler
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser, ast

from bot.wording import locales
from bot.wording.locales import Language

Sources: TypeAlias = Mapping[str, str]
"""The Fluent source of each message and term, by its key. A term's key begins with a hyphen."""

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
"""An entry runs up to the next line that begins another entry or a comment."""


@locales.cached
def sources(language: Language) -> Sources:
    """Returns the entries in the language's own files. Of two with one key, the later wins."""
    files = (path.read_text("utf-8") for path in locales.paths(language, "**/*.ftl"))
    return {entry[1]: entry[0] for file in files for entry in _ENTRY.finditer(file)}


class LazyBundle(FluentBundle):
    def __init__(self, language: Language, chain: Sequence[Sources]) -> None:
        """`language` gives the plural rules. The first of `chain` to have an entry supplies it."""
        super().__init__([language, locales.BASE], use_isolating=False)
        self._chain = chain
        self._parsed: dict[str, Message] = {}

    def _lookup(self, entry_id: str, term: bool = False) -> Message:
        """Fluent calls this for each message that it formats, and for each reference in one."""
        key = f"-{entry_id}" if term else entry_id
        if key not in self._parsed:
            self._parsed[key] = Compiler()(self._parse(key))
        return self._parsed[key]

    def _parse(self, key: str) -> ast.Message | ast.Term:
        """A translation with a syntax error gives way to its fallback."""
        for source in (each[key] for each in self._chain if key in each):
            entry = FluentParser(with_spans=False).parse_entry(source)
            if isinstance(entry, ast.Message | ast.Term):
                return entry
        raise KeyError(key)
