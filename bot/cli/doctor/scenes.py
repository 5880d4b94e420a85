"""The steps of `doctor --chat`. They go through `Channel`, as the bot's own messages do."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from io import BytesIO

from markupsafe import Markup
from PIL import Image
from telegram import Bot
from telegram.error import BadRequest

from bot.cli.doctor.findings import FAULT, WARNING, Level
from bot.cli.doctor.place import Place
from bot.delivery.channel import Channel
from bot.runtime.clock import Clock
from bot.screens.scene import countdown, mention
from bot.telegram.buttons import bot_url
from bot.telegram.messages import Button, Message, Picture, Style
from bot.wording.texts import Texts, lines

MARKUP = Markup("<b>1</b> <i>2</i> <code>3</code> <blockquote expandable>4</blockquote>")
STYLES: tuple[Style, ...] = ("primary", "success", "danger")


class NotTried(Exception):
    """The step is skipped, for the reason in the message."""


class Stage:
    def __init__(self, bot: Bot, place: Place, t: Texts, clock: Clock) -> None:
        self.bot = bot
        self.place = place
        self.t = t
        self.clock = clock
        self.channel = Channel(bot, 0, _draw)
        self.posted: dict[str, int] = {}
        """The ids of the test messages that are still in the group, by name."""

    def message(self, *more: str, picture: str = "", styles: tuple[Style, ...] = ()) -> Message:
        keys = [Button(str(n), "-", style=style) for n, style in enumerate(styles or (None,), 1)]
        drawing = Picture("", picture, "") if picture else None
        return Message(lines(self.t("rehearsal"), *more), (tuple(keys),), drawing)

    async def send(self, name: str, message: Message, reply_to: int | None = None) -> None:
        secret = reply_to is not None
        self.posted[name] = await self.channel.send(
            message, self.place.topic, secret, reply_to, silent=True
        )

    def id_of(self, name: str) -> int:
        if name not in self.posted:
            raise NotTried(f"not tried, as there is no {name} to try it on")
        return self.posted[name]

    async def remove(self, *ids: int) -> None:
        await self.channel.delete(*ids)
        self.posted = {name: each for name, each in self.posted.items() if each not in ids}


async def _group(stage: Stage) -> str:
    await stage.bot.initialize()
    chat = await stage.bot.get_chat(stage.place.chat)
    if chat.type not in ("group", "supergroup"):
        raise BadRequest(f"this chat's type is {chat.type}")
    stage.channel = Channel(stage.bot, chat.id, _draw)
    return f"{chat.title}, a {chat.type} with the id {chat.id}"


async def _rights(stage: Stage) -> str:
    rights = await stage.channel.rights(stage.clock.now())
    if lacking := [name for name in ("delete", "pin") if not getattr(rights, name)]:
        raise NotTried(f"the bot may not {' or '.join(lacking)} messages")
    return "the bot may delete and pin messages"


async def _admins(stage: Stage) -> str:
    return f"{len(await stage.bot.get_chat_administrators(stage.channel.chat))} listed"


async def _text(stage: Stage) -> str:
    await stage.send("text", stage.message())
    return "sent, with a button"


async def _edit(stage: Stage) -> str:
    message = stage.message(MARKUP, mention(stage.bot.first_name, stage.bot.id))
    link = Button(stage.bot.first_name, url=f"{bot_url(stage.bot.username)}?start=rehearsal")
    await stage.channel.edit(stage.id_of("text"), Message(message.text, ((link,),)))
    return "with every kind of markup, a mention and a link button"


async def _time(stage: Stage) -> str:
    due = countdown(stage.t, stage.clock.now() + 120, 120)
    await stage.channel.edit(stage.id_of("text"), stage.message(due))
    return "accepted"


async def _styles(stage: Stage) -> str:
    await stage.channel.edit(stage.id_of("text"), stage.message(styles=STYLES))
    return "accepted"


async def _disarm(stage: Stage) -> str:
    await stage.channel.disarm(stage.id_of("text"))
    return "taken off"


async def _reply(stage: Stage) -> str:
    await stage.send("reply", stage.message(), reply_to=stage.id_of("text"))
    return "sent, protected from forwarding"


async def _photo(stage: Stage) -> str:
    await stage.send("photo", stage.message(picture="teal"))
    return "sent"


async def _caption(stage: Stage) -> str:
    await stage.channel.edit(stage.id_of("photo"), stage.message("2", picture="teal"))
    return "edited"


async def _redraw(stage: Stage) -> str:
    await stage.channel.edit(stage.id_of("photo"), stage.message(picture="gold"), redraw=True)
    return "replaced"


async def _document(stage: Stage) -> str:
    caption, topic = stage.t("rehearsal"), stage.place.topic
    stage.posted["file"] = await stage.channel.send_file("rehearsal.json", b"{}", caption, topic)
    return "sent"


async def _pin(stage: Stage) -> str:
    await stage.channel.pin(stage.id_of("text"))
    await stage.channel.unpin(stage.id_of("text"))
    return "pinned and unpinned; Telegram's own notice of that stays in the group"


async def _delete(stage: Stage) -> str:
    await stage.remove(stage.id_of("text"))
    return "one message"


async def _batch(stage: Stage) -> str:
    if not stage.posted:
        raise NotTried("not tried, as no message is left to try it on")
    await stage.bot.delete_messages(stage.channel.chat, list(stage.posted.values()))
    stage.posted.clear()
    return "all the others in one call"


async def _draw(picture: Picture) -> bytes:
    jpeg = BytesIO()
    Image.new("RGB", (320, 120), picture.spec).save(jpeg, "JPEG")
    return jpeg.getvalue()


@dataclass(frozen=True, slots=True)
class Scene:
    subject: str
    play: Callable[[Stage], Awaitable[str]]
    level: Level
    """How serious it is if Telegram refuses the call."""
    remedy: str
    writes: bool = True
    vital: bool = False
    """If this step fails, the remaining steps cannot run."""


OLD_SERVER = "If TELEGRAM_API_URL names a server of your own, update it."
NO_PHOTOS = "Allow photos in the group, or the Pirats board is shown as text."
MAKE_ADMIN = "Make it an admin with both rights, to keep silence at night and to pin lobbies."
SCENES = (
    Scene("group", _group, FAULT, "Give a group's id, which begins with a minus.", False, True),
    Scene("rights", _rights, FAULT, MAKE_ADMIN, writes=False),
    Scene("admins", _admins, FAULT, "Make the bot an admin, or nobody can use /settings.", False),
    Scene("text", _text, FAULT, "Let the bot write in the group.", vital=True),
    Scene("edit", _edit, FAULT, f"Games need edits. {OLD_SERVER}"),
    Scene("countdown", _time, WARNING, f"Panels will show a fixed time instead. {OLD_SERVER}"),
    Scene("colours", _styles, WARNING, f"Buttons will be plain. {OLD_SERVER}"),
    Scene("buttons", _disarm, WARNING, "Old panels may keep buttons that do nothing."),
    Scene("reply", _reply, FAULT, f"Answers and role cards need this. {OLD_SERVER}"),
    Scene("photo", _photo, WARNING, NO_PHOTOS),
    Scene("caption", _caption, WARNING, NO_PHOTOS),
    Scene("new photo", _redraw, WARNING, NO_PHOTOS),
    Scene("file", _document, WARNING, "Allow files in the group, or game records go in private."),
    Scene("pin", _pin, WARNING, "Let the bot pin messages, or lobbies are not pinned.", False),
    Scene("delete", _delete, FAULT, "Old panels would stay in the chat. Try again.", False),
    Scene("batch delete", _batch, FAULT, f"Silence needs this. {OLD_SERVER}", writes=False),
)
