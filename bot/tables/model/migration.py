"""Converting tables that earlier releases stored to the current format."""

from typing import Any

from bot.community.settings import Settings
from bot.store.codec import encode
from bot.store.compression import compress
from bot.wording.names import unlinked

LONG_AGO = 1
"""As a table's last renewal time, makes `scheduler/key_expiry.py` fill in missing data at once."""


def from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    """In format 1, one struct served every stage, and the sign of the chat id gave the venue."""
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


def from_format_2(old: dict[str, Any]) -> dict[str, Any]:
    """In format 2, a finished game's state was not compressed."""
    if old["stage"] != "over" or "state" not in old:
        return old
    return old | {"compressed_state": compress(encode(old["state"]))}


def _clock(old: dict[str, Any]) -> dict[str, Any]:
    reminder = [old.get(name) for name in ("remind_before", "awaited", "awaited_until")]
    return old | {"nudge": None if reminder[0] is None else reminder}
