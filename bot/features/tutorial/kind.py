"""How a tutorial differs from an ordinary table."""

from collections.abc import Callable

from bot.features.tutorial.coaching import coaching, pointing, strayed_after
from bot.screens.kinds import ShownKind
from bot.screens.parts import Button, Control, Screen
from bot.screens.table_parts import shared_control
from bot.tables.model.table import Table
from render.language import say


class TutorialTable(ShownKind, key="tutorial"):
    has_channel = watchable = allows_rematch = counts = listed_while_asleep = returned_to = False
    erased_with_player, gives_tips = True, False

    def where(self, table: Table) -> str:
        return say("your tutorial")

    def label(self, table: Table) -> str:
        return say("Tutorial")

    heading = label

    def panel(self, table: Table, page: str, with_lead: Callable[[str], Screen]) -> Screen:
        words, action = coaching(table, page)
        return pointing(with_lead(f"> {words}" if words else ""), action)

    def buttons(self, table: Table) -> list[Button]:
        if not table.playing:
            return [Button(say("Daily garden"), shared_control(table, "daily"), "success")]
        if strayed_after(table) is not None:
            return [Button(say("Take that back"), Control("lesson", table.row.id), "success")]
        return []
