"""Admitting a new table, or a new game on the mayor's phone."""

import secrets

from bot.community.policy import policy_of
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline


async def admit(tx: Transaction) -> str:
    """Returns an id for a new table. Declines while the bot is in maintenance mode."""
    if (await policy_of(tx.store)).maintenance:
        raise Decline("access-maintenance")
    return new_id()


def new_id() -> str:
    return secrets.token_hex(6)
