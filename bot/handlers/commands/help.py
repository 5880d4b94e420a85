"""The greetings, `/help` and Telegram's command menus."""

from telegram import BotCommand

from bot.games import GAMES
from bot.handlers.game_names import USUAL_GAME
from bot.handlers.request import Request
from bot.tables.model.pace import SLOW
from bot.tables.transact import Answer
from bot.telegram.buttons import GreetIn, Help, Open, OpenMayor, OpenRoom, bot_url
from bot.telegram.messages import Button, Keyboard, Message, rows
from bot.wording.locales import LANGUAGES, locale
from bot.wording.texts import Texts, lines, paragraphs

ADD_TO_GROUP = "startgroup=play&admin=delete_messages+pin_messages"
GROUP_FIRST = ("join", "leave", "status", "rules", "top")
GROUP_MORE = (
    *("go", "addbot", "extend", "pause", "resume", "stop", "next", "notify"),
    *("games", "roles", "deck", "profile", "stats"),
)
ADMINS = ("settings", "kick", "ban", "unban", "season")
PRIVATE_FIRST = ("room", "mayor", "games", "role", "rules")
PRIVATE_MORE = (
    *("status", "pause", "resume", "leave", "stop", "roles", "deck"),
    *("settings", "profile", "stats", "notify", "forget"),
)
MENUS = {
    "all_private_chats": (*PRIVATE_FIRST, *PRIVATE_MORE, "help"),
    "all_group_chats": (*GROUP_FIRST, *GROUP_MORE, "help"),
    "all_chat_administrators": (*GROUP_FIRST, *GROUP_MORE, *ADMINS, "help"),
}
"""For each of Telegram's menu scopes, the commands that follow the games' own."""
LANGUAGES_IN_A_ROW = 3


def greeting(t: Texts) -> Message:
    """Returns the first message in a group."""
    text = paragraphs(t("hello-group"), _game_list(t), t("hello-group-next"))
    return Message(text, (*_game_buttons(t), *_other_languages(t)))


def welcome(t: Texts, bot_name: str) -> Message:
    """Returns the first message in a private chat."""
    invite = Button(t.plain("button-invite"), url=f"{bot_url(bot_name)}?{ADD_TO_GROUP}")
    text = paragraphs(t("hello-private"), _game_list(t), t("hello-private-next"))
    rooms = (
        OpenRoom().button(t.plain("button-room")),
        OpenRoom("", SLOW.name).button(t.plain("button-slow")),
    )
    mayor = OpenMayor().button(t.plain("button-mayor"))
    return Message(text, (*_game_buttons(t), (invite,), rooms, (mayor,), *_other_languages(t)))


async def show_help(request: Request, words: str) -> None:
    await request.show(_help(request, Help("first")))


async def help_tap(request: Request, data: Help) -> Answer:
    """In a busy group the page opens in private, to save the group's rate limit for games."""
    if await request.is_busy():
        there = data if data.page == "admins" else Help("group")
        return Answer(url=there.link(request.services.bot_name))
    await follow_link(request, data)
    return Answer()


async def follow_link(request: Request, link: Help) -> None:
    await request.show(_help(request, link))


def menu(t: Texts, scope: str) -> list[BotCommand]:
    return [BotCommand(name, _description(t, name)) for name in (*GAMES, *MENUS[scope])]


def _help(request: Request, shown: Help) -> Message:
    t, private = request.t, request.private

    def listed(*names: str) -> str:
        return lines(*(t("help-line", command=name, what=_description(t, name)) for name in names))

    keys = [Help("first").button(t.plain("button-back"))]
    match shown.page:
        case "first":
            commands = listed(*GAMES, *(PRIVATE_FIRST if private else GROUP_FIRST))
            text = paragraphs(
                t("help-title"), commands, t("help-private" if private else "help-group")
            )
            keys = [Help("more").button(t.plain("button-help-more"))]
            keys += [Help("group").button(t.plain("button-help-in-group"))] if private else []
            keys.append(Help("admins").button(t.plain("button-help-admins")))
        case "more":
            commands = listed(*(PRIVATE_MORE if private else GROUP_MORE))
            text = paragraphs(t("help-more-title"), commands, t("help-shared", game=USUAL_GAME))
        case "group":
            commands = listed(*GAMES, *GROUP_FIRST, *GROUP_MORE)
            text = paragraphs(t("help-in-group-title"), commands, t("help-shared", game=USUAL_GAME))
        case "admins":
            text = paragraphs(t("help-admins-title"), listed(*ADMINS), t("help-admins"))
    return Message(text, rows(keys, 2))


def _description(t: Texts, command: str) -> str:
    return t.plain(f"{command}-command" if command in GAMES else f"command-{command}")


def _game_list(t: Texts) -> str:
    entries = [
        t("hello-game", command=name, game=t(f"{name}-title"), pitch=t(f"{name}-pitch"))
        for name in GAMES
    ]
    return paragraphs(*entries)


def _game_buttons(t: Texts) -> Keyboard:
    return rows((Open(name).button(t.plain(f"{name}-title")) for name in GAMES), 2)


def _other_languages(t: Texts) -> Keyboard:
    others = (code for code in LANGUAGES if code != t.language)
    buttons = (GreetIn(code).button(f"🌐 {locale(code).name}") for code in others)
    return rows(buttons, LANGUAGES_IN_A_ROW)
