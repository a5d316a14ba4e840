-- What a person did by themselves in a finished game of two or more people. The highest is a record.
CREATE TABLE feats (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    measure TEXT NOT NULL,
    value INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, measure),
    FOREIGN KEY (table_id, user_id) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX records ON feats (guild_id, game, variant, measure, value DESC, finished_at);
CREATE INDEX feats_by_user ON feats (user_id);

-- Each game in which a person did what a rosette asks.
CREATE TABLE rosettes (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rosette TEXT NOT NULL,
    secret_until INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, rosette),
    FOREIGN KEY (table_id, user_id) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX rosettes_by_user ON rosettes (user_id, rosette);

-- The finished games whose feats and rosettes a job has yet to work out.
CREATE TABLE unjudged (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER
);
CREATE INDEX unjudged_by_guild ON unjudged (guild_id);
INSERT INTO unjudged SELECT DISTINCT table_id, guild_id FROM results;
INSERT INTO jobs (kind, key, due_at) SELECT 'judge', 0, 0 FROM unjudged LIMIT 1;

CREATE INDEX tables_by_finish ON tables (guild_id, finished_at) WHERE status = 'finished';
ALTER TABLE guilds ADD COLUMN digest INTEGER NOT NULL DEFAULT 1;
