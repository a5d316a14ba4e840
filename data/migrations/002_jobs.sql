-- Work for a later time that belongs to no one table. The key says for what, such as a server.
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    key INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
CREATE INDEX jobs_by_due ON jobs (due_at);

INSERT INTO jobs SELECT 'podium', guild_id, due_at FROM guilds
WHERE podium_channel_id NOTNULL AND due_at NOTNULL;
INSERT INTO jobs SELECT 'erase server', guild_id, due_at FROM guilds
WHERE removed_at NOTNULL AND due_at NOTNULL;
UPDATE guilds SET due_at = NULL;
