"""Keeps what release 0.1.0 had in `bot` working under its old names. Nothing else uses them."""

import inspect
import sys
from collections.abc import Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# For each old module, where its names are now. "*" is a module that has all the others. A target
# lacks its leading "bot.", and one that begins with a colon is in this file.
# After a colon comes a class, or nothing for the module itself, that is changed as it is loaded:
# it gains an alias, a function's keyword is renamed ("old=new"), or a function here wraps it.
OLD_NAMES: dict[str, dict[str, str]] = {
    "actions": {},
    "actions.advice": {"*": "features.advice.actions", "HINTED": "tables.flags:HINTED.key"},
    "actions.daily": {"*": "features.daily.actions", "finished": "screens.panel:panel_in_play"},
    "actions.finding": {
        "*": "tables.finding",
        "finished_table": ":_finished_table",
        "game_named": "games:game_named",
        "number": "screens.parts:number",
    },
    "actions.history": {"*": "features.history.actions"},
    "actions.learning": {"*": "features.tutorial.actions"},
    "actions.looking": {
        "*": "features.gardens.actions",
        "games": "features.inbox.actions:games",
        "help_here": "features.help.actions:help_here",
        "help_pressed": "features.help.actions:help_pressed",
    },
    "actions.opening": {
        "*": "features.lobby.actions",
        "bring_table": "features.table.actions:bring_table",
        "rematch": "features.rematch.actions:rematch",
    },
    "actions.personal": {
        "*": "features.settings.actions",
        "MOST_DAYS_AWAY": "features.settings.breaks:MOST_DAYS_AWAY",
        "away": "features.settings.breaks:away",
    },
    "actions.playing": {
        "*": "features.turns.actions",
        "pick": "features.turns.picking:pick",
        "pick_choices": "features.turns.picking:pick_choices",
    },
    "actions.presses": {"VERBS": "features:FEATURES.presses", "press": "features:FEATURES.press"},
    "actions.privacy": {
        "*": "features.privacy.actions",
        "LARGEST_PLAIN_FILE": "features.privacy.stored:LARGEST_PLAIN_FILE",
    },
    "actions.seating": {"*": "features.seats.actions"},
    "actions.standing": {"*": "features.stats.actions"},
    "actions.zones": {"*": "features.settings.zones"},
    "chat.answers:Answers": {"__init__": ":_answers_init"},
    "chat.chores": {"Chores": ":_chores", "RETRY": "features.daily.posts:RETRY"},
    "chat.commands": {"Garden": ":_garden"},
    "chat.courier": {"*": "chat.delivery", "Courier": ":_courier"},
    "chat.door": {"*": "chat.admission", "Door": "chat.admission:Admission"},
    "chat.happenings": {"*": "tables.servers"},
    "cottage.game:CottageGarden": {"feats": "results"},
    "cottage.drafting": {"FEW_PLACES": "cottage.drafting:FEW_POSITIONS"},
    "cottage.news": {
        "CLOSING": "cottage.news:WARNING_TURNS",
        "closing": "cottage.news:last_round_near",
    },
    "cottage.news:": {"so_far": ":_so_far"},
    "cottage.panel:": {"panel": "sitting=seen"},
    "features.advice.screens:": {"review": "slips=costly"},
    "features.daily.screens:": {"card": "standing=compared", "finished": "standing=compared"},
    "games": {"game_of": "screens.game:game_of"},
    "hosting:": {"M_ARENA_MAX": "tables.memory:M_ARENA_MAX"},
    "screens.advice": {"*": "features.advice.screens"},
    "screens.browsing": {
        "*": "features.help.actions",
        "GAMES_ON_A_PAGE": "features.inbox.screens:GAMES_ON_A_PAGE",
        "games": "features.inbox.screens:games",
        "gardens": "features.gardens.actions:gardens",
    },
    "screens.channel": {
        "*": "screens.table_parts",
        "final": "features.table.screens:final",
        "summary": "features.table.screens:summary",
        "table_message": "features.table.screens:table_message",
    },
    "screens.coaching": {"*": "features.tutorial.coaching"},
    "screens.daily": {
        "*": "features.daily.screens",
        "SHOWN": "features.stats.screens:RANKS_SHOWN",
    },
    "screens.game": {"Sitting": "screens.game:PanelState"},
    "screens.history": {"*": "features.history.screens", "games": ":_history"},
    "screens.panel": {
        "call_by_dm": ":_call_by_dm",
        "call_by_mention": ":_call_by_mention",
        "place": "screens.kinds:where",
        "with_play": "screens.table_parts:with_play",
    },
    "screens.settings": {
        "*": "features.settings.screens",
        "NOTIFY": "screens.table_parts:WAYS_OF_TELLING",
    },
    "screens.standing": {"*": "features.stats.screens", "DAILY": "features.daily.screens:BOARD"},
    "screens.standings:": {"ranking": "standings=score_words"},
    "seedkeepers.game:Seedkeepers": {"feats": "results", "panel": "sitting=seen"},
    "seedkeepers.picking:": {"picking_panel": "sitting=seen"},
    "seedkeepers.tending:": {"tending_panel": "sitting=seen"},
    "tables.clocks": {"NOTICE_HOLD": "tables.calls:NOTICE_HOLD", "nudge": "tables.calls:nudge"},
    "tables.daily": {
        "*": "features.daily.days",
        "Standing": "features.daily.comparing:Comparison",
        "attempt": "features.daily.attempts:attempt",
        "let_the_expert_play": "features.daily.comparing:let_the_expert_play",
        "standing": "features.daily.comparing:compare",
    },
    "tables.lobby": {"repeat": "features.rematch.actions:repeat"},
    "tables.outbox": {"CALLS": ":_CALLS", "drop": ":_drop", "owe": ":_owe"},
    "tables.play": {"Feat": "tables.play:SeatResult"},
    "tables.privacy": {"*": "features.privacy.stored", "ANONYMOUS": "tables.seats:ANONYMOUS"},
    "tables.reckoning": {"*": "tables.results"},
    "tables.table:Visitor": {"__init__": "place=channel_name", "place": "channel_name"},
    "tables.tables": {"STATES_KEPT": "tables.kept_states:STATES_KEPT"},
    "tables.tables:Tables": {"database": "_database", "lock": ":_lock", "visit": "change_for"},
    "tables.thinking": {
        "COSTLIEST": "features.advice.expert:COSTLIEST",
        "Slip": "features.advice.expert:CostlyTurn",
        "WORTH_TELLING": "features.advice.expert:WORTH_TELLING",
        "forecasts": "features.advice.expert:forecasts",
        "hint": "features.advice.expert:hint",
        "slips": "features.advice.expert:costly_turns",
    },
    "tables.timers": {"BEAT": "tables.timers:LONGEST_SLEEP", "Chores": "tables.timers:RunJobs"},
    "tables.timers:Timers": {"__init__": "chores=run_jobs"},
    "tables.turns": {
        "QUEUE_MISSED": "tables.play:QUEUE_MISSED",
        "QUEUE_PLAYED": "tables.play:QUEUE_PLAYED",
    },
    "tables.uptime:Uptime": {"beat": "note"},
    "tables.workshop": {"*": "tables.workers"},
}


def _now(target: str) -> Any:
    return globals()[target[1:]] if target.startswith(":") else resolve_name(f"bot.{target}")


def _find(module: str, name: str) -> Any:
    names = OLD_NAMES[module]
    if name in names:
        found = _now(names[name])
    elif "*" in names and not name.startswith("__"):
        found = getattr(_now(names["*"]), name)
    else:
        raise AttributeError(f"module 'bot.{module}' has no attribute {name!r}")
    is_action = module.startswith("actions.") and inspect.iscoroutinefunction(found)
    return _screen_only(found) if is_action else found


def _screen_only(action: Any) -> Any:
    @wraps(action)
    async def without_what_follows(*arguments: Any, **named: Any) -> Any:
        answer = await action(*arguments, **named)
        return getattr(answer, "screen", answer)

    return without_what_follows


class _Importer(MetaPathFinder, Loader):
    """Makes a module that has moved, and adds the old names to one that has not."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        short = name.removeprefix("bot.")
        if short == name or all(old.partition(":")[0] != short for old in OLD_NAMES):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, self, is_package=short == "actions")
        loader: Any = spec.loader
        load = loader.exec_module

        def load_with_old_names(module: ModuleType) -> None:
            load(module)
            _add_old_names(short, module)

        loader.exec_module = load_with_old_names
        return spec

    def exec_module(self, module: ModuleType) -> None:
        short = module.__name__.removeprefix("bot.")
        if OLD_NAMES[short].keys() == {"*"}:
            sys.modules[module.__name__] = _now(OLD_NAMES[short]["*"])
        else:
            _add_old_names(short, module)


def _add_old_names(short: str, module: ModuleType) -> None:
    for old, names in OLD_NAMES.items():
        if old == short:
            vars(module)["__getattr__"] = lambda name: _find(short, name)
        elif old.startswith(f"{short}:"):
            owner = getattr(module, old.partition(":")[2], module)
            for name, target in names.items():
                setattr(owner, name, _changed(owner, name, target))


def _changed(owner: Any, name: str, target: str) -> Any:
    function: Any = getattr(owner, name, None)
    if target.startswith(":"):
        return _now(target)(function)
    old, _, new = target.partition("=")
    if not new:
        return getattr(owner, target, None) or property(attrgetter(target))

    @wraps(function)
    def renamed(*arguments: Any, **named: Any) -> Any:
        return function(*arguments, **{new if k == old else k: v for k, v in named.items()})

    return renamed


def install() -> None:
    sys.meta_path.insert(0, _Importer())


# The old calls that take more than another name. One that wraps is given what it replaces.

_CALLS = ("turn", "reminder", "nudge", "invite")


def _so_far(so_far: Any) -> Any:
    return lambda happened, who="You", trying=False: so_far(happened, trying=trying or who != "You")


def _answers_init(init: Any) -> Any:
    def with_every_feature(
        self: Any, tables: Any, timers: Any, admission: Any = None, features: Any = None, **old: Any
    ) -> None:
        features = features or _now("features:FEATURES")
        init(self, tables, timers, old.get("door", admission), features)

    return with_every_feature


def _lock(_: None) -> Any:
    return lambda tables, key: tables._locks[key]


def _courier(client: Any, tables: Any) -> Any:
    messenger = _now("chat.messenger:Messenger")(client, tables)
    return _now("chat.delivery:Delivery")(messenger, _now("features:FEATURES"))


def _chores(client: Any, tables: Any) -> Any:
    return _now("app:jobs_of")(_now("chat.messenger:Messenger")(client, tables))


def _garden(answers: Any) -> Any:
    import_module("discord").app_commands.CommandTree.answers = answers
    return _now("chat.commands:garden_group")(answers.features)


async def _finished_table(tables: Any, visitor: Any, control: Any) -> Any:
    table = await tables.look(control.table, visitor)
    _now("screens.table_parts:require_revealed")(table)
    return table


def _history(results: Any, user_id: int, page: int, today: int, *, more: bool) -> Any:
    screens, entries = _now("features.history.screens"), []
    for each in results:
        row = resolve_name("data.rows:TableRow")(each.table_id, each.game, 1, {}, *[None] * 7)
        row.kind, row.day = "daily" if each.day else "table", each.day
        entries.append(screens.entry(each, row, today * _now("tables.table:DAY")))
    return screens.games(entries, user_id, page, more=more)


def _subject(kind: str, about: int = 0) -> Any:
    notice = resolve_name("data.rows:Notice")(0, kind, 0, None, about)
    return _now("tables.notices:subject")(notice)


def _owe(table: Any, kind: str, *, about: int = 0, **named: Any) -> Any:
    return _now("tables.outbox:add")(table, _subject(kind, about), **named)


def _drop(table: Any, *kinds: str, user_id: int | None = None) -> Any:
    types = (type(_subject(kind)) for kind in kinds)
    return _now("tables.outbox:cancel")(table, *types, user_id=user_id)


def _news(table: Any, user_id: int, kind: str) -> Any:
    if kind == "invite":
        return _now("features.rematch.invitations:words")()
    return _now("features.turns.calls:wanted")(table, user_id, _subject(kind))


def _call_by_dm(table: Any, user_id: int, kind: str) -> Any:
    push = _now("screens.pushes:by_dm")(table, user_id, _news(table, user_id, kind))
    return [push.sentence, *push.screen]


def _call_by_mention(table: Any, user_id: int, kind: str) -> Any:
    parts = _now("screens.parts")
    verb = "join" if kind == "invite" else "play"
    button = parts.Button(verb.capitalize(), parts.Control(verb, table.row.id, shared=True))
    push = _now("screens.pushes:by_mention")(table, user_id, _news(table, user_id, kind), [button])
    return [push.sentence, *push.screen]
