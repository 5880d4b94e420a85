"""First words: the greeting, `/help` and the command menus."""

from telegram import BotCommand

from igroteka.bot.games import GAMES
from igroteka.bot.handlers.request import Request
from igroteka.bot.messages import Button, Keyboard, Message, rows
from igroteka.bot.texts import Texts, lines, paragraphs

GROUP_MENU = (
    *("join", "leave", "go", "extend", "addbot", "status", "stop", "kick"),
    *("rules", "settings", "stats", "top", "next", "help"),
)
PRIVATE_MENU = ("role", "status", "stop", "rules", "settings", "stats", "forget", "help")


def greeting(t: Texts) -> Message:
    return Message(paragraphs(t("hello-group"), _games(t), t("hello-group-next")), _play(t))


async def welcome(request: Request) -> None:
    t = request.t
    invite = f"https://t.me/{request.host.bot_name}?startgroup=play"
    keyboard = (*_play(t), (Button(t.plain("button-invite"), url=invite),))
    await request.reply(
        paragraphs(t("hello-private"), _games(t), t("hello-private-next")), keyboard
    )


async def show_help(request: Request, words: str) -> None:
    t = request.t
    commands = [
        t("help-line", command=entry.command, what=entry.description)
        for entry in menu(t, request.private)
    ]
    closing = t("help-private") if request.private else t("help-group")
    await request.reply(paragraphs(t("help-title"), lines(*commands), closing))


def menu(t: Texts, private: bool) -> list[BotCommand]:
    games = [BotCommand(game, t.plain(f"{game}-command")) for game in GAMES]
    names = PRIVATE_MENU if private else GROUP_MENU
    return games + [BotCommand(name, t.plain(f"command-{name}")) for name in names]


def _games(t: Texts) -> str:
    entries = [
        t("hello-game", command=name, game=t(f"{name}-title"), pitch=t(f"{name}-pitch"))
        for name in GAMES
    ]
    return paragraphs(*entries)


def _play(t: Texts) -> Keyboard:
    return rows((Button(t.plain(f"{name}-title"), f"a:{name}") for name in GAMES), 2)
