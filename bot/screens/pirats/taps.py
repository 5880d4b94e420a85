"""Turns taps into moves. A half-made choice is kept in the draft and answered by a toast.

A draft is the actions tapped so far for this choice, separated by spaces.
"""

from dataclasses import dataclass

from bot.screens.pirats import alerts, symbols, words
from bot.screens.protocol import Reaction
from bot.screens.scene import Scene
from engine.game import PUBLIC, Play, Refusal, Return, Seat
from engine.pirats import legality
from engine.pirats.boarding import route_of
from engine.pirats.moves import (
    Advance,
    Delegate,
    Discard,
    DrawDeck,
    DrawMarket,
    Move,
    Pass,
    Reason,
    Stay,
    Take,
)
from engine.pirats.pieces import (
    ALL_BOOTY,
    BERTHS,
    MARKET_SIZE,
    SHIPS,
    Berth,
    Booty,
    Cards,
    Figure,
    Ship,
    Species,
    counted,
    minus,
    spread,
)
from engine.pirats.scoring import worth
from engine.pirats.state import Ask, Board, Question
from engine.pirats.view import View

_FIGURES = {f"figure-{species}": species for species in Species}
_SEATS = {f"seat-{ship:d}-{berth}": (ship, berth) for ship in SHIPS for berth in BERTHS}
_SUITS = {f"suit-{ship:d}": ship for ship in SHIPS}
_SLOTS = {f"card-{slot}": slot for slot in range(MARKET_SIZE)}
"""The first release's market buttons, one for each card. A stored game's panel may still have them.
"""
_DROPS = {f"drop-{ship:d}": ship for ship in SHIPS}
_BOOTY = {f"take-{booty.colour:d}-{booty.value}": booty for booty in ALL_BOOTY}
_PLAIN: dict[str, Move] = {"deck": DrawDeck(), "pass": Pass(), "stay": Stay()}
_ANY_TIME = {"back", "delegate", "undelegate"}
_ACTING = {*_FIGURES, *_SEATS, *_SUITS, *_SLOTS, "deck"}
_DISCARDING = {*_DROPS, "undo", "discard"}
_OFFERED = {
    Question.ACTION: _ACTING,
    Question.SECOND_ACTION: _ACTING | {"pass"},
    Question.DISCARD: _DISCARDING,
    Question.BOOTY: {*_BOOTY, "stay"},
    Question.SECOND_BOOTY: {*_BOOTY, "pass"},
}


@dataclass(frozen=True, slots=True)
class _Tap:
    """A seated player's tap, with what is needed to answer it."""

    scene: Scene
    board: Board
    ask: Ask
    seat: Seat
    hand: Cards
    action: str
    draft: list[str]

    def say(self, key: str, draft: list[str], **facts: str | int) -> Reaction[Move]:
        return Reaction(self.scene.t.plain(f"pirats-toast-{key}", **facts), draft=" ".join(draft))

    def play(self, move: Move, key: str = "done", **facts: str | int) -> Reaction[Move]:
        return Reaction(self.scene.t.plain(f"pirats-toast-{key}", **facts), Play(self.seat, move))

    def confirm(
        self, move: Move, key: str, done: str = "done", **facts: str | int
    ) -> Reaction[Move]:
        """Handles a one-button move: the first tap describes it, and the second plays it."""
        legality.check(self.board, self.seat, self.hand, move)
        if self.draft == [self.action]:
            return self.play(move, done)
        return self.say(key, [self.action], **facts)

    def refuse(self, refusal: Refusal, draft: list[str]) -> Reaction[Move]:
        return Reaction(alerts.refusal(self.scene, refusal), draft=" ".join(draft))


def react(scene: Scene, view: View, action: str, draft: str) -> Reaction[Move] | None:
    """Answers a tap. Returns None if no button of this decision has the action."""
    seat, ask, t = view.viewer, view.board.ask, scene.t
    if seat is PUBLIC or view.hand is None or ask is None:
        return None
    if action not in _ANY_TIME and action not in _OFFERED[ask.question]:
        return None
    if seat in view.attendance.away:
        return Reaction(t.plain("pirats-toast-back", held=alerts.held(t, view.hand)), Return(seat))
    tap = _Tap(scene, view.board, ask, seat, view.hand, action, draft.split())
    if action == "back":
        return tap.refuse(Refusal(Reason.NOT_AWAY), tap.draft)
    if action in _ANY_TIME:
        return _delegate(tap, on=action == "delegate", was=seat in view.attendance.delegating)
    if seat != ask.seat:
        name = symbols.player(scene, ask.seat)
        return tap.say("wait", [], name=name, held=alerts.held(t, view.hand))
    try:
        return _choose(tap)
    except Refusal as refusal:
        return tap.refuse(refusal, [])


def _choose(tap: _Tap) -> Reaction[Move]:
    action = tap.action
    if action in _FIGURES:
        return _pick_figure(tap, _FIGURES[action])
    if action in _SEATS:
        return _pick_seat(tap, *_SEATS[action])
    if action in _SUITS or action in _SLOTS:
        return _pick_card(tap)
    if action in _DISCARDING:
        return _discard(tap)
    if action in _BOOTY:
        return _pick_booty(tap, _BOOTY[action])
    key = "enough" if tap.ask.question is Question.SECOND_BOOTY else action
    return tap.confirm(_PLAIN[action], key, "drawn" if action == "deck" else "done")


def _delegate(tap: _Tap, on: bool, was: bool) -> Reaction[Move]:
    key = "delegated" if on else "undelegated"
    if on == was:
        return tap.say(key, tap.draft)
    if on and tap.draft != [tap.action]:
        return tap.say("delegate", [tap.action])
    return tap.play(Delegate(on), key)


def _pick_booty(tap: _Tap, booty: Booty) -> Reaction[Move]:
    points = worth(tap.board.players[tap.seat], booty)
    return tap.confirm(Take(booty), "take", booty=words.booty(tap.scene.t, booty), points=points)


def _pick_figure(tap: _Tap, species: Species) -> Reaction[Move]:
    if species not in tap.board.players[tap.seat].crew:
        raise Refusal(Reason.NO_SUCH_FIGURE)
    name, draft = symbols.species_name(tap.scene.t, species), [f"figure-{species}"]
    if places := alerts.reach(tap.scene.t, tap.board, Figure(tap.seat, species), tap.hand):
        return tap.say("figure", draft, figure=name, places=places)
    return tap.say("stuck", draft, figure=name, held=alerts.held(tap.scene.t, tap.hand))


def _pick_seat(tap: _Tap, ship: Ship, berth: Berth) -> Reaction[Move]:
    species = next((_FIGURES[part] for part in tap.draft if part in _FIGURES), None)
    occupant = tap.board.piers[ship].at(berth)
    if legality.weasel_only(tap.board, tap.ask):
        species = Species.WEASEL
    elif occupant is not None and occupant.owner == tap.seat:
        return _pick_figure(tap, occupant.species)
    if species is None:
        if occupant is None:
            return tap.say("figure-first", [])
        return Reaction(alerts.about(tap.scene, tap.board, occupant))

    move, chosen = Advance(species, ship, berth), [f"figure-{species}"]
    try:
        legality.check(tap.board, tap.seat, tap.hand, move)
    except Refusal as refusal:
        return tap.refuse(refusal, chosen)
    if tap.draft == [*chosen, tap.action]:
        return tap.play(move)
    route = route_of(tap.board, tap.seat, move)
    return tap.say(
        "move",
        [*chosen, tap.action],
        figure=symbols.species_name(tap.scene.t, species),
        place=words.place(tap.scene.t, ship, berth),
        price=words.price(tap.scene.t, ship, route.cost, len(route.tolls)),
    )


def _pick_card(tap: _Tap) -> Reaction[Move]:
    """Picks a market card. After a pair, the last button confirms and any other starts again."""
    t, market = tap.scene.t, tap.board.market
    suits = _SUITS | dict(zip(_SLOTS, spread(market), strict=False))
    if tap.action not in suits or not market[ship := suits[tap.action]]:
        raise Refusal(Reason.NOT_IN_MARKET)
    size = legality.market_draw_size(tap.board)
    picked = [part for part in tap.draft if part in suits]
    cards = counted(suits[part] for part in picked)
    if len(picked) == size:
        if picked[-1] == tap.action:
            return tap.play(DrawMarket(cards), "taken", cards=words.cards(t, cards, "object"))
        picked = []
    elif cards[ship] == market[ship]:
        return tap.say("only-one", picked, ship=words.of_ship(t, ship))
    picked.append(tap.action)
    shown = words.cards(t, counted(suits[part] for part in picked), "object")
    return tap.say("market" if len(picked) == size else "one-more", picked, cards=shown)


def _discard(tap: _Tap) -> Reaction[Move]:
    t, excess = tap.scene.t, legality.discard_size(sum(tap.hand))
    picked = [] if tap.action == "undo" else [part for part in tap.draft if part in _DROPS]
    if tap.action in _DROPS:
        ship, changed = _DROPS[tap.action], [*picked, tap.action][-excess:]
        if changed.count(tap.action) > tap.hand[ship]:
            return tap.say("no-such-card", picked, ship=words.of_ship(t, ship), held=tap.hand[ship])
        picked = changed
    cards = counted(_DROPS[part] for part in picked)
    shown, kept = words.cards(t, cards), words.cards(t, minus(tap.hand, cards))
    if not picked:
        return tap.say("discard-start", picked, count=excess, hand=kept)
    if len(picked) < excess:
        return tap.say("discard-more", picked, cards=shown, count=excess - len(picked), hand=kept)
    if tap.action == "discard":
        return tap.play(Discard(cards), "discarded", hand=kept)
    return tap.say("discard-ready", picked, cards=shown, hand=kept)
