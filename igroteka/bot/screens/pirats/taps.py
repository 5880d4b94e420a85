"""From taps to moves. A half-made choice lives in the draft and is answered by a toast.

A draft is the actions that the choice is made of so far, separated by spaces.
"""

from dataclasses import dataclass

from igroteka.bot.screens.pirats import hints, symbols
from igroteka.bot.screens.protocol import Reaction
from igroteka.bot.screens.scene import Scene
from igroteka.engine.game import PUBLIC, Play, Refusal, Return, Seat
from igroteka.engine.pirats import legality
from igroteka.engine.pirats.boarding import route_of
from igroteka.engine.pirats.moves import (
    Advance,
    Discard,
    DrawDeck,
    DrawMarket,
    Move,
    Pass,
    Reason,
    Stay,
    Take,
)
from igroteka.engine.pirats.pieces import (
    ALL_BOOTY,
    BERTHS,
    CAPTAIN,
    HAND_LIMIT,
    MARKET_SIZE,
    SHIPS,
    Berth,
    Cards,
    Figure,
    Ship,
    Species,
    counted,
    minus,
    spread,
)
from igroteka.engine.pirats.state import Board, Question
from igroteka.engine.pirats.view import View

_FIGURES = {f"figure-{species}": species for species in Species}
_SEATS = {f"seat-{ship:d}-{berth}": (ship, berth) for ship in SHIPS for berth in BERTHS}
_SLOTS = {f"card-{slot}": slot for slot in range(MARKET_SIZE)}
_DROPS = {f"drop-{ship:d}": ship for ship in SHIPS}
_OUTRIGHT: dict[str, Move] = {
    "pass": Pass(),
    "stay": Stay(),
    **{f"take-{booty.colour:d}-{booty.value}": Take(booty) for booty in ALL_BOOTY},
}
_ACTING = {*_FIGURES, *_SEATS, *_SLOTS, "deck"}
_DISCARDING = {*_DROPS, "undo", "discard"}
_OFFERED = {
    Question.ACTION: _ACTING,
    Question.SECOND_ACTION: _ACTING | {"pass"},
    Question.DISCARD: _DISCARDING,
    Question.BOOTY: set(_OUTRIGHT),
    Question.SECOND_BOOTY: set(_OUTRIGHT),
}


@dataclass(frozen=True, slots=True)
class _Tap:
    """A tap by the player whose decision it is."""

    scene: Scene
    board: Board
    question: Question
    seat: Seat
    hand: Cards
    action: str
    draft: list[str]

    def say(self, key: str, draft: list[str], **facts: str | int) -> Reaction[Move]:
        return Reaction(self.scene.t.plain(f"pirats-toast-{key}", **facts), draft=" ".join(draft))

    def play(self, move: Move, key: str = "done", **facts: str | int) -> Reaction[Move]:
        return Reaction(self.scene.t.plain(f"pirats-toast-{key}", **facts), Play(self.seat, move))

    def refuse(self, refusal: Refusal, draft: list[str]) -> Reaction[Move]:
        return Reaction(hints.refusal(self.scene, refusal), draft=" ".join(draft))


def react(scene: Scene, view: View, action: str, draft: str) -> Reaction[Move] | None:
    seat, ask, t = view.viewer, view.board.ask, scene.t
    if seat is PUBLIC or view.hand is None or ask is None:
        return None
    if action != "back" and action not in _OFFERED[ask.question]:
        return None
    if seat in view.attendance.away:
        return Reaction(t.plain("pirats-toast-back", hand=symbols.hand(view.hand)), Return(seat))
    if action == "back":
        return Reaction(hints.refusal(scene, Refusal(Reason.NOT_AWAY)), draft=draft)
    if seat != ask.seat:
        name, hand = symbols.player(scene, ask.seat), symbols.hand(view.hand)
        return Reaction(t.plain("pirats-toast-wait", name=name, hand=hand))

    tap = _Tap(scene, view.board, ask.question, seat, view.hand, action, draft.split())
    if action in _OUTRIGHT:
        return tap.play(_OUTRIGHT[action])
    if action in _FIGURES:
        return _pick_figure(tap, _FIGURES[action])
    if action in _SEATS:
        return _pick_seat(tap, *_SEATS[action])
    if action in _SLOTS:
        return _pick_card(tap)
    if action in _DISCARDING:
        return _discard(tap)
    return tap.play(DrawDeck(), "drawn") if tap.draft == ["deck"] else tap.say("deck", ["deck"])


def _pick_figure(tap: _Tap, species: Species) -> Reaction[Move]:
    if species not in tap.board.players[tap.seat].crew:
        return tap.refuse(Refusal(Reason.NO_SUCH_FIGURE), [])
    name, draft = symbols.species_name(tap.scene.t, species), [f"figure-{species}"]
    if places := hints.reach(tap.board, Figure(tap.seat, species), tap.hand):
        return tap.say("figure", draft, figure=name, places=places)
    return tap.say("stuck", draft, figure=name, hand=symbols.hand(tap.hand))


def _pick_seat(tap: _Tap, ship: Ship, berth: Berth) -> Reaction[Move]:
    species = next((_FIGURES[part] for part in tap.draft if part in _FIGURES), None)
    sitter = tap.board.piers[ship].at(berth)
    if tap.question is Question.SECOND_ACTION:
        species = Species.WEASEL
    elif sitter is not None and sitter.owner == tap.seat:
        return _pick_figure(tap, sitter.species)
    if species is None:
        if sitter is None:
            return tap.say("figure-first", [])
        return Reaction(hints.about(tap.scene, tap.board, sitter))

    move, chosen = Advance(species, ship, berth), [f"figure-{species}"]
    try:
        legality.check(tap.board, tap.seat, tap.hand, move)
    except Refusal as refusal:
        return tap.refuse(refusal, chosen)
    if tap.draft == [*chosen, tap.action]:
        return tap.play(move)
    route = route_of(tap.board, tap.seat, move)
    return tap.say(
        "promote" if berth == CAPTAIN else "move",
        [*chosen, tap.action],
        figure=symbols.species_name(tap.scene.t, species),
        place=symbols.place(ship, berth),
        price=hints.price(tap.scene.t, ship, route.cost, len(route.tolls)),
    )


def _pick_card(tap: _Tap) -> Reaction[Move]:
    market = dict(zip(_SLOTS, spread(tap.board.market), strict=False))
    if tap.action not in market:
        return tap.refuse(Refusal(Reason.NOT_IN_MARKET), [])
    size = legality.market_draw_size(tap.board)
    picked = [part for part in tap.draft if part in market]
    if tap.action not in picked:
        picked = [*picked, tap.action][-size:]
    elif len(picked) == size:
        cards = counted(market[part] for part in picked)
        return tap.play(DrawMarket(cards), "taken", cards=symbols.cards(cards))
    else:
        # Tapping one card twice asks for a pair of them.
        twins = [part for part in market if market[part] is market[tap.action]]
        picked += [part for part in twins if part != tap.action][:1]
    shown = symbols.cards(counted(market[part] for part in picked))
    return tap.say("market" if len(picked) == size else "one-more", picked, cards=shown)


def _discard(tap: _Tap) -> Reaction[Move]:
    excess = sum(tap.hand) - HAND_LIMIT
    picked = [] if tap.action == "undo" else [part for part in tap.draft if part in _DROPS]
    if tap.action in _DROPS:
        ship, changed = _DROPS[tap.action], [*picked, tap.action][-excess:]
        if changed.count(tap.action) > tap.hand[ship]:
            return tap.say("no-such-card", picked, ship=symbols.SUITS[ship], held=tap.hand[ship])
        picked = changed
    cards = counted(_DROPS[part] for part in picked)
    shown, kept = symbols.cards(cards), symbols.hand(minus(tap.hand, cards))
    if not picked:
        return tap.say("discard-start", picked, count=excess, hand=kept)
    if len(picked) < excess:
        return tap.say("discard-more", picked, cards=shown, count=excess - len(picked), hand=kept)
    if tap.action == "discard":
        return tap.play(Discard(cards), "discarded", hand=kept)
    return tap.say("discard-ready", picked, cards=shown, hand=kept)
