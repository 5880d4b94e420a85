"""Who may open a chat's settings, and the menu as they see it."""

from bot.community import settings
from bot.community.groups import Group
from bot.community.settings import Settings
from bot.handlers.commands.settings.menu import Menu
from bot.handlers.request import Request
from bot.tables.model.decline import Decline
from bot.wording.texts import texts


async def check_admin(request: Request, chat: int) -> None:
    """Declines unless the user is an admin of `chat`. In private, that may be any group."""
    admin: bool | None = chat == request.chat
    if request.private and chat < 0:
        admin = await request.is_admin_of(chat)
    elif admin:
        admin = (await request.with_rights()).admin
    if not admin:
        raise Decline("admins-unknown" if admin is None else "admins-only")


def menu_for(request: Request, chat: int, group: Group) -> Menu:
    language = Settings(group.settings).language(request.services.config.default_language)
    t = request.t if request.private else texts(language)
    return Menu(t, chat, Settings({**group.settings, settings.LANGUAGE: language}))
