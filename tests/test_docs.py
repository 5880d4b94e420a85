"""The manual's links resolve, and its Russian pages agree with the English ones and the code."""

import re
from pathlib import Path

import pytest

from bot.runtime.config import NAMES

ROOT = Path(__file__).parent.parent
PAGES = sorted(
    path.relative_to(ROOT).as_posix() for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
)
RUSSIAN_PAGES = [page for page in PAGES if page.startswith("docs/ru/")]
CODE_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose(page):
    return CODE_BLOCK.sub("", read(page))


def anchors(page):
    """Returns the anchors that GitHub makes from the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    links = re.findall(r"\]\(([^)\s]+)\)", text) + re.findall(r'<img src="([^"]+)"', text)
    return [link for link in links if "://" not in link]


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = (ROOT / page).parent / name if name else ROOT / page
    return target.exists() and (not anchor or anchor in anchors(target))


def shell_commands(page):
    """Returns the lines of the page's shell examples, without comments."""
    blocks = [code for language, code in CODE_BLOCK.findall(read(page)) if language == "sh"]
    lines = (line.partition("# ")[0].strip() for code in blocks for line in code.splitlines())
    return [line for line in lines if line]


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_and_anchors_resolve(page):
    assert [link for link in relative_links(page) if not resolves(link, page)] == []


@pytest.mark.parametrize("page", ["docs/operations.md", "docs/ru/operations.md"])
def test_the_reference_lists_the_same_variables_as_the_code(page):
    assert sorted(re.findall(r"^\| `([A-Z_]+)` \|", read(page), re.MULTILINE)) == sorted(NAMES)


@pytest.mark.parametrize("page", ["README.ru.md", *RUSSIAN_PAGES])
def test_a_russian_page_gives_the_same_commands_as_the_english_one(page):
    english = page.replace("docs/ru/", "docs/").replace(".ru.md", ".md")
    assert shell_commands(page) == shell_commands(english) != []


@pytest.mark.parametrize("page", ["docs/deploy.md", "docs/ru/deploy.md"])
def test_the_compose_backup_runs_outside_the_images_private_folder(page):
    """Another user cannot look for `.env` in /data, and the bot stops if it cannot."""
    [command] = [line for line in shell_commands(page) if "--user" in line]
    assert " -w / " in command


@pytest.mark.parametrize("page", [page for page in PAGES if page != "CHANGELOG.md"])
def test_the_source_files_that_a_page_names_exist(page):
    folders = (ROOT / folder for folder in ("bot", "engine", "tests", "deploy"))
    files = [f"/{path.relative_to(ROOT).as_posix()}" for top in folders for path in top.rglob("*")]
    named = re.findall(
        r"`([a-z_/]+(?:\.py|\.ftl|\.lua)|(?:bot|engine|tests)/[a-z_/]+)`", prose(page)
    )
    assert [n for n in named if not any(f.endswith(f"/{n.rstrip('/')}") for f in files)] == []
