"""python-telegram-bot's `run_webhook` with its defaults."""

import sys

from telegram.ext import Application, CallbackQueryHandler


async def answer(update, context):
    await update.callback_query.answer("Noted.")


if __name__ == "__main__":
    token, api, port, secret = sys.argv[1:]
    application = Application.builder().token(token).base_url(f"{api}/bot").build()
    application.add_handler(CallbackQueryHandler(answer))
    url = f"http://127.0.0.1:{port}/webhook"
    application.run_webhook("127.0.0.1", int(port), "webhook", webhook_url=url, secret_token=secret)
