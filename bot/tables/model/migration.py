"""Tables that earlier releases stored, brought to today's shape."""

from typing import Any

from bot.community.settings import Settings
from bot.wording.names import unlinked

LONG_AGO = 1
"""As the time of its last renewal, this has `upkeep.py` add what is missing at the first chance."""


def from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    """One struct held every stage, and its venue was told by the sign of its chat's id."""
    new = old | {"stage": old.get("stage", "lobby")}
    new["venue"] = "solo" if old["chat"] > 0 else "group"
    new["kept"] = LONG_AGO
    new |= {name: _clock(old[name]) for name in ("timing", "earlier") if old.get(name)}
    new["players"] = [[unlinked(name), *rest] for name, *rest in old.get("players", ())]
    if old.get("steps"):
        new["setup"] = {
            "players": len(old["players"]),
            "seed": old.get("seed", 0),
            "computers": [seat for seat, player in enumerate(old["players"]) if player[3]],
            "options": Settings(old.get("chosen", {})).options(old["game"]),
        }
    return new


def _clock(old: dict[str, Any]) -> dict[str, Any]:
    nudge = [old.get(name) for name in ("remind_before", "awaited", "awaited_until")]
    return old | {"nudge": None if nudge[0] is None else nudge}
