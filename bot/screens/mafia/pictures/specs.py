"""What each picture shows. A spec is stored in an outbox, so it holds all that is drawn."""

from typing import ClassVar

import msgspec
from msgspec import Struct

from bot.telegram.messages import Picture
from bot.wording.texts import Language
from engine.mafia import Mafia
from engine.mafia.roles import Role


class Spec(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    language: Language

    fixed: ClassVar[bool] = False

    def picture(self, spoiler: bool = False) -> Picture:
        spec = msgspec.json.encode(self).decode()
        return Picture(Mafia.name, spec, fixed=self.fixed, spoiler=spoiler)


class RoleCard(Spec, frozen=True):
    role: Role
    discreet: bool = False
    """It has no side's colours, which would show through a blur."""
    fixed = True


class Nightfall(Spec, frozen=True):
    fixed = True


class Portrait(Struct, frozen=True, array_like=True):
    """One who has left the town."""

    name: str
    role: Role | None
    """None if it is hidden."""
    was: Role | None = None


class Paper(Spec, frozen=True):
    """A front page. Its texts are plain, and may hold people's names and words."""

    evening: bool
    dateline: str
    headline: str
    portraits: tuple[Portrait, ...] = ()
    quote: str = ""
    """What the mayor says."""
    tally: tuple[tuple[str, int], ...] = ()
    notes: tuple[str, ...] = ()
    """Short news, such as an arrest. Each begins with an emoji."""
    partings: tuple[tuple[str, str], ...] = ()
    """The name and the parting line of those who have left one."""
    census: str = ""
    left: tuple[str, ...] = ()
    """The names of those who are still in town."""
