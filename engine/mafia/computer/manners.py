"""How computer players make a game fair to people. None of it applies at a table without any."""

from engine.game import Seat
from engine.mafia.computer import grounds
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import Accuse, Defend

CROWD = 4
"""The pressure that puts any candidate in danger. One less is enough for the chief suspect."""
LINES_WHILE_TYPING = 3
"""Once a lone person has typed, computers volunteer opinions only up to this many lines a day."""


def spares(mind: Mind, seat: Seat) -> bool:
    """Whether it neither nominates nor votes against the player, who is the newcomer.

    Every role does the same, so this reveals none. Hard evidence ends it, except in the player's
    partners, whom the player knows already.
    """
    return seat == mind.newcomer and (seat in mind.den or not grounds.is_incriminated(mind, seat))


def may_oppose(mind: Mind, seat: Seat) -> bool:
    """Whether it may nominate or vote against the player. A good word must be taken back first."""
    gave_its_word = seat in mind.vouched and (mind.has_audience or seat in mind.people)
    return not gave_its_word and not spares(mind, seat)


def opposable(mind: Mind, seats: list[Seat]) -> list[Seat]:
    """Returns those of these players whom it `may_oppose`."""
    return [seat for seat in seats if may_oppose(mind, seat)] if mind.people else seats


def is_in_danger(mind: Mind) -> bool:
    """Whether it is so likely to be voted out that it should claim a role, truly or falsely.

    If a person attacks it with no hard evidence, it denies the charge first, and claims a role only
    under more pressure. Each attacker counts as one, and a person who insists as two.
    """
    if not mind.people:
        return mind.cornered
    attacks = [s for s in mind.record.attacks_since(mind.view.day) if s.target == mind.seat]
    by_people = [attack for attack in attacks if attack.seat in mind.people]
    if not by_people or grounds.is_incriminated(mind, mind.seat):
        return mind.cornered
    denied = any(
        isinstance(line, Defend) or (isinstance(line, Accuse) and line.answers is not None)
        for line in mind.said_today
    )
    if not denied or mind.seat not in mind.view.nominations.values():
        return False
    insists = len(by_people) > len({attack.seat for attack in by_people})
    pressure = len({attack.seat for attack in attacks}) + insists
    return pressure >= CROWD or (mind.cornered and (mind.last_chance or pressure >= CROWD - 1))


def votes_independently(mind: Mind) -> bool:
    """Whether it ignores the votes already cast: on the first day, with nothing proved."""
    if not (mind.has_audience and mind.is_first_day):
        return False
    return not any(grounds.is_incriminated(mind, seat) for seat in mind.view.candidates)


def named_suspects(mind: Mind) -> set[Seat]:
    """Returns those whom people expect it to vote against, as it has attacked them today."""
    return mind.accused if mind.has_audience else set()


def is_typed_to(mind: Mind) -> bool:
    """Whether a lone person has typed today, so that each further line is a message to them."""
    return len(mind.people) == 1 and any(said.line.typed for said in mind.view.lines)
