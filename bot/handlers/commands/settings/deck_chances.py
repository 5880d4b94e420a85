"""Shows a chat's deck at once, and adds each side's chances to that message when they are known."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from uuid import uuid4

from bot.delivery import items
from bot.handlers.commands.settings.deck_pages import DeckPages
from bot.handlers.request import Request
from bot.selfplay.chances import Report
from bot.store.store import REDIS_ERRORS
from bot.store.transaction import Transaction

GIVE_UP_AFTER = 60.0
"""Seconds until the message stops promising chances, should this process die before it has any."""


async def show(
    request: Request, decide: Callable[[Transaction], Awaitable[DeckPages]], anew: bool = False
) -> None:
    """Commits `decide`, and shows the deck that it returns: with `anew`, in a new message."""
    services, stamp = request.services, uuid4().hex[:12]
    estimator = services.estimator
    may_count: bool | None = None

    def amend(tx: Transaction, pages: DeckPages, report: Report | None, wait: float = 0) -> None:
        page = pages.counted(report) if report else pages.uncounted()
        items.post(
            tx, request.chat, items.Amend(stamp, page, wait, at=tx.now, thread=request.thread)
        )

    async def answer(tx: Transaction) -> tuple[DeckPages, bool]:
        nonlocal may_count
        pages = await decide(tx)
        if report := estimator.known.get(pages.question):
            request.post_page(tx, pages.counted(report), anew=anew)
            return pages, False
        if may_count is None:  # only once, as a conflict runs this function again
            may_count = estimator.has_room(request.chat) and services.estimates.spend(request.chat)
        if may_count:
            request.post_page(tx, pages.counting(), stamp, anew)
            amend(tx, pages, None, GIVE_UP_AFTER)
        else:
            request.post_page(tx, pages.uncounted(), anew=anew)
        return pages, may_count

    pages, counting = await request.change(answer)

    async def tell(report: Report | None) -> None:
        async def post(tx: Transaction) -> None:
            amend(tx, pages, report)

        with suppress(*REDIS_ERRORS):
            await services.store.change(post)

    if counting:
        estimator.start(request.chat, pages.question, tell)
