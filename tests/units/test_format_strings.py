"""A simple message reads the same from its format string as from Fluent."""

import re

import pytest

from bot.wording.bundle import sources
from bot.wording.texts import LANGUAGES, texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_format_string_gives_what_fluent_gives(language):
    t = texts(language)
    simple = [key for key in sources(language) if t.has(key) and t._template(key) is not None]
    assert len(simple) > 100
    for key in simple:
        args = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", sources(language)[key])}
        assert t.plain(key, **args) == t._formatted(key, args), key


def test_a_missing_argument_is_an_error():
    with pytest.raises(LookupError):
        texts("en").plain("mafia-toast-nominated")
