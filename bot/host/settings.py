"""The host's settings, from the environment or from `.env` in the working directory."""

import io
import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from dotenv.parser import Binding, parse_stream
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
        if re.match(r"\w+://[^/]*@", address):
            raise ValueError("it can have no name or password, since the token takes their place")
        # The words of urlsplit's own errors quote the address.
        with suppress(ValueError):
            parts = urlsplit(address)
            local = parts.scheme == "http" and parts.hostname in ("127.0.0.1", "::1", "localhost")
            if local or (parts.scheme == "https" and parts.hostname):
                return address.rstrip("/")
        raise ValueError("the token is sent there, so it must be https, or on this machine")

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
        return raw.decode(json.detect_encoding(raw)).lstrip("\ufeff")
    except UnicodeError:
        raise BadSettings(".env is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def _entries(text: str) -> Iterator[tuple[Binding, int, int]]:
    """Each with where it begins and ends. One in quotes may take several lines."""
    plain = re.sub(r"(?im)^[ \t]*(export|set) +", lambda word: " " * len(word[0]), text)
    end = 0
    for entry in parse_stream(io.StringIO(plain)):
        written = text[end : end + len(entry.original.string)]
        yield entry, end + len(written) - len(written.lstrip()), end + len(written.rstrip())
        end += len(written)


def read_env_file() -> dict[str, str]:
    """Its settings, by their names in small letters. Raises BadSettings."""
    found, text = {}, _env_text()
    for entry, start, _ in _entries(text):
        name, value = (entry.key or "").lower(), (entry.value or "").strip()
        if entry.error or (name and entry.value is None):
            raise _bad_line(text, start, "is not NAME=value, or has an unclosed quote")
        # As `>>` leaves a file that had no last newline. The token would be printed as a contact.
        if name in Settings.model_fields and re.search(r"(?i)(DISCORD_TOKEN|HEDGEROW_\w+)=", value):
            raise _bad_line(text, start, "runs into another setting. Give each a line of its own")
        if name:
            found[name] = value
    for name in found.keys() - Settings.model_fields.keys():
        # Carrying on would start the demo, or an empty database, without a word.
        for meant in get_close_matches(name, Settings.model_fields, 1, 0.88):
            raise BadSettings(f".env has no setting {name.upper()}. Is it {meant.upper()}?")
    return found


def _bad_line(text: str, start: int, fault: str) -> BadSettings:
    number = text.count("\n", 0, start) + 1
    return BadSettings(f".env line {number} {fault}.")


def _with_setting(text: str, name: str, value: str) -> str:
    """Only the entry that counts is changed, which is the last."""
    newline = "\r\n" if "\r\n" in text else "\n"
    quoted = value if re.fullmatch(r"[\w.-]+", value) else json.dumps(value)
    named = [each for each in _entries(text) if (each[0].key or "").upper() == name]
    if not named:
        return f"{text}{newline if text[-1:].strip(newline) else ''}{name}={quoted}{newline}"
    entry, start, end = named[-1]
    if entry.value == value:
        return text
    old = text[start:end]
    export = "".join(re.findall(r"(?i)^(?:export|set)\s+", old))
    new = f"{export}{name}={quoted}"
    if entry.value:
        # It may be another bot's token, which Discord never shows again.
        new = "".join(f"# {line}" for line in old.splitlines(keepends=True)) + newline + new
    elif comment := re.search(r"#.*", old):
        new += f" {comment[0]}"
    return text[:start] + new + text[end:]


def save(name: str, value: str) -> None:
    """Set one setting in `.env`, keep the rest, and make it private. Raises BadSettings."""
    text = _with_setting(_env_text(), name, value)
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
