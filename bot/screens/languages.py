"""Who reads which language, and choosing one."""

from bot.screens.parts import OPTIONS_IN_A_MENU, Control, Menu, Option
from data.rows import Guild, Person
from engine.phrases import phrase
from render.language import ENGLISH, Language, available, reading_in, say, translated

AUTOMATIC = "automatic"


def for_locale(locale: str) -> Language:
    """
    >>> [for_locale(each).code for each in ("es-419", "pt-BR", "ja", "en-US")]
    ['es', 'pt-BR', 'en', 'en']
    """
    return available().get(locale) or available().get(locale.partition("-")[0], ENGLISH)


def of_person(person: Person) -> Language:
    return for_locale(person.language or person.locale)


def of_server(guild: Guild, locale: str) -> Language:
    """`locale` is the one that Discord has for it."""
    return for_locale(guild.language or locale)


def own_name(language: Language) -> str:
    """Babel knows it too, but would keep 2 MB of each language for that.

    >>> own_name(ENGLISH), own_name(available()["pt-BR"])
    ('English', 'Português (Brasil)')
    """
    with reading_in(language):
        name = say("English", context="write the name of your own language")
    return language.code if name == "English" and language.catalogue else name


def names() -> dict[str, str]:
    """What can be chosen. A language has its own name, so that anybody can find theirs."""
    every = [(code, own_name(each)) for code, each in available().items()]
    return dict([(AUTOMATIC, phrase("Automatic, as in Discord")), *every][:OPTIONS_IN_A_MENU])


def to_store(choice: str) -> str | None:
    return None if choice == AUTOMATIC else choice


def menu(placeholder: str, verb: str, stored: str | None) -> Menu:
    """An option's value is "language" and its key in `names`."""
    options = [
        Option(
            translated(name),
            Control(verb, value=f"language {key}"),
            chosen=to_store(key) == stored,
        )
        for key, name in names().items()
    ]
    return Menu(placeholder, options)


def in_words(stored: str | None, language: Language) -> str:
    name = own_name(language)
    return name if stored else say("{language}, as in Discord", language=name)
