"""Runs in aiogram's environment. Prints the user id it accepts for each `initData`, or null."""

import json
import sys

from aiogram.utils.web_app import safe_parse_webapp_init_data


def verdict(token, init_data):
    try:
        return safe_parse_webapp_init_data(token, init_data).user.id
    except (ValueError, TypeError, AttributeError):
        return None


json.dump([verdict(*case) for case in json.load(sys.stdin)], sys.stdout)
