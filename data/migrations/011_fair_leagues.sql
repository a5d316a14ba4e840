ALTER TABLE jobs ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;

ALTER TABLE tables ADD COLUMN paused_by INTEGER;
ALTER TABLE tables ADD COLUMN paused_for INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tables_by_pauser ON tables (paused_by) WHERE paused_by IS NOT NULL;

ALTER TABLE seasons ADD COLUMN downtime INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN lost_since INTEGER;
ALTER TABLE seasons ADD COLUMN channel_gone INTEGER NOT NULL DEFAULT 0;
UPDATE seasons SET downtime = (SELECT downtime FROM pulse), lost_since = (
    SELECT removed_at FROM guilds WHERE guild_id = seasons.guild_id
) WHERE status IN ('sign-up', 'running');

-- A finished season keeps the places that it gave. Those with no points had none stored.
ALTER TABLE entrants ADD COLUMN sixths INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET place = final.place, sixths = final.sixths FROM (
    SELECT season_id, seed, sixths, row_number() OVER (
        PARTITION BY season_id, division
        ORDER BY place NULLS LAST, sixths DESC, wins DESC, score DESC, seed
    ) AS place FROM (
        SELECT entrants.season_id, seed, entrants.division, entrants.place,
            coalesce(sum(points.sixths), 0) AS sixths, total(won) AS wins, total(score) AS score
        FROM entrants JOIN seasons ON id = entrants.season_id AND status = 'finished'
        LEFT JOIN fixtures ON fixtures.season_id = entrants.season_id
        LEFT JOIN league_points AS points ON points.table_id = fixtures.table_id
            AND json_extract(seeds, '$[' || seat || ']') = seed
        GROUP BY 1, 2
    )
) AS final WHERE (entrants.season_id, entrants.seed) = (final.season_id, final.seed);

-- In a season that is still running, a game that somebody left earns them nothing.
UPDATE league_points SET sixths = 0 WHERE (table_id, seat) IN (
    SELECT table_id, seats.number FROM seats JOIN fixtures USING (table_id)
    JOIN seasons ON id = season_id WHERE status = 'running' AND (vacated OR changed_hands)
);

-- Whoever has left every one of their games has left the season.
UPDATE entrants SET gone = 1 WHERE (SELECT status FROM seasons WHERE id = season_id) = 'running'
AND (
    SELECT min(coalesce(vacated OR changed_hands, 0)) FROM fixtures JOIN json_each(seeds) AS place
    LEFT JOIN seats ON (seats.table_id, seats.number) = (fixtures.table_id, place.key)
    WHERE fixtures.season_id = entrants.season_id AND place.value = seed
);

-- A season's news went through its tables. What is unsent is owed by the season itself.
UPDATE entrants SET last_told = '' WHERE (season_id, user_id) IN (
    SELECT about, user_id FROM outbox WHERE kind LIKE 'season %'
);
UPDATE seasons SET settled = 0 WHERE id IN (SELECT about FROM outbox WHERE kind LIKE 'season %');
DELETE FROM outbox WHERE kind LIKE 'season %';
REPLACE INTO jobs SELECT DISTINCT 'league', guild_id, 0, 0 FROM seasons WHERE NOT settled;
