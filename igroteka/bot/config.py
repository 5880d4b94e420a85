"""The operator's settings, from the environment and `.env`."""

import codecs
import hashlib
import hmac
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from igroteka.bot.texts import Language

ENV_FILE = Path(".env")
WEBHOOK_PATH = "/webhook"
WEBHOOK_PORTS = (443, 80, 88, 8443)


class StartupError(Exception):
    """Something for the operator to mend, said in one line that holds no secret."""


class MissingToken(StartupError):
    pass


class Config(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, frozen=True)

    bot_token: SecretStr
    public_url: str | None = None
    host: str | None = None
    port: Annotated[int, Field(ge=1, le=65535)] = 8080
    webhook_secret: SecretStr | None = None
    redis_url: SecretStr | None = None
    data_dir: Path = Path("data")
    telegram_api_url: str | None = None
    default_language: Language = "ru"
    time_scale: Annotated[float, Field(gt=0, le=100)] = 1.0
    messages_per_second: Annotated[int, Field(ge=1)] = 30
    metrics_token: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @classmethod
    def load(cls) -> Self:
        """Raises `StartupError`, naming the setting at fault."""
        try:
            return cls(_env_file=ENV_FILE, _env_file_encoding=_encoding(ENV_FILE))
        except ValidationError as error:
            raise _explain(error) from None
        except (OSError, UnicodeError) as error:
            raise StartupError(f".env cannot be read as UTF-8 text: {error}") from None

    @classmethod
    def isolated(cls, **values: Any) -> Self:
        """These values and the defaults, whatever the environment says."""
        defaults = {n: f.default for n, f in cls.model_fields.items() if not f.is_required()}
        return cls(**defaults | values)

    @property
    def token(self) -> str:
        return self.bot_token.get_secret_value()

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def secret(self) -> str:
        """What Telegram must send with each update; the same in every process of one bot."""
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token.encode(), b"igroteka webhook", hashlib.sha256).hexdigest()

    @property
    def webhook_url(self) -> str | None:
        return self.public_url and self.public_url + WEBHOOK_PATH

    @property
    def listen_host(self) -> str:
        return self.host or ("0.0.0.0" if self.public_url else "127.0.0.1")

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        return value.strip() if isinstance(value, str) else value

    @field_validator("default_language", "log_level", mode="before")
    @classmethod
    def _lower(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("bot_token")
    @classmethod
    def _check_token(cls, token: SecretStr) -> SecretStr:
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token.get_secret_value()):
            raise ValueError("should look like 123456:ABC-def, as BotFather gave it")
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _check_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("should be 1-256 letters, digits, _ or -")
        return secret

    @field_validator("redis_url")
    @classmethod
    def _check_redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("redis://", "rediss://", "unix://")):
            raise ValueError("should begin with redis://, rediss:// or unix://")
        return url

    @field_validator("public_url", "telegram_api_url")
    @classmethod
    def _check_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("should be a URL such as https://example.org")
        if parts.query or parts.fragment or re.search(r"\s", url):
            raise ValueError("should have no spaces, query or fragment")
        return url.rstrip("/")

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.telegram_api_url:
            if self.telegram_api_url.endswith("/bot"):
                raise ValueError("TELEGRAM_API_URL should be given without /bot")
            return self
        if self.time_scale != 1:
            raise ValueError("TIME_SCALE is for load tests and needs TELEGRAM_API_URL")
        if self.public_url:
            parts = urlsplit(self.public_url)
            if parts.scheme != "https" or (parts.port or 443) not in WEBHOOK_PORTS:
                raise ValueError("PUBLIC_URL should be https, on port 443, 80, 88 or 8443")
        return self


def _encoding(path: Path) -> str:
    """Notepad may save with a byte order mark, and PowerShell redirects write UTF-16."""
    start = path.read_bytes()[:2] if path.is_file() else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def _explain(error: ValidationError) -> StartupError:
    first = error.errors()[0]
    name = str(first["loc"][0]).upper() if first["loc"] else ""
    if first["type"] == "missing":
        return MissingToken(f"{name} is not set: put it in the environment or in .env")
    reason = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return StartupError(f"{name} {reason}".strip())
