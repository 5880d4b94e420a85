"""Parsing the list of players that the mayor types, and the options before it."""

from bot.mayor.model import REGISTERED
from bot.tables.model.decline import Decline
from bot.wording import name_list, names


def take_options(text: str) -> tuple[dict[str, str], str]:
    """Returns the options, such as a deck, that the text begins with, and the list of names."""
    assert REGISTERED.phone
    return ({}, text) if len(text) > name_list.MAX_TEXT else REGISTERED.phone.take_options(text)


def parse(text: str) -> tuple[str, ...]:
    """Returns the players' names, or declines with what is wrong with the list."""
    least, most = REGISTERED.game.min_players, REGISTERED.game.max_players
    if len(text) > name_list.MAX_TEXT:
        raise Decline("mayor-names-endless", most=most, limit=names.MAX_LENGTH)
    typed = name_list.split(text)
    if len(typed) > most:
        raise Decline("mayor-names-many", count=len(typed), most=most)
    if objection := name_list.objection(typed):
        key = f"mayor-names-{objection.reason}"
        raise Decline(key, name=objection.name, limit=names.MAX_LENGTH)
    players = tuple(map(name_list.shown, typed))
    if len(players) < least:
        raise Decline("mayor-names-few", count=len(players), least=least, names=" · ".join(players))
    return players
