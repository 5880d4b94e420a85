"""The tables at which the fault suite plays. Pictures are on unless a table's settings say not."""

from dataclasses import dataclass, field

from engine.mafia.roles import Role

GUESTS = tuple(role for role in Role if not role.is_printed)
EVERY_GUEST = {"mafia.o.deck": ",".join(("judy", *GUESTS))}
"""A deck of one's own, so that the rarest guests are dealt often enough."""
HIDDEN_ROLES = {"mafia.o.hidden_roles": "on"}
"""With the chaos deck, this gives everyone who is voted out the Skunk's prompt."""
NO_PICTURES = {"pictures": "off"}
TEXT_BOARD = {"pirats.o.board": "text"}
"""A board is drawn for every move, and two cores could not draw them for every table."""


@dataclass(frozen=True, slots=True)
class Seating:
    """The arguments of `Rig.add_players` for one table."""

    game: str
    size: int
    computers: int = 0
    deck: str = ""
    room: bool = False
    solo: bool = False
    slow: bool = False
    talk: float = 0.3
    settings: dict[str, str] = field(default_factory=dict)


A_FEW = (
    Seating("mafia", 7, deck="city"),
    Seating("pirats", 2, slow=True, settings=TEXT_BOARD),
    Seating("mafia", 7, deck="chaos", room=True, settings=HIDDEN_ROLES | NO_PICTURES),
    Seating("mafia", 1, computers=4, deck="classic", solo=True, settings=NO_PICTURES),
)
EVERY_KIND = (
    # Mafia in groups
    *(Seating("mafia", size) for size in (5, 6, 8)),
    *(Seating("mafia", size, deck="classic") for size in (5, 7)),
    *(Seating("mafia", size, deck="city") for size in (7, 8, 9, 10)),
    *(Seating("mafia", size, deck="chaos") for size in (7, 8, 9)),
    *(Seating("mafia", size, deck="chaos", settings=HIDDEN_ROLES) for size in (7, 8)),
    *[Seating("mafia", 12, settings=EVERY_GUEST)] * 4,
    Seating("mafia", 6, settings=NO_PICTURES),
    Seating("mafia", 5, computers=1),
    Seating("mafia", 5, computers=3, deck="city"),
    # Mafia in rooms
    Seating("mafia", 5, room=True),
    Seating("mafia", 6, deck="classic", room=True),
    Seating("mafia", 8, deck="city", room=True),
    Seating("mafia", 5, computers=2, deck="city", room=True),
    Seating("mafia", 7, deck="chaos", room=True, settings=HIDDEN_ROLES),
    # Solo Mafia
    Seating("mafia", 1, computers=5, solo=True),
    *(Seating("mafia", 1, computers=7, deck=d, solo=True) for d in ("classic", "city", "chaos")),
    # Slow Mafia
    Seating("mafia", 6, slow=True),
    Seating("mafia", 8, deck="city", slow=True),
    Seating("mafia", 7, deck="chaos", slow=True),
    Seating("mafia", 7, deck="city", room=True, slow=True),
    # Pirats
    *(Seating("pirats", size) for size in (2, 3, 4)),
    *(Seating("pirats", size, settings=TEXT_BOARD) for size in (2, 2, 3, 3, 4)),
    Seating("pirats", 2, computers=1),
    Seating("pirats", 2, room=True),
    Seating("pirats", 3, room=True, settings=TEXT_BOARD),
    Seating("pirats", 1, computers=1, solo=True),
    Seating("pirats", 1, computers=2, solo=True, settings=TEXT_BOARD),
    Seating("pirats", 2, slow=True),
    Seating("pirats", 3, slow=True, settings=TEXT_BOARD),
    Seating("pirats", 2, room=True, slow=True, settings=TEXT_BOARD),
)
