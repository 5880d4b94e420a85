"""A simulated Pirats player, who looks at their hand and aims for the captain's seat."""

import re

from engine.pirats.pieces import CAPTAIN, HAND_LIMIT, Ship
from tests.rig.text_matching import acknowledges, says, wording

MARKET_SHARE = 0.3


def concerns(prompt):
    by_name = wording("pirats-ask-player", name=prompt.person.name)
    return by_name in prompt.text or wording("pirats-ask-you", mark="").strip() in prompt.text


def remark(prompt):
    """Returns what the person might type on seeing the prompt, in a room."""
    return "Fair winds" if prompt.players.room else None


async def answer(prompt):
    """Answers the prompt. Returns False if it must be answered again."""
    for action in await _choose(prompt):
        toast = await prompt.press(action)
        if acknowledges(toast) or says(toast, "tap-stale", "game-over"):
            return True
    return False


async def _choose(prompt):
    rng = prompt.rng
    if booty := prompt.actions("take"):
        return [rng.choice(booty)] * 2
    if outright := prompt.actions("pass", "stay"):
        return outright[:1] * 2

    table = next(iter(prompt.buttons.values())).data.split(":")[1]
    alert = await prompt.players.tap(prompt.person, prompt.message, f"i:{table}:hand")
    if "discard" in prompt.buttons:
        held = re.findall(r"(\d+) (Fish|Cat|Bird)", alert)
        cards = [f"drop-{Ship[suit.upper()]:d}" for count, suit in held for _ in range(int(count))]
        return ["undo", *rng.sample(cards, max(0, len(cards) - HAND_LIMIT)), "discard"]
    if moves := list(_within_reach(prompt, alert)):
        _, figure, seat = max(moves, key=lambda move: (move[0] == CAPTAIN, rng.random()))
        return [figure, seat, seat]
    market = [suit for suit in prompt.actions("suit") if prompt.buttons[suit].style]
    if len(market) > 1 and rng.random() < MARKET_SHARE:
        first, second = rng.sample(market, 2)
        return [first, second, second]
    return ["deck", "deck"]


def _within_reach(prompt, alert):
    """Yields (berth, figure action, seat action) for each move that the hand's alert lists.

    Its lines are like "Rat, toad can reach seats 1, 2 of the Fish; seat 1 of the Cat".
    """
    for figures, places in re.findall(r"^(.+) can reach (.+)$", alert, re.MULTILINE):
        for seats, ship in re.findall(r"([^;]+) of the (\w+)", places):
            for berth in map(int, re.findall(r"\d", seats) or [CAPTAIN]):
                for figure in figures.lower().split(", "):
                    if f"figure-{figure}" in prompt.buttons:
                        yield berth, f"figure-{figure}", f"seat-{Ship[ship.upper()]:d}-{berth}"
