"""Zootopia Mafia's implementation of the `Decks` protocol. It delegates to the other modules."""

from collections.abc import Collection

from bot.screens.decks import DECK, Options, Workbench
from bot.screens.mafia.decks import balance, builder, typed, wording
from bot.wording.texts import Texts
from engine.mafia import Mafia, decks
from engine.mafia.decks import own
from engine.mafia.roles import SIDES, Role

_FEWEST_PLAYERS_PER_ENEMY = 3.5
_SPARE_CITIZENS = 2


class MafiaDecks:
    named = decks.NAMED
    default_section = "box"
    lesser_teams: Collection[str] = {side.name for side in SIDES} - {*balance.CONTENDERS}

    read = staticmethod(typed.read)
    take_name = staticmethod(typed.take_name)
    refusal = staticmethod(wording.refusal)
    title = staticmethod(wording.title)
    summary = staticmethod(wording.summary)
    shortfall = staticmethod(wording.shortfall)
    fair_shares = staticmethod(balance.fair_shares)
    remedies = staticmethod(balance.remedies)
    remedied = staticmethod(balance.remedied)
    remedy_text = staticmethod(balance.remedy_text)

    def allows(self, deck: str) -> bool:
        return deck in self.named or decks.chosen({DECK: deck}) == decks.OWN

    def sizes(self, deck: str) -> range:
        return decks.sizes({DECK: deck})

    def usual_players(self, deck: str) -> int:
        roles, sizes = [role for role in _roles(deck) if role is not Role.CITIZEN], self.sizes(deck)
        for_enemies = int(_FEWEST_PLAYERS_PER_ENEMY * sum(role.side.hostile for role in roles))
        if Role.CITIZEN in _roles(deck):  # its writer has counted the seats
            return max(sizes[0], len(_roles(deck)))
        wanted = max(Mafia.usual_players, sizes[0], for_enemies, len(roles) + _SPARE_CITIZENS)
        return min(wanted, sizes[-1])

    def teams(self, deck: str) -> set[str]:
        return {role.side.name for role in decks.pool({DECK: deck})}

    def contents(self, t: Texts, options: Options, players: int) -> str:
        return wording.summary(t, options, players, named_roles=len(Role))

    def edit(self, draft: str, action: str) -> str:
        return own.written(builder.apply(_roles(draft), action))

    def workbench(self, t: Texts, draft: str, action: str) -> Workbench:
        roles = _roles(draft)
        rows = builder.rows(t, roles, builder.page_after(action))
        return Workbench(wording.listed(t, roles), builder.flaw(t, roles), rows)


def _roles(draft: str) -> list[Role]:
    return [Role(word) for word in draft.split(",") if word in tuple(Role)]
