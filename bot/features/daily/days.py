"""A daily garden's day, which is counted from 1970 in UTC."""

from datetime import UTC, datetime

from bot.runtime.times import DAY
from render.language import long_date


def date(day: int) -> str:
    return long_date(datetime.fromtimestamp(day * DAY, UTC).date())


def closes(day: int) -> int:
    return (day + 1) * DAY
