"""Whether `/game`, `/roles`, `/profile` or `/me` in a group may be meant for this bot.

Other bots answer these too. Telegram shows no bot another's messages, so their presence is inferred
from what people do and from the list of admins. `docs/players.md` gives the rule.
"""

import re
from contextlib import suppress

from telegram.error import TelegramError

from bot.community.groups import LastGame, OtherBots, Ratings, locate
from bot.handlers.commands import game_args, roles
from bot.handlers.game_names import split_game
from bot.handlers.parsing import Command, any_command_in
from bot.handlers.services import Services
from bot.store.keys import DAY, LIFETIMES, Kind
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.telegram.api import PROBE_TIMEOUT
from bot.telegram.updates import Message, User
from bot.wording import keywords

ABOUT_GAMES = ("game", "roles")
ABOUT_PEOPLE = ("profile", "me")
REMEMBERED_FOR = LIFETIMES[Kind.OTHER_BOTS]
MOST_REMEMBERED = 10


async def may_be_ours(services: Services, message: Message, command: Command) -> bool:
    """Returns False for one of these commands that is probably talk, or meant for another bot."""
    if command.names_us or command.name not in (*ABOUT_GAMES, *ABOUT_PEOPLE):
        return True
    if bot := _bot_replied_to(message):
        return bot.id == services.api.bot.id
    if not _has_our_words(command):
        return False
    store = services.store
    chat, reserved = await locate(store, message.chat.id)
    if command.name != "game":
        tables = await lookup.live_tables(store, reserved.at(message.thread))
        if any(not x.paused and x.seat_of(message.author) is not None for x in tables):
            return True
    seen = await store.read(OtherBots, chat) or OtherBots()
    times = [
        *seen.hosts.values(),
        *(seen.profiles.values() if command.name in ABOUT_PEOPLE else ()),
    ]
    if any(at > store.clock.now() - REMEMBERED_FOR for at in times):
        return False
    admins = await _other_admin_bots(services, message.chat.id)
    if not admins or any(map(_is_named_as_host, admins)):
        return not admins
    # An unknown bot with an admin's rights may be a host, or only keep out spam.
    last = LastGame.name(chat, message.thread)
    return bool(reserved.tables) or any(await store.read_many([(Ratings, chat), (LastGame, last)]))


async def note_other_bots(services: Services, message: Message) -> None:
    """Records what a group's message shows of other bots. Most show nothing, and cost no read."""
    if message.chat.id > 0:
        return
    command, addressee = any_command_in(message) or (None, "")
    replied_to, left = _bot_replied_to(message), message.left_chat_member
    # Every bot's username ends so. Any other is a person's, as in "/profile@ann".
    addressee = addressee if addressee.endswith("bot") else ""
    asked = addressee or (replied_to.username.lower() if replied_to else "")
    bots = {asked, *(user.username.lower() for user in message.new_chat_members if user.is_bot)}
    bots -= {"", services.bot_name.lower()}
    hosts, profiles = set(filter(_is_named_as_host, bots)), set()
    if command and asked in bots and command.name in ABOUT_GAMES:
        hosts.add(asked)
    elif command and asked in bots and command.name in ABOUT_PEOPLE:
        profiles.add(asked)
    gone = left.username.lower() if left and left.is_bot else ""
    if not (hosts or profiles or gone):
        return
    chat, _ = await locate(services.store, message.chat.id)

    async def note(tx: Transaction) -> None:
        old = await tx.load(OtherBots, chat) or OtherBots()
        new = OtherBots(
            _updated(old.hosts, hosts, gone, tx.now), _updated(old.profiles, profiles, gone, tx.now)
        )
        if new != old:
            tx.save(chat, new)

    await services.store.change(note)


def _updated(seen: dict[str, float], names: set[str], gone: str, now: float) -> dict[str, float]:
    """Renews a name at most once a day, so that most messages cause no write."""
    renewed = {name[:32]: now for name in names if seen.get(name, 0) < now - DAY}
    kept = [(name, at) for name, at in (seen | renewed).items() if name != gone]
    return dict(sorted(kept, key=lambda entry: entry[1])[-MOST_REMEMBERED:])


def _bot_replied_to(message: Message) -> User | None:
    """A message in a chat's name has a placeholder bot as its sender, which does not count."""
    quoted = message.replied_to
    sender = quoted.sender if quoted and not quoted.sender_chat else None
    return sender if sender and sender.is_bot else None


def _is_named_as_host(username: str) -> bool:
    return bool(re.search(keywords.pattern("other_bots", "hosts"), username))


def _has_our_words(command: Command) -> bool:
    """Returns whether the words after the command, if any, are ones that it takes here."""
    if command.name in ABOUT_PEOPLE:
        return bool(re.fullmatch(r"(@\w+)?", command.words))
    if command.name == "roles":
        return roles.understands(command.words)
    game, words = split_game(command.words)
    try:
        rest = game_args.tempo(game, game_args.deck(game, words)[1]).rest
        game_args.check_no_roles(game, rest)
    except Decline:  # our words, wrongly used: the command will say how
        return True
    with suppress(Decline):
        game_args.computers(game, rest, usual=0)
        return True
    return False


async def _other_admin_bots(services: Services, address: int) -> list[str]:
    """Returns their usernames in lower case, or none if Telegram does not answer."""
    bot, admins = services.api.bot, services.admin_bots.get(address)
    if admins is None:
        try:
            found = await bot.get_chat_administrators(
                address, return_bots=True, read_timeout=PROBE_TIMEOUT
            )
        except TelegramError:
            return []
        others = (each.user for each in found if each.user.is_bot and each.user.id != bot.id)
        admins = services.admin_bots[address] = [(user.username or "").lower() for user in others]
    return admins
