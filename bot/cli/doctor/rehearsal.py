"""`doctor --chat`: makes every kind of Bot API call that the bot depends on, in a real group.

It reads no updates and touches no stored data, so it can run while the bot is running.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.cli.doctor.findings import FAULT, OK, WARNING, Finding
from bot.cli.doctor.place import Place
from bot.cli.doctor.scenes import SCENES, NotTried, Scene, Stage
from bot.delivery.failures import Failure, classify
from bot.delivery.pacing import GAP
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.telegram.api import Api, retry_seconds
from bot.telegram.network import diagnose
from bot.wording.texts import texts

PATIENCE = 65.0
"""The longest total wait after 429s, in seconds. A running game may have used the group's limit."""
REMEDIES = {
    Failure.CHAT_GONE: "Add the bot to the group, and check the id: a group's begins with a minus.",
    Failure.MUTED: "Let the bot write there. In a forum, link to a message in an open topic.",
    Failure.TOPIC_GONE: "Give a link to a message in a topic that exists.",
}


async def rehearse(config: Config, place: Place) -> AsyncIterator[Finding]:
    clock = Clock(config.time_scale)
    api = Api(config, clock)
    stage = Stage(api.bot, place, texts(config.default_language), clock)
    try:
        for scene in SCENES:
            finding = await _play(scene, stage)
            yield finding
            if finding.level is FAULT and (scene.vital or api.transport.failures):
                break
    finally:
        for message_id in stage.posted.copy().values():
            with suppress(TelegramError):
                await stage.remove(message_id)
        await api.transport.shutdown()
    if stage.posted:
        remedy = "Delete them by hand."
        yield Finding(WARNING, "clean-up", f"{len(stage.posted)} messages are left", remedy)


async def _play(scene: Scene, stage: Stage) -> Finding:
    waited = 0.0
    while True:
        if scene.writes:
            await asyncio.sleep(stage.clock.span(GAP))
        try:
            return Finding(OK, scene.subject, await scene.play(stage))
        except NotTried as reason:
            return Finding(WARNING, scene.subject, str(reason), scene.remedy)
        except RetryAfter as error:
            waited += (pause := retry_seconds(error))
            if waited > PATIENCE:
                remedy = "Try again later, or in a group where no game is on."
                return Finding(FAULT, scene.subject, f"Telegram says: {error.message}", remedy)
            await asyncio.sleep(pause)
        except ChatMigrated as error:
            text = "the group has become a supergroup, with another id"
            return Finding(FAULT, scene.subject, text, f"Use --chat {error.new_chat_id}.")
        except (BadRequest, Forbidden) as error:
            remedy = REMEDIES.get(classify(error), scene.remedy)
            return Finding(scene.level, scene.subject, f"Telegram says: {error.message}", remedy)
        except TelegramError as error:
            why = diagnose(error)
            return Finding(FAULT, scene.subject, f"Telegram does not answer ({why})", why.remedy)
