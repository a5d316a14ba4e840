"""The released names of `data.uptime`."""

from data.uptime import count_downtime
from data.uptime import up_at as beat

__all__ = ["beat", "count_downtime"]
