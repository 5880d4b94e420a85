"""Events in words: the last few under the board, and all of them in a replay."""

from typing import assert_never

from markupsafe import Markup

from igroteka.bot.screens.pirats import symbols
from igroteka.bot.screens.pirats.symbols import ANIMALS, SUITS
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import lines
from igroteka.engine.game import Seat
from igroteka.engine.pirats import events as ev
from igroteka.engine.pirats.pieces import CAPTAIN, Figure
from igroteka.engine.pirats.view import View

RECENT_LINES = 6
RECENT_LENGTH = 420
"""What a caption can spare, whatever else it has to say."""
_PLAIN_TO_SEE = (ev.Joined, ev.Laid, ev.Refilled, ev.Reshuffled, ev.Passed, ev.Ended)


def recent(scene: Scene, view: View) -> Markup:
    told = [retell(scene, event) for event in view.recent if not isinstance(event, _PLAIN_TO_SEE)]
    told = told[-RECENT_LINES:]
    while sum(map(len, told)) > RECENT_LENGTH:
        del told[0]
    return Markup("<blockquote>{}</blockquote>").format(lines(*told)) if told else Markup()


def retell(scene: Scene, event: ev.Event) -> str:
    def say(key: str, **facts: str | int) -> str:
        return scene.t.plain(f"pirats-told-{key}", **facts)

    def of(who: Seat | Figure, key: str, **facts: str | int) -> str:
        if isinstance(who, Figure):
            return of(who.owner, key, figure=ANIMALS[who.species], **facts)
        return say(key, name=symbols.player(scene, who), **facts)

    match event:
        case ev.Joined(seat, crew):
            names = ", ".join(symbols.species_name(scene.t, species) for species in crew)
            return of(seat, "crew", crew=names)
        case ev.Laid(ship, group):
            return say("laid", ship=SUITS[ship], tokens=symbols.group(group))
        case ev.Refilled(cards):
            return say("refilled", cards=symbols.cards(cards))
        case ev.Reshuffled():
            return say("reshuffled")
        case ev.DrewDeck(seat, count):
            return of(seat, "deck", count=count)
        case ev.Received(seat, cards):
            return of(seat, "received", cards=symbols.cards(cards))
        case ev.DrewMarket(seat, cards):
            return of(seat, "market", cards=symbols.cards(cards))
        case ev.Discarded(seat, count):
            return of(seat, "discarded", count=count)
        case ev.Buried(seat, cards):
            return of(seat, "buried", cards=symbols.cards(cards))
        case ev.Advanced(figure, ship, berth, cost, tolls):
            if berth == CAPTAIN:
                line = of(figure, "captain", ship=SUITS[ship], cost=cost)
            else:
                line = of(figure, "moved", place=symbols.place(ship, berth), cost=cost)
            owners = "".join(symbols.MARKS[owner] for owner in tolls)
            return say("tolls", move=line, owners=owners, count=len(tolls)) if tolls else line
        case ev.Flipped(seat, card):
            return of(seat, "flipped", card=SUITS[card])
        case ev.Slid(seat, ship, berth, None):
            return of(seat, "slid", card=SUITS[ship], place=symbols.place(ship, berth))
        case ev.Slid(seat, ship, berth, swapped):
            assert swapped is not None
            place, other = symbols.place(ship, berth), symbols.figure(swapped)
            return of(seat, "swapped", card=SUITS[ship], place=place, other=other)
        case ev.Passed(figure):
            return of(figure, f"passed-{figure.species}")
        case ev.Sailed(ship, captain, bonus):
            if captain is None or bonus is None:
                return say("drifted", ship=SUITS[ship])
            return of(captain, "sailed", ship=SUITS[ship], bonus=symbols.bonus(bonus))
        case ev.Took(figure, booty):
            return of(figure, "took", booty=symbols.booty(booty))
        case ev.Stayed(figure):
            return of(figure, "stayed")
        case ev.MissedOut(figure, berth):
            return of(figure, "missed", berth=berth)
        case ev.FinaleBegan(ship):
            return say("stalled") if ship is None else say("exhausted", ship=SUITS[ship])
        case ev.TimedOut(seat):
            return of(seat, "late")
        case ev.WentAway(seat):
            return of(seat, "away")
        case ev.Returned(seat):
            return of(seat, "back")
        case ev.Ended(ending):
            return say(f"ended-{ending}")
        case _:
            assert_never(event)
