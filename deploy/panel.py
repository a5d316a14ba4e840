"""The one Python file that a panel such as Pterodactyl runs. Arguments go to `hedgerow`."""

import os
import sys
from pathlib import Path

from bot.host.cli import app

if __name__ == "__main__":
    os.chdir(Path(__file__).resolve().parents[1])
    # The database would be under .local, which people delete to install their packages anew.
    os.environ["XDG_DATA_HOME"] = str(Path.cwd() / "saved")
    app(sys.argv[1:] or ["run"], prog_name="hedgerow")
