"""Players' texts: the Fluent files in `bot/locales/`, formatted as Telegram HTML or plain text.

A language's `.ftl` files share one set of keys, so a file's name only helps the reader.
"""

from functools import cache

from markupsafe import Markup, escape

from bot.wording import locales
from bot.wording.bundle import LazyBundle, sources
from bot.wording.format_strings import format_string
from bot.wording.locales import LANGUAGES, Language

__all__ = ["LANGUAGES", "Language", "Texts", "lines", "paragraphs", "texts"]

_STRINGS = frozenset({str, Markup})


class Texts:
    """The texts of one language. A message or term that it lacks comes from its fallbacks.

    `FluentLocalization` does not fit: it cannot follow a reference into another language, and it
    hides formatting errors. Here each language of the chain has a bundle with the same merged
    entries, and a message is formatted with the plural rules of the language that wrote it.
    """

    def __init__(self, language: Language) -> None:
        chain = locales.with_fallbacks(language)
        self.language = chain[0]
        entries = [sources(code) for code in chain]
        self._bundle_for: dict[str, LazyBundle] = {}
        for code in reversed(chain):
            self._bundle_for |= dict.fromkeys(sources(code), LazyBundle(code, entries))
        self._template = cache(lambda key: format_string(self._bundle_for[key].get_message(key)))

    def has(self, key: str) -> bool:
        """Whether this language or one of its fallbacks has the message."""
        return key in self._bundle_for

    def __call__(self, key: str, /, **args: str | int) -> Markup:
        """Returns HTML for a message. Strings are escaped unless they are `Markup` already."""
        safe = {k: str(escape(v)) if isinstance(v, str) else v for k, v in args.items()}
        return Markup(self.plain(key, **safe))

    def plain(self, key: str, /, **args: str | int) -> str:
        """Returns text for a button, a toast or a picture, where there is no markup."""
        template = self._template(key)
        # Numbers are left to Fluent, which writes them in the language's own way.
        if template is not None and _STRINGS.issuperset(map(type, args.values())):
            text = template.format_map(args)
        else:
            text = self._formatted(key, args)
        for value in args.values():
            # A name may end in an initial, whose full stop then ends the sentence too.
            if isinstance(value, str) and value.endswith((".", ".</a>")):
                text = text.replace(f"{value}.", value)
        return text

    def _formatted(self, key: str, args: dict[str, str | int]) -> str:
        bundle = self._bundle_for[key]
        pattern = bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        return str(text)


@locales.cached
def texts(language: Language) -> Texts:
    """Returns the language's texts, or those of `locales.BASE` if its folder is gone."""
    return Texts(language)


def lines(*parts: str | None) -> Markup:
    """Joins the parts that are not empty with line breaks."""
    return Markup("\n").join(part for part in parts if part)


def paragraphs(*parts: str | None) -> Markup:
    """Joins the parts that are not empty with blank lines."""
    return Markup("\n\n").join(part for part in parts if part)
