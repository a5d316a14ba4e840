"""Whole games in which most turns are planned."""

from collections import Counter

import pytest

from tests.bot.world import HOUR


async def plan_ahead(player):
    """Two plans, from the two ends of the nurseries or of the next row."""
    for index in (0, -1):
        if (await player.play()).offers("do seeds-only"):
            hauls = [
                each for each in player.panel.offers("do choose") if "compost" not in each.name
            ]
            await player.plan_seeds(hauls[index])
            continue
        offers = player.panel.offers("do try")
        own = [each for each in offers if not ("plan" in each.name or "compost" in each.name)]
        if player.panel.offers("do try pot"):
            own = own[: own.index(player.panel.control("do try pot")) + 1]
        if own:
            await player.plan(own[index])
    if player.panel.offers("do allow") and not player.panel.offers("do allow no"):
        await player.press("do allow")


async def public(world, others):
    """All that the others can call up."""
    panels = [await each.play() for each in others] + [await others[0].press("show")]
    panels.append(await others[0].press_id(f"panel:log:{world.table.control('play').table}::"))
    return [(each.text, each.alt, each.controls) for each in (*panels, *world.messages())]


@pytest.mark.long
@pytest.mark.parametrize(("game", "begin"), [("seedkeepers", 6), ("cottage", 5)])
async def test_most_turns_are_planned_across_restarts_and_nobody_sees_a_plan(world, game, begin):
    players = await world.game(3, game=game)
    await world.play_out(players, until=lambda table: table.progress.round >= begin)
    visits = 0
    while not world.over:
        visits += 1
        due = next(each for each in players if world.seat(each, "turn") is not None)
        for player in (each for each in players if each is not due):
            others = [each for each in players if each is not player]
            # The first look has news that is told only once.
            before = visits % 3 == 0 and await public(world, others) and await public(world, others)
            await plan_ahead(player)
            assert not before or await public(world, others) == before
        if visits % 4 == 0:
            await world.restart(down=HOUR)
        if (await due.play()).offers("do plant") or due.panel.offers("do water"):
            await due.tend()
        else:
            await due.turn()
    turns = world.sql("SELECT DISTINCT seat, turn, made_by FROM moves WHERE round >= ?", begin)
    makers = Counter(maker for _, _, maker in turns)
    assert makers["queue"] > makers["player"] and set(makers) == {"queue", "player"}
    if game == "cottage":
        planned = world.sql("SELECT json_extract(move, '$.do') FROM moves WHERE made_by = 'queue'")
        assert {("pay",), ("score",)} <= set(planned)
