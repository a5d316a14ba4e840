"""The host's settings, from the environment or from `.env` in the working directory."""

import io
import json
import os
import re
import tempfile
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, InitSettingsSource, SettingsConfigDict

ENV_FILE = Path(".env")
LARGEST_ENV_FILE = 100_000
DISCORD_API = "https://discord.com/api/v10"
# Word processors curl them.
_QUOTES = "'\"\u2018\u2019\u201c\u201d"


class BadSettings(Exception):
    """The message is one line that names the setting, and never holds its value."""


def default_database() -> Path:
    return user_data_path("hedgerow", appauthor=False) / "hedgerow.db"


def _bare(value: Any) -> Any:
    return value.strip().strip(_QUOTES).strip() if isinstance(value, str) else value


def as_pasted(token: str) -> str:
    return re.sub(r"(?i)^bot\s+", "", _bare(token))


def _variable(name: str) -> str:
    if value := os.environ.get(name) or read_env_file().get(name.lower()):
        return value
    raise ValueError(f"it uses the variable {name}, which is not set")


def _as_meant(written: Any) -> Any:
    """A path with its variables and its `~` filled in."""
    text = _bare(written)
    if not isinstance(text, str):
        return text
    if not text.isprintable():
        raise ValueError("a backslash in double quotes is an escape, so use single quotes")
    if re.match(r"[a-z]{2,}:(//|memory)|:memory:", text):
        raise ValueError("it takes the path of a file, and no address")
    # Release 0.1.0 took variables literally, and games may be stored under such a name.
    if not os.path.exists(text):  # noqa: PTH110
        # %HOME% is how Windows spells ${HOME}.
        path = Template(re.sub(r"%([A-Za-z_]\w+)%", r"${\1}", text))
        text = path.safe_substitute({name: _variable(name) for name in path.get_identifiers()})
    try:
        return str(Path(text).expanduser()) + (os.sep if text.endswith(("/", os.sep)) else "")
    except RuntimeError:
        raise ValueError("there is no such home folder") from None


def _no_folder(written: Any) -> Any:
    text = _as_meant(written)
    if isinstance(text, str):
        # 0.1.0 made a file of a name that ends in a slash.
        meant_as_one = text.endswith(os.sep) and not os.path.isfile(text[:-1])  # noqa: PTH113
        if meant_as_one or os.path.isdir(text):  # noqa: PTH112
            raise ValueError("it names a folder, so add a file's name to it, such as hedgerow.db")
    return text


Bare = BeforeValidator(_bare)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    discord_token: SecretStr = SecretStr("")
    hedgerow_database: Annotated[Path, BeforeValidator(_no_folder)] = Field(
        default_factory=default_database
    )
    hedgerow_backup_folder: Annotated[Path | None, BeforeValidator(_as_meant)] = None
    hedgerow_backups_kept: Annotated[int, Bare, Field(ge=0)] = 7
    hedgerow_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    hedgerow_discord_api: Annotated[str, Bare] = DISCORD_API
    hedgerow_contact: Annotated[str, Bare] = ""
    hedgerow_alerts: Annotated[bool, Bare] = True
    hedgerow_heartbeat_url: Annotated[SecretStr, Bare] = SecretStr("")

    @classmethod
    def settings_customise_sources(cls, settings_cls: Any, *_: Any, **sources: Any) -> Any:
        in_file = {name: value for name, value in read_env_file().items() if value}
        return sources["env_settings"], InitSettingsSource(settings_cls, in_file)

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: Any) -> Any:
        return as_pasted(token) if isinstance(token, str) else token

    @property
    def backup_folder(self) -> Path:
        return self.hedgerow_backup_folder or self.hedgerow_database.parent / "backups"

    @field_validator("hedgerow_log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return str(_bare(level)).upper()

    @field_validator("hedgerow_discord_api")
    @classmethod
    def _fit_for_a_token(cls, address: str) -> str:
        parts = urlsplit(address)
        local = parts.scheme == "http" and parts.hostname in ("127.0.0.1", "::1", "localhost")
        if not (local or (parts.scheme == "https" and parts.hostname)):
            raise ValueError("the token is sent there, so it must be https, or on this machine")
        return address.rstrip("/")

    @property
    def heartbeat(self) -> str:
        return self.hedgerow_heartbeat_url.get_secret_value()

    @field_validator("hedgerow_heartbeat_url")
    @classmethod
    def _a_web_address(cls, secret: SecretStr) -> SecretStr:
        address = secret.get_secret_value()
        # The words of urlsplit's own errors quote the address.
        with suppress(ValueError):
            parts = urlsplit(address)
            whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
            if not address or (whole and not re.search(r"\s", address)):
                return secret
        raise ValueError("it takes a whole address, which begins with https:// or http://")


def _env_text() -> str:
    try:
        with ENV_FILE.open("rb") as file:
            raw = file.read(LARGEST_ENV_FILE + 1)
    except (FileNotFoundError, IsADirectoryError):
        return ""
    except OSError as error:
        raise BadSettings(f".env cannot be read: {error.strerror}.") from None
    if len(raw) > LARGEST_ENV_FILE:
        raise BadSettings(f".env is larger than {LARGEST_ENV_FILE:,} bytes.")
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeError:
        raise BadSettings(".env is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def read_env_file() -> dict[str, str]:
    """Its settings, by their names in small letters. Raises BadSettings."""
    found = {}
    for line in parse_stream(io.StringIO(re.sub(r"(?im)^[ \t]*(export|set) +", "", _env_text()))):
        if line.error or (line.key and line.value is None):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise BadSettings(f".env line {number} is not NAME=value, or has an unclosed quote.")
        if line.key:
            found[line.key.lower()] = (line.value or "").strip()
    for name in found.keys() - Settings.model_fields.keys():
        # Carrying on would start the demo, or an empty database, without a word.
        for meant in get_close_matches(name, Settings.model_fields, 1, 0.88):
            raise BadSettings(f".env has no setting {name.upper()}. Is it {meant.upper()}?")
    return found


def save(name: str, value: str) -> None:
    """Set one setting in `.env`, keep the rest, and make it private. Raises BadSettings."""
    text = _env_text()
    quoted = value if re.fullmatch(r"[\w.-]+", value) else json.dumps(value)
    line = rf"(?im)^([ \t]*(?:(?:export|set) +)?){name}[ \t]*=.*?(?=[ \t]+#|\r?$)"
    text, replaced = re.subn(line, lambda old: f"{old[1]}{name}={quoted}", text)
    if not replaced:
        end = "\r\n" if "\r\n" in text else "\n"
        text += f"{end if text[-1:].strip(end) else ''}{name}={quoted}{end}"
    try:
        _replace_privately(ENV_FILE.resolve(), text.encode())
    except OSError as error:
        raise BadSettings(f".env cannot be written: {error.strerror}.") from None


def _replace_privately(file: Path, contents: bytes) -> None:
    """Whole or not at all, and at no moment readable by others."""
    descriptor, part = tempfile.mkstemp(".part", f"{file.name}.", file.parent)
    try:
        with os.fdopen(descriptor, "wb") as opened:
            opened.write(contents)
            opened.flush()
            os.fsync(descriptor)
        # Written by root, it must still be the file of the user that runs the bot.
        if hasattr(os, "chown"):
            with suppress(OSError):
                os.chown(part, file.stat().st_uid, file.stat().st_gid)
        Path(part).replace(file)
    finally:
        Path(part).unlink(missing_ok=True)


def read_settings() -> Settings:
    """Raises BadSettings."""
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise BadSettings(f"{str(first['loc'][0]).upper()}: {reason}.") from None
