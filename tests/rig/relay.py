"""A TCP relay on loopback, for cutting the connection to a server that stays up."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self.most_connections = 0
        self._target = target_port
        self._links = {}
        self._requests_pass = self._replies_pass = True

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        self._hang_up()
        await asyncio.gather(*self._links)

    def cut(self, requests=True):
        """Drops all replies. With `requests=False`, requests still reach the server."""
        self._requests_pass, self._replies_pass = not requests, False

    def restore(self):
        """Restores traffic. Open connections have lost bytes, so they are reset."""
        self._hang_up()
        self._requests_pass = self._replies_pass = True

    def _hang_up(self):
        for client in self._links.values():
            client.transport.abort()

    async def _serve(self, requests, client):
        self._links[asyncio.current_task()] = client
        self.most_connections = max(self.most_connections, len(self._links))
        try:
            with suppress(OSError):
                replies, server = await asyncio.open_connection("127.0.0.1", self._target)
                await asyncio.gather(
                    _pump(requests, server, lambda: self._requests_pass),
                    _pump(replies, client, lambda: self._replies_pass),
                )
        finally:
            client.transport.abort()
            del self._links[asyncio.current_task()]


async def _pump(reader, writer, passes):
    with suppress(OSError):
        while (data := await reader.read(2**16)) and not writer.is_closing():
            if passes():
                writer.write(data)
                await writer.drain()
    writer.close()
