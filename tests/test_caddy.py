"""Updates reach the bot through a real Caddy, however PUBLIC_URL is written."""

import asyncio
import os
import shutil
import ssl
import subprocess
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from bot.app import running
from bot.playground.standin import NO_LIMITS, Telegram
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.store.connection import in_memory
from bot.web.server import SECRET_HEADER
from tests.conftest import need
from tests.rig.processes import reserve_port

CADDYFILE = (Path(__file__).parent.parent / "deploy/Caddyfile").read_text()
# Caddy signs its own certificate, installs it nowhere, and listens on loopback only.
OFFLINE = """{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	default_bind 127.0.0.1
	auto_https disable_redirects
	http_port <80>
	https_port <443>
}
"""


@pytest.fixture
def ports():
    """Maps each standard port to a free one."""
    with ExitStack() as stack:
        yield {usual: reserve_port(stack) for usual in (80, 88, 443, 8080, 8443)}


def on_loopback(text, ports):
    for usual in (8443, 443, 88):
        text = text.replace(f":{usual}", f":<{usual}>")
    for usual, port in ports.items():
        text = text.replace(f"<{usual}>", str(port))
    return text.replace("dynamic a bot 8080", f"dynamic a 127.0.0.1 {ports[8080]}")


@asynccontextmanager
async def caddy(public_url, ports, folder):
    """Runs Caddy, and yields a TLS context that trusts its certificate."""
    program = need(shutil.which("caddy"), "caddy")
    (folder / "Caddyfile").write_text(on_loopback(OFFLINE + CADDYFILE, ports))
    env = {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "PATH": os.environ["PATH"]}
    env["PUBLIC_URL"] = on_loopback(public_url, ports)
    process = await asyncio.create_subprocess_exec(
        program, "run", cwd=folder, env=env, stderr=subprocess.PIPE
    )
    try:
        log = b""
        while b"certificate obtained" not in log:
            log += (line := await process.stderr.readline())
            assert line, log.decode()
        yield ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@pytest.mark.parametrize(
    "public_url",
    [
        "https://bot.example",
        "https://bot.example/",
        "HTTPS://Bot.Example//",
        "https://bot.example:443/",
        "https://bot.example:8443/",
        "https://bot.example/webhook",
        "https://bot.example/Games/",
    ],
)
async def test_an_update_is_delivered(public_url, ports, tmp_path):
    async with (
        caddy(public_url, ports, tmp_path) as tls,
        Telegram(Clock(), limits=NO_LIMITS) as telegram,
        in_memory() as redis,
        aiohttp.ClientSession() as session,
    ):
        config = Config.isolated(
            bot_token=telegram.token,
            telegram_api_url=telegram.url,
            public_url=public_url,
            host="127.0.0.1",
            port=ports[8080],
        )

        async def request(method, address, **more):
            url = URL(address)
            local = url.with_host("127.0.0.1").with_port(ports[url.port])
            headers = {"Host": url.host, SECRET_HEADER: config.secret}
            for _ in range(100):  # the certificate is loaded just after the line in the log
                with suppress(aiohttp.ClientSSLError):
                    async with session.request(
                        method, local, headers=headers, ssl=tls, server_hostname=url.host, **more
                    ) as response:
                        return await response.text()
                await asyncio.sleep(0.05)
            pytest.fail("Caddy has no certificate")

        async with running(config, Clock(), redis=redis):
            ann = telegram.person("Ann", started=True)
            sender = {"id": ann.id, "is_bot": False, "first_name": "Ann"}
            chat, now = {"id": ann.id, "type": "private"}, int(telegram.clock.now())
            message = {"message_id": 1, "date": now, "from": sender, "chat": chat, "text": "/help"}
            update = {"update_id": 1, "message": message}
            await request("POST", telegram.updates.webhook.url, json=update)
            await ann.chat.wait_for("/mafia", timeout=10)
            assert '"workers"' in await request("GET", f"{config.public_url}/healthz")
            assert "<html" in await request("GET", f"{config.public_url}/app/")
