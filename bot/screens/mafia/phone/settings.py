"""The pages on which the mayor chooses the deck and the house rules, before the deal.

The choices are the options of the game's setup, which the next game inherits.
"""

from collections.abc import Mapping

import regex
from msgspec.structs import replace

from bot.screens.mafia.decks import builder, typed, wording
from bot.screens.mafia.phone import dealing
from bot.screens.mafia.phone.dealing import CHANGE, HOUSE
from bot.screens.mafia.phone.layout import TICK, button, hint
from bot.screens.phone import SHOW, Pressed, Sheet
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Message, rows
from bot.wording.texts import lines, paragraphs
from engine.game import Setup
from engine.mafia import decks, script
from engine.mafia.decks import own
from engine.mafia.options import (
    BOX,
    BOX_OPTIONS,
    CLUB_RULES,
    OFF,
    OPTIONS,
    HouseRules,
    choice,
)
from engine.mafia.roles import Role
from engine.mafia.script import cues

RULES = tuple(rule for rule in OPTIONS if rule in HouseRules.__struct_fields__)
_NO_RULES = dict.fromkeys(RULES, OFF)
RULE_SETS = {"book": _NO_RULES, "club": _NO_RULES | CLUB_RULES}
DRAFT = "own_deck"
"""The option that holds the roles in the builder, which need not be playable."""
KEEP = "keep-own"
_DECKS = {f"deck-{name}": name for name in decks.NAMED}
_WORD = regex.compile(r"\s*\p{L}+")
_LONGEST_NAME = 3
"""The most words in a deck's name, as in "big city deck"."""


def press(scene: Scene, sheet: Sheet, action: str) -> Pressed | None:
    """Handles a button of these pages, or returns None for another action.

    A tap on an option changes it to its next value.
    """
    chosen, draft = sheet.setup.options, _draft(sheet.setup)
    building = action.startswith(("+", "-", "="))
    change: Mapping[str, str] = {}
    if action in (*BOX_OPTIONS, *RULES):
        values = OPTIONS[action]
        change = {action: values[(values.index(choice(chosen, action)) + 1) % len(values)]}
    elif action in RULE_SETS:
        change = RULE_SETS[action]
    elif action in _DECKS:
        change = {"deck": _DECKS[action]}
    elif action == KEEP and not builder.flaw(scene.t, draft):
        change = dict.fromkeys(("deck", DRAFT), own.written(draft))
    elif action.startswith(("+", "-")):
        change = {DRAFT: own.written(builder.apply(draft, action))}
    elif not building and action not in (CHANGE, HOUSE):
        return None
    if change:  # Nothing is dealt yet, so a game that an earlier release opened can be upgraded.
        setup = replace(sheet.setup, options={**chosen, **change}, edition=decks.EDITION)
        sheet = replace(sheet, setup=setup)
    if building:
        return Pressed(sheet, _builder(scene, sheet.setup, builder.page_after(action)))
    page = _house_rules if action in (HOUSE, *RULES, *RULE_SETS) else _decks
    return Pressed(sheet, page(scene, sheet.setup))


def take_deck(text: str) -> tuple[dict[str, str], str]:
    """Returns the option for a deck that is named at the start of the text, and the rest.

    A word that is followed by a comma or the like is a player's name.
    """
    found: tuple[dict[str, str], str] = {}, text
    end = 0
    for _ in range(_LONGEST_NAME):
        if not (word := _WORD.match(text, end)):
            break
        end = word.end()
        ends_name = regex.match(r"[.:!]?$|[.:!]?\s+(?![\s,;|/])|:", text[end:])
        if ends_name and (name := typed.named(text[:end])):
            found = {"deck": name}, text[end + ends_name.end() :].strip()
    return found


def _dealt(setup: Setup) -> tuple[Role, ...]:
    cue = script.follow(setup, ())
    assert isinstance(cue, cues.Deck)
    return cue.roles


def _draft(setup: Setup) -> list[Role]:
    """Returns the roles in the builder. At first they are those of the present deal."""
    if (written := setup.options.get(DRAFT)) is None:
        return [role for role in _dealt(setup) if role is not Role.CITIZEN]
    return builder.drafted(written)


def _setting(scene: Scene, setup: Setup, name: str) -> Button:
    value = scene.t.plain(f"mafia-option-{name}-{choice(setup.options, name)}")
    return Button(f"{scene.t.plain(f'mafia-option-{name}')}: {value}", str(name))


def _decks(scene: Scene, setup: Setup) -> Message:
    t, chosen = scene.t, decks.chosen(setup.options)
    actions = {name: action for action, name in _DECKS.items()} | {decks.OWN: "="}
    names = [Button(TICK * (n == chosen) + wording.title(t, n), to) for n, to in actions.items()]
    done = button(scene, "done", SHOW, "primary")
    box = [_setting(scene, setup, name) for name in BOX_OPTIONS] if chosen == BOX else []
    text = paragraphs(
        dealing.shortfall(scene, setup),
        lines(t("mayor-deck"), wording.listed(t, _dealt(setup))),
        hint(t(f"mayor-deck-about-{chosen}")),
    )
    return Message(text, (*rows(names[:-1], 2), *rows(box, 1), (names[-1], done)))


def _builder(scene: Scene, setup: Setup, page: str) -> Message:
    t, roles = scene.t, _draft(setup)
    flaw = builder.flaw(t, roles)
    trial = replace(setup, options={"deck": own.written(roles)})
    text = paragraphs(
        lines(t("mayor-own"), wording.listed(t, roles)),
        t("mayor-own-flaw", flaw=flaw) if flaw else dealing.shortfall(scene, trial),
        hint(t("mayor-own-how")),
    )
    keys = (tuple(Button(*key) for key in row) for row in builder.rows(t, roles, page))
    keep = () if flaw else (button(scene, KEEP, style="primary"),)
    return Message(text, (*keys, (button(scene, "return", CHANGE), *keep)))


def _house_rules(scene: Scene, setup: Setup) -> Message:
    current = {rule: choice(setup.options, rule) for rule in RULES}
    sets = tuple(
        Button(TICK * (current == rules) + scene.t.plain(f"mayor-key-{name}"), name)
        for name, rules in RULE_SETS.items()
    )
    switches = rows((_setting(scene, setup, rule) for rule in RULES), 1)
    text = lines(scene.t("mayor-house"), hint(scene.t("mayor-house-how")))
    last = button(scene, dealing.EXPLAIN), button(scene, "done", SHOW, "primary")
    return Message(text, (sets, *switches, last))
