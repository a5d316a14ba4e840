"""Every word goes through the catalogue, and is in the language of whoever reads it."""

import ast
import io
import re
from collections import Counter
from string import ascii_lowercase

import numpy as np
import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from PIL import Image
from simcord.http import router

from bot.games import GAMES
from bot.runtime import workers
from bot.screens import languages
from engine.phrases import plural_phrase
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import Plot
from render import lettering
from render.canvas import Canvas
from render.language import Language, current, reading_in, say, translated
from render.picture import Picture
from scripts import catalogue
from scripts.samples import every_option
from tests.bot.helpers import attempt, study
from tests.bot.puzzle_ways import have_a_try
from tests.bot.world import DAY, HOUR

# Each made-up language is English in the letters of another script, from this one on.
SCRIPTS = {
    "el": "\N{GREEK SMALL LETTER ALPHA}",
    "ru": "\N{CYRILLIC SMALL LETTER A}",
    "hy": "\N{ARMENIAN SMALL LETTER AYB}",
}
# What no translator would touch: values, commands, Discord's own markup, and the marks of pieces.
NOT_WORDS = r"(\{\w+\}|`[^`]*`|<[^>]*>|UTC|\b[A-Za-h]\b(?! [a-z]))"
SHOWN = ("content", "label", "placeholder", "description", "title")


def made_up(folder, code):
    letters = [chr(ord(SCRIPTS[code]) + n % 17) for n in range(26)]
    table = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), "".join(letters * 2))

    def respelled(text):
        parts = re.split(r"(\{\w+\}|`[^`]*`)", text)
        return "".join(each if i % 2 else each.translate(table) for i, each in enumerate(parts))

    made = Catalog(locale=code, fuzzy=False)
    with catalogue.TEMPLATE.open("rb") as file:
        for each in filter(lambda message: message.id, read_po(file)):
            words = (
                (respelled(each.id[0]), *[respelled(each.id[1])] * (made.num_plurals - 1))
                if each.pluralizable
                else respelled(each.id)
            )
            made.add(each.id, words, context=each.context)
    with (folder / f"{code}.po").open("wb") as file:
        write_po(file, made)
    return Language(code, folder / f"{code}.po")


@pytest.fixture(scope="module")
def tongues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    return {code: made_up(folder, code) for code in SCRIPTS}


def scripts_in(text):
    """The languages of a text's letters, with "en" for Latin ones."""
    text = re.sub(NOT_WORDS, "", text)
    found = {"en"} if re.search("[A-Za-z]", text) else set()
    return found | {
        code for code, a in SCRIPTS.items() if re.search(f"[{a}-{chr(ord(a) + 16)}]", text)
    }


def shown_in(part):
    if isinstance(part, dict):
        for key, value in part.items():
            yield from [value] if key in SHOWN and isinstance(value, str) else shown_in(value)
    elif isinstance(part, list):
        for each in part:
            yield from shown_in(each)


class Listener:
    """Hears all that the bot sends and draws."""

    def __init__(self, monkeypatch):
        self.sent, self.drawn = [], []
        dispatch, text, counts = router.dispatch, Canvas.text, Counter()

        def sending(backend, method, path, **request):
            self.sent += shown_in(request.get("json")) if "commands" not in path else []
            return dispatch(backend, method, path, **request)

        def writing(canvas, words, *arguments, **named):
            self.drawn.append(words)
            assert scripts_in(words) <= {current().code}, words
            return text(canvas, words, *arguments, **named)

        def drawing(picture):
            assert scripts_in(picture.words) == {picture.language.code}, picture.words
            count = counts[picture.filename] = counts[picture.filename] + 1
            # The first few of each kind and then a sample, since drawing is slow.
            if count <= 4 or count % 7 == 0:
                with reading_in(picture.language):
                    [*picture.frames()] if picture.frames else picture.compose()
            return b""

        monkeypatch.setattr(router, "dispatch", sending)
        monkeypatch.setattr(Canvas, "text", writing)
        monkeypatch.setattr(Picture, "draw", drawing)
        # It would spell a computer's name in Latin letters, since the fonts have no Armenian.
        monkeypatch.setattr(lettering, "drawable", str)


async def press_everything(
    player, but=("do", "leave", "end", "erase", "rematch", "review", "note")
):
    """Each control of the open panel, other than those that would change the game."""
    panel = player.panel
    for offer in panel.offers():
        if offer.name.split()[0] not in but:
            await player.press_id(offer.id, panel)


@pytest.mark.long
@pytest.mark.usefixtures("quick_expert")
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_in_made_up_languages_leaves_no_english(
    world, monkeypatch, tongues, game
):
    # Digits belong to no script.
    players = first, second = [world.player("11"), world.player("22")]
    world.channel = world.guild.create_text_channel("33")
    world.env.backend.edit_guild(world.guild.id, {"name": "44"})
    readers = {first.id: "el", second.id: "ru"}
    monkeypatch.setattr(languages, "of_person", lambda person: tongues[readers[person.user_id]])
    monkeypatch.setattr(languages, "of_server", lambda guild, locale: tongues["hy"])
    heard = Listener(monkeypatch)

    await world.lobby(players, game=game, **every_option(game, 3))
    await first.press("add-computer", world.table)
    await first.press("level beginner")
    await first.press_each("lobby-settings", "hints", "lobby-set pace 8 hours")
    await world.wait(HOUR)
    await second.press("stay", world.table)
    await first.press("lobby-set pace 1 day")
    assert (await second.press("start", world.table)).refusal
    await first.press("start", world.table)
    await world.wait(DAY + HOUR)
    while world.statuses[0] == "playing":
        if world.sql("SELECT max(round) FROM moves") == [(3,)]:
            await world.play_out(players, until=lambda table: table.progress.round == 5)
        player = next(each for each in players if world.seat(each, "turn"))
        if len(world.makers) % 9 == 0:
            waiting = second if player is first else first
            await waiting.play()
            await waiting.write_note("55")
            await press_everything(waiting)
            heard.sent += (each["name"] for each in await player.hauls())
        assert scripts_in((await player.turn()).text) == {readers[player.id]}
    await world.wait(HOUR)
    ending = world.last
    await first.press("round", ending)
    await press_everything(first)
    await second.press("rematch", ending)
    for command in ("games", "stats", "leaderboard", "history", "help", "settings", "privacy"):
        await first.command(f"garden {command}")
        await press_everything(first, but=("set",))
    await first.command("garden away", days=1)
    await second.command("garden tutorial", game=game)
    for lesson in GAMES[game].lessons:
        await study(second, game, lesson.key)
        await second.press("study" if second.panel.offers("study") else "lessons")
    await second.command("garden puzzle")
    for solving in (False, True):
        await second.press(f"puzzle {game}")
        solved = await have_a_try(second, solving=solving)
    await second.press("share-puzzle")
    await second.press("spare", solved)
    await attempt(second)
    await second.press("share")

    for player in players:
        assert {code for dm in player.dms for code in scripts_in(dm.text + dm.alt)} == {
            readers[player.id]
        }
    assert {code for m in world.messages() for code in scripts_in(m.text + m.alt)} == {"hy"}
    assert len(set(heard.sent)) > 400 and len(set(heard.drawn)) > 80
    # A language is offered under its own name.
    heard.sent = [each for each in heard.sent if each not in languages.names().values()]
    assert {each for each in heard.sent + heard.drawn if "en" in scripts_in(each)} == set()


@pytest.mark.long
async def test_a_picture_is_drawn_in_its_readers_language_in_a_worker_too(tongues):
    english = GAMES["seedkeepers"].banner()
    with reading_in(tongues["el"]):
        greek = GAMES["seedkeepers"].banner()

    def alike(*files):
        # An edge can round to a neighbouring colour, once the picture has been composed in full.
        one, other = (np.asarray(Image.open(io.BytesIO(e)).convert("L"), int) for e in files)
        return abs(one - other).max() < 50

    assert not alike(english.draw(), greek.draw())
    for each in (english, greek):
        assert alike(await workers.run(Picture.draw, each), each.draw())


def test_the_engines_refusal_stays_english_and_can_be_translated(tongues):
    with reading_in(tongues["ru"]), pytest.raises(ValueError, match="is the pond") as refusal:
        Garden().plant(Plant.ROSE, Plot(3, 3))
    with reading_in(tongues["ru"]):
        words = translated(refusal.value.args[0])
    assert scripts_in(words) == {"ru"} and "3·3" in words


def test_a_language_has_its_own_plurals_and_english_stands_in_for_what_is_broken(tmp_path):
    made = Catalog(locale="ru", fuzzy=False)
    made.add(("{count} day", "{count} days"), ("{count} a", "{count} b", "{count} c"))
    made.add("Play {game}", "{oops}")
    with (tmp_path / "ru.po").open("wb") as file:
        write_po(file, made)
    with reading_in(Language("ru", tmp_path / "ru.po")):
        days = [translated(plural_phrase("{count} day", "{count} days", n)) for n in (21, 3, 5)]
        assert days == ["21 a", "3 b", "5 c"]
        assert (say("Play {game}", game="{x}"), say("Unknown")) == ("Play {x}", "Unknown")


def test_the_template_is_up_to_date():
    assert catalogue.TEMPLATE.read_bytes() == catalogue.template(), "python -m scripts.catalogue"


@pytest.mark.long
def test_no_label_or_refusal_is_a_bare_string():
    """It covers the screens that no game above comes to."""
    bare = [
        f"{path}:{call.lineno}"
        for folder in ("bot", "engine")
        for path in (catalogue.ROOT / folder).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("Button", "Option", "Menu", "Refusal")
        and call.args
        and isinstance(call.args[0], ast.Constant | ast.JoinedStr)
        for part in getattr(call.args[0], "values", call.args[:1])
        if isinstance(part, ast.Constant) and re.search("[a-z]", part.value)
    ]
    assert bare == []
