-- A table that could not be read is kept as it is, and none of its clocks run.
CREATE TABLE set_aside (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since INTEGER NOT NULL
);

-- The time for which one shard was down while others were up, since the bot last started.
CREATE TABLE shard_downtime (
    shard INTEGER PRIMARY KEY,
    shards INTEGER NOT NULL,
    seconds INTEGER NOT NULL
);
