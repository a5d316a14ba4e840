"""The real catalogues, and who reads which."""

import re
from itertools import product

import pytest
from babel.messages.pofile import read_po

from bot.chat import localising
from bot.features.settings import zones
from bot.games import GAMES
from render import translations
from render.language import Language, available, reading_in, say, translated
from render.picture import Picture
from scripts import catalogue
from scripts.samples import every_option
from tests.bot.helpers import attempt, data_of
from tests.bot.world import DAY, HOUR, MINUTE, NAMES
from tests.render.fit import Watcher

LOCALES = {"de": "de", "fr": "fr", "es": "es-419", "pt-BR": "pt-BR"}
TRANSLATED = [each for each in available().values() if each.catalogue]


def words(code, message, **values):
    with reading_in(available()[code]):
        return say(message, **values)


def language_of(seen):
    signs = {code: words(code, "Your settings") for code in available()}
    return next(code for code, sign in signs.items() if sign in seen.text)


def _own_phrases():
    """For each language, runs of words that no other has."""
    runs = {"en": set()}
    for language in TRANSLATED:
        runs[language.code] = set()
        for message in filter(lambda each: each.id, translations.read(language.catalogue)):
            for code, texts in (("en", message.id), (language.code, message.string)):
                for text in [texts] if isinstance(texts, str) else texts:
                    runs[code] |= {each.strip() for each in re.split(r"\{\w+\}|`[^`]*`|\n", text)}
    whole = {code: "\0".join(each) for code, each in runs.items()}
    return {
        code: [
            run
            for run in each
            if len(run) > 13 and not any(run in whole[other] for other in runs if other != code)
        ]
        for code, each in runs.items()
    }


@pytest.fixture(scope="module")
def languages_in():
    phrases = _own_phrases()
    return lambda text: {code for code, runs in phrases.items() if any(r in text for r in runs)}


def everything_in(seen):
    return "\n".join([seen.text, seen.alt, *(each.label for each in seen.offers())])


@pytest.mark.parametrize("language", TRANSLATED, ids=lambda each: each.code)
def test_a_catalogue_is_complete_and_up_to_date(language):
    with catalogue.TEMPLATE.open("rb") as file:
        assert catalogue.faults(language.catalogue, read_po(file)) == []


@pytest.mark.long
def test_a_catalogue_that_is_not_is_found_out_and_can_be_brought_up_to_date(tmp_path):
    path, source = tmp_path / "it.po", catalogue.extracted()
    path.write_text(
        '# Glossary\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
        'msgid "Play"\nmsgstr "Gioca"\n\nmsgid "Gone"\nmsgstr "Via"\n\n'
        'msgid "Bed {bed}"\nmsgstr "Aiuola {letto}"\n\nmsgid "Plan {number}"\nmsgstr "Piano"\n'
    )
    faults = catalogue.faults(path, source)
    assert "'Gone': the source no longer has it" in faults and "'Join': it is missing" in faults
    assert sum("placeholders differ" in each for each in faults) == 2
    path.write_bytes(catalogue.updated(path, source))
    faults = catalogue.faults(path, source)
    assert "'Join': it is not translated" in faults
    assert not any(each.endswith(("it is missing", "no longer has it")) for each in faults)
    assert path.read_text().startswith("# Glossary\n")
    with reading_in(Language("it", path)):
        said = say("Play"), say("Join"), say("Bed {bed}", bed=1), say("Plan {number}", number=2)
    assert said == ("Gioca", "Join", "Bed 1", "Plan 2")


@pytest.mark.parametrize("language", TRANSLATED, ids=lambda each: each.code)
def test_commands_and_buttons_are_named_as_they_are_in_that_language(language):
    messages = [each for each in translations.read(language.catalogue) if each.id]
    labels = {m.id: m.string for m in messages if not m.pluralizable and not m.context}
    buttons = (
        *("Start", "Play", "Join", "End turn", "Take these seeds", "Play this", "I'm back"),
        *("Undo", "Help", "Invite", "Rematch", "Log", "Note", "Take that back", "Nursery"),
    )
    with reading_in(language):
        options = {str(each): localising.option_name(each) for each in localising.OPTION_NAMES}
        assert [*options.values()] == [*map(translated, localising.OPTION_NAMES)]
    wrong = []
    for english, ours in labels.items():
        quoted = [options.get(each, each) for each in re.findall("`([^`]*)`", english)]
        wanted = [f"`{each}`" for each in quoted]
        wanted += (f"**{labels[each]}**" for each in buttons if f"**{each}**" in english)
        wrong += (f"{each} in {ours}" for each in wanted if each not in ours)
    assert not wrong, "\n".join(wrong)


def _every(part):
    yield part
    for each in (*part.get("options", ()), *part.get("choices", ())):
        yield from _every(each)


async def test_commands_are_described_in_each_language_within_discords_limits(world):
    commands = world.env.backend.commands[None].values()
    locales = {"de", "fr", "es-ES", "es-419", "pt-BR"}
    for command in commands:
        size = 0
        for part in _every(command):
            if "description" in part:
                assert set(part["description_localizations"]) >= locales, part["description"]
            if part.get("type", 0) > 2:
                assert part["name"] in localising.OPTION_NAMES
            for field in ("name", "description", "value"):
                texts = [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]
                size += max(map(len, texts))
        assert size <= 8000
    parts = {each["name"]: each for command in commands for each in _every(command)}
    assert parts["3 days"]["name_localizations"]["de"] == "3 Tage"
    assert parts["language"]["name_localizations"]["fr"] == "langue"
    assert set(parts["stand-in"]["name_localizations"]) >= locales
    assert not parts["new"].get("name_localizations")


async def test_a_person_reads_their_discord_language_unless_they_choose_another(world):
    player = world.player(locale="de")
    assert language_of(await player.command("garden settings")) == "de"
    assert language_of(await player.press("set language fr")) == "fr"
    assert language_of(await player.command("garden settings", language="en")) == "en"
    await world.restart()
    assert language_of(await player.command("garden settings")) == "en"
    assert language_of(await player.command("garden settings", language="automatic")) == "de"
    for locale, code in {"es-ES": "es", "pt-BR": "pt-BR", "ja": "en", "en-GB": "en"}.items():
        player.use_discord_in(locale)
        assert language_of(await player.command("garden settings")) == code


@pytest.mark.long
async def test_notices_are_in_the_language_last_used_and_erasing_forgets_it(world, languages_in):
    players = await world.game([world.player(locale="fr"), world.player(locale="fr")])
    await world.restart()
    await world.wait(DAY - MINUTE)
    assert languages_in(everything_in(players[0].dms[-1])) == {"fr"}
    assert (await data_of(players[0]))["people"][0]["locale"] == "fr"
    await players[0].press_each("ask-erase", "erase")
    assert world.sql("SELECT 1 FROM people WHERE user_id = ?", players[0].id) == []


async def test_a_channel_reads_the_servers_language(world, languages_in):
    admin = world.admin()
    await admin.command("garden-admin board")
    world.env.backend.edit_guild(world.guild.id, {"preferred_locale": "es-ES"})
    await world.player(locale="de").command("garden new")
    await world.wait(2 * MINUTE)

    def read():
        shown = [*world.messages(), *world.messages(world.channel_of())]
        assert len(shown) == 3
        return [each.control("join").label for each in shown]

    assert {each.split()[0] for each in read()} == {words("es", "Join")}
    await admin.command("garden-admin defaults", language="de")
    assert "Deutsch" in admin.panel.text and admin.panel.says("This server")
    await world.wait(2 * MINUTE)
    assert {each.split()[0] for each in read()} == {words("de", "Join")}
    await admin.press("admin-default language automatic")
    await world.wait(2 * MINUTE)
    assert {each.split()[0] for each in read()} == {words("es", "Join")}


async def test_a_game_in_a_dm_is_in_its_players_language(world, languages_in):
    player = world.player(locale="pt-BR")
    await player.command_in_dm("garden new")
    assert languages_in(everything_in(player.dms[-1])) == {"pt-BR"}


@pytest.mark.parametrize("game", GAMES)
async def test_controls_are_the_same_in_every_language_even_in_mid_turn(world, game):
    (player,) = await world.game(1, game=game)
    await player.play()
    for code in [*LOCALES, "en"]:
        await player.press("do take" if player.panel.offers("do take") else "do")
        half_made = await player.play()
        await player.command("garden settings", language=code)
        again = await player.play()
        assert [each.id for each in again.offers("do")] == [e.id for e in half_made.offers("do")]
        assert again.text != half_made.text


@pytest.mark.parametrize(("game", "code"), [*product(GAMES, LOCALES)])
@pytest.mark.long
async def test_pick_takes_what_is_typed_with_or_without_accents(world, game, code):
    (player,) = await world.game([world.player(locale=LOCALES[code])], game=game)
    offered = await player.hauls()
    for choice in offered:
        plain = choice["name"].translate(str.maketrans("äöüéèêáãâíóôõúçñ", "aoueeeaaaioooucn"))
        written_out = choice["name"].replace("ä", "ae").replace("ü", "ue")
        for typed in {choice["name"], plain.upper(), written_out}:
            assert choice in await player.hauls(typed)
    before = world.stored
    assert not (await player.command("pick", haul=plain)).refusal
    assert world.stored != before


@pytest.mark.parametrize(
    ("code", "typed", "zone"),
    [
        *(("de", each, "Europe/Berlin") for each in ("München", "munchen", "Muenchen", "MEZ")),
        ("de", "Österreich", "Europe/Vienna"),
        ("de", "Wien", "Europe/Vienna"),
        ("de", "Vienna", "Europe/Vienna"),
        ("fr", "geneve", "Europe/Zurich"),
        ("fr", "Bruxelles", "Europe/Brussels"),
        ("es", "ciudad de mexico", "America/Mexico_City"),
        ("es", "Perú", "America/Lima"),
        ("pt-BR", "sao paulo", "America/Sao_Paulo"),
        ("pt-BR", "Lisboa", "Europe/Lisbon"),
    ],
)
def test_a_time_zone_is_found_by_its_name_in_that_language(code, typed, zone):
    with reading_in(available()[code]):
        assert zones.zones_meant(typed)[0] == zone
        assert zone in zones.zone_choices(typed[:-1])


async def test_time_zones_are_offered_in_that_language(world):
    member = world.player(locale="de").member
    offered = await member.autocomplete(world.channel, "garden settings", "time_zone", "osterr")
    assert offered[0]["name"].startswith("Wien, Österreich (UTC+")


@pytest.mark.parametrize(
    "content",
    [
        b"\xff\xfe not a catalogue",
        b'msgid "Your settings"\nmsgstr "{oops.x} {"\n\nmsgid "Turn motion off"\nmsgstr "'
        + b"long " * 40
        + b'"\n',
    ],
)
async def test_a_broken_catalogue_fails_no_press(world, monkeypatch, tmp_path, content):
    (tmp_path / "de.po").write_bytes(content)
    monkeypatch.setitem(available(), "de", Language("de", tmp_path / "de.po"))
    await world.restart()
    settings = await world.player(locale="de").command("garden settings")
    assert settings.says("Your settings") and len(settings.control("set motion").label) <= 80


@pytest.mark.long
@pytest.mark.usefixtures("quick_expert")
@pytest.mark.parametrize("game", GAMES)
async def test_four_who_share_no_language_play_to_the_end(world, monkeypatch, languages_in, game):
    watcher, drawn = Watcher(monkeypatch, NAMES), set()

    def drawing(picture):
        # One of each kind, since tests/render has the rest.
        if (kind := (picture.filename, picture.language)) not in drawn:
            drawn.add(kind)
            with reading_in(picture.language):
                picture.compose()
        return b""

    monkeypatch.setattr(Picture, "draw", drawing)
    readers = {world.player(locale=locale): code for code, locale in LOCALES.items()}
    await world.game([*readers], game=game, **every_option(game, len(readers)))
    while world.statuses[0] == "playing":
        awaited = [each for each in readers if world.seat(each, "turn") is not None]
        await world.wait(3 * MINUTE)
        assert languages_in(everything_in(await awaited[0].turn())) == {readers[awaited[0]]}
    await world.wait(HOUR)

    assert world.over and set(world.makers) == {"player"}
    assert {code for each in world.messages() for code in languages_in(each.text)} == {"en"}
    for player, code in readers.items():
        assert {each for told, _ in player.told for each in languages_in(told)} == {code}
        for command in ("stats", "leaderboard", "history", "help", "privacy"):
            shown = await player.command(f"garden {command}")
            assert languages_in(everything_in(shown)) <= {code}
        if game == "seedkeepers":
            await attempt(player)
    assert not watcher.faults, "\n".join(watcher.faults)
