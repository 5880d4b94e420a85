"""The data of every button and deep link: a tag, then its fields.

Buttons stay in old messages forever, so a tag's fields may change only by gaining a field with a
default at the end.
"""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from bot.telegram.messages import Button, Style
from bot.wording.durations import LONGEST
from bot.wording.texts import LANGUAGES, Language

ChatId: TypeAlias = Annotated[int, Meta(ge=-(2**62), le=2**62)]
Motion: TypeAlias = Literal["stop", "pause", "resume"]


class Data(Struct, frozen=True, array_like=True):
    def button(self, label: str, style: Style | None = None) -> Button:
        return Button(label, self._joined(":"), style=style)

    def link(self, bot_name: str) -> str:
        """Returns a deep link that opens the private chat and sends this data after `/start`."""
        return f"{bot_url(bot_name)}?start={self._joined('_')}"

    def _joined(self, separator: str) -> str:
        return separator.join(map(str, msgspec.to_builtins(self)))


class Move(Data, frozen=True, tag="g"):
    table: str
    phase: str
    action: str


class Confirm(Data, frozen=True, tag="ok"):
    """Answers the bot's question about what a player's typed line meant."""

    table: str
    phase: str
    seat: int
    meaning: str


class Explain(Data, frozen=True, tag="i"):
    table: str
    topic: str


class InLobby(Data, frozen=True, tag="l"):
    table: str
    action: str


class Join(Data, frozen=True, tag="j"):
    table: str


class PrivatePanel(Data, frozen=True, tag="y"):
    table: str


class Kick(Data, frozen=True, tag="k"):
    table: str
    user: int


class Export(Data, frozen=True, tag="x"):
    table: str


class Chronicle(Data, frozen=True, tag="log"):
    table: str
    form: Literal["pictures", "text", "rest"]
    """With "rest", it is the part that computer players played alone."""
    page: Annotated[int, Meta(ge=0)] = 0
    action: Literal["open", "turn"] = "open"
    """Whether the page comes in a new message, or replaces the one that was tapped."""


class Watch(Data, frozen=True, tag="watch"):
    """Shows a page of the rest of a game whose result is withheld."""

    table: str
    page: Annotated[int, Meta(ge=0)]


class ShowResult(Data, frozen=True, tag="result"):
    table: str


class Tips(Data, frozen=True, tag="tips"):
    turn: Literal["on", "off"]
    table: str = ""
    """The table whose tip has this button. It is empty in the person's settings."""


class Board(Data, frozen=True, tag="p"):
    table: str


class Open(Data, frozen=True, tag="a"):
    game: str
    after: str = ""
    """The finished table whose players are invited to play again, if any."""


class OpenMayor(Data, frozen=True, tag="h"):
    pass


class Mayor(Data, frozen=True, tag="m"):
    table: str
    turn: int
    action: str


class Rules(Data, frozen=True, tag="r"):
    chat: ChatId
    game: str
    page: str


class Setting(Data, frozen=True, tag="s"):
    chat: ChatId
    target: str = ""
    """The page to show, or `key=value` to change a setting."""


class Deck(Data, frozen=True, tag="deck"):
    """As a deep link, it opens the buttons that build a deck."""

    chat: ChatId
    game: str
    players: int = 0
    """The table to count the chances for, or 0 for a usual one."""
    action: str = ""


class OwnLanguage(Data, frozen=True, tag="o"):
    language: Language

    def __post_init__(self) -> None:
        _check_language(self.language)


class GreetIn(Data, frozen=True, tag="w"):
    language: Language

    def __post_init__(self) -> None:
        _check_language(self.language)


class Forget(Data, frozen=True, tag="f"):
    choice: Literal["yes", "no"]


class OpenRoom(Data, frozen=True, tag="u"):
    game: str = ""
    """If empty, the bot asks which game."""
    pace: str = ""


class Choose(Data, frozen=True, tag="z"):
    """Picks the table for an ambiguous message: the one that this button's message replies to."""

    table: str


class Show(Data, frozen=True, tag="v"):
    table: str


class Agree(Data, frozen=True, tag="c"):
    table: str
    motion: Motion


class Next(Data, frozen=True, tag="n"):
    pass


class InQueue(Data, frozen=True, tag="q"):
    way: Literal["in", "out"]
    game: str


class Subscribe(Data, frozen=True, tag="sub"):
    """As a deep link, it only lists the person's subscriptions."""

    game: str = ""


class Unsubscribe(Data, frozen=True, tag="unsub"):
    chat: ChatId
    listed: int = 0
    """1 if the button is under the list of subscriptions, which is then shown anew."""


class AnswerCall(Data, frozen=True, tag="call"):
    table: str


class Ban(Data, frozen=True, tag="b"):
    table: str
    user: int
    seconds: Annotated[int, Meta(ge=0, le=LONGEST)]
    """The length of the ban, or 0 for a permanent one."""


class Unban(Data, frozen=True, tag="d"):
    page: Annotated[int, Meta(ge=0)]
    user: int = 0
    """The user to unban, or 0 only to show that page of the list."""


class Help(Data, frozen=True, tag="help"):
    page: Literal["first", "more", "group", "admins"]


class Achievements(Data, frozen=True, tag="feats"):
    game: str = ""
    """Empty for the first game."""
    page: int = 0
    """Counted from 1. With 0, the first page is sent as a new message."""


class Top(Data, frozen=True, tag="t"):
    period: Literal["week", "month", "season", "all"]


class Season(Data, frozen=True, tag="e"):
    number: int
    """The number of the season to begin."""


_KINDS: dict[Any, type[Data]] = {kind.__struct_config__.tag: kind for kind in Data.__subclasses__()}


def read(text: str, separator: str = ":") -> Data | None:
    """Parses button data, or returns None if it is invalid. For a deep link, pass "_"."""
    if kind := _KINDS.get(text.partition(separator)[0]):
        try:
            fields = text.split(separator, len(kind.__struct_fields__))
            return msgspec.convert(fields, kind, strict=False)
        except msgspec.ValidationError:
            pass
    return None


def bot_url(bot_name: str) -> str:
    return f"https://t.me/{bot_name}"


def _check_language(language: Language) -> None:
    """Makes `read` reject a language that has no folder."""
    if language not in LANGUAGES:
        raise ValueError("unknown language")
