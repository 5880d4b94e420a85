"""`doctor --chat`: makes every kind of Bot API call that the bot depends on, in a real group.

It reads no updates and touches no stored data, so it can run while the bot is running.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.cli.doctor.findings import FAULT, OK, WARNING, Finding
from bot.cli.doctor.rehearsal_steps import STEPS, Rehearsal, Skipped, Step
from bot.cli.doctor.target_chat import TargetChat
from bot.delivery.failures import Failure, classify
from bot.delivery.pacing import GAP
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.telegram.api import Api, retry_seconds
from bot.telegram.network import diagnose
from bot.wording.texts import texts

MAX_WAIT = 65.0
"""The longest total wait after 429s, in seconds. A running game may have used the group's limit."""
REMEDIES = {
    Failure.CHAT_GONE: "Add the bot to the group, and check the id: a group's begins with a minus.",
    Failure.MUTED: "Let the bot write there. In a forum, link to a message in an open topic.",
    Failure.TOPIC_GONE: "Give a link to a message in a topic that exists.",
}


async def rehearse(config: Config, target: TargetChat) -> AsyncIterator[Finding]:
    clock = Clock(config.time_scale)
    api = Api(config, clock)
    rehearsal = Rehearsal(api.bot, target, texts(config.default_language), clock)
    try:
        for step in STEPS:
            finding = await _run_step(step, rehearsal)
            yield finding
            if finding.level is FAULT and (step.required or api.transport.failures):
                break
    finally:
        for message_id in rehearsal.posted.copy().values():
            with suppress(TelegramError):
                await rehearsal.remove(message_id)
        await api.transport.shutdown()
    if rehearsal.posted:
        remedy = "Delete them by hand."
        yield Finding(WARNING, "clean-up", f"{len(rehearsal.posted)} messages are left", remedy)


async def _run_step(step: Step, rehearsal: Rehearsal) -> Finding:
    waited = 0.0
    while True:
        if step.writes:
            await asyncio.sleep(rehearsal.clock.span(GAP))
        try:
            return Finding(OK, step.subject, await step.run(rehearsal))
        except Skipped as reason:
            return Finding(WARNING, step.subject, str(reason), step.remedy)
        except RetryAfter as error:
            waited += (pause := retry_seconds(error))
            if waited > MAX_WAIT:
                remedy = "Try again later, or in a group where no game is on."
                return Finding(FAULT, step.subject, f"Telegram says: {error.message}", remedy)
            await asyncio.sleep(pause)
        except ChatMigrated as error:
            text = "the group has become a supergroup, with another id"
            return Finding(FAULT, step.subject, text, f"Use --chat {error.new_chat_id}.")
        except (BadRequest, Forbidden) as error:
            remedy = REMEDIES.get(classify(error), step.remedy)
            return Finding(step.level, step.subject, f"Telegram says: {error.message}", remedy)
        except TelegramError as error:
            why = diagnose(error)
            return Finding(FAULT, step.subject, f"Telegram does not answer ({why})", why.remedy)
