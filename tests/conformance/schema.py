"""Runs in aiogram's environment: validates updates and calls against aiogram's types."""

import json
import sys

from aiogram import methods
from aiogram.types import Update
from pydantic import BaseModel, ValidationError


def unknown(value, path):
    """Yields an error for each unknown field. aiogram itself would accept a misspelt one."""
    if isinstance(value, BaseModel):
        yield from (f"{path}.{name} is unknown" for name in value.model_extra or ())
        for name in type(value).model_fields:
            yield from unknown(getattr(value, name), f"{path}.{name}")
    elif isinstance(value, list):
        for each in value:
            yield from unknown(each, path)


def faults(name, fields):
    kind = Update if name == "update" else getattr(methods, name[0].upper() + name[1:])
    try:
        return list(unknown(kind.model_validate(fields), name))
    except ValidationError as error:
        return [f"{name}: {each['loc']}: {each['msg']}" for each in error.errors()]


json.dump([faults(name, fields) for name, fields in json.load(sys.stdin)], sys.stdout)
