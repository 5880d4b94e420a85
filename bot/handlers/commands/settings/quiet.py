"""Setting a chat's quiet hours and time zone, by buttons or by words after `/settings`."""

from bot.community.groups import Group
from bot.community.quiet_hours import MAX_HOURS, Hours
from bot.community.settings import QUIET_HOURS, TIME_ZONE, Settings
from bot.handlers.commands.settings.access import check_admin
from bot.handlers.commands.settings.language import update_lobbies
from bot.handlers.commands.settings.quiet_pages import OFF, QuietPages
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.telegram import buttons
from bot.telegram.messages import Button, Message
from bot.wording import daily_hours, time_zones


def pages_for(request: Request, chat: int, group: Group) -> QuietPages:
    return QuietPages(request.t, chat, Settings(group.settings), _real_time(request))


async def change(request: Request, chat: int, key: str, value: str) -> None:
    """Handles a button that chooses the hours or the zone."""
    if key == QUIET_HOURS and (value == OFF or Hours.read(value)):
        await _store(request, chat, {key: "" if value == OFF else value})
    elif key == TIME_ZONE and time_zones.exists(value):
        await _store(request, chat, {key: value})
    else:
        raise Decline("tap-unknown")


async def typed(request: Request, words: str) -> bool:
    """Handles `/settings 23-8 Berlin`. Returns False if the words are about something else."""
    try:
        said = daily_hours.read(words, _real_time(request))
    except daily_hours.Unclear as unclear:
        if unclear.cause == "words":
            return False
        await check_admin(request, request.chat)
        raise Decline(f"quiet-unclear-{unclear.cause}") from None
    changes = {TIME_ZONE: said.zone} if said.zone else {}
    if said.hours or said.off:
        changes[QUIET_HOURS] = Hours(*said.hours).stored if said.hours else ""
    if said.hours and not Hours.read(changes[QUIET_HOURS]):
        await check_admin(request, request.chat)
        hours = Hours(*said.hours)
        key = "quiet-too-long" if hours.minutes else "quiet-no-length"
        raise Decline(key, hours=hours.label, most=MAX_HOURS)
    await _store(request, request.chat, changes, briefly=await request.is_busy())
    return True


async def _store(
    request: Request, chat: int, changes: dict[str, str], briefly: bool = False
) -> None:
    """`briefly` answers with a link to the menu, instead of the menu."""
    await check_admin(request, chat)

    async def decide(tx: Transaction) -> None:
        group = await tx.load(Group, chat) or Group()
        if changes:
            group.settings = Settings(group.settings).with_changes(changes)
            tx.save(chat, group)
        pages = pages_for(request, chat, group)
        if briefly:
            link = buttons.Setting(chat, pages.next_page).link(request.services.bot_name)
            button = Button(request.t.plain("button-settings"), url=link)
            request.post_page(tx, Message(pages.summary(), ((button,),)))
        else:
            request.post_page(tx, pages.page(pages.next_page))

    await request.change(decide)
    await update_lobbies(request.services.store, chat)


def _real_time(request: Request) -> float:
    clock = request.services.store.clock
    return clock.now() - clock.lead
