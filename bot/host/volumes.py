"""Platforms that throw a service's disk away at each deployment, and keep only its volumes."""

import os
import re
from pathlib import Path
from typing import NamedTuple

MOUNTS = Path("/proc/self/mounts")
_SHORT_LIVED = ("tmpfs", "ramfs", "overlay")


class Platform(NamedTuple):
    name: str
    # It is set in a deployment, and not by the platform's tools on a host's own machine.
    variable: str
    remedy: str


_POINT = "and set HEDGEROW_DATABASE=/data/hedgerow.db"
RAILWAY = Platform(
    "Railway",
    "RAILWAY_REPLICA_ID",
    f"Attach a volume to the service with the mount path /data, {_POINT} and RAILWAY_RUN_UID=0.",
)
PLATFORMS = (
    RAILWAY,
    Platform(
        "Fly",
        "FLY_MACHINE_ID",
        'Run `fly volumes create hedgerow`, give fly.toml a [mounts] with source = "hedgerow" and '
        f'destination = "/data", {_POINT}.',
    ),
    Platform("Render", "RENDER_INSTANCE_ID", f"Add a disk with the mount path /data, {_POINT}."),
    Platform("Koyeb", "KOYEB_INSTANCE_ID", f"Attach a volume with the path /data, {_POINT}."),
    Platform(
        "Heroku or Dokku",
        "DYNO",
        f"Heroku has no volumes, so host it elsewhere. On Dokku, mount storage at /data, {_POINT}.",
    ),
)


def discarding(database: Path) -> Platform | None:
    """The platform that will throw this file away, if any will."""
    platform = next((each for each in PLATFORMS if os.environ.get(each.variable)), None)
    if platform is None:
        return None
    path = database.resolve()
    if platform is RAILWAY:
        volume = os.environ.get("RAILWAY_VOLUME_MOUNT_PATH")
        return None if volume and path.is_relative_to(Path(volume).resolve()) else platform
    return platform if _off_every_volume(path) else None


def _off_every_volume(path: Path) -> bool:
    try:
        lines = [line.split() for line in MOUNTS.read_text(errors="replace").splitlines()]
    except OSError:
        # With nothing to go by, nobody is kept from starting.
        return False
    # A space in a name is written \040. Of two mounts in one place the later counts.
    kinds = {
        Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), place)): kind
        for _, place, kind, *_ in lines
    }
    nearest = next((each for each in path.parents[:-1] if each in kinds), None)
    return nearest is None or kinds[nearest] in _SHORT_LIVED


def warning(database: Path) -> str | None:
    if platform := discarding(database):
        lost = f"{database} is on no volume, so {platform.name} loses it at the next deployment."
        first = " First save a copy, with `hedgerow backup`." if database.exists() else ""
        return f"{lost}{first} {platform.remedy}"
    return None
