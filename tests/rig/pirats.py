"""How a simulated person plays Pirats: they look at their hand, and push for the captain's seat."""

import re

from igroteka.bot.screens.pirats import symbols
from igroteka.engine.pirats.pieces import BERTHS, CAPTAIN, HAND_LIMIT, SHIPS
from tests.rig.reading import acknowledges, says, wording

MARKET_SHARE = 0.3


def concerns(prompt):
    return wording("pirats-ask-player", name=prompt.person.name) in prompt.text


async def answer(prompt):
    """False if it has to be done again."""
    for action in await _choose(prompt):
        toast = await prompt.press(action)
        if acknowledges(toast) or says(toast, "tap-stale", "game-over"):
            return True
    return False


async def _choose(prompt):
    rng = prompt.rng
    if booty := prompt.actions("take"):
        return [rng.choice(booty)]
    if outright := prompt.actions("pass", "stay"):
        return outright[:1]

    table = next(iter(prompt.buttons.values())).data.split(":")[1]
    alert = await prompt.party.tap(prompt.person, prompt.message, f"i:{table}:hand")
    if "discard" in prompt.buttons:
        held = re.findall(r"×(\d+)", alert)
        counts = zip(prompt.actions("drop"), held, strict=False)
        cards = [drop for drop, count in counts for _ in range(int(count))]
        return ["undo", *rng.sample(cards, max(0, len(cards) - HAND_LIMIT)), "discard"]
    if moves := list(_within_reach(prompt, alert)):
        _, figure, seat = max(moves, key=lambda move: (move[0] == CAPTAIN, rng.random()))
        return [figure, seat, seat]
    if len(market := prompt.actions("card")) > 1 and rng.random() < MARKET_SHARE:
        first, second = rng.sample(market, 2)
        return [first, second, second]
    return ["deck", "deck"]


def _within_reach(prompt, alert):
    """The alert has a line such as "🐀 → 🐟1·2 🐱👑" for each figure that can move."""
    for animal, places in re.findall(r"^(\S+)\s→\s(.+)$", alert, re.MULTILINE):
        figures = [a for a in prompt.actions("figure") if animal in prompt.buttons[a].text]
        for place in places.split() if figures else ():
            ship = next(ship for ship in SHIPS if place.startswith(symbols.SUITS[ship]))
            for berth in BERTHS:
                if symbols.berth(berth) in place:
                    yield berth, figures[0], f"seat-{ship:d}-{berth}"
