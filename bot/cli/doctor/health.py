"""Checks that the running bot answers at /healthz."""

import aiohttp

from bot.cli.doctor.findings import FAULT, OK, TIMEOUT, WARNING, Finding
from bot.runtime.config import Config


async def check(config: Config) -> Finding:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.listen_host, config.listen_host)
    local = f"http://[{host}]:{config.port}" if ":" in host else f"http://{host}:{config.port}"
    url = f"{config.public_url or local}/healthz"
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=TIMEOUT)) as session,
            session.get(url, allow_redirects=False) as response,
        ):
            status, body = response.status, await response.content.read(200)
    except (aiohttp.ClientError, TimeoutError) as error:
        text = f"{url} does not answer ({type(error).__name__})"
        if config.public_url:
            return Finding(
                FAULT, "health", text, "Start the bot; check DNS, proxy and certificate."
            )
        return Finding(WARNING, "health", text, "Start the bot with `igroteka serve`.")
    if b'"workers"' not in body:
        remedy = "Send /healthz and /webhook on to the bot's PORT, with no redirect."
        return Finding(FAULT, "health", f"{url} answers {status}, but not from the bot", remedy)
    if status != 200:
        text = f"{url} answers {status} {body.decode(errors='replace')}"
        return Finding(FAULT, "health", text, "See the bot's log.")
    return Finding(OK, "health", f"{url} answers")
