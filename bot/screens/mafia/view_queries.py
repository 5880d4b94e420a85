"""Facts that several screens derive from a view."""

from collections import Counter

from bot.screens.scene import Scene
from engine.game import PUBLIC, Seat
from engine.mafia.roles import Role
from engine.mafia.view import View


def roles_left(view: View) -> list[Role]:
    """Returns the deck without the revealed roles of those who are out."""
    shown = Counter(resident.role for resident in view.residents if resident.out and resident.role)
    return list((Counter(view.deck) - shown).elements())


def people(view: View) -> list[Seat]:
    """Returns the seats of people, including those who are out."""
    return [seat for seat, resident in enumerate(view.residents) if not resident.computer]


def computers(view: View) -> list[Seat]:
    """Returns the computer players who are still in the game."""
    return [seat for seat in view.in_game if view.residents[seat].computer]


def sole_reader(scene: Scene, view: View) -> Seat | None:
    """Returns the only person who sees this panel, or None if it is shared.

    Such a panel offers only the moves that this person may make.
    """
    if scene.viewer is not PUBLIC:
        return scene.viewer
    return people(view)[0] if scene.venue.has_one_reader else scene.reader


def only_computers_left(view: View) -> bool:
    """Whether only computer players are left, who then finish the game at once."""
    return all(view.residents[seat].computer for seat in view.in_game)
