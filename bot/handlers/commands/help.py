"""First words: the greeting, `/help` and the command menus."""

from telegram import BotCommand

from bot.games import GAMES
from bot.handlers.request import Request
from bot.tables.model.venue import Pace
from bot.tables.transact import Answer
from bot.telegram.buttons import GreetIn, Help, Open, OpenMayor, OpenRoom, bot_url
from bot.telegram.messages import Button, Keyboard, Message, rows
from bot.wording.texts import LANGUAGES, Texts, lines, paragraphs

ADD_TO_GROUP = "startgroup=play&admin=delete_messages+pin_messages"
GROUP_FIRST = ("join", "leave", "status", "rules", "top")
GROUP_MORE = ("go", "addbot", "extend", "pause", "resume", "stop", "next", "games", "stats")
ADMINS = ("settings", "kick", "ban", "unban", "season")
PRIVATE_FIRST = ("room", "mayor", "games", "role", "rules")
PRIVATE_MORE = ("status", "pause", "resume", "leave", "stop", "settings", "stats", "forget")
MENUS = {
    "all_private_chats": (*PRIVATE_FIRST, *PRIVATE_MORE, "help"),
    "all_group_chats": (*GROUP_FIRST, *GROUP_MORE, "help"),
    "all_chat_administrators": (*GROUP_FIRST, *GROUP_MORE, *ADMINS, "help"),
}
"""By Telegram's scope: the commands that it offers after the games' own."""


def greeting(t: Texts) -> Message:
    text = paragraphs(t("hello-group"), _games(t), t("hello-group-next"))
    return Message(text, (*_play(t), _other_languages(t)))


def welcome(t: Texts, bot_name: str) -> Message:
    invite = Button(t.plain("button-invite"), url=f"{bot_url(bot_name)}?{ADD_TO_GROUP}")
    text = paragraphs(t("hello-private"), _games(t), t("hello-private-next"))
    apart = (
        OpenRoom().button(t.plain("button-room")),
        OpenRoom("", Pace.SLOW).button(t.plain("button-slow")),
    )
    mayor = OpenMayor().button(t.plain("button-mayor"))
    return Message(text, (*_play(t), (invite,), apart, (mayor,), _other_languages(t)))


async def show_help(request: Request, words: str) -> None:
    await request.show(_help(request, Help("first")))


async def help_tap(request: Request, data: Help) -> Answer:
    """A game needs the group's messages, so the group's pages then open in private."""
    if await request.crowded():
        there = data if data.page == "admins" else Help("group")
        return Answer(url=there.link(request.services.bot_name))
    await follow_link(request, data)
    return Answer()


async def follow_link(request: Request, link: Help) -> None:
    await request.show(_help(request, link))


def menu(t: Texts, scope: str) -> list[BotCommand]:
    return [BotCommand(name, _purpose(t, name)) for name in (*GAMES, *MENUS[scope])]


def _help(request: Request, shown: Help) -> Message:
    t, private = request.t, request.private

    def listed(*names: str) -> str:
        return lines(*(t("help-line", command=name, what=_purpose(t, name)) for name in names))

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
            text = paragraphs(t("help-more-title"), commands)
        case "group":
            text = paragraphs(t("help-in-group-title"), listed(*GAMES, *GROUP_FIRST, *GROUP_MORE))
        case "admins":
            text = paragraphs(t("help-admins-title"), listed(*ADMINS), t("help-admins"))
    return Message(text, rows(keys, 2))


def _purpose(t: Texts, command: str) -> str:
    return t.plain(f"{command}-command" if command in GAMES else f"command-{command}")


def _games(t: Texts) -> str:
    entries = [
        t("hello-game", command=name, game=t(f"{name}-title"), pitch=t(f"{name}-pitch"))
        for name in GAMES
    ]
    return paragraphs(*entries)


def _play(t: Texts) -> Keyboard:
    return rows((Open(name).button(t.plain(f"{name}-title")) for name in GAMES), 2)


def _other_languages(t: Texts) -> tuple[Button, ...]:
    others = (language for language in LANGUAGES if language != t.language)
    return tuple(GreetIn(x).button(f"🌐 {t.plain(f'setting-language-{x}')}") for x in others)
