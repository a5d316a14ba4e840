ALTER TABLE tables ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN named_by INTEGER;
ALTER TABLE tables ADD COLUMN stock_name INTEGER;
ALTER TABLE tables ADD COLUMN wanted_seats INTEGER;
ALTER TABLE tables ADD COLUMN invite_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN parent_id INTEGER;
ALTER TABLE tables ADD COLUMN line_id INTEGER;
ALTER TABLE tables ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN listed_as TEXT NOT NULL DEFAULT '';
CREATE INDEX tables_by_namer ON tables (named_by) WHERE named_by IS NOT NULL;

UPDATE tables SET stock_name = numbered.number FROM (
    SELECT id, row_number() OVER (PARTITION BY guild_id ORDER BY id) - 1 AS number FROM tables
    WHERE kind = 'table' AND status IN ('lobby', 'playing') AND guild_id NOTNULL
) AS numbered WHERE tables.id = numbered.id;

ALTER TABLE seats ADD COLUMN lapsed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN offer_from INTEGER;
ALTER TABLE outbox ADD COLUMN detail TEXT NOT NULL DEFAULT '{}';
ALTER TABLE people ADD COLUMN invitations INTEGER NOT NULL DEFAULT 1;

ALTER TABLE guilds ADD COLUMN game TEXT;
ALTER TABLE guilds ADD COLUMN pace TEXT;
ALTER TABLE guilds ADD COLUMN threads INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN channels TEXT NOT NULL DEFAULT '[]';
ALTER TABLE guilds ADD COLUMN board_channel_id INTEGER;
ALTER TABLE guilds ADD COLUMN board_message_id INTEGER;
ALTER TABLE guilds ADD COLUMN old_board_channel_id INTEGER;
ALTER TABLE guilds ADD COLUMN board_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN greeted INTEGER NOT NULL DEFAULT 0;
UPDATE guilds SET greeted = 1;

-- People who were invited to a table, told of it, or removed from it.
CREATE TABLE guests (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    invited_by INTEGER,
    at INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX guests_by_user ON guests (user_id, at);
CREATE INDEX guests_by_host ON guests (invited_by, at) WHERE invited_by IS NOT NULL;

-- People who asked to be told of a server's open tables.
CREATE TABLE watchers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX watchers_by_user ON watchers (user_id);
