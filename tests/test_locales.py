"""Russian and English say the same things."""

import pytest
from fluent.syntax import ast, parse, visitor

from bot.wording.locales import extra_root
from bot.wording.texts import LANGUAGES, LOCALES, texts


class Placeholders(visitor.Visitor):
    def __init__(self):
        self.found = set()

    def visit_VariableReference(self, node):
        self.found.add(node.id.name)


def entries(language):
    for path in sorted((LOCALES / language).rglob("*.ftl")):
        yield from parse(path.read_text(encoding="utf-8")).body


def placeholders(language):
    found = {}
    for entry in entries(language):
        if isinstance(entry, ast.Message):
            assert entry.id.name not in found, f"{entry.id.name} is defined twice"
            collector = Placeholders()
            collector.visit(entry)
            found[entry.id.name] = collector.found
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


def test_both_languages_have_the_same_keys_and_placeholders():
    assert placeholders("ru") == placeholders("en")


def test_an_extra_root_adds_and_replaces_texts_while_it_is_in_use(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "more.ftl").write_text("owl = Owl\nbutton-back = Return\n")
    with extra_root(tmp_path):
        assert [texts("en").plain(key) for key in ("owl", "button-back")] == ["Owl", "Return"]
    assert texts("en").has("button-back") and not texts("en").has("owl")
