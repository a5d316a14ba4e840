ALTER TABLE tables ADD COLUMN server_name TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN rating INTEGER;
ALTER TABLE results ADD COLUMN rating_change INTEGER;

-- The DMs and mentions that a table has sent to a person, until they are removed.
CREATE TABLE posts (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    is_dm INTEGER NOT NULL,
    pressed_at INTEGER NOT NULL,
    outdated INTEGER NOT NULL
);
CREATE INDEX posts_by_user ON posts (user_id, table_id);
CREATE INDEX posts_by_table ON posts (table_id);

-- Who ended a game early: one person, or all who voted for it.
CREATE TABLE enders (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX enders_by_user ON enders (user_id);

-- A lobby has an earlier alarm now, at which its host is warned.
UPDATE tables SET due_at = active_at WHERE status = 'lobby';
