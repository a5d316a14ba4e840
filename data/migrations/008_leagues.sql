-- How many moves had been made when stand-ins finished the game at a season's end.
ALTER TABLE tables ADD COLUMN forced_after INTEGER;

-- data/leagues.py says what each column holds.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    options TEXT NOT NULL,
    pace INTEGER NOT NULL,
    weeks INTEGER NOT NULL,
    repeats INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    channel_name TEXT NOT NULL,
    server_name TEXT NOT NULL,
    starts_at INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('sign-up', 'running', 'finished', 'cancelled')),
    ends_at INTEGER NOT NULL,
    opens_at INTEGER NOT NULL,
    previous_id INTEGER,
    message_id INTEGER,
    shown TEXT NOT NULL,
    announced INTEGER NOT NULL,
    settled INTEGER NOT NULL
);
CREATE INDEX seasons_by_guild ON seasons (guild_id, id);
CREATE UNIQUE INDEX one_league_a_game ON seasons (guild_id, game)
WHERE status IN ('sign-up', 'running');

CREATE TABLE entrants (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    division INTEGER NOT NULL,
    place INTEGER,
    gone INTEGER NOT NULL,
    last_told TEXT NOT NULL,
    PRIMARY KEY (season_id, seed)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id);

CREATE TABLE fixtures (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    division INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seeds TEXT NOT NULL,
    table_id INTEGER UNIQUE,
    PRIMARY KEY (season_id, division, number)
) WITHOUT ROWID;

CREATE TABLE league_points (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    sixths INTEGER NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
