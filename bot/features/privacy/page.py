"""The privacy page, as players read it in Discord. docs/privacy.md says the same at length."""

from bot.screens.parts import lines
from data.backups import days_kept
from render.language import say


def backups(kept: int) -> str:
    return say(
        "Erased data lasts in my own backups, normally {days} days at most, and longer while I am "
        "stopped or backups are failing. Copies that my host makes or moves aside last until they "
        "delete them.",
        days=days_kept(kept),
    )


def page(backups_kept: int) -> str:
    return lines(
        say(
            "### Privacy\n"
            "I keep my data in one file on my host's machine, and send it to nobody but Discord. "
            "I cannot read your messages. I store:\n"
            "- your user id, and your display name at each table\n"
            "- your games, with their server and channel, moves, times, plans, hints and notes\n"
            "- your results, ratings, records, rosettes, daily attempts and league seasons\n"
            "- invitations to and from you, and the names that you give to tables\n"
            "- your settings and language, and the ids of our DM channel and of my latest messages "
            "to you\n"
            "Others in a server can see your games, stats and rating there, and in no other. A "
            "server's games are erased 30 days after I am removed from it.\n"
            "`/garden privacy` hands you all of it, and can erase it. In games with others your "
            "seat then becomes anonymous. Messages already posted stay in Discord."
        ),
        say(
            "So that erasing undoes no limit or removal, a hash in place of your id stays for a "
            "while: a day for invitations, lobbies and the daily garden, and at a table or "
            "sign-up that you left or were taken out of until that is over, at most a year."
        ),
        backups(backups_kept),
    )
