"""The steps of `doctor --chat`. They go through `Channel`, as the bot's own messages do."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from io import BytesIO

from markupsafe import Markup
from telegram import Bot
from telegram.error import BadRequest

from bot.cli.doctor.findings import FAULT, WARNING, Level
from bot.cli.doctor.target_chat import TargetChat
from bot.delivery.channel import Channel, PhotoCall, SentPhoto
from bot.runtime.clock import Clock
from bot.screens.scene import countdown, mention
from bot.telegram.buttons import bot_url
from bot.telegram.messages import Button, Message, Picture, Style
from bot.wording.texts import Texts, lines

MARKUP = Markup("<b>1</b> <i>2</i> <code>3</code> <blockquote expandable>4</blockquote>")
STYLES: tuple[Style, ...] = ("primary", "success", "danger")


class Skipped(Exception):
    """The step is skipped, for the reason in the message."""


class Rehearsal:
    def __init__(self, bot: Bot, target: TargetChat, t: Texts, clock: Clock) -> None:
        self.bot = bot
        self.target = target
        self.t = t
        self.clock = clock
        self.channel = Channel(bot, 0, self.with_photo)
        self.file_ids: dict[str, str | None] = {}
        """By the picture's spec, which is a colour."""
        self.posted: dict[str, int] = {}
        """The ids of the test messages that are still in the group, by name."""

    def message(self, *more: str, picture: str = "", styles: tuple[Style, ...] = ()) -> Message:
        keys = [Button(str(n), "-", style=style) for n, style in enumerate(styles or (None,), 1)]
        drawing = Picture("", picture, "") if picture else None
        return Message(lines(self.t("rehearsal"), *more), (tuple(keys),), drawing)

    async def send(self, name: str, message: Message, reply_to: int | None = None) -> None:
        secret = reply_to is not None
        self.posted[name] = await self.channel.send(
            message, self.target.topic, secret, reply_to, silent=True
        )

    async def with_photo(self, picture: Picture, call: PhotoCall) -> SentPhoto:
        from PIL import Image  # imported late: `serve` loads this module, and does not draw

        jpeg = BytesIO()
        Image.new("RGB", (320, 120), picture.spec).save(jpeg, "JPEG")
        sent = await call(self.file_ids.get(picture.spec) or jpeg.getvalue())
        self.file_ids[picture.spec] = sent.file_id
        return sent

    def id_of(self, name: str) -> int:
        if name not in self.posted:
            raise Skipped(f"not tried, as there is no {name} to try it on")
        return self.posted[name]

    async def remove(self, *ids: int) -> None:
        await self.channel.delete(*ids)
        self.posted = {name: each for name, each in self.posted.items() if each not in ids}


async def _group(rehearsal: Rehearsal) -> str:
    await rehearsal.bot.initialize()
    chat = await rehearsal.bot.get_chat(rehearsal.target.chat)
    if chat.type not in ("group", "supergroup"):
        raise BadRequest(f"this chat's type is {chat.type}")
    rehearsal.channel = Channel(rehearsal.bot, chat.id, rehearsal.with_photo)
    return f"{chat.title}, a {chat.type} with the id {chat.id}"


async def _rights(rehearsal: Rehearsal) -> str:
    rights = await rehearsal.channel.rights(rehearsal.clock.now())
    if lacking := [name for name in ("delete", "pin") if not getattr(rights, name)]:
        raise Skipped(f"the bot may not {' or '.join(lacking)} messages")
    return "the bot may delete and pin messages"


async def _admins(rehearsal: Rehearsal) -> str:
    return f"{len(await rehearsal.bot.get_chat_administrators(rehearsal.channel.chat))} listed"


async def _text(rehearsal: Rehearsal) -> str:
    await rehearsal.send("text", rehearsal.message())
    return "sent, with a button"


async def _edit(rehearsal: Rehearsal) -> str:
    message = rehearsal.message(MARKUP, mention(rehearsal.bot.first_name, rehearsal.bot.id))
    link = Button(
        rehearsal.bot.first_name, url=f"{bot_url(rehearsal.bot.username)}?start=rehearsal"
    )
    await rehearsal.channel.edit(rehearsal.id_of("text"), Message(message.text, ((link,),)))
    return "with every kind of markup, a mention and a link button"


async def _time(rehearsal: Rehearsal) -> str:
    due = countdown(rehearsal.t, rehearsal.clock.now() + 120, 120)
    await rehearsal.channel.edit(rehearsal.id_of("text"), rehearsal.message(due))
    return "accepted"


async def _styles(rehearsal: Rehearsal) -> str:
    await rehearsal.channel.edit(rehearsal.id_of("text"), rehearsal.message(styles=STYLES))
    return "accepted"


async def _remove_buttons(rehearsal: Rehearsal) -> str:
    await rehearsal.channel.remove_buttons(rehearsal.id_of("text"))
    return "taken off"


async def _reply(rehearsal: Rehearsal) -> str:
    await rehearsal.send("reply", rehearsal.message(), reply_to=rehearsal.id_of("text"))
    return "sent, protected from forwarding"


async def _photo(rehearsal: Rehearsal) -> str:
    await rehearsal.send("photo", rehearsal.message(picture="teal"))
    return "sent"


async def _caption(rehearsal: Rehearsal) -> str:
    await rehearsal.channel.edit(rehearsal.id_of("photo"), rehearsal.message("2", picture="teal"))
    return "edited"


async def _redraw(rehearsal: Rehearsal) -> str:
    await rehearsal.channel.edit(
        rehearsal.id_of("photo"), rehearsal.message(picture="gold"), redraw=True
    )
    return "replaced"


async def _file_id(rehearsal: Rehearsal) -> str:
    rehearsal.id_of("photo")
    await rehearsal.send("copy", rehearsal.message(picture="teal"))
    return "the first photo sent again without an upload"


async def _document(rehearsal: Rehearsal) -> str:
    caption, topic = rehearsal.t("rehearsal"), rehearsal.target.topic
    rehearsal.posted["file"] = await rehearsal.channel.send_file(
        "rehearsal.json", b"{}", caption, topic
    )
    return "sent"


async def _pin(rehearsal: Rehearsal) -> str:
    await rehearsal.channel.pin(rehearsal.id_of("text"))
    await rehearsal.channel.unpin(rehearsal.id_of("text"))
    return "pinned and unpinned; Telegram's own notice of that stays in the group"


async def _delete(rehearsal: Rehearsal) -> str:
    await rehearsal.remove(rehearsal.id_of("text"))
    return "one message"


async def _batch(rehearsal: Rehearsal) -> str:
    if not rehearsal.posted:
        raise Skipped("not tried, as no message is left to try it on")
    await rehearsal.bot.delete_messages(rehearsal.channel.chat, list(rehearsal.posted.values()))
    rehearsal.posted.clear()
    return "all the others in one call"


@dataclass(frozen=True, slots=True)
class Step:
    subject: str
    run: Callable[[Rehearsal], Awaitable[str]]
    level: Level
    """How serious it is if Telegram refuses the call."""
    remedy: str
    writes: bool = True
    required: bool = False
    """If this step fails, the remaining steps cannot run."""


OLD_SERVER = "If TELEGRAM_API_URL names a server of your own, update it."
NO_PHOTOS = "Allow photos in the group, or pictures are replaced by text."
MAKE_ADMIN = "Make it an admin with both rights, to keep silence at night and to pin lobbies."
STEPS = (
    Step("group", _group, FAULT, "Give a group's id, which begins with a minus.", False, True),
    Step("rights", _rights, FAULT, MAKE_ADMIN, writes=False),
    Step("admins", _admins, FAULT, "Make the bot an admin, or nobody can use /settings.", False),
    Step("text", _text, FAULT, "Let the bot write in the group.", required=True),
    Step("edit", _edit, FAULT, f"Games need edits. {OLD_SERVER}"),
    Step("countdown", _time, WARNING, f"Panels will show a fixed time instead. {OLD_SERVER}"),
    Step("colours", _styles, WARNING, f"Buttons will be plain. {OLD_SERVER}"),
    Step("buttons", _remove_buttons, WARNING, "Old panels may keep buttons that do nothing."),
    Step("reply", _reply, FAULT, f"Answers and role cards need this. {OLD_SERVER}"),
    Step("photo", _photo, WARNING, NO_PHOTOS),
    Step("caption", _caption, WARNING, NO_PHOTOS),
    Step("new photo", _redraw, WARNING, NO_PHOTOS),
    Step("file_id", _file_id, WARNING, f"Pictures will be uploaded each time. {OLD_SERVER}"),
    Step("file", _document, WARNING, "Allow files in the group, or game records go in private."),
    Step("pin", _pin, WARNING, "Let the bot pin messages, or lobbies are not pinned.", False),
    Step("delete", _delete, FAULT, "Old panels would stay in the chat. Try again.", False),
    Step("batch delete", _batch, FAULT, f"Silence needs this. {OLD_SERVER}", writes=False),
)
