"""aiogram's aiohttp webhook with an empty handler, which answers in the webhook's response."""

import asyncio
import gc
import sys

import msgspec
import uvloop
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web


async def answer(query):
    return query.answer("Noted.")


if __name__ == "__main__":
    token, api, port, secret, variant = sys.argv[1:]
    tuned = variant == "tuned"
    options = {"json_loads": msgspec.json.decode} if tuned else {}
    bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(api), **options))
    dispatcher, application = Dispatcher(disable_fsm=tuned), web.Application()
    dispatcher.callback_query.register(answer)
    handler = SimpleRequestHandler(dispatcher, bot, handle_in_background=False, secret_token=secret)
    handler.register(application, "/webhook")
    if tuned:
        gc.freeze()
        gc.set_threshold(20_000)
    loop = uvloop.new_event_loop() if tuned else asyncio.new_event_loop()
    web.run_app(application, host="127.0.0.1", port=int(port), access_log=None, loop=loop)
