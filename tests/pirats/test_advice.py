from typing import get_args

import pytest

from bot.screens.pirats import advice
from bot.screens.pirats.board import PiratsBoard
from engine.pirats.computer import reasons
from engine.pirats.moves import Advance, Discard, DrawDeck, DrawMarket, Pass, Stay, Take
from engine.pirats.pieces import Ship, Species
from engine.pirats.scoring import worth
from tests.pirats.chat import scene
from tests.pirats.table import GAME, Table, booty, cards, random_game

BUBBLE_LENGTH = 280
SHARED = "fish . . B:snail A:snail | fries3 noodles2 cans0 +dolls"


def rat_to(berth):
    return Advance(Species.RAT, Ship.FISH, berth)


@pytest.mark.parametrize(
    ("table", "move", "why"),
    [
        (Table("fish . . A:rat .", A="f"), rat_to(4), "gets the bonus: ketchup (+2 on fries)"),
        (Table("fish . . B:rat .", A="ff"), rat_to(2), "one move to the captain’s seat"),
        (Table("fish . . B:rat .", A="ff"), rat_to(1), "only one figure is ahead"),
        (Table("fish . . . B:rat", A="fff"), rat_to(3), "only one figure is ahead"),
        (
            Table("cat B:rat B:toad A:rat .", market="cccc"),
            DrawMarket(cards("cc")),
            "cockroach can reach the captain’s seat",
        ),
        (Table(abilities=False), DrawDeck(), "too few to move"),
        (Table(A="f"), DrawDeck(), "a longer move later"),
        (Table(A="cccff", deck="bb").draw(), Discard(cards("f")), "cards of the Cat"),
        (Table(SHARED), Take(booty("fries3")), "as much to you: 3 points"),
        (Table(SHARED, tokens={"B": "+cans"}), Take(booty("cans0")), "Bob may take it, for 4"),
        (Table(SHARED), Take(booty("cans0")), "worth nothing yet"),
        (Table("fish . . B:snail B:rat", A="ff"), rat_to(2), "It will get no booty"),
        (Table(f"{SHARED} | cans0 +cans"), Take(booty("cans0")), "on the board now: an opener"),
    ],
)
def test_a_hint_names_the_fact_that_speaks_for_the_move(table, move, why):
    assert move in table.moves()
    assert why in advice.why(scene(), GAME.view(table.state, 0), move)


def hint(table, move):
    """Returns the move that the board suggests and its reason, if the search chose `move`."""
    assert move in table.moves()
    return PiratsBoard().advise(scene(), GAME.view(table.state, 0), move)


def take(word):
    return Take(booty(word))


def toad_behind(far):
    table = Table(f"fish . . A:toad B:snail | fries1 noodles3 burgers5 +dolls | {far} +dolls")
    return table.draw().take("burgers5")


@pytest.mark.parametrize(
    ("table", "move", "cost", "gain"),
    [
        (
            Table(SHARED, tokens={"B": "+cans +cans"}),
            take("cans0"),
            "fries (3) would give you 3 points more",
            "Bob could get 5 points more",
        ),
        (
            Table(SHARED.replace("A:snail", "A:rat")),
            take("noodles2"),
            "fries (3) would give you 1 point more",
            "no less in all: 5 points",
        ),
        (
            Table(SHARED.replace("B:snail", "A:weasel")),
            take("noodles2"),
            "1 point more",
            "you pick again",
        ),
        (
            Table(f"{SHARED} | cans0 +cans"),
            take("cans0"),
            "3 points more",
            "worth 4 points if you win",
        ),
        (
            toad_behind("burgers4"),
            Stay(),
            "noodles (3) would give you 3 points more",
            "next treasure has a token worth 4 points",
        ),
        (
            Table("fish . . A:snail .", A="f", tokens={"A": "fries1 fries2"}),
            DrawDeck(),
            "snail on the captain’s seat of the Fish would get about 7 points more",
            "over several rounds",
        ),
        (
            Table("fish . . . B:snail", A="fffb"),
            Advance(Species.SNAIL, Ship.BIRD, 1),
            "of the Fish would get about 3 points more",
            "over several rounds",
        ),
    ],
)
def test_a_hint_that_gives_up_points_says_how_many_and_for_what(table, move, cost, gain):
    suggested, why = hint(table, move)
    assert suggested == move
    assert cost in why and gain in why


@pytest.mark.parametrize(
    ("table", "searched", "suggested"),
    [
        (
            Table(
                "fish . . B:snail A:snail | burgers4 fries1 cans0 +dolls",
                tokens={"A": "+cans +cans"},
            ),
            take("burgers4"),
            take("cans0"),
        ),
        (Table(SHARED, tokens={"B": "+cans"}), take("cans0"), take("fries3")),
        (toad_behind("fries1"), Stay(), take("noodles3")),
        (Table("fish . . . A:rat").take("burgers3"), Pass(), take("fries1")),
        (Table(A="f").go("weasel", "fish", 1), Pass(), DrawDeck()),
    ],
)
def test_a_hint_never_gives_up_points_or_cards_for_nothing(table, searched, suggested):
    assert hint(table, searched)[0] == suggested


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_legal_move_has_a_short_hint_and_none_hides_a_better_token(language):
    own, kinds = scene(5, language), set()
    for step in random_game(5, seed=2):
        if ask := step.state.board.ask:
            view, me = GAME.view(step.state, ask.seat), step.state.board.players[ask.seat]
            legal = GAME.legal_moves(step.state, ask.seat)
            points = {move: worth(me, move.booty) for move in legal if isinstance(move, Take)}
            for move in legal[-4:]:
                why = advice.why(own, view, move)
                assert 0 < len(why) <= BUBBLE_LENGTH
                if lost := max(points.values(), default=0) - points.get(move, 0):
                    assert own.t.plain("pirats-points", points=lost) in why
                kinds.add(type(reasons.reason(view, move)))
    assert kinds == set(get_args(reasons.MoveReason))
