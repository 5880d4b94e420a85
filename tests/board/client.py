"""A client that calls the board's API as a page does."""

import json

from bot.playground.standin import mini_apps


class Client:
    def __init__(self, http, url, telegram, person, table):
        self.http, self.url, self.person = http, url, person
        self.path = f"tables/{table}"
        self.signed = mini_apps.init_data(telegram, person)

    def request(self, path, body=None, **query):
        return self.http.request(
            "GET" if body is None else "POST",
            f"{self.url}/app/api/{path}",
            params=query,
            data=body if isinstance(body, bytes | None) else json.dumps(body),
            headers={"Authorization": f"tma {self.signed}"},
        )

    async def ask(self, path, body=None, **query):
        async with self.request(path, body, **query) as response:
            return response.status, await response.json()

    async def frame(self, after=None):
        """Returns the current frame, or waits for one that differs from `after`."""
        seen = {"stamp": after["stamp"], "step": after["step"]} if after else {}
        status = 204
        while status == 204:
            status, frame = await self.ask(self.path, **seen)
        assert status == 200, frame
        return frame

    async def move(self, move, phase=None):
        phase = phase or (await self.frame())["phase"]
        return await self.ask(f"{self.path}/move", {"phase": phase, "move": move})
