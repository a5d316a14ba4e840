"""`hedgerow privacy`: the manual's privacy page, with what is this host's own."""

from pathlib import Path
from urllib.parse import urlsplit

from bot.host.settings import DISCORD_API, Settings
from data.backups import days_kept
from engine.words import counted

# It is installed with the packages.
PAGE = Path(__file__).parents[2] / "docs" / "privacy.md"
# From this heading on, the page speaks of any host.
_OF_ANY_HOST = "## Backups"


def policy(settings: Settings, contact: str) -> str:
    """As Markdown."""
    _title, _, page = PAGE.read_text("utf-8").partition("\n")
    parts = [
        "# Privacy policy",
        "This Discord bot runs Hedgerow. To ask its host about your data, or to report a "
        f"problem, contact: {contact}",
        page.partition(_OF_ANY_HOST)[0].strip(),
        _OF_ANY_HOST,
        _backups(settings.hedgerow_backups_kept),
    ]
    if others := _others(settings):
        parts += ["## Other services", *others]
    return "\n\n".join(parts)


def _backups(kept: int) -> str:
    daily = (
        f"The bot makes a backup each day, and keeps {counted(kept, 'backup')}. It also makes"
        if kept
        else "The bot makes no daily backups. It makes"
    )
    return (
        f"{daily} a copy before an upgrade.\n"
        "Erased data lasts in its copies. It deletes each at the latest an hour after it is "
        f"{days_kept(kept)} days old,\n"
        "and none while it is stopped or its backups are failing. Copies that the host makes or "
        "moves aside\nlast until the host deletes them."
    )


def _others(settings: Settings) -> list[str]:
    """No address is given, since it may be a secret."""
    others = []
    api = urlsplit(settings.hedgerow_discord_api).hostname
    if api not in (urlsplit(DISCORD_API).hostname, "127.0.0.1", "::1", "localhost"):
        others.append("What the bot sends to Discord passes through a proxy of the host's choice.")
    if settings.heartbeat:
        others.append("The bot tells a monitor that it is running. That holds nothing about you.")
    return others
