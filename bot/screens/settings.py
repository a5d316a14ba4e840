"""A person's own settings."""

from bot.screens.parts import Button, Control, Menu, Option, Row, Screen, lines, when
from data.rows import Notify, Person

NOTIFY: dict[Notify, str] = {
    "dm": "Tell me by DM",
    "mention": "Mention me in the channel",
    "neither": "Do not tell me",
}
_ON = {True: "on", False: "off"}


def settings(person: Person, now: int, note: str = "") -> Screen:
    quiet = person.quiet_from != person.quiet_until
    hours = f"{person.quiet_from:02}:00 to {person.quiet_until:02}:00" if quiet else "none"
    options = [
        Option(label, _set(f"notify {notify}"), chosen=notify == person.notify)
        for notify, label in NOTIFY.items()
    ]
    buttons = [
        Button(f"Turn {name} {_ON[not on]}", _set(f"{name} {_ON[not on]}"))
        for name, on in (("text mode", person.text_mode), ("motion", person.motion))
    ]
    buttons += [Button("No quiet hours", _set("quiet off"))] if quiet else []
    return [
        lines(
            note,
            "### Your settings",
            f"**When it is your turn:** {NOTIFY[person.notify]}",
            f"**Time zone:** `{person.time_zone}`",
            f"**Quiet hours:** {hours}",
            f"**Text mode** (words in place of pictures): {_ON[person.text_mode]}",
            f"**Motion** (chains bloom wave by wave): {_ON[person.motion]}",
            f"**Away:** back {when(person.away_until)}" if person.away_until > now else None,
            "-# In quiet hours you get no notice and your clocks stand still. Set them, and your "
            "time zone, with the options of `/garden settings`.",
        ),
        Menu("When it is my turn", options),
        Row(buttons),
    ]


def _set(value: str) -> Control:
    return Control("set", value=value)
