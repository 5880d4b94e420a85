"""Describes each move as the items to touch for it. The page only matches touches to these."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import Struct

from bot.screens.pirats import words
from bot.screens.pirats.board import items
from bot.screens.scene import Scene
from bot.wording.texts import Texts
from engine.pirats.boarding import Route, routes
from engine.pirats.legality import movable
from engine.pirats.moves import (
    Advance,
    Delegate,
    Discard,
    DrawDeck,
    DrawMarket,
    Move,
    Pass,
    Stay,
    Take,
)
from engine.pirats.pieces import CAPTAIN, SHIPS, Cards, Figure, spread
from engine.pirats.scoring import worth
from engine.pirats.state import Ask, Board, Question


class Choice(Struct, frozen=True, omit_defaults=True):
    move: Move | None
    """None for a berth that the player cannot afford. Its price is still shown."""
    picks: tuple[str, ...]
    title: str
    text: str
    confirm: str
    ordered: bool = False
    tag: str = ""
    """A price or a number of points, shown on the last item to pick."""
    spends: dict[str, int] = {}
    button: str = ""
    """The label of a button, for a move that has no item to touch."""


def choices(
    scene: Scene, board: Board, ask: Ask, hand: Cards, legal: Sequence[Move]
) -> list[Choice]:
    """Returns a choice for each legal move, and for each berth that the player cannot afford."""
    t = scene.t
    found = [choice for move in legal if (choice := _plain(t, board, ask, move))]
    if ask.question in (Question.ACTION, Question.SECOND_ACTION):
        for species in movable(board, ask):
            figure = Figure(ask.seat, species)
            found += [
                _advance(scene, figure, route, hand, route.move in legal)
                for route in routes(board, figure)
            ]
    return found


def guides(scene: Scene, board: Board, ask: Ask) -> dict[str, tuple[str, str]]:
    """Returns a title and a text on what to touch next, for each pick that needs another."""
    t, place = scene.t, "hand" if ask.question is Question.DISCARD else "market"
    more = t.plain(f"pirats-web-after-{place}"), t.plain(f"pirats-web-after-{place}-text")
    found = {items.key(place, ship): more for ship in SHIPS}
    for species in movable(board, ask):
        figure = items.figure(scene, board, Figure(ask.seat, species))
        about = figure.about if board.abilities else t.plain("pirats-web-after-figure-text")
        found[figure.key] = t.plain("pirats-web-after-figure", figure=figure.name), about
    return found


def _advance(scene: Scene, figure: Figure, route: Route, hand: Cards, legal: bool) -> Choice:
    t, move = scene.t, route.move
    if move.berth == CAPTAIN:
        title = t.plain("pirats-web-promote", ship=words.of_ship(t, move.ship))
    else:
        title = items.berth(t, move.ship, move.berth).name
    name = words.species(t, figure.species)
    if not legal:
        text = t.plain("pirats-web-too-dear", count=route.price, held=hand[move.ship])
    else:
        text = t.plain("pirats-web-price", figure=name, count=route.price, tolls=len(route.tolls))
    return Choice(
        move if legal else None,
        (items.figure_key(figure), items.berth_key(move.ship, move.berth)),
        title,
        text,
        t.plain("pirats-web-do-move"),
        ordered=True,
        tag=str(route.price),
        spends={items.key("hand", move.ship): route.price} if legal and route.price else {},
    )


def _plain(t: Texts, board: Board, ask: Ask, move: Move) -> Choice | None:
    def worded(kind: str, **facts: str | int) -> tuple[str, str, str]:
        title, text, confirm = (f"pirats-web-{kind}{end}" for end in ("", "-text", "-do"))
        return t.plain(title, **facts), t.plain(text, **facts), t.plain(confirm)

    def cards(place: str, pile: Cards) -> tuple[str, ...]:
        return tuple(items.key(place, ship) for ship in spread(pile))

    match move:
        case DrawDeck():
            return Choice(move, (items.DECK,), *worded("draw-deck"))
        case DrawMarket(pile):
            return Choice(move, cards("market", pile), *worded("draw-market"))
        case Discard(pile):
            return Choice(move, cards("hand", pile), *worded("discard", count=sum(pile)))
        case Take(token):
            points = worth(board.players[ask.seat], token)
            name = words.kind(t, token.colour)
            wording = worded("take", booty=name, points=points, extra=points - token.value)
            pick = items.booty_pick(items.key("near", ask.ship), token)
            return Choice(move, (pick,), *wording, tag=f"+{points}")
        case Pass() | Stay():
            kind = "stay" if isinstance(move, Stay) else f"pass-{ask.question}"
            button = t.plain(f"pirats-web-{kind}-button")
            return Choice(move, ("decline",), *worded(kind), button=button)
        case Advance() | Delegate():
            return None
        case _:
            assert_never(move)
