"""Chains bloom wave by wave, and nobody waits for them."""

import asyncio
import io

import pytest
from PIL import Image

from bot.chat import views
from tests.bot.reading import numbers


def kinds(message):
    return [name.rpartition(".")[2] for name in message.files]


async def ready_to_water(world, monkeypatch, count=1):
    world.deal(monkeypatch, deck=["clover 2"] * 96)
    players = await world.game(count)
    for player in players:
        await player.pick()
        await player.press_each(*(f"do plant 2-{column}" for column in (1, 2, 4, 6)))
    return players


@pytest.mark.long
@pytest.mark.drawn
async def test_the_answer_comes_still_and_then_plays_once_to_the_same_garden(world, monkeypatch):
    (wren,) = await ready_to_water(world, monkeypatch)
    start = len(world.env.http_requests)
    await wren.press("do water row 2")
    answers = [r for r in world.env.http_requests[start:] if not r.path.startswith("/channels")]
    edits = [str(each.json) for each in answers if "garden." in str(each.json)]
    assert ["garden.gif" in each for each in edits] == [False, True]
    animation = Image.open(io.BytesIO(wren.panel.files["garden.gif"]))
    assert "loop" not in animation.info
    assert animation.n_frames >= 6
    animation.seek(animation.n_frames - 1)
    garden = Image.open(io.BytesIO((await wren.play()).files["garden.png"]))
    assert animation.convert("RGB").tobytes() == garden.convert("RGB").tobytes()


async def test_a_late_animation_does_not_replace_a_later_answer(world, monkeypatch):
    (wren,) = await ready_to_water(world, monkeypatch)
    message = views.message

    async def slow(screen, **options):
        if any(getattr(part, "frames", None) for part in screen):
            await asyncio.sleep(30)
        return await message(screen, **options)

    monkeypatch.setattr(views, "message", slow)
    await wren.press("do water row 2")
    await wren.press("do choose 1-")
    await world.wait(30)
    assert wren.panel.offers("do take")


@pytest.mark.parametrize(("motion", "kind"), [(True, "gif"), (False, "png")])
async def test_the_summary_has_the_best_chain_and_a_setting_stills_it(
    world, monkeypatch, motion, kind
):
    first, second = await ready_to_water(world, monkeypatch, 2)
    await second.command("garden settings", motion=motion)
    await second.play()
    assert kinds(await second.press("do water row 2")) == [kind]
    await first.press("do water column 2")
    summary = world.messages()[0]
    best = summary.line("🌸")
    assert second.name in best
    # The blooms, and the points of four Clovers and two stars.
    assert sorted(numbers(best)) == [4, 12]
    assert kinds(summary) == [kind]
