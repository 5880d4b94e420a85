"""Every language folder is well formed. Russian and English are complete; others may be partial."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, visitor

from bot.wording import keywords, locales
from bot.wording.bundle import sources
from bot.wording.locales import BASE, LANGUAGES, extra_root
from bot.wording.stems import stem
from bot.wording.texts import texts

PARTIAL = Path(__file__).parent / "partial_language"
OPEN_SECTIONS = {"commands", "same_letters", "numbers"}
"""The sections of `keywords.toml` in which a language chooses its own keys."""


class Placeholders(visitor.Visitor):
    def __init__(self):
        self.found = set()

    def visit_VariableReference(self, node):
        self.found.add(node.id.name)


@pytest.fixture(params=sorted({*LANGUAGES, "uk"}))
def language(request):
    """Each shipped language, and the tests' partial one."""
    if request.param in LANGUAGES:
        yield request.param
    else:
        with extra_root(PARTIAL):
            yield request.param


@locales.cached
def entries(language):
    files = locales.paths(language, "**/*.ftl")
    return [entry for path in files for entry in parse(path.read_text("utf-8")).body]


def placeholders(language):
    """Returns the variables that each message uses, by its key."""
    found = {}
    for entry in entries(language):
        if isinstance(entry, ast.Message):
            assert entry.id.name not in found, f"{entry.id.name} is defined twice"
            collector = Placeholders()
            collector.visit(entry)
            found[entry.id.name] = collector.found
    return found


def test_a_language_parses_and_has_only_keys_and_placeholders_that_english_has(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    base, own = placeholders(BASE), placeholders(language)
    assert [key for key in own if key not in base or own[key] - base[key]] == []


def test_splitting_a_file_into_entries_agrees_with_fluents_parser(language):
    lengths = {}
    for entry in entries(language):
        if isinstance(entry, ast.Message | ast.Term):
            hyphen = "-" * isinstance(entry, ast.Term)
            lengths[hyphen + entry.id.name] = len(hyphen) + entry.span.end - entry.id.span.start
    assert {key: len(source.rstrip()) for key, source in sources(language).items()} == lengths


def test_a_translation_with_a_syntax_error_gives_way_to_its_fallback(tmp_path):
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / "all.ftl").write_text("button-back = { Zurück\nowl = Eule { button-back }\n")
    with extra_root(tmp_path):
        assert texts("de").plain("owl") == f"Eule {texts('en').plain('button-back')}"


def test_russian_and_english_have_the_same_keys_and_placeholders():
    assert placeholders("ru") == placeholders("en")


def test_a_languages_fallback_exists_and_its_key_words_are_known(language):
    assert locales.locale(language).fallback in LANGUAGES
    base = locales.data(BASE, "keywords.toml")
    for name, section in locales.data(language, "keywords.toml").items():
        assert name in base and (name in OPEN_SECTIONS or section.keys() <= base[name].keys())
        for key in (key for key, value in section.items() if isinstance(value, str)):
            assert re.compile(keywords.pattern(name, key)).groups == 0
    assert stem("cards", language) == "card"


def test_an_extra_root_adds_and_replaces_texts_while_it_is_in_use(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "more.ftl").write_text("owl = Owl\nbutton-back = Return\n")
    with extra_root(tmp_path):
        assert [texts("en").plain(key) for key in ("owl", "button-back")] == ["Owl", "Return"]
        assert texts("ru").has("owl")
    assert texts("en").has("button-back") and not texts("en").has("owl")
