"""Positions drawn as text, and a table to play them on.

    fish  A:rat  .  B:raccoon  .  | fries2 noodles3 cans0 +fries | dolls0 dolls0 dolls0 +cans

is a ship from the stern to the captain's seat, then its near and far treasure; `-` is none.
Players are A to E, and A is to play. Cards are letters: "ffb" is two fish and a bird.
"""

from random import Random

import pytest
from msgspec.structs import replace

from engine.game import Leave, Play, Refusal, Return, Setup, Timeout
from engine.pirats import Pirats, turns
from engine.pirats.events import Log
from engine.pirats.moves import Advance, Delegate, Discard, DrawDeck, DrawMarket, Pass, Stay, Take
from engine.pirats.pieces import (
    Booty,
    Colour,
    Figure,
    Group,
    Ship,
    Species,
    counted,
    spread,
)
from engine.pirats.state import Attendance, Board, Pier, Player, State

GAME = Pirats()
PLAYERS = "ABCDE"
SUITS = "fcb"
TREASURE = "fries1 noodles2 burgers3 +fries"


def suits(letters):
    return tuple(Ship(SUITS.index(letter)) for letter in letters)


def cards(letters):
    return counted(suits(letters))


def letters(pile):
    return "".join(SUITS[ship] for ship in spread(pile))


def booty(word):
    return Booty(Colour[word[:-1].upper()], int(word[-1]))


def owner(tokens, crew=tuple(Species)):
    words = tokens.split()
    return Player(
        crew,
        booty=tuple(booty(word) for word in words if word[0] != "+"),
        bonuses=tuple(Colour[word[1:].upper()] for word in words if word[0] == "+"),
    )


def group(text):
    if text.strip() == "-":
        return None
    tokens = owner(text)
    return Group(tokens.booty, tokens.bonuses[0])


def _figure(word):
    return None if word == "." else Figure(PLAYERS.index(word[0]), Species(word[2:]))


def _piers(drawing):
    piers = dict.fromkeys(Ship, Pier((None,) * 4, group(TREASURE), group(TREASURE)))
    for line in drawing.strip().splitlines():
        seats, near, far, *_ = [*line.split("|"), TREASURE, TREASURE]
        name, *berths = seats.split()
        piers[Ship[name.upper()]] = Pier(tuple(map(_figure, berths)), group(near), group(far))
    return tuple(piers.values())


class Table:
    """A game in a given position. By default every player is a person and has all six species."""

    def __init__(
        self,
        drawing="",
        *,
        players=2,
        deck="b" * 40,
        market="fcbb",
        spent="",
        supply=(TREASURE,) * 4,
        abilities=True,
        by_the_book=True,
        edition=GAME.edition,
        tokens=None,
        **hands,
    ):
        names = PLAYERS[:players]
        board = Board(
            order=tuple(range(players)),
            players=tuple(owner((tokens or {}).get(name, "")) for name in names),
            piers=_piers(drawing),
            market=cards(market),
            spent=cards(spent),
            abilities=abilities,
            by_the_book=by_the_book,
        )
        state = State(
            board=board,
            hands=tuple(cards(hands.get(name, "")) for name in names),
            deck=suits(deck),
            supply=tuple(map(group, supply)),
            seed=1,
            attendance=Attendance(humans=board.order, waits=edition > 1),
        )
        self.told = Log()
        self.state = turns.advance_to_decision(state, self.told)

    def apply(self, action):
        step = GAME.apply(self.state, action)
        self.state = step.state
        self.told += step.events
        return self

    def play(self, move, by=None, by_computer=False):
        seat = self.board.ask.seat if by is None else PLAYERS.index(by)
        return self.apply(Play(seat, move, by_computer))

    def go(self, species, ship, berth):
        berth = 4 if berth == "captain" else berth
        return self.play(Advance(Species(species), Ship[ship.upper()], berth))

    def draw(self, from_market=None):
        return self.play(DrawDeck() if from_market is None else DrawMarket(cards(from_market)))

    def discard(self, which):
        return self.play(Discard(cards(which)))

    def take(self, *words):
        for word in words:
            self.play(Take(booty(word)))
        return self

    def stay(self):
        return self.play(Stay())

    def decline(self):
        return self.play(Pass())

    def time_out(self, excused=False):
        return self.apply(Timeout(excused))

    def leave(self, name):
        return self.apply(Leave(PLAYERS.index(name)))

    def come_back(self, name):
        return self.apply(Return(PLAYERS.index(name)))

    def delegate(self, name, on=True):
        return self.play(Delegate(on), by=name)

    def idle_turn(self, by_computer=False):
        """Plays the rest of the turn: draws from the deck, and discards if necessary."""
        turn = self.board.turn
        while self.board.turn == turn and self.board.ask:
            self.play(self.moves()[0], by_computer=by_computer)
        return self

    def seat_computer(self, name):
        humans = tuple(seat for seat in self.board.order if PLAYERS[seat] != name)
        self.state = replace(self.state, attendance=replace(self.state.attendance, humans=humans))
        return self

    @property
    def board(self):
        return self.state.board

    @property
    def asked(self):
        return f"{PLAYERS[self.board.ask.seat]} {self.board.ask.question}"

    @property
    def outcome(self):
        return GAME.outcome(self.state)

    def moves(self):
        return GAME.legal_moves(self.state, self.board.ask.seat)

    def pier(self, ship):
        return self.board.piers[Ship[ship.upper()]]

    def ship(self, ship):
        berths = self.pier(ship).berths
        return " ".join(f"{PLAYERS[f.owner]}:{f.species}" if f else "." for f in berths)

    def hand(self, name):
        return letters(self.state.hands[PLAYERS.index(name)])

    def player(self, name):
        return self.board.players[PLAYERS.index(name)]

    def tokens(self, name):
        player = self.player(name)
        taken = [f"{token.colour.name}{token.value}" for token in player.booty]
        return " ".join([*taken, *(f"+{colour.name}" for colour in player.bonuses)]).lower()

    def events(self, kind):
        return [told.event for told in self.told if isinstance(told.event, kind)]


def refused(reason, **facts):
    return pytest.raises(
        Refusal,
        check=lambda error: error.reason == reason and facts.items() <= error.facts.items(),
    )


def random_game(players, seed, options=None):
    """Yields every step of a game of random legal moves."""
    rng = Random(seed)
    step = GAME.start(Setup(players, seed, options=options or {}))
    yield step
    while ask := step.state.board.ask:
        move = rng.choice(GAME.legal_moves(step.state, ask.seat))
        step = GAME.apply(step.state, Play(ask.seat, move))
        yield step
