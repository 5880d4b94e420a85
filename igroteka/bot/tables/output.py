"""The tables' side of delivery: it renders for the sender, and hears what the sender finds out."""

from collections.abc import Collection

from igroteka.bot.delivery.items import Panel
from igroteka.bot.delivery.source import File, Rendered
from igroteka.bot.games import GAMES
from igroteka.bot.logs import fault, log
from igroteka.bot.messages import Message, Picture
from igroteka.bot.metrics import FAULTS
from igroteka.bot.pool import Pool
from igroteka.bot.store.store import Store
from igroteka.bot.tables import claims, departures, lobby_panel, posting, record, troubles
from igroteka.bot.tables.match import Position
from igroteka.bot.tables.table import Stage, Table


class Output:
    def __init__(self, store: Store, pool: Pool) -> None:
        self._store = store
        self._pool = pool

    async def render(self, panel: Panel) -> Rendered | None:
        table = await claims.peek(self._store, panel.table)
        if not table or panel not in table.panels:
            return None
        try:
            return Rendered(_content(table, panel), table.timing_for(panel.viewer).began)
        except Exception as error:
            await troubles.report(self._store, table.id, error)
            return None

    async def draw(self, picture: Picture) -> bytes | None:
        try:
            return await self._pool.run(_draw, picture.game, picture.spec)
        except Exception as error:
            FAULTS.labels("picture").inc()
            log.error("a picture could not be drawn", **fault(error))
            return None

    async def phase(self, table: str) -> str | None:
        found = await claims.peek(self._store, table)
        return found.timing.phase if found else None

    async def export(self, table: str) -> File | None:
        found = await self._store.read(Table, table)
        if not found or found.stage is not Stage.OVER:
            return None
        content = record.export(found, await self._store.record(table))
        name = f"{found.game}-{found.id}.json"
        return File(name, content, found.t("record-caption", file=name))

    async def moved(self, chat: int, address: int) -> None:
        await departures.moved(self._store, chat, address)

    async def unreachable(self, chat: int, tables: Collection[str]) -> None:
        if chat > 0:
            await departures.blocked(self._store, chat, self._store.clock.now())
        else:
            await departures.each_table(self._store, tables, departures.abandon)


def _content(table: Table, panel: Panel) -> Message:
    if table.stage is Stage.LOBBY:
        return lobby_panel.render(table)
    position = Position(table)
    scene = posting.scene_for(table, panel.viewer)
    return position.screens.panel(scene, position.view(panel.viewer))


def _draw(game: str, spec: str) -> bytes:
    return GAMES[game].screens.draw(spec)
