"""Serves the page's static files, which need no signature."""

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
# Listed here because the system's MIME table may give JavaScript as plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
# Any site may frame the page, because Telegram's web clients do. Without a signature the page shows
# nothing.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
HEADERS = {"Content-Security-Policy": POLICY, "X-Content-Type-Options": "nosniff"}


async def serve(request: web.Request) -> web.FileResponse:
    path = FILES.get(request.match_info["name"] or "index.html")
    if path is None:
        raise web.HTTPNotFound
    # Code is revalidated on every load, so that it always matches the running release's API.
    caching = "max-age=604800" if path.suffix == ".svg" else "no-cache"
    own = {"Content-Type": TYPES[path.suffix], "Cache-Control": caching}
    return web.FileResponse(path, headers=HEADERS | own)


async def add_slash(request: web.Request) -> web.Response:
    """Redirects `/app` to `/app/`. The page's URLs are relative, and BotFather may have either."""
    raise web.HTTPFound(f"app/?{request.rel_url.raw_query_string}")
