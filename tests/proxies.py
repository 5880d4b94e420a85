"""An HTTP and SOCKS5 proxy on loopback, which forwards only to one local port."""

import asyncio
from base64 import b64encode
from contextlib import asynccontextmanager, suppress
from urllib.parse import quote, urlsplit

USER, PASSWORD = "judy", "carrot p@ss/7"


class LocalProxy:
    def __init__(self, upstream):
        self.asked = []
        """The host:port targets that clients have requested."""
        self._upstream = upstream

    def url(self, scheme, password=PASSWORD):
        return f"{scheme}://{USER}:{quote(password, safe='')}@127.0.0.1:{self.port}"

    async def serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            first = await reader.readexactly(1)
            greet = self._socks if first == b"\5" else self._http
            if (head := await greet(first, reader, writer)) is not None:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._upstream)
                far_writer.write(head)
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
        writer.close()

    async def _http(self, first, reader, writer):
        head = first + await reader.readuntil(b"\r\n\r\n")
        if b64encode(f"{USER}:{PASSWORD}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            return None
        verb, target, _ = head.decode().split(" ", 2)
        if verb != "CONNECT":
            self.asked.append(urlsplit(target).netloc)
            return head
        self.asked.append(target)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return b""

    async def _socks(self, first, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await counted()
        writer.write(b"\5\2")
        await reader.readexactly(1)
        if (await counted(), await counted()) != (USER.encode(), PASSWORD.encode()):
            writer.write(b"\1\1")
            return None
        writer.write(b"\1\0")
        by_name = (await reader.readexactly(4))[3] == 3
        host = (
            (await counted()).decode()
            if by_name
            else ".".join(map(str, await reader.readexactly(4)))
        )
        self.asked.append(f"{host}:{int.from_bytes(await reader.readexactly(2))}")
        writer.write(b"\5\0\0\1" + bytes(6))
        return b""


@asynccontextmanager
async def proxy_to(port):
    proxy = LocalProxy(port)
    async with _listening(proxy.serve) as proxy.port:
        yield proxy


@asynccontextmanager
async def tls_before(port, context):
    """Yields a port that serves TLS and forwards to `port`."""

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))

    async with _listening(serve, ssl=context) as front:
        yield front


@asynccontextmanager
async def _listening(serve, **options):
    server = await asyncio.start_server(serve, "127.0.0.1", 0, **options)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(2**16):
            writer.write(data)
    writer.close()
