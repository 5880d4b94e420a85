"""Panels that fall due together do not hold up the event loop."""

import asyncio

from bot.tables import delivery_source, lookup


async def test_other_work_runs_between_two_panels(club, monkeypatch):
    group, people = await club.group(5)
    await club.lobby("mafia", group, people)
    [table] = await lookup.tables_of(club.store, people[0].id)
    order, content = [], delivery_source._content

    def noted(*args):
        order.append("panel")
        asyncio.get_running_loop().call_soon(order.append, "other")
        return content(*args)

    monkeypatch.setattr(delivery_source, "_content", noted)
    source = delivery_source.TableSource(club.store)
    await asyncio.gather(*(source.render(table.panels[0], group.id) for _ in range(3)))
    assert order == ["panel", "other"] * 3
