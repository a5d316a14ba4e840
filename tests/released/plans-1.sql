-- press Robin panel:do:1767225600:0.0.a3a6bf43:take 1-sunflower-4
-- press Wren panel:do:1767225660:3.0.e763997e:queue
-- press Hazel panel:do:1767225660:0.0.aeaabf6a:lay 1 .XX/XX./.X. 1-1
-- then 1767225600 player {"do": "pick", "plant": "sunflower", "seat": 0, "source": 1}
-- then 1767225600 queue {"do": "pick", "plant": "mushroom", "seat": 1, "source": 2}
-- then 1767225600 queue {"do": "pick", "plant": "mushroom", "seat": 2, "source": 3}
-- then 1767225600 queue {"do": "pick", "plant": "sunflower", "seat": 3, "source": 4}
-- then 1767225660 player {"at": [1, 1], "bed": 1, "do": "tile", "seat": 0, "shape": ".XX/XX./.X.", "space": [1, 1]}
-- then 1767225660 player {"do": "end", "seat": 0}
-- then 1767225660 queue {"at": [1, 1], "bed": 1, "do": "tile", "seat": 1, "shape": "XX/X.", "space": [1, 2]}
-- then 1767225660 queue {"do": "end", "seat": 1}
-- then 1767225660 queue {"at": [1, 1], "bed": 1, "do": "tile", "seat": 2, "shape": "XXX/.X.", "space": [1, 3]}
-- then 1767225660 queue {"do": "end", "seat": 2}
-- then 1767225660 queue {"at": [1, 1], "bed": 1, "do": "tile", "seat": 3, "shape": "XX", "space": [1, 4]}
-- then 1767225660 queue {"do": "end", "seat": 3}
BEGIN TRANSACTION;
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    setup TEXT NOT NULL,
    expert_score INTEGER
);
CREATE TABLE departures (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    joined_after INTEGER NOT NULL,
    after_move INTEGER NOT NULL
);
CREATE TABLE entries (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    podium_channel_id INTEGER,
    removed_at INTEGER,
    due_at INTEGER
);
INSERT INTO "guilds" VALUES($guild,NULL,NULL,NULL);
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
INSERT INTO "people" VALUES($robin,'dm','UTC',0,0,0,1,0,1,NULL);
INSERT INTO "people" VALUES($hazel,'dm','UTC',0,0,0,1,0,1,NULL);
CREATE TABLE pulse (at INTEGER, downtime INTEGER NOT NULL);
INSERT INTO "pulse" VALUES(1767225720,0);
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
INSERT INTO "seats" VALUES(1767225600,0,$robin,'Robin',NULL,0,0,'{}','[]','[]',0,0,0,1,1767225660,1767312060,1767294780,86400,NULL,'["turn"]');
INSERT INTO "seats" VALUES(1767225600,1,$hazel,'Hazel',NULL,0,0,'{}','["1-sunflower-4","2-mushroom-15"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "seats" VALUES(1767225600,2,$wren,'Wren',NULL,0,0,'{}','["3-mushroom-33"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "seats" VALUES(1767225600,3,$rowan,'Rowan',NULL,0,0,'{}','["4-sunflower-2"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "seats" VALUES(1767225660,0,$hazel,'Hazel',NULL,0,0,'{"turn":["tile 0","way 1 .XX/XX./.X."]}','[]','[]',0,0,0,1,1767225720,1767312120,1767294840,86400,NULL,'["turn"]');
INSERT INTO "seats" VALUES(1767225660,1,$rowan,'Rowan',NULL,0,0,'{}','["tile 1","lay 1 XX/X. 1-1"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "seats" VALUES(1767225660,2,$robin,'Robin',NULL,0,0,'{}','["tile 2","lay 1 XXX/.X. 1-1"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "seats" VALUES(1767225660,3,$wren,'Wren',NULL,0,0,'{"trial":["tile 3","way 1 XX","lay 1 XX 1-1"]}','[]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]');
CREATE TABLE spent_attempts (day INTEGER NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark));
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
INSERT INTO "tables" VALUES(1767225600,'seedkeepers',1,'{"friends":false}',$wren,$guild,$seedkeepers,'#garden',86400,1767225600,1767225660,'table','playing',NULL,0,'{"deck":["sunflower 4","mushroom 4","mushroom 2","lavender 4","mushroom 1","fern 6","sunflower 1","mushroom 5","mushroom 3","sunflower 1","mushroom 3","clover 4","sunflower 2","lavender 2","clover 6","clover 1","sunflower 6","rose 3","rose 5","mushroom 6","clover 4","sunflower 2","clover 5","mushroom 1","clover 3","sunflower 1","rose 4","clover 2","mushroom 6","mushroom 4","lavender 1","fern 5","rose 2","mushroom 5","lavender 3","rose 5","rose 5","sunflower 5","fern 3","rose 6","clover 3","lavender 5","clover 2","rose 1","sunflower 6","clover 1","rose 1","rose 6","lavender 6","clover 6","fern 1","fern 6","sunflower 2","fern 5","lavender 1","fern 2","fern 6","lavender 4","lavender 4","fern 4","rose 3","fern 1","sunflower 4","fern 1","mushroom 3","lavender 2","rose 4","mushroom 6","rose 2","fern 2","mushroom 2","mushroom 5","rose 1","rose 6","lavender 5","mushroom 4","clover 2","clover 4","sunflower 6","sunflower 4","lavender 5","mushroom 1","sunflower 3","lavender 6","rose 2","clover 1","sunflower 3","sunflower 5","clover 5","clover 6","lavender 3","fern 2","clover 3","sunflower 5","lavender 2","lavender 3","rose 4","rose 3","clover 5","lavender 1","lavender 6","fern 3","fern 4","fern 3","fern 5","fern 4","sunflower 3","mushroom 2","mushroom 6","fern 3","clover 2","fern 4","lavender 5","rose 5","sunflower 1","rose 5","clover 6","lavender 4","clover 1","sunflower 2","lavender 5","rose 6","sunflower 5","rose 1","rose 6","mushroom 3","lavender 1","fern 2","mushroom 2","fern 5","clover 1","mushroom 5","mushroom 2","mushroom 5","sunflower 5","mushroom 3","rose 3","sunflower 6","rose 5","mushroom 2","rose 3","rose 4","fern 1","rose 2","clover 4","mushroom 6","lavender 5","lavender 6","fern 6","rose 3","clover 5","fern 4","fern 5","lavender 2","clover 2","mushroom 5","clover 5","sunflower 1","sunflower 2","sunflower 6","sunflower 4","lavender 3","sunflower 5","sunflower 4","clover 4","rose 2","clover 3","lavender 1","lavender 6","mushroom 4","sunflower 3","mushroom 3","rose 4","fern 2","sunflower 6","lavender 4","mushroom 6","lavender 3","rose 2","rose 1","fern 1","sunflower 4","lavender 2","mushroom 1","lavender 4","sunflower 2","fern 6","fern 1","fern 3","lavender 2","mushroom 4","clover 4"],"goals":["rainbow_line","meadow"]}',NULL,NULL,NULL,0,1767294780,8,1456074443980800016,1767225600,0);
INSERT INTO "tables" VALUES(1767225660,'cottage',1,'{}',$wren,$guild,$cottage,'#cottage',86400,1767225660,1767225720,'table','playing',NULL,0,'{"tiles":[".XX/XX./.X.","XX/X.","XXX/.X.","XX","X.X./XXXX","XX","XX./.X./.XX","XX./XXX/X..","XX/X.","XXXX/XX..","XXX/X.X","XXX","XX.X/.XXX","XX./.XX",".XX./XXXX","XP","C","XX./.XX","C","XXX","XXX/.X.","XX./XX./.XX",".P./XXX/.X.","XX/XX","XXXX","XXXX/.X..","XXX./..XX","X.../XXXX/..X.","XXX/X..","XXX/XX.","XXX/X..","XX/X.","XXX","X../XX./.XX","..X/XXX/X.X","XXXX/X..."],"beds":[["....P/P.C../P..../...../.C..P","P...P/.C.../...P./P..../P..C."],["..PP./C..../...../.P..C/....P",".PP../....P/P.C../....P/.P..."],["C..../...P./.P.../...../P.C.P","P.C../....P/.P.../...PP/P...."],["...PP/.C.../...../P..C./....P","PP..C/...../.P.P./...../C...P"],["P..../..C.P/...../C..../..PP.","C...P/...../..C.P/P..../...C."],["PP.../....C/..P../C..../....P",".C..P/...../P.C../...../P...C"],["P...C/...../.P.../...C./PP...","P..PP/.C.../...P./P..../..PP."],[".C.P./...../P...P/...../.P.C.","PP..P/...../P.P../....C/PP..."],[".P..P/...../C..../...CP/P....","..P.P/P..../P..C./...../.PPP."]]}',NULL,NULL,NULL,0,1767294840,8,1456074695639040041,1767225660,0);
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX departures_by_user ON departures (user_id);
CREATE INDEX departures_by_table ON departures (table_id);
CREATE INDEX notices_by_user ON outbox (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX blocked_notices ON outbox (table_id) WHERE blocked;
CREATE INDEX results_by_person ON results (user_id, guild_id, finished_at);
CREATE INDEX leaderboards ON ratings (guild_id, game, rating DESC);
CREATE INDEX ratings_by_user ON ratings (user_id);
CREATE INDEX entries_by_user ON entries (user_id);
CREATE INDEX guilds_by_due ON guilds (due_at) WHERE due_at IS NOT NULL;
COMMIT;
PRAGMA user_version = 1;
