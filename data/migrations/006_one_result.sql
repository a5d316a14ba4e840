ALTER TABLE seats ADD COLUMN vacated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN changed_hands INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN noted_state TEXT NOT NULL DEFAULT '';
ALTER TABLE departures ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN took_over INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN rematch_of INTEGER;
CREATE INDEX rematches ON tables (rematch_of) WHERE rematch_of IS NOT NULL;

-- A seat whose player erased their data after the game has no id either, and was not left.
UPDATE seats SET vacated = 1 WHERE user_id IS NULL AND level IS NULL AND (
    name != 'Anonymous'
    OR (SELECT status FROM tables WHERE id = table_id) = 'playing'
    OR (
        SELECT made_by FROM moves WHERE moves.table_id = seats.table_id AND seat = seats.number
        ORDER BY moves.number DESC LIMIT 1
    ) = 'stand-in'
);

UPDATE seats SET changed_hands = 1 WHERE (
    SELECT count(DISTINCT user_id) FROM (
        SELECT seats.user_id AS user_id UNION SELECT user_id FROM departures
        WHERE departures.table_id = seats.table_id AND seat = seats.number
    )
) > 1 OR joined_after > 0 AND NOT EXISTS (
    SELECT 1 FROM departures
    WHERE departures.table_id = seats.table_id AND seat = seats.number AND NOT joined_after
);

-- A seat that was free or had changed hands could win. Its result goes last, and others close up.
UPDATE results SET took_over = 1, won = 0, tier = NULL, place = seats WHERE EXISTS (
    SELECT 1 FROM seats
    WHERE (table_id, user_id) = (results.table_id, results.user_id) AND changed_hands
);

UPDATE results SET place = place - ahead.count, won = place - ahead.count = 1 FROM (
    SELECT results.table_id, results.user_id, count(*) AS count
    FROM results JOIN tables ON id = results.table_id JOIN seats ON seats.table_id = id
    WHERE (vacated OR changed_hands) AND score NOTNULL AND NOT took_over AND json_valid(result)
    AND (
        json_extract(result, '$.players[' || number || '].score') > score
        OR NOT won AND number IN (SELECT value FROM json_each(result, '$.winners'))
    )
    GROUP BY 1, 2
) AS ahead WHERE (results.table_id, results.user_id) = (ahead.table_id, ahead.user_id);

-- A table has an alarm now for the end of each break.
UPDATE tables SET due_at = active_at WHERE status = 'playing' AND id IN (
    SELECT table_id FROM seats JOIN people USING (user_id)
    WHERE away_until > (SELECT at FROM pulse)
);
