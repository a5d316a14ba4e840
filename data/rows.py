"""What is stored, one class for each SQL table. Times are whole seconds since 1970."""

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
# Features declare the kinds of table and of notice.
Kind = str
NoticeKind = str
Status = Literal["lobby", "playing", "finished", "ended"]
Maker = Literal["player", "queue", "stand-in", "computer"]
Notify = Literal["dm", "mention", "neither"]
# In place of the id of somebody who has erased their data.
ERASED = 0


@dataclass(slots=True)
class TableRow:
    id: int
    game: str
    rules_version: int
    options: Json
    host_id: int | None
    guild_id: int | None
    channel_id: int | None
    # The column of `channel_name`, for lists in which Discord cannot show a link.
    place: str
    # Seconds for a turn, or None for no clock.
    pace: int | None
    created_at: int
    # The last press by a player.
    active_at: int
    kind: Kind = "table"
    status: Status = "lobby"
    # The day of a daily garden, counted from 1970.
    day: int | None = None
    # Whether the lobby chose hints.
    hints_allowed: bool = False
    setup: Json | None = None
    result: Json | None = None
    finished_at: int | None = None
    asleep_since: int | None = None
    # How much of the bot's downtime this table's clocks have been given back.
    downtime: int = 0
    # When a clock or a notice next needs attention.
    due_at: int | None = None
    # How many notices it has ever owed, which numbers them.
    notices: int = 0
    message_id: int | None = None
    message_at: int = 0
    # Whether the table message has to be posted anew, below what has followed it.
    buried: bool = False
    server_name: str = ""
    rematch_of: int | None = None
    # What somebody has called it. Without that it has one of the bot's names, by its number.
    name: str = ""
    named_by: int | None = None
    stock_name: int | None = None
    # With so many seats taken it starts by itself.
    wanted_seats: int | None = None
    invite_only: bool = False
    # The channel that its public thread is in, or is to be made in.
    parent_id: int | None = None
    # The message from which the bot started its thread.
    line_id: int | None = None
    # By a moderator. It is then asleep, and no press wakes it.
    paused: bool = False
    # Who paused it, until it is resumed or they are told that something waits for it.
    paused_by: int | None = None
    # Seconds, in all the pauses that are over.
    paused_for: int = 0
    # What its line and the board were last owed.
    listed_as: str = ""
    # How many moves had been made when stand-ins finished it at a season's end.
    forced_after: int | None = None

    @property
    def channel_name(self) -> str:
        return self.place

    @channel_name.setter
    def channel_name(self, name: str) -> None:
        self.place = name


@dataclass(slots=True)
class Seat:
    number: int
    # None for a computer, and for a seat that was left.
    user_id: int | None
    name: str
    # A computer's level.
    level: str | None = None
    # How many moves had been made when its present player took it over.
    joined_after: int = 0
    # The turns in which it took a hint.
    hints: int = 0
    # The half-made turn, and the choices queued for the next, in the game's own terms.
    draft: Json = field(default_factory=dict)
    queue: list[str] = field(default_factory=list)
    # The questions to which this player has said yes in this round.
    votes: list[str] = field(default_factory=list)
    # Turns missed in a row.
    missed: int = 0
    # Seconds for which the game has waited, or is set to wait, while this player is away.
    waited: int = 0
    # The others have voted not to wait before this time.
    waived_until: int = 0
    # The turn that is awaited, as the rules number it. The fields below belong to that turn.
    turn: int | None = None
    turn_began: int = 0
    deadline: int | None = None
    # With no pace, from then on the others may go on without its player.
    stalls_at: int | None = None
    remind_at: int | None = None
    # What was on the clock when it was last stopped.
    time_left: int | None = None
    paused_until: int | None = None
    # The keys of the flags that this turn has set.
    told: list[str] = field(default_factory=list)
    # What its player has written for themselves. It lasts from turn to turn.
    note: str = ""
    # What became of its plans, in the game's own terms, until its player has seen that.
    plan_news: list[str] = field(default_factory=list)
    # Whether its player could plan their next turn now, and has not.
    may_plan: bool = False
    # Its player has left, and nobody has taken it. Erasing one's data after a game is not that.
    vacated: bool = False
    # More than one person has held it.
    changed_hands: bool = False
    # Its state as the table message was last owed it.
    noted_state: str = ""
    # Turns in a row that a stand-in has played outside a break.
    lapsed: int = 0
    # From then on the others may offer it to a substitute. Its player has been told so.
    offer_from: int | None = None
    # Since when its clock has run, and under which quiet hours.
    running_since: int = 0
    quiet: list[Any] = field(default_factory=list)
    # The spells of the day before that, in which it stood still for quiet hours.
    stood: list[list[int]] = field(default_factory=list)
    # The questions to whose vote it has been called in this round.
    asked: list[str] = field(default_factory=list)
    # In a lobby that has changed, what it was when its player last agreed to it.
    agreed: Json = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Move:
    number: int
    seat: int
    round: int
    # The seat's turn, as the rules number it, and when that began.
    turn: int
    turn_began: int
    move: Json
    made_at: int
    made_by: Maker


@dataclass(frozen=True, slots=True)
class Departure:
    seat: int
    user_id: int
    name: str
    joined_after: int
    after_move: int
    # Those of the seat's hints that they took.
    hints: int = 0
    # Seconds for which the game has waited for them, while they were away.
    waited: int = 0


@dataclass(frozen=True, slots=True)
class Mark:
    kind: str
    # The table, season or server that it holds in, or 0.
    scope: int
    # Of those two and a person's id.
    hash: str
    until: int
    value: int


@dataclass(frozen=True, slots=True)
class Ender:
    """Somebody who ended a game early, or voted to."""

    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Guest:
    """Somebody who was invited to a table, told of it, or removed from it."""

    table_id: int
    user_id: int
    name: str
    status: Literal["invited", "declined", "told", "removed"]
    # Who invited them, if anybody did, and when they were invited or told.
    invited_by: int | None
    at: int


@dataclass(frozen=True, slots=True)
class Post:
    """A DM or a mention that a table has sent to one person."""

    message_id: int
    channel_id: int
    table_id: int
    user_id: int
    is_dm: bool
    pressed_at: int = 0
    # Whether it is to be removed.
    outdated: bool = False


@dataclass(slots=True)
class Notice:
    """Something owed to Discord: to the channel, or to one person."""

    number: int
    kind: NoticeKind
    due_at: int
    user_id: int | None = None
    # The first value that its kind carries, if it has one.
    about: int = 0
    attempts: int = 0
    # Whether the last attempt was forbidden, so that it takes a person to mend it.
    blocked: bool = False
    # Its further values.
    detail: Json = field(default_factory=dict)


@dataclass(slots=True)
class Person:
    user_id: int
    notify: Notify = "dm"
    time_zone: str = "UTC"
    # Hours of the local day. There are no quiet hours when the two are equal.
    quiet_from: int = 0
    quiet_until: int = 0
    away_until: int = 0
    # While away: whether games wait, or the stand-in plays.
    games_wait: bool = True
    text_mode: bool = False
    motion: bool = True
    dm_channel_id: int | None = None
    # Whether they get a silent DM when a round opens in which they could plan.
    round_notice: bool = False
    invitations: bool = True
    # The language that they chose, if any, and the one in which they last used Discord.
    language: str | None = None
    locale: str = ""
    # How often they have seen each line that explains a game.
    tips: dict[str, int] = field(default_factory=dict)
    # What they last chose as a host.
    last_choices: Json = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Result:
    table_id: int
    user_id: int
    guild_id: int | None
    game: str
    # The day of a daily garden.
    day: int | None
    finished_at: int
    seats: int
    # None for somebody who left.
    score: int | None
    place: int
    won: bool
    tier: str | None
    # The game's own record to beat, such as the longest chain.
    best: int
    # The median time of the turns made in person.
    usual_seconds: int | None
    hinted: bool
    # Their rating after this game, if it was rated for them.
    rating: int | None = None
    rating_change: int | None = None
    # Their seat had changed hands, so its score is not their own.
    took_over: bool = False


@dataclass(frozen=True, slots=True)
class Rating:
    guild_id: int
    game: str
    user_id: int
    name: str
    mu: float
    sigma: float
    # What the leaderboard shows and is sorted by.
    rating: int
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class Guild:
    guild_id: int
    podium_channel_id: int | None
    removed_at: int | None
    # The bot leaves it empty, and keeps a server's later work in `data.jobs`.
    due_at: int | None
    # The usual game and pace, by their keys, and whether each new game gets a thread.
    game: str | None = None
    pace: str | None = None
    threads: bool = False
    # Those in which games may be opened. With none, all.
    channels: list[int] = field(default_factory=list, hash=False)
    board_channel_id: int | None = None
    board_message_id: int | None = None
    # Where that message is, while it is still to be removed from there.
    old_board_channel_id: int | None = None
    # When the board was last edited.
    board_at: int = 0
    greeted: bool = False
    # With None, the one that Discord has for the server.
    language: str | None = None
    # Whether a weekly digest is posted where the board is.
    digest: bool = True


@dataclass(slots=True)
class Stored:
    """One table with all that belongs to it, which is loaded and saved as a whole."""

    row: TableRow
    seats: list[Seat] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    outbox: list[Notice] = field(default_factory=list)
    # Oldest first.
    departures: list[Departure] = field(default_factory=list)
    # Both are written once, as the game closes.
    results: list[Result] = field(default_factory=list)
    enders: list[Ender] = field(default_factory=list)
    # The servers in which a daily garden was entered. It is only read.
    entered_in: list[int] = field(default_factory=list)
    # Loaded only while a seat can be taken, and written by `data.guests` and `data.marks`.
    guests: list[Guest] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    # Whether the bot has been removed from its server. It is only read.
    server_lost: bool = False
