"""The screen of a person's settings."""

from bot.features.settings import zones
from bot.screens import languages
from bot.screens.parts import Button, Control, Menu, Option, Row, Screen, lines, when
from bot.screens.table_parts import WAYS_OF_TELLING
from data.rows import Person
from engine.phrases import phrase
from render.language import current, say, translated

_ON = {True: phrase("on"), False: phrase("off")}


def settings(person: Person, now: int, note: str = "") -> Screen:
    options = [
        Option(translated(label), _set(f"notify {notify}"), chosen=notify == person.notify)
        for notify, label in WAYS_OF_TELLING.items()
    ]
    buttons = [
        Button(say("Turn text mode off"), _set("text mode off"))
        if person.text_mode
        else Button(say("Turn text mode on"), _set("text mode on")),
        Button(say("Turn motion off"), _set("motion off"))
        if person.motion
        else Button(say("Turn motion on"), _set("motion on")),
        Button(say("No DM when a round opens"), _set("round notice off"))
        if person.round_notice
        else Button(say("DM me when a round opens"), _set("round notice on")),
        Button(say("No more invitations"), _set("invitations off"))
        if person.invitations
        else Button(say("Allow invitations"), _set("invitations on")),
    ]
    quiet = say("**Quiet hours:** none")
    if person.quiet_from != person.quiet_until:
        begins, ends = f"{person.quiet_from:02}:00", f"{person.quiet_until:02}:00"
        quiet = say("**Quiet hours:** {begins} to {ends}", begins=begins, ends=ends)
        buttons.append(Button(say("No quiet hours"), _set("quiet off")))
    zone = zones.label(person.time_zone, now)
    # The sign in such a name would only puzzle.
    zone += "" if person.time_zone.startswith(("Etc/", "UTC")) else f" · `{person.time_zone}`"
    away = say("**Away:** back {when}", when=when(person.away_until))
    return [
        lines(
            note,
            f"### {say('Your settings')}",
            say(
                "**Language:** {language}", language=languages.in_words(person.language, current())
            ),
            say("**When it is your turn:** {way}", way=WAYS_OF_TELLING[person.notify]),
            say(
                "**A silent DM when a round opens**, to plan by: {on}", on=_ON[person.round_notice]
            ),
            say("**Invitations** to tables and rematches: {on}", on=_ON[person.invitations]),
            say("**Time zone:** {zone}", zone=zone),
            quiet,
            say("**Text mode** (words in place of pictures): {on}", on=_ON[person.text_mode]),
            say("**Motion** (chains bloom wave by wave): {on}", on=_ON[person.motion]),
            away if person.away_until > now else None,
            say(
                "-# In quiet hours you get no notice, and your clocks stand still for up to 10 "
                "hours in any 24. Set them, and your time zone, with the options of "
                "`/garden settings`."
            ),
        ),
        Menu(say("When it is my turn"), options),
        languages.menu(say("My language"), "set", person.language),
        Row(buttons),
    ]


def which_zone(meant: list[str], now: int, *, others_saved: bool) -> Screen:
    options = [Option(zones.label(zone, now), Control("zone", value=zone)) for zone in meant]
    saved = say("Your other settings are saved.") if others_saved else None
    question = say("That could be several time zones. Which has your time?")
    return [lines(saved, question), Menu(say("My time zone"), options)]


def _set(value: str) -> Control:
    return Control("set", value=value)
