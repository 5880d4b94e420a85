"""Zootopia Mafia's implementation of the `Decks` protocol. It delegates to the other modules."""

from collections.abc import Collection

from bot.screens.decks import DECK, BuilderPage, Options
from bot.screens.mafia.decks import balance, builder, roles_page, typed, wording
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
    roles_page = staticmethod(roles_page.page)
    fair_shares = staticmethod(balance.fair_shares)
    remedies = staticmethod(balance.remedies)
    remedied = staticmethod(balance.remedied)
    remedy_text = staticmethod(balance.remedy_text)

    def allows(self, deck: str) -> bool:
        return deck in self.named or decks.chosen({DECK: deck}) == decks.OWN

    def sizes(self, deck: str) -> range:
        return decks.sizes({DECK: deck})

    def usual_players(self, deck: str) -> int:
        roles, sizes = builder.drafted(deck), self.sizes(deck)
        if Role.CITIZEN in roles:  # its writer has counted the seats
            return max(sizes[0], len(roles))
        for_enemies = int(_FEWEST_PLAYERS_PER_ENEMY * sum(role.side.hostile for role in roles))
        wanted = max(Mafia.usual_players, sizes[0], for_enemies, len(roles) + _SPARE_CITIZENS)
        return min(wanted, sizes[-1])

    def teams(self, deck: str) -> set[str]:
        return {role.side.name for role in decks.pool({DECK: deck})}

    def contents(self, t: Texts, options: Options, players: int) -> str:
        return wording.summary(t, options, players, named_roles=len(Role))

    def edit(self, draft: str, action: str) -> str:
        return own.written(builder.apply(builder.drafted(draft), action))

    def builder_page(self, t: Texts, draft: str, action: str) -> BuilderPage:
        roles = builder.drafted(draft)
        rows = builder.rows(t, roles, builder.page_after(action))
        return BuilderPage(wording.listed(t, roles), builder.flaw(t, roles), rows)
