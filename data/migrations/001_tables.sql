-- Times are whole seconds since 1970. data/rows.py says what each column holds.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    options TEXT NOT NULL,
    host_id INTEGER,
    guild_id INTEGER,
    channel_id INTEGER,
    place TEXT NOT NULL,
    pace INTEGER,
    created_at INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'ended')),
    day INTEGER,
    hints_allowed INTEGER NOT NULL,
    setup TEXT,
    result TEXT,
    finished_at INTEGER,
    asleep_since INTEGER,
    downtime INTEGER NOT NULL,
    due_at INTEGER,
    notices INTEGER NOT NULL,
    message_id INTEGER,
    message_at INTEGER NOT NULL,
    buried INTEGER NOT NULL
);
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    level TEXT,
    joined_after INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    draft TEXT NOT NULL,
    queue TEXT NOT NULL,
    votes TEXT NOT NULL,
    missed INTEGER NOT NULL,
    waited INTEGER NOT NULL,
    waived_until INTEGER NOT NULL,
    turn INTEGER,
    turn_began INTEGER NOT NULL,
    deadline INTEGER,
    remind_at INTEGER,
    time_left INTEGER,
    paused_until INTEGER,
    told TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    turn_began INTEGER NOT NULL,
    move TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    made_by TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE departures (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    joined_after INTEGER NOT NULL,
    after_move INTEGER NOT NULL
);
CREATE INDEX departures_by_user ON departures (user_id);
CREATE INDEX departures_by_table ON departures (table_id);

CREATE TABLE outbox (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    user_id INTEGER,
    about INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX notices_by_user ON outbox (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX blocked_notices ON outbox (table_id) WHERE blocked;

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    notify TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    away_until INTEGER NOT NULL,
    games_wait INTEGER NOT NULL,
    text_mode INTEGER NOT NULL,
    motion INTEGER NOT NULL,
    dm_channel_id INTEGER
);

-- One row: when the bot was last known to be up, and for how long it has been down in all.
CREATE TABLE pulse (at INTEGER, downtime INTEGER NOT NULL);
INSERT INTO pulse VALUES (NULL, 0);

-- What a finished game came to, for each person who played in it.
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER,
    game TEXT NOT NULL,
    day INTEGER,
    finished_at INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    score INTEGER,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    tier TEXT,
    best INTEGER NOT NULL,
    usual_seconds INTEGER,
    hinted INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_person ON results (user_id, guild_id, finished_at);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX leaderboards ON ratings (guild_id, game, rating DESC);
CREATE INDEX ratings_by_user ON ratings (user_id);

-- The daily garden. A day is counted from 1970, in UTC.
CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    setup TEXT NOT NULL,
    expert_score INTEGER
);
-- The score is there once the attempt was finished within its day.
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
-- The servers in which an attempt is shown.
CREATE TABLE entries (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE INDEX entries_by_user ON entries (user_id);
-- All that an erasure leaves of today's attempt, so that it gives no second one.
CREATE TABLE spent_attempts (day INTEGER NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark));

CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    podium_channel_id INTEGER,
    removed_at INTEGER,
    due_at INTEGER
);
CREATE INDEX guilds_by_due ON guilds (due_at) WHERE due_at IS NOT NULL;
