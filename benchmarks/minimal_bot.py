"""The yardstick for a press: one durable commit, and a ready-drawn picture as a default PNG."""

import io
import os
import sqlite3

import discord

from benchmarks.pictures import late_gardens


def main() -> None:
    discord.http.Route.BASE = os.environ["HEDGEROW_DISCORD_API"]
    picture = late_gardens("seedkeepers", 1)[0].compose()
    database = sqlite3.connect(os.environ["HEDGEROW_DATABASE"], isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE presses (id);"
    )
    # A sharded client asks the API where the gateway is.
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))

    @client.event
    async def on_interaction(interaction: discord.Interaction[discord.Client]) -> None:
        database.execute("INSERT INTO presses VALUES (?)", (interaction.id,))
        file = io.BytesIO()
        picture.save(file, "PNG")
        file.seek(0)
        await interaction.response.edit_message(attachments=[discord.File(file, "garden.png")])

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    main()
