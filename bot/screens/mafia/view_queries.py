"""Facts that several screens derive from a view."""

from collections import Counter
from collections.abc import Sequence

from bot.screens.scene import Scene
from engine.game import PUBLIC, Seat
from engine.mafia.events import Event, Out, Parted
from engine.mafia.roles import Role
from engine.mafia.view import View


def roles_left(view: View) -> list[Role]:
    """Returns the deck without `roles_shown`. It is empty while the deck is secret."""
    return list((Counter(view.deck) - Counter(roles_shown(view))).elements())


def roles_shown(view: View) -> list[Role]:
    """Returns the revealed roles of those who are out, as they were dealt."""
    return [each.was or each.role for each in view.residents if each.out and each.role]


def roles_about(view: View) -> list[Role]:
    """Returns the roles that may still be in the game, whether or not the deck is secret."""
    if view.deck:
        return roles_left(view)
    shown = roles_shown(view)
    return [role for role in view.pool if role.repeats or role not in shown]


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


def said_while_typing(view: View) -> set[int]:
    """Returns the indexes of the computers' lines before which a person's last line was typed."""
    found, typing = set(), False
    for number, said in enumerate(view.lines):
        if not view.residents[said.seat].computer:
            typing = said.line.typed
        elif typing:
            found.add(number)
    return found


def only_computers_left(view: View) -> bool:
    """Whether only computer players can still move. They then finish the game at once."""
    parting = () if view.parting is None else (view.parting,)
    return all(view.residents[seat].computer for seat in (*view.in_game, *parting))


def is_narrated(view: View, events: Sequence[Event]) -> bool:
    """Whether the table is told of this step.

    Rounds among computers alone are not narrated, or they would push the last person's exit off
    the screen.
    """
    gone = (event.seat for event in events if isinstance(event, Out | Parted))
    return not only_computers_left(view) or any(seat in people(view) for seat in gone)


def expelled(events: Sequence[Event]) -> list[Out]:
    """Returns the exits among these events, other than by leaving or idleness."""
    return [event for event in events if isinstance(event, Out) and not event.exit.forfeits]
