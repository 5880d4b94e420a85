"""The script for dealing the roles."""

from collections import Counter
from random import Random

from engine.game import Setup
from engine.mafia import decks
from engine.mafia.game import begin
from engine.mafia.options import BIG_CITY, PRINTED_VOTE, HouseRules
from engine.mafia.roles import Role, in_order
from engine.mafia.script import cues
from engine.mafia.script.cues import CARDS, DIGITS, PEEK, PHONE, PHONE_WITHOUT_CODE, Script
from engine.mafia.state import Player, State

CODE_LENGTH = 4
GUESSES = 5


def deal(setup: Setup) -> Script[tuple[State, bool]]:
    """Returns the first state, and whether the last entry of the deal may be undone."""
    roles = decks.deal(setup.players, setup.options, Random(setup.seed), setup.edition)
    box = in_order(roles)
    way = yield cues.Deck(box, setup, offers=(CARDS, PHONE))
    if way == CARDS:
        roles = yield from _enter_cards(box)
    elif way == PHONE_WITHOUT_CODE:
        yield from _pass_round(roles)
    else:
        code = "".join(Random(f"code/{setup.seed}").choices(DIGITS, k=CODE_LENGTH))
        yield cues.Code(code)
        yield from _pass_round(roles)
        yield from _ask_for(code)
    state = begin(tuple(map(Player, roles)), house_rules(setup), setup.edition, setup.seed).state
    # No undo after passing the phone: a player who had unlocked it could then hide that they did.
    return state, way == CARDS


def house_rules(setup: Setup) -> HouseRules:
    """Returns the game's house rules, which the mayor can choose from edition `BIG_CITY` on.

    The first editions of the phone had "let them stay", and announced the led vote.
    """
    if setup.edition < PRINTED_VOTE:
        return HouseRules(sparing=True, by_the_book=True)
    return HouseRules.chosen(setup.options if setup.edition >= BIG_CITY else {}, setup.edition)


def _enter_cards(box: tuple[Role, ...]) -> Script[list[Role]]:
    """Asks for each player's card, even the last ones: skipping a player would reveal something."""
    roles: list[Role] = []
    for seat in range(len(box)):
        entry = yield cues.WhichCard(seat, offers=tuple(Counter(box) - Counter(roles)))
        roles.append(Role(str(entry)))
    return roles


def _pass_round(roles: list[Role]) -> Script[None]:
    """Passes the phone round. No undo leads back to the code or to another player's role."""
    for seat, role in enumerate(roles):
        yield cues.Peek(seat, role, offers=(PEEK,), undoable=seat > 0)
        yield cues.HandOver(seat, seat + 1 if seat + 1 < len(roles) else None, undoable=False)


def _ask_for(code: str) -> Script[None]:
    """Asks for the code. A digit can be undone, but a guess cannot.

    After `GUESSES` wrong ones, only a new deal is possible.
    """
    for wrong in range(GUESSES):
        typed = ""
        while len(typed) < len(code):
            typed += str(
                (yield cues.Unlock(len(typed), wrong, offers=DIGITS, undoable=bool(typed)))
            )
        if typed == code:
            return
    while True:
        yield cues.Unlock(0, GUESSES, offers=(), undoable=False)
