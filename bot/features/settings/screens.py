"""The pages of a person's settings."""

from bot.features.settings import zones
from bot.runtime.times import DAY, HOUR, MINUTE
from bot.screens import languages
from bot.screens.parts import (
    Button,
    Control,
    Menu,
    Option,
    Row,
    Screen,
    lines,
    menus,
    rows,
    when,
)
from bot.screens.table_parts import WAYS_OF_TELLING
from bot.screens.typed import folded
from bot.tables.model.quiet import MOST_QUIET_HOURS
from data.rows import Person
from engine.phrases import phrase
from render.language import say, translated

USUAL_QUIET_HOURS = 8
CLOCKS_ACROSS = 4
_ON = {True: phrase("on"), False: phrase("off")}


def settings(person: Person, now: int) -> Screen:
    ways = [
        Option(translated(label), _set(f"notify {notify}"), chosen=notify == person.notify)
        for notify, label in WAYS_OF_TELLING.items()
    ]
    pages = [_zone_button(), Button(say("Quiet hours"), _set("quiet"))]
    away = None
    if person.away_until > now:
        away = say("**Away:** back {when}", when=when(person.away_until))
        pages.append(Button(say("My break"), Control("break")))
    switches = [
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
    return [
        lines(f"### {say('Your settings')}", _zone_line(person, now), _quiet_line(person), away),
        Row(pages),
        f"-# {say('When it is my turn')}",
        Menu(say("When it is my turn"), ways),
        f"-# {say('My language')}",
        languages.menu(say("My language"), "set", person.language),
        lines(
            say("**Text mode** (words in place of pictures): {on}", on=_ON[person.text_mode]),
            say("**Motion** (chains bloom wave by wave): {on}", on=_ON[person.motion]),
        ),
        Row(switches),
    ]


def _set(value: str) -> Control:
    return Control("set", value=value)


def _zone_button() -> Button:
    return Button(say("My time zone"), _set("zone"))


def _zone_line(person: Person, now: int) -> str:
    return say("**Time zone:** {zone}", zone=zones.label(person.time_zone, now))


def _on_the_clock(seconds: int) -> str:
    return f"{seconds % DAY // HOUR:02}:{seconds % HOUR // MINUTE:02}"


def _quiet_line(person: Person) -> str:
    if person.quiet_from == person.quiet_until:
        return say("**Quiet hours:** none")
    begins, ends = (_on_the_clock(hour * HOUR) for hour in (person.quiet_from, person.quiet_until))
    return say("**Quiet hours:** {begins} to {ends}", begins=begins, ends=ends)


def quiet_hours(person: Person, now: int) -> Screen:
    """Every option carries both hours, so none can be refused or depend on an earlier press."""
    begins, ends = person.quiet_from, person.quiet_until

    def beginning_at(hour: int) -> Option:
        fits = begins != ends and 0 < (ends - hour) % 24 <= MOST_QUIET_HOURS
        control = _set(f"quiet {hour} {ends if fits else (hour + USUAL_QUIET_HOURS) % 24}")
        label = say("From {time}", time=_on_the_clock(hour * HOUR))
        return Option(label, control, chosen=hour == begins != ends)

    def ending_at(hour: int) -> Option:
        label = say("Until {time}", time=_on_the_clock(hour * HOUR))
        return Option(label, _set(f"quiet {begins} {hour}"), chosen=hour == ends)

    meaning = say(
        "You get no notice in them, and your clocks stand still for up to {most} hours in any 24.",
        most=MOST_QUIET_HOURS,
    )
    # The evening comes first.
    firsts = [beginning_at(hour % 24) for hour in range(20, 20 + 24)]
    page: Screen = [
        lines(_zone_line(person, now), _quiet_line(person), f"-# {meaning}"),
        Menu(say("When do they begin?"), firsts),
    ]
    buttons = [_zone_button()]
    if begins != ends:
        lasts = [ending_at((begins + hours) % 24) for hours in range(1, MOST_QUIET_HOURS + 1)]
        page.append(Menu(say("When do they end?"), lasts))
        buttons.append(Button(say("No quiet hours"), _set("quiet off")))
    return [*page, Row(buttons)]


def clocks(_: Person, now: int) -> Screen:
    """A control names how far ahead its clock is, which stays true while the page grows old."""
    times = sorted((_on_the_clock(now + ahead * MINUTE), ahead) for ahead in zones.by_clock(now))
    controls = [(time, Control("clock", value=str(ahead)), ahead % 60) for time, ahead in times]
    whole = [Button(time, control) for time, control, minutes in controls if not minutes]
    others = [Option(time, control) for time, control, minutes in controls if minutes]
    return [
        f"### {say('What time is it where you are?')}",
        *rows(whole, CLOCKS_ACROSS),
        Menu(say("Another time"), others),
        Row([Button(say("Type a place"), Control("ask-zone"))]),
    ]


def zones_at(ahead: int, person: Person, now: int) -> Screen:
    found = zones.by_clock(now).get(ahead)
    # Summer time may have begun or ended since that was offered.
    if not found:
        return clocks(person, now)
    options = [
        Option(" · ".join(dict.fromkeys(zones.country_and_city(zone))), Control("zone", value=zone))
        for zone in found
    ]
    options.sort(key=lambda option: folded(option.label))
    question = say(
        "It is {time} in these places. Which is yours?", time=_on_the_clock(now + ahead * MINUTE)
    )
    return [
        question,
        *(Menu(_range_of(menu), menu.options) for menu in menus("", options)),
        Row([Button(say("Another time"), _set("zone"))]),
    ]


def _range_of(menu: Menu) -> str:
    """Such as "Albania – Luxembourg"."""
    ends = (each.label.partition(" · ")[0] for each in (menu.options[0], menu.options[-1]))
    return " – ".join(dict.fromkeys(ends))


def which_zone(meant: list[str], now: int, *, others_saved: bool) -> Screen:
    options = [Option(zones.label(zone, now), Control("zone", value=zone)) for zone in meant]
    saved = say("Your other settings are saved.") if others_saved else None
    question = say("That could be several time zones. Which has your time?")
    return [lines(saved, question), Menu(say("My time zone"), options)]
