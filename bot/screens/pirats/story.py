"""Events as sentences: the last few for the panel's caption, and all of them for a replay."""

from typing import assert_never

from markupsafe import Markup

from bot.screens.pirats import symbols, words
from bot.screens.scene import Scene
from bot.wording.texts import lines
from engine.game import Seat
from engine.pirats import events as ev
from engine.pirats.pieces import CAPTAIN, Figure
from engine.pirats.view import View

RECENT_LINES = 10
RECENT_LENGTH = 560
"""The most characters that the last moves may take, so that any caption fits Telegram's limit."""
_NOT_IN_STORY = (ev.Joined, ev.Laid, ev.Refilled, ev.Reshuffled, ev.Passed, ev.Ended)


def is_in_story(event: ev.Event) -> bool:
    """Whether the event gets a line in the story. The others are obvious from the board."""
    return not isinstance(event, _NOT_IN_STORY)


def recent(scene: Scene, view: View) -> Markup:
    """Returns the last moves, newest first, because Telegram folds a quotation to three lines."""
    latest = [event for event in reversed(view.recent) if is_in_story(event)]
    told = [retell(scene, event) for event in latest[:RECENT_LINES]]
    while sum(map(len, told)) > RECENT_LENGTH:
        told.pop()
    return folded(lines(*told)) if told else Markup()


def folded(text: Markup) -> Markup:
    return Markup("<blockquote expandable>{}</blockquote>").format(text)


def retell(scene: Scene, event: ev.Event) -> str:
    """Returns the event as one line of plain text."""
    t = scene.t

    def say(key: str, **facts: str | int) -> str:
        return t.plain(f"pirats-told-{key}", **facts)

    def of(who: Seat | Figure, key: str, **facts: str | int) -> str:
        if isinstance(who, Figure):
            return of(who.owner, key, figure=words.species(t, who.species).lower(), **facts)
        return say(key, name=symbols.player(scene, who), **facts)

    match event:
        case ev.Joined(seat, crew):
            return of(seat, "crew", crew=words.listed(t, (words.species(t, s) for s in crew)))
        case ev.Laid(ship, group):
            tokens = [f"{words.kind(t, b.colour).lower()} ({b.value})" for b in group.booty]
            if group.bonus is not None:
                tokens.append(words.bonus(t, group.bonus))
            return say("laid", ship=words.of_ship(t, ship), tokens=words.listed(t, tokens))
        case ev.Refilled(cards):
            return say("refilled", cards=words.cards(t, cards))
        case ev.Reshuffled():
            return say("reshuffled")
        case ev.DrewDeck(seat, count):
            return of(seat, "deck", count=count)
        case ev.Received(seat, cards):
            return of(seat, "received", cards=words.cards(t, cards, "object"))
        case ev.DrewMarket(seat, cards):
            return of(seat, "market", cards=words.cards(t, cards, "object"))
        case ev.Discarded(seat, count):
            return of(seat, "discarded", count=count)
        case ev.Buried(seat, cards):
            return of(seat, "buried", cards=words.cards(t, cards, "object"))
        case ev.Advanced(figure, ship, berth, cost, tolls):
            if berth == CAPTAIN:
                line = of(figure, "captain", ship=words.of_ship(t, ship), cost=cost)
            else:
                line = of(figure, "moved", place=words.place(t, ship, berth), cost=cost)
            if not tolls:
                return line
            owners = words.listed(t, (symbols.player(scene, owner) for owner in tolls))
            return say("tolls", move=line, owners=owners, count=len(tolls))
        case ev.Flipped(seat, card):
            return of(seat, "flipped", ship=words.of_ship(t, card))
        case ev.Slid(seat, ship, berth, None):
            return of(seat, "slid", place=words.place(t, ship, berth))
        case ev.Slid(seat, ship, berth, swapped):
            assert swapped is not None
            other = f"{symbols.MARKS[swapped.owner]} {words.species(t, swapped.species).lower()}"
            return of(seat, "swapped", place=words.place(t, ship, berth), other=other)
        case ev.Passed(figure):
            return of(figure, f"passed-{figure.species}")
        case ev.Sailed(ship, captain, bonus):
            if captain is None or bonus is None:
                return say("drifted", ship=words.ship(t, ship))
            return of(captain, "sailed", ship=words.ship(t, ship), bonus=words.bonus(t, bonus))
        case ev.Took(figure, booty):
            return of(figure, "took", booty=words.booty(t, booty))
        case ev.Stayed(figure):
            return of(figure, "stayed")
        case ev.MissedOut(figure, berth):
            return of(figure, "missed", berth=berth)
        case ev.FinaleBegan(ship):
            return say("stalled") if ship is None else say("exhausted", ship=words.of_ship(t, ship))
        case ev.TimedOut(seat):
            return of(seat, "late")
        case ev.WentAway(seat):
            return of(seat, "away")
        case ev.Returned(seat):
            return of(seat, "back")
        case ev.Delegated(seat, on):
            return of(seat, "delegated" if on else "undelegated")
        case ev.Ended(ending):
            return say(f"ended-{ending}")
        case _:
            assert_never(event)
