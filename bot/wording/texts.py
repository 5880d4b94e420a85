"""Players' texts: the Fluent files in `locales/`, formatted as Telegram HTML or as plain text."""

from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

from bot.wording import locales

Language: TypeAlias = Literal["ru", "en"]
LANGUAGES: tuple[Language, ...] = ("ru", "en")
LOCALES = Path(__file__).parents[1] / "locales"

_parse = cache(FluentResource)


class Texts:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in locales.paths(language, "**/*.ftl"):
            self._bundle.add_resource(_parse(path.read_text("utf-8")), allow_overrides=True)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def __call__(self, key: str, /, **args: str | int) -> Markup:
        """HTML for a message. Strings are escaped unless they are `Markup` already."""
        safe = {k: str(escape(v)) if isinstance(v, str) else v for k, v in args.items()}
        return Markup(self.plain(key, **safe))

    def plain(self, key: str, /, **args: str | int) -> str:
        """Text for a button, a toast or a picture, where there is no markup."""
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        text = str(text)
        for value in args.values():
            # A name may end in an initial, whose full stop then ends the sentence too.
            if isinstance(value, str) and value.endswith((".", ".</a>")):
                text = text.replace(f"{value}.", value)
        return text


@locales.cached
def texts(language: Language) -> Texts:
    return Texts(language)


def lines(*parts: str | None) -> Markup:
    """One under another, leaving out the empty ones."""
    return Markup("\n").join(part for part in parts if part)


def paragraphs(*parts: str | None) -> Markup:
    """With a blank line between, leaving out the empty ones."""
    return Markup("\n\n").join(part for part in parts if part)
