"""The commands in each of Discord's languages. Their own names stay English, as in the manual."""

import re

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.screens import languages
from engine.phrases import Phrase, phrase
from render.language import ENGLISH, once_a_language, reading_in, translated

LONGEST_DESCRIPTION = 100
_OPTION_NAME = re.compile(r"[-\w]{1,32}")
# discord.py reads these off the commands' arguments, which can carry no phrase.
OPTION_NAMES = (
    phrase("days", context="option"),
    phrase("friends", context="option"),
    phrase("game", context="option"),
    phrase("games", context="option"),
    phrase("haul", context="option"),
    phrase("invitations", context="option"),
    phrase("invite_only", context="option"),
    phrase("language", context="option"),
    phrase("motion", context="option"),
    phrase("name", context="option"),
    phrase("notify", context="option"),
    phrase("pace", context="option"),
    phrase("player", context="option"),
    phrase("podium", context="option"),
    phrase("quiet_from", context="option"),
    phrase("quiet_until", context="option"),
    phrase("remove", context="option"),
    phrase("repeat", context="option"),
    phrase("round_notice", context="option"),
    phrase("seats", context="option"),
    phrase("substitute", context="option"),
    phrase("text_mode", context="option"),
    phrase("threads", context="option"),
    phrase("time_zone", context="option"),
    phrase("weeks", context="option"),
)
_CHOICES = (
    phrase("dm", context="choice of notify"),
    phrase("mention", context="choice of notify"),
    phrase("neither", context="choice of notify"),
    phrase("wait", context="choice of games"),
    phrase("stand-in", context="choice of games"),
    phrase("here", context="choice of podium"),
    phrase("off", context="choice of podium"),
)


def _among(known: tuple[Phrase, ...], text: str) -> str:
    return next((each for each in known if each == text), text)


@once_a_language
def _option_names() -> dict[str, str]:
    """One that Discord would refuse leaves all of them in English."""
    names = {str(each): translated(each) for each in OPTION_NAMES}
    allowed = all(_OPTION_NAME.fullmatch(each) and each == each.lower() for each in names.values())
    # Two options of a command may share no name, in any language.
    apart = len(set(names.values())) == len(names) and all(
        ours == english or ours not in names for english, ours in names.items()
    )
    return names if allowed and apart else {}


def option_name(name: str) -> str:
    """In the reader's language."""
    return _option_names().get(name, name)


class Translator(app_commands.Translator):
    """Discord refuses all commands for one text that breaks its rules, so that one is left out."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, text = languages.for_locale(locale.value), string.message
        if language == ENGLISH:
            return None
        with reading_in(language):
            if context.location is Location.parameter_name:
                words = option_name(text)
            elif context.location is Location.choice_name:
                words = translated(_among(_CHOICES, text))
            else:
                words = translated(text)
        return words if words != text and len(words) <= LONGEST_DESCRIPTION else None
