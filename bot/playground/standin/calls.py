"""A call to the Bot API, the errors that it can get, and the faults that a test can inject."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import msgspec

Json: TypeAlias = dict[str, Any]


class ApiError(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


@dataclass(frozen=True, slots=True)
class Fault:
    """An injected failure of a call.

    "flood" answers 429, "error" a 5xx, "garbage" a body that is not JSON, and "refuse" 400 with
    `reason`. "hang" never answers, and "drop" closes the connection.
    """

    kind: Literal["flood", "error", "garbage", "hang", "drop", "refuse"]
    after: bool = False
    """Whether the call takes effect before it fails."""
    reason: str = ""
    retry_after: int = 1
    status: int = 502
    seconds: float = 600
    """How long a hang lasts in real time, unless the caller times out first."""


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    content: bytes


@dataclass(slots=True)
class Call:
    method: str
    params: Json
    """The parameters as received: strings from a form, typed values from JSON."""
    at: float
    uploads: dict[str, Upload] = field(default_factory=dict, repr=False)
    status: int = 200
    """The HTTP status, or 0 if a fault left the call unanswered."""
    description: str = ""
    fault: Fault | None = None

    @property
    def chat_id(self) -> int | None:
        try:
            return self.number("chat_id")
        except ApiError:
            return None

    def text(self, name: str) -> str:
        value = self.params.get(name)
        return "" if value is None else str(value)

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def number(self, name: str) -> int | None:
        try:
            return int(text) if (text := self.text(name)) else None
        except ValueError:
            raise bad_request(f"invalid {name} specified") from None

    def json(self, name: str, shape: type[Any] = dict) -> Any:
        """Returns an object or list parameter, or None if absent. A form has it as JSON text."""
        value = self.params.get(name)
        if value is None or value == "":
            return None
        try:
            if isinstance(value, str):
                return msgspec.json.decode(value, type=shape)
            return msgspec.convert(value, shape)
        except msgspec.DecodeError:
            raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object") from None
