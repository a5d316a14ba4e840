-- data/marks.py says what each column holds.
CREATE TABLE marks (
    kind TEXT NOT NULL,
    scope INTEGER NOT NULL,
    hash TEXT NOT NULL,
    until INTEGER NOT NULL,
    value INTEGER NOT NULL
);
CREATE INDEX marks_by_scope ON marks (scope, hash);
CREATE INDEX marks_by_end ON marks (until);

ALTER TABLE watchers ADD COLUMN tried_at INTEGER NOT NULL DEFAULT 0;
UPDATE watchers SET tried_at = coalesce(
    (SELECT max(at) FROM guests WHERE user_id = watchers.user_id AND status = 'told'), 0
);

ALTER TABLE departures ADD COLUMN waited INTEGER NOT NULL DEFAULT 0;
UPDATE departures SET waited = coalesce((
    SELECT waited FROM seats WHERE (table_id, number) = (departures.table_id, seat) AND vacated
), 0) WHERE rowid IN (SELECT max(rowid) FROM departures GROUP BY table_id, seat);

ALTER TABLE seats ADD COLUMN stalls_at INTEGER;
ALTER TABLE seats ADD COLUMN running_since INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN quiet TEXT NOT NULL DEFAULT '[]';
ALTER TABLE seats ADD COLUMN stood TEXT NOT NULL DEFAULT '[]';
ALTER TABLE seats ADD COLUMN asked TEXT NOT NULL DEFAULT '[]';

-- A deadline that lies beyond the pace was worked out under its player's quiet hours.
UPDATE seats SET running_since = turn_began, quiet = coalesce((
    SELECT json_array(time_zone, quiet_from, quiet_until) FROM people
    WHERE user_id = seats.user_id AND quiet_from != quiet_until
), '[]') WHERE deadline > turn_began + (SELECT pace FROM tables WHERE id = table_id);

-- With no clock, the others' three days of patience were counted from the turn's beginning.
UPDATE seats SET time_left = 259200, running_since = turn_began, stalls_at = iif(
    paused_until ISNULL AND NOT (SELECT paused FROM tables WHERE id = table_id),
    turn_began + 259200,
    NULL
) WHERE turn NOTNULL AND (SELECT pace FROM tables WHERE id = table_id) ISNULL;

-- The first vote on a question had called everybody.
UPDATE seats SET asked = (
    SELECT json_group_array(DISTINCT replace(value, 'withdrew ', ''))
    FROM seats AS others, json_each(iif(json_valid(others.votes), others.votes, '[]'))
    WHERE others.table_id = seats.table_id
) WHERE (SELECT status FROM tables WHERE id = table_id) = 'playing';
