"""`/extend`: more time for the lobby or the current phase."""

from bot.handlers.request import Request
from bot.tables.clock import extension


async def extend(request: Request, words: str) -> None:
    table = await request.choose(request.seated)
    await request.act(extension.extend, table, with_rights=True)
