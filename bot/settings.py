"""The host's settings, from the environment or from `.env` in the working directory."""

import codecs
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")


class BadSettings(Exception):
    """The message is one line that names the setting, and never holds its value."""


def default_database() -> Path:
    return user_data_path("hedgerow", appauthor=False) / "hedgerow.db"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    discord_token: SecretStr = SecretStr("")
    hedgerow_database: Path = Field(default_factory=default_database)
    hedgerow_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: Any) -> Any:
        if not isinstance(token, str):
            return token
        words = token.strip().strip("'\"").split()
        return " ".join(words[1:] if len(words) > 1 and words[0].lower() == "bot" else words)

    @field_validator("hedgerow_database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return Path(str(path).strip()).expanduser()

    @field_validator("hedgerow_log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return level.strip().upper()


def read_settings() -> Settings:
    """Raises BadSettings."""
    try:
        start = ENV_FILE.read_bytes()[:2] if ENV_FILE.is_file() else b""
        # Windows writes UTF-16, or UTF-8 with a byte-order mark.
        wide = start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        source: dict[str, Any] = {
            "_env_file": ENV_FILE,
            "_env_file_encoding": "utf-16" if wide else "utf-8-sig",
        }
        return Settings(**source)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadSettings(f"{str(first['loc'][0]).upper()}: {first['msg']}.") from None
    except UnicodeError:
        raise BadSettings(".env is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadSettings(f".env cannot be read: {error.strerror}.") from None
