"""The operator's settings, from the environment and `.env`."""

import hashlib
import hmac
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import SplitResult, unquote, urlsplit

from pydantic import (
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.runtime import env_file
from bot.runtime.proxy import Proxy, environment_proxy, read_proxy
from bot.wording.texts import LANGUAGES, Language

ENV_FILE = Path(".env")
TELEGRAM = "https://api.telegram.org"
WEBHOOK_PATH = "/webhook"
WEBHOOK_PORTS = (443, 80, 88, 8443)

Ids = Annotated[frozenset[int], NoDecode]


class StartupError(Exception):
    """A problem that the operator must fix. The message is one line and holds no secret."""


class MissingToken(StartupError):
    pass


class Config(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, frozen=True)

    bot_token: SecretStr
    public_url: str | None = None
    host: str | None = None
    port: Annotated[int, Field(ge=1, le=65535)] = 8080
    webhook_secret: SecretStr | None = None
    redis_tls_verify: bool = True
    redis_url: SecretStr | None = None
    data_dir: Path = Path("data")
    telegram_api_url: str | None = None
    telegram_proxy: SecretStr | None = None
    default_language: Language = "ru"
    time_scale: Annotated[float, Field(gt=0, le=100)] = 1.0
    messages_per_second: Annotated[int, Field(ge=1)] = 30
    allowed_chats: Ids = frozenset()
    owner_ids: Ids = frozenset()
    metrics_token: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @classmethod
    def load(cls) -> Self:
        """Reads the environment and `.env`. Raises `StartupError`, naming the invalid setting."""
        try:
            given = {name.lower() for name, value in os.environ.items() if value}
            in_file = env_file.read(ENV_FILE, NAMES)
            written = {n: v for n, v in in_file.items() if v and n not in given}
            return cls(**written)._with_environment_proxy()
        except ValidationError as error:
            raise _explain(error) from None
        except env_file.BadLine as error:
            raise StartupError(f".env {error}") from None
        except OSError as error:
            raise StartupError(f".env cannot be read: {error.strerror}") from None
        except UnicodeError:
            raise StartupError(".env cannot be read: save it as UTF-8 text") from None

    @classmethod
    def isolated(cls, **values: Any) -> Self:
        """Builds settings from these values and the defaults, ignoring the environment."""
        defaults = {n: f.default for n, f in cls.model_fields.items() if not f.is_required()}
        return cls(**defaults | values)

    def _with_environment_proxy(self) -> Self:
        if self.telegram_proxy or not (found := environment_proxy(self.api_origin)):
            return self
        variable, address = found
        try:
            read_proxy(address)
        except ValueError as error:
            raise StartupError(f"{variable} {error}") from None
        return self.model_copy(update={"telegram_proxy": SecretStr(address)})

    @property
    def api_origin(self) -> str:
        return self.telegram_api_url or TELEGRAM

    @property
    def proxy(self) -> Proxy | None:
        return read_proxy(self.telegram_proxy.get_secret_value()) if self.telegram_proxy else None

    @property
    def token(self) -> str:
        return self.bot_token.get_secret_value()

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def secret(self) -> str:
        """The secret token that Telegram must send with each update. All processes share it."""
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token.encode(), b"igroteka webhook", hashlib.sha256).hexdigest()

    @property
    def secrets(self) -> list[str]:
        """The values to redact from logs and reports."""
        found = [self.token, self.secret]
        if self.metrics_token:
            found.append(self.metrics_token.get_secret_value())
        for url in (self.redis_url, self.telegram_proxy):
            if url and (password := urlsplit(url.get_secret_value()).password):
                found += [password, unquote(password)]
        return found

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

    @field_validator("default_language")
    @classmethod
    def _known_language(cls, value: Language) -> Language:
        if value not in LANGUAGES:
            raise ValueError(f"should be {' or '.join(map(repr, LANGUAGES))}")
        return value

    @field_validator("allowed_chats", "owner_ids", mode="before")
    @classmethod
    def _read_ids(cls, value: object, info: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        groups = info.field_name == "allowed_chats"
        ids = re.findall(r"[^\s,;]+", re.sub("[−–—]", "-", value))
        if not ids or not all(re.fullmatch("-" * groups + "[1-9][0-9]{0,17}", id) for id in ids):
            like = "groups' ids, such as -1001234567890" if groups else "ids such as 123456789"
            raise ValueError(f"should be {like}, with commas between")
        return ids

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

    @field_validator("metrics_token")
    @classmethod
    def _check_bearer(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"[!-~]+", token.get_secret_value()):
            raise ValueError("should be Latin letters, digits or signs, with no spaces")
        return token

    @field_validator("telegram_proxy")
    @classmethod
    def _check_proxy(cls, address: SecretStr | None) -> SecretStr | None:
        if address:
            read_proxy(address.get_secret_value())
        return address

    @field_validator("data_dir")
    @classmethod
    def _check_folder(cls, folder: Path) -> Path:
        try:
            os.fsencode(folder)
            return folder.expanduser()
        except UnicodeError:
            raise ValueError("has letters that this system's locale lacks") from None
        except RuntimeError:
            raise ValueError("begins with a home folder that does not exist") from None

    @field_validator("redis_url")
    @classmethod
    def _check_redis(cls, given: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if given is None:
            return None
        url = given.get_secret_value()
        if not url.startswith(("redis://", "rediss://", "unix://")):
            raise ValueError("should begin with redis://, rediss:// or unix://")
        # redis-py would take part of an unescaped password for the host, and an invalid database
        # number for 0.
        parts = _split(url)
        if not parts or (parts.scheme != "unix" and not _names_a_database(parts)):
            raise ValueError(
                "should look like redis://:password@host:6379/0, the password percent-encoded"
            )
        # This is a separate setting because Heroku may rewrite REDIS_URL at any time.
        if parts.scheme == "rediss" and not info.data.get("redis_tls_verify", True):
            url += ("&" if parts.query else "?") + "ssl_cert_reqs=none"
        return SecretStr(url)

    @field_validator("public_url", "telegram_api_url")
    @classmethod
    def _check_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = _split(url)
        if not parts or parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("should be a URL such as https://example.org")
        if parts.query or parts.fragment or re.search(r"\s", url):
            raise ValueError("should have no spaces, query or fragment")
        # Lower-case the scheme and host, because `doctor` compares whole URLs.
        user, at, host = parts.netloc.rpartition("@")
        url = f"{parts.scheme}://{user}{at}{host.lower()}{parts.path}".rstrip("/")
        # Operators often give the full webhook URL. Strip its path, which is added again later.
        return url.removesuffix(WEBHOOK_PATH) if parts.path.strip("/") else url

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


NAMES = tuple(name.upper() for name in Config.model_fields)


def misspelled_variables() -> list[str]:
    """Returns a warning for each environment variable that looks like a misspelled setting.

    They are not errors, as the variables may belong to other programs.
    """
    return [
        f"{name} is not a setting: did you mean {meant[0]}?"
        for name in sorted(os.environ)
        if name.upper() not in NAMES and (meant := get_close_matches(name.upper(), NAMES, 1, 0.85))
    ]


def _split(url: str) -> SplitResult | None:
    """Returns None for an invalid host or port. The library's error would quote the URL."""
    try:
        parts = urlsplit(url)
        return None if parts.port == 0 else parts
    except ValueError:
        return None


def _names_a_database(parts: SplitResult) -> bool:
    cut_short = parts.fragment or ("@" in parts.query and "=" not in parts.query)
    return not cut_short and bool(re.fullmatch(r"(/[0-9]*)?/?", parts.path))


def _explain(error: ValidationError) -> StartupError:
    first = error.errors()[0]
    name = str(first["loc"][0]).upper() if first["loc"] else ""
    if first["type"] == "missing":
        return MissingToken(f"{name} is not set: put it in the environment or in .env")
    reason = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return StartupError(f"{name} {reason}".strip())
