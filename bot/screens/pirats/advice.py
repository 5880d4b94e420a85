"""Words the reason for a hinted move. The text is plain, and only for that player."""

from typing import assert_never

from bot.screens.pirats import symbols, words
from bot.screens.scene import Scene
from engine.pirats import moves
from engine.pirats.computer import reasons, tradeoffs
from engine.pirats.view import View


def why(scene: Scene, view: View, move: moves.Move) -> str:
    """Explains any legal move of the viewer's, and says so if another gives more points now."""
    t, trade = scene.t, tradeoffs.tradeoff(view, move)
    if trade is None:
        return _fact(scene, view, move)
    if isinstance(best_now := trade.best_now, moves.Advance):
        figure = words.species(t, best_now.species).lower()
        place = words.place(t, best_now.ship, best_now.berth)
        cost = t.plain("pirats-cost-seat", figure=figure, place=place, points=trade.points)
    else:
        cost = t.plain(
            "pirats-cost-booty", booty=words.booty(t, best_now.booty), points=trade.points
        )

    def say(key: str, **facts: str | int) -> str:
        return f"{cost} {t.plain(f'pirats-but-{key}', **facts)}"

    match trade.compensation:
        case tradeoffs.PicksAgain(total):
            return say("picks-again", points=total)
        case tradeoffs.CostsRival(rival, points):
            return say("costs-rival", name=symbols.player(scene, rival), points=points)
        case tradeoffs.GainsWithBonus(colour, points):
            return say("gains", bonus=words.bonus(t, colour), points=points)
        case tradeoffs.NextTreasure(points):
            return say("next-treasure", points=points)
        case tradeoffs.LooksAhead():
            return f"{_fact(scene, view, move)} {say('looks-ahead')}"
        case None:
            return f"{_fact(scene, view, move)} {cost}"
        case _:
            assert_never(trade.compensation)


def _fact(scene: Scene, view: View, move: moves.Move) -> str:
    t = scene.t

    def say(key: str, **facts: str | int) -> str:
        return t.plain(f"pirats-why-{key}", **facts)

    match reason := reasons.reason(view, move):
        case reasons.BecomesCaptain(bonus):
            return say("commands", bonus=words.bonus(t, bonus))
        case reasons.JoinsCrew(ahead, can_be_captain):
            return say("next-to-command") if can_be_captain else say("queues", ahead=ahead)
        case reasons.Affords(moves.Advance(species, ship, berth)):
            figure = words.species(t, species).lower()
            return say("affords", figure=figure, place=words.place(t, ship, berth))
        case reasons.Keeps(ship):
            return say("keeps", ship=words.of_ship(t, ship))
        case reasons.Scores(points, best):
            return say("scores-most" if best else "scores", points=points)
        case reasons.Denies(rival, points):
            return say("denies", name=symbols.player(scene, rival), points=points)
        case reasons.AwaitsBonus(colour):
            return say("awaits-bonus", bonus=words.bonus(t, colour))
        case reasons.SimpleReason():
            return say(reason)
        case _:
            assert_never(reason)
