"""The page's files, which are the same for everyone."""

from pathlib import Path

from aiohttp import web

from bot.games import GAMES

PAGE = Path(__file__).parent / "page"
FILES = {path.name: path for path in PAGE.iterdir()} | {
    f"{game}/{name}": path
    for game, registered in GAMES.items()
    if registered.board
    for name, path in registered.board.files().items()
}
# Spelled out, because the system's own table may call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
# Any site may frame the page, as Telegram's web clients do: without a signature it shows nothing.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
HEADERS = {"Content-Security-Policy": POLICY, "X-Content-Type-Options": "nosniff"}


async def serve(request: web.Request) -> web.FileResponse:
    path = FILES.get(request.match_info["name"] or "index.html")
    if path is None:
        raise web.HTTPNotFound
    # Code is checked at every opening, so that it never lags behind a new release's API.
    caching = "max-age=604800" if path.suffix == ".svg" else "no-cache"
    own = {"Content-Type": TYPES[path.suffix], "Cache-Control": caching}
    return web.FileResponse(path, headers=HEADERS | own)


async def add_slash(request: web.Request) -> web.Response:
    """The page finds its files by relative addresses, and BotFather may be given it without."""
    raise web.HTTPFound(f"app/?{request.rel_url.raw_query_string}")
