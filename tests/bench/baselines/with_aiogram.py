"""aiogram's aiohttp webhook with its defaults."""

import sys

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web


async def answer(query):
    await query.answer("Noted.")


if __name__ == "__main__":
    token, api, port, secret = sys.argv[1:]
    bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(api)))
    dispatcher, application = Dispatcher(), web.Application()
    dispatcher.callback_query.register(answer)
    SimpleRequestHandler(dispatcher, bot, secret_token=secret).register(application, "/webhook")
    web.run_app(application, host="127.0.0.1", port=int(port), access_log=None)
