-- Robin panel:do:1767225661:1.7.81da1132:undo
-- Wren panel:do:1767225720:0.36.89244b0d:lay 2 XXXX/..X. 4-1
BEGIN TRANSACTION;
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
INSERT INTO "attempts" VALUES($wren,20454,1767225660,73);
CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    setup TEXT NOT NULL,
    expert_score INTEGER
);
INSERT INTO "days" VALUES(20454,'{"deck": ["fern 2", "fern 6", "fern 5", "fern 5", "lavender 4", "lavender 5", "sunflower 2", "clover 4", "rose 3", "clover 6", "mushroom 4", "mushroom 3", "clover 5", "clover 3", "sunflower 4", "lavender 3", "lavender 2", "fern 4", "sunflower 3", "mushroom 6", "fern 6", "rose 4", "lavender 3", "mushroom 5", "rose 5", "lavender 6", "clover 4", "rose 3", "lavender 6", "clover 5", "sunflower 1", "lavender 1", "rose 2", "rose 2", "rose 6", "lavender 5", "rose 1", "mushroom 6", "lavender 1", "clover 1", "clover 6", "rose 3", "sunflower 6", "fern 3", "lavender 6", "lavender 4", "mushroom 5", "sunflower 6", "mushroom 3", "lavender 4", "rose 4", "mushroom 1", "mushroom 4", "mushroom 1", "clover 2", "rose 1", "lavender 2", "mushroom 2", "rose 4", "mushroom 6", "mushroom 2", "fern 4", "rose 5", "clover 4", "mushroom 3", "sunflower 4", "rose 2", "sunflower 5", "fern 3", "mushroom 4", "clover 3", "sunflower 5", "sunflower 1", "rose 6", "clover 1", "fern 6", "mushroom 5", "rose 1", "rose 6", "sunflower 2", "fern 2", "fern 2", "clover 6", "lavender 2", "fern 3", "fern 1", "fern 4", "clover 2", "sunflower 5", "fern 1", "mushroom 1", "lavender 1", "sunflower 2", "fern 5", "rose 5", "sunflower 3"], "goals": ["meadow", "bouquet"]}',231);
CREATE TABLE departures (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    joined_after INTEGER NOT NULL,
    after_move INTEGER NOT NULL
, hints INTEGER NOT NULL DEFAULT 0, waited INTEGER NOT NULL DEFAULT 0);
CREATE TABLE enders (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE TABLE entrants (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    division INTEGER NOT NULL,
    place INTEGER,
    gone INTEGER NOT NULL,
    last_told TEXT NOT NULL, sixths INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (season_id, seed)
) WITHOUT ROWID;
CREATE TABLE entries (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES($guild,20454,$wren,'Wren');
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
INSERT INTO "feats" VALUES(1767225600,$wren,'best',7,$guild,'seedkeepers','{}',1767225660);
INSERT INTO "feats" VALUES(1767225600,$robin,'best',5,$guild,'seedkeepers','{}',1767225660);
INSERT INTO "feats" VALUES(1767225600,$wren,'score',114,$guild,'seedkeepers','{}',1767225660);
INSERT INTO "feats" VALUES(1767225600,$robin,'score',90,$guild,'seedkeepers','{}',1767225660);
CREATE TABLE fixtures (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    division INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seeds TEXT NOT NULL,
    table_id INTEGER UNIQUE,
    PRIMARY KEY (season_id, division, number)
) WITHOUT ROWID;
CREATE TABLE guests (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    invited_by INTEGER,
    at INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    podium_channel_id INTEGER,
    removed_at INTEGER,
    due_at INTEGER
, game TEXT, pace TEXT, threads INTEGER NOT NULL DEFAULT 0, channels TEXT NOT NULL DEFAULT '[]', board_channel_id INTEGER, board_message_id INTEGER, old_board_channel_id INTEGER, board_at INTEGER NOT NULL DEFAULT 0, greeted INTEGER NOT NULL DEFAULT 0, language TEXT, digest INTEGER NOT NULL DEFAULT 1);
INSERT INTO "guilds" VALUES($guild,NULL,NULL,NULL,NULL,NULL,0,'[]',NULL,NULL,NULL,0,0,NULL,1);
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    key INTEGER NOT NULL,
    due_at INTEGER NOT NULL, failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('forget',0,1767229200,0);
CREATE TABLE league_points (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    sixths INTEGER NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE TABLE marks (
    kind TEXT NOT NULL,
    scope INTEGER NOT NULL,
    hash TEXT NOT NULL,
    until INTEGER NOT NULL,
    value INTEGER NOT NULL
);
INSERT INTO "marks" VALUES('lobby opened',$guild,'b9586227d59f922321ee8c919533613682f85f4bbb03879849fc9c400b486552',1767229200,0);
INSERT INTO "marks" VALUES('lobby opened',$guild,'b9586227d59f922321ee8c919533613682f85f4bbb03879849fc9c400b486552',1767229260,0);
INSERT INTO "marks" VALUES('lobby opened',$guild,'b9586227d59f922321ee8c919533613682f85f4bbb03879849fc9c400b486552',1767229320,0);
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
INSERT INTO "moves" VALUES(1767225600,1,0,1,1,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,2,0,1,1,1767225660,'{"seat":0,"do":"tend","plant":[[3,1]],"water":["row 3"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,3,1,1,1,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"mushroom"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,4,1,1,1,1767225660,'{"seat":1,"do":"tend","plant":[[1,2]],"water":["row 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,5,1,2,2,1767225660,'{"seat":1,"do":"pick","source":1,"plant":"mushroom"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,6,0,2,2,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"sunflower"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,7,0,2,2,1767225660,'{"seat":0,"do":"tend","plant":[[2,1]],"water":["row 2"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,8,1,2,2,1767225660,'{"seat":1,"do":"tend","plant":[[3,1],[3,2]],"water":["row 3"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,9,0,3,3,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,10,0,3,3,1767225660,'{"seat":0,"do":"tend","plant":[[2,2],[2,3]],"water":["row 2"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,11,1,3,3,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"mushroom"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,12,1,3,3,1767225660,'{"seat":1,"do":"tend","plant":[[1,3]],"water":["row 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,13,1,4,4,1767225660,'{"seat":1,"do":"pick","source":1,"plant":"sunflower"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,14,0,4,4,1767225660,'{"seat":0,"do":"pick","source":"compost","plant":"clover"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,15,0,4,4,1767225660,'{"seat":0,"do":"tend","plant":[[2,4],[2,5],[2,6],[1,2],[1,3],[1,4]],"water":["row 2"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,16,1,4,4,1767225660,'{"seat":1,"do":"tend","plant":[[1,4]],"water":["row 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,17,0,5,5,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,18,0,5,5,1767225660,'{"seat":0,"do":"tend","plant":[[5,4],[6,4]],"water":["column 4"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,19,1,5,5,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"mushroom"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,20,1,5,5,1767225660,'{"seat":1,"do":"tend","plant":[[2,4],[5,4]],"water":["column 4"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,21,1,6,6,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"clover"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,22,0,6,6,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,23,0,6,6,1767225660,'{"seat":0,"do":"tend","plant":[[5,1],[5,2]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,24,1,6,6,1767225660,'{"seat":1,"do":"tend","plant":[[2,1],[2,2]],"water":["row 2"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,25,0,7,7,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,26,0,7,7,1767225660,'{"seat":0,"do":"tend","plant":[[4,1],[6,1]],"water":["column 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,27,1,7,7,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"fern"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,28,1,7,7,1767225660,'{"seat":1,"do":"tend","plant":[[1,5],[1,6]],"water":["row 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,29,1,8,8,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"fern"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,30,0,8,8,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"fern"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,31,0,8,8,1767225660,'{"seat":0,"do":"tend","plant":[[5,3],[5,5]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,32,1,8,8,1767225660,'{"seat":1,"do":"tend","plant":[[2,6],[3,6]],"water":["column 6"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,33,0,9,9,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,34,0,9,9,1767225660,'{"seat":0,"do":"tend","plant":[[3,2]],"water":["row 3"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,35,1,9,9,1767225660,'{"seat":1,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,36,1,9,9,1767225660,'{"seat":1,"do":"tend","plant":[[4,6]],"water":["column 6"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,37,1,10,10,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,38,0,10,10,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"mushroom"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,39,0,10,10,1767225660,'{"seat":0,"do":"tend","plant":[[5,6],[1,5]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,40,1,10,10,1767225660,'{"seat":1,"do":"tend","plant":[[5,1],[5,2]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,41,0,11,11,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"sunflower"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,42,0,11,11,1767225660,'{"seat":0,"do":"tend","plant":[[1,6],[3,6]],"water":["column 6"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,43,1,11,11,1767225660,'{"seat":1,"do":"pick","source":2,"plant":"lavender"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,44,1,11,11,1767225660,'{"seat":1,"do":"tend","plant":[[5,3],[5,5]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,45,1,12,12,1767225660,'{"seat":1,"do":"pick","source":1,"plant":"sunflower"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,46,0,12,12,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"clover"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,47,0,12,12,1767225660,'{"seat":0,"do":"tend","plant":[[3,5],[4,5]],"water":["column 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225600,48,1,12,12,1767225660,'{"seat":1,"do":"tend","plant":[[5,6],[2,3]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,1,0,1,1,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"fern"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,2,0,1,1,1767225660,'{"seat":0,"do":"tend","plant":[[2,1],[2,2],[2,3],[2,4]],"water":["row 2"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,3,0,2,2,1767225660,'{"seat":0,"do":"pick","source":"compost","plant":"sunflower"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,4,0,2,2,1767225660,'{"seat":0,"do":"tend","plant":[[2,5]],"water":["row 2"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,5,0,3,3,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"clover"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,6,0,3,3,1767225660,'{"seat":0,"do":"tend","plant":[[1,5],[3,5]],"water":["column 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,7,0,4,4,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,8,0,4,4,1767225660,'{"seat":0,"do":"tend","plant":[[3,1],[3,2]],"water":["row 3"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,9,0,5,5,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,10,0,5,5,1767225660,'{"seat":0,"do":"tend","plant":[[1,2],[4,2],[5,2]],"water":["column 2"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,11,0,6,6,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,12,0,6,6,1767225660,'{"seat":0,"do":"tend","plant":[[3,6]],"water":["row 3"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,13,0,7,7,1767225660,'{"seat":0,"do":"pick","source":2,"plant":"mushroom"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,14,0,7,7,1767225660,'{"seat":0,"do":"tend","plant":[[4,1],[5,1]],"water":["column 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,15,0,8,8,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,16,0,8,8,1767225660,'{"seat":0,"do":"tend","plant":[[6,1]],"water":["column 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,17,0,9,9,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,18,0,9,9,1767225660,'{"seat":0,"do":"tend","plant":[[5,3]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,19,0,10,10,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"sunflower"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,20,0,10,10,1767225660,'{"seat":0,"do":"tend","plant":[[5,4]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,21,0,11,11,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"mushroom"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,22,0,11,11,1767225660,'{"seat":0,"do":"tend","plant":[[5,5]],"water":["row 5"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,23,0,12,12,1767225660,'{"seat":0,"do":"pick","source":1,"plant":"fern"}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225660,24,0,12,12,1767225660,'{"seat":0,"do":"tend","plant":[[1,3],[1,4],[1,6]],"water":["row 1"]}',1767225660,'player');
INSERT INTO "moves" VALUES(1767225661,1,0,1,1,1767225720,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,2,0,1,1,1767225720,'{"seat":0,"do":"tend","plant":[[5,1]],"water":["row 5"]}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,3,1,1,1,1767225720,'{"seat":1,"do":"pick","source":1,"plant":"mushroom"}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,4,1,1,1,1767225720,'{"seat":1,"do":"tend","plant":[[1,2]],"water":["row 1"]}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,5,1,2,2,1767225720,'{"seat":1,"do":"pick","source":1,"plant":"rose"}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,6,0,2,2,1767225720,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,7,0,2,2,1767225720,'{"seat":0,"do":"tend","plant":[[4,1]],"water":["row 4"]}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,8,1,2,2,1767225720,'{"seat":1,"do":"tend","plant":[[4,1],[4,2],[4,5]],"water":["row 4"]}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,9,0,3,3,1767225720,'{"seat":0,"do":"pick","source":2,"plant":"sunflower"}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,10,0,3,3,1767225720,'{"seat":0,"do":"tend","plant":[[4,2],[4,5]],"water":["row 4"]}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,11,1,3,3,1767225720,'{"seat":1,"do":"pick","source":1,"plant":"mushroom"}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,12,1,3,3,1767225720,'{"seat":1,"do":"tend","plant":[[2,2]],"water":["column 2"]}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225661,13,1,4,4,1767225720,'{"seat":1,"do":"pick","source":2,"plant":"clover"}',1767225720,'player');
INSERT INTO "moves" VALUES(1767225720,1,0,2,1,1767225780,'{"seat":0,"do":"tile","space":[3,1],"bed":1,"shape":"XX./.XX","at":[2,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,2,0,2,1,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,3,1,2,2,1767225780,'{"seat":1,"do":"tile","space":[3,2],"bed":1,"shape":"..X/XXX/X.X","at":[1,3]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,4,1,2,2,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,5,0,2,3,1767225780,'{"seat":0,"do":"tile","space":[1,3],"bed":2,"shape":"XX./XXX/X..","at":[1,3]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,6,0,2,3,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,7,1,2,4,1767225780,'{"seat":1,"do":"tile","space":[3,4],"bed":1,"shape":"..X/.XX/XX.","at":[3,2]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,8,1,2,4,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,9,0,2,5,1767225780,'{"seat":0,"do":"tile","space":[1,2],"bed":1,"shape":".P./XXX/.X.","at":[1,3]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,10,0,2,5,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,11,1,2,6,1767225780,'{"seat":1,"do":"tile","space":[2,4],"bed":2,"shape":"XX/XX","at":[1,3]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,12,1,2,6,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,13,0,2,7,1767225780,'{"seat":0,"do":"tile","space":[3,3],"bed":2,"shape":"XXXX/.XX.","at":[4,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,14,0,2,7,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,15,1,2,8,1767225780,'{"seat":1,"do":"tile","space":[4,4],"bed":2,"shape":"XX./.X./.XX","at":[2,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,16,1,2,8,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,17,0,2,9,1767225780,'{"seat":0,"do":"tile","space":[3,4],"bed":1,"shape":"XXXX","at":[4,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,18,0,2,9,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,19,1,2,10,1767225780,'{"seat":1,"do":"tile","space":[4,3],"bed":1,"shape":"XX/.X/.X","at":[1,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,20,1,2,10,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,21,0,2,11,1767225780,'{"seat":0,"do":"tile","space":[3,2],"bed":2,"shape":"XX/X.","at":[2,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,22,0,2,11,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,23,1,2,12,1767225780,'{"seat":1,"do":"tile","space":[2,1],"bed":1,"shape":"X/X/X","at":[3,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,24,1,2,12,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,25,0,2,13,1767225780,'{"seat":0,"do":"tile","space":[4,1],"bed":1,"shape":"C","at":[1,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,26,0,2,13,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,27,1,2,14,1767225780,'{"seat":1,"do":"tile","space":[3,4],"bed":2,"shape":".X/.X/XX/X.","at":[2,4]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,28,1,2,14,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,29,0,2,15,1767225780,'{"seat":0,"do":"tile","space":[2,2],"bed":1,"shape":"X/X","at":[4,5]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,30,0,2,15,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,31,1,2,16,1767225780,'{"seat":1,"do":"pot","bed":1,"at":[5,4]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,32,1,2,16,1767225780,'{"seat":1,"do":"score","bed":1,"orange":0,"blue":0}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,33,1,2,16,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,34,0,3,17,1767225780,'{"seat":0,"do":"tile","space":[1,1],"bed":1,"shape":"XXX","at":[5,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,35,0,3,17,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,36,1,3,18,1767225780,'{"seat":1,"do":"refill"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,37,1,3,18,1767225780,'{"seat":1,"do":"tile","space":[1,2],"bed":1,"shape":"XXXX/XX..","at":[3,2]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,38,1,3,18,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,39,0,3,19,1767225780,'{"seat":0,"do":"tile","space":[2,3],"bed":1,"shape":"C","at":[1,3]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,40,0,3,19,1767225780,'{"seat":0,"do":"cat","bed":1,"at":[1,5]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,41,0,3,19,1767225780,'{"seat":0,"do":"score","bed":1,"orange":0,"blue":0}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,42,0,3,19,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,43,1,3,20,1767225780,'{"seat":1,"do":"tile","space":[4,4],"bed":1,"shape":"XXX/.X.","at":[1,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,44,1,3,20,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,45,0,3,21,1767225780,'{"seat":0,"do":"tile","space":[1,3],"bed":1,"shape":"XXX./X.XX","at":[2,2]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,46,0,3,21,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,47,1,3,22,1767225780,'{"seat":1,"do":"tile","space":[2,2],"bed":1,"shape":"XX/X.","at":[4,4]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,48,1,3,22,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,49,0,3,23,1767225780,'{"seat":0,"do":"tile","space":[3,1],"bed":1,"shape":"X.../XXXX/..X.","at":[3,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,50,0,3,23,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,51,1,3,24,1767225780,'{"seat":1,"do":"tile","space":[4,1],"bed":1,"shape":".X./XXX","at":[1,3]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,52,1,3,24,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,53,0,3,25,1767225780,'{"seat":0,"do":"tile","space":[4,4],"bed":1,"shape":"XXXX/X...","at":[1,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,54,0,3,25,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,55,1,3,26,1767225780,'{"seat":1,"do":"pot","bed":1,"at":[4,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,56,1,3,26,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,57,0,3,27,1767225780,'{"seat":0,"do":"tile","space":[3,2],"bed":1,"shape":"XX","at":[5,4]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,58,0,3,27,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,59,1,3,28,1767225780,'{"seat":1,"do":"tile","space":[1,1],"bed":2,"shape":"X../XXX","at":[4,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,60,1,3,28,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,61,0,3,29,1767225780,'{"seat":0,"do":"tile","space":[4,2],"bed":2,"shape":"X/X/X","at":[3,5]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,62,0,3,29,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,63,1,3,30,1767225780,'{"seat":1,"do":"pot","bed":1,"at":[5,1]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,64,1,3,30,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,65,0,3,31,1767225780,'{"seat":0,"do":"pot","bed":2,"at":[5,4]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,66,0,3,31,1767225780,'{"seat":0,"do":"score","bed":2,"orange":3,"blue":0}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,67,0,3,31,1767225780,'{"seat":0,"do":"cat","bed":1,"at":[1,5]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,68,0,3,31,1767225780,'{"seat":0,"do":"end"}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,69,1,3,32,1767225780,'{"seat":1,"do":"pot","bed":1,"at":[5,3]}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,70,1,3,32,1767225780,'{"seat":1,"do":"score","bed":1,"orange":0,"blue":0}',1767225780,'player');
INSERT INTO "moves" VALUES(1767225720,71,1,3,32,1767225780,'{"seat":1,"do":"end"}',1767225780,'player');
CREATE TABLE outbox (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    user_id INTEGER,
    about INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    blocked INTEGER NOT NULL, detail TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "outbox" VALUES(1767225720,6,'company',1767225840,$wren,0,0,0,'{}');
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
, round_notice INTEGER NOT NULL DEFAULT 0, invitations INTEGER NOT NULL DEFAULT 1, language TEXT, locale TEXT NOT NULL DEFAULT '', tips TEXT NOT NULL DEFAULT '{}', last_choices TEXT NOT NULL DEFAULT '{}');
INSERT INTO "people" VALUES($wren,'dm','UTC',0,0,0,1,0,1,NULL,0,1,NULL,'','{"seedkeepers drops":2,"seedkeepers compost":1,"seedkeepers blue":2,"seedkeepers keys":2,"seedkeepers pips":1,"cottage round":1,"cottage goal":1,"cottage fits":1}','{"game":"cottage","options seedkeepers":{"friends":true}}');
INSERT INTO "people" VALUES($robin,'dm','Europe/Berlin',0,0,0,1,0,0,NULL,0,1,NULL,'','{"lessons offered":1,"seedkeepers drops":1,"seedkeepers blue":2,"seedkeepers keys":1}','{}');
CREATE TABLE posted_pictures (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    picture TEXT NOT NULL,
    PRIMARY KEY (table_id, picture)
) WITHOUT ROWID;
CREATE TABLE posts (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    is_dm INTEGER NOT NULL,
    pressed_at INTEGER NOT NULL,
    outdated INTEGER NOT NULL
);
INSERT INTO "posts" VALUES(1456074695639040010,1456074695639040000,1767225600,$wren,1,0,0);
INSERT INTO "posts" VALUES(1456074695639040012,1456074443980800018,1767225600,$robin,1,0,0);
INSERT INTO "posts" VALUES(1456074947297280006,1456074443980800018,1767225661,$robin,1,0,0);
INSERT INTO "posts" VALUES(1456074947297280017,1456074695639040000,1767225661,$wren,1,0,0);
INSERT INTO "posts" VALUES(1456075198955520003,1456074443980800018,1767225720,$robin,1,0,0);
INSERT INTO "posts" VALUES(1456075198955520006,1456074695639040000,1767225720,$wren,1,0,0);
CREATE TABLE pulse (at INTEGER, downtime INTEGER NOT NULL);
INSERT INTO "pulse" VALUES(1767225780,0);
CREATE TABLE puzzle_order (only INTEGER PRIMARY KEY CHECK (only = 1), seed INTEGER NOT NULL);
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
INSERT INTO "ratings" VALUES($guild,'seedkeepers',$wren,'Wren',2.76353894931404973087e+01,8.06590141354368,1138,1,1);
INSERT INTO "ratings" VALUES($guild,'seedkeepers',$robin,'Robin',2.23646105068595026912e+01,8.06590141354368,927,1,0);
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
    hinted INTEGER NOT NULL, rating INTEGER, rating_change INTEGER, took_over INTEGER NOT NULL DEFAULT 0, joined_late INTEGER NOT NULL DEFAULT 0, covered INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1767225600,$wren,$guild,'seedkeepers',NULL,1767225660,2,114,1,1,NULL,7,0,0,1138,138,0,0,0);
INSERT INTO "results" VALUES(1767225600,$robin,$guild,'seedkeepers',NULL,1767225660,2,90,2,0,NULL,5,0,0,927,-73,0,0,0);
INSERT INTO "results" VALUES(1767225660,$wren,$guild,'seedkeepers',20454,1767225660,1,73,1,1,'Bronze',3,0,0,NULL,NULL,0,0,0);
CREATE TABLE rosettes (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rosette TEXT NOT NULL,
    secret_until INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, rosette),
    FOREIGN KEY (table_id, user_id) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "rosettes" VALUES(1767225600,$wren,'green-fingers',0);
INSERT INTO "rosettes" VALUES(1767225600,$robin,'green-fingers',0);
INSERT INTO "rosettes" VALUES(1767225600,$robin,'one-of-each',0);
INSERT INTO "rosettes" VALUES(1767225660,$wren,'overnight',1767312000);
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
, downtime INTEGER NOT NULL DEFAULT 0, lost_since INTEGER, channel_gone INTEGER NOT NULL DEFAULT 0);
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
    told TEXT NOT NULL, note TEXT NOT NULL DEFAULT '', plan_news TEXT NOT NULL DEFAULT '[]', may_plan INTEGER NOT NULL DEFAULT 0, vacated INTEGER NOT NULL DEFAULT 0, changed_hands INTEGER NOT NULL DEFAULT 0, noted_state TEXT NOT NULL DEFAULT '', lapsed INTEGER NOT NULL DEFAULT 0, offer_from INTEGER, stalls_at INTEGER, running_since INTEGER NOT NULL DEFAULT 0, quiet TEXT NOT NULL DEFAULT '[]', stood TEXT NOT NULL DEFAULT '[]', asked TEXT NOT NULL DEFAULT '[]', agreed TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1767225600,0,$wren,'Wren',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225660,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,1767225660,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225600,1,$robin,'Robin',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225660,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225660,0,$wren,'Wren',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225660,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,1767225660,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225661,0,$wren,'Wren',NULL,0,0,'{}','[]','[]',0,0,0,4,1767225720,1767312120,1767294840,86400,NULL,'["turn"]','','[]',0,0,0,'',0,NULL,NULL,1767225720,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225661,1,$robin,'Robin',NULL,0,0,'{"plant":[[1,3]]}','[]','[]',0,0,0,4,1767225720,1767312120,1767294840,86400,NULL,'["turn"]','','[]',0,0,0,'',0,NULL,NULL,1767225720,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225720,0,$wren,'Wren',NULL,0,0,'{"turn":["tile 35"]}','[]','[]',0,0,0,33,1767225780,1767312180,1767294900,86400,NULL,'["turn"]','','[]',0,0,0,'',0,NULL,NULL,1767225780,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225720,1,$robin,'Robin',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225780,NULL,NULL,NULL,NULL,'[]','','[]',1,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
CREATE TABLE set_aside (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since INTEGER NOT NULL
);
CREATE TABLE shard_downtime (
    shard INTEGER PRIMARY KEY,
    shards INTEGER NOT NULL,
    seconds INTEGER NOT NULL
);
CREATE TABLE sittings (
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    open INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "sittings" VALUES(1767225600,0,$wren,'table',0);
INSERT INTO "sittings" VALUES(1767225600,1,$robin,'table',0);
INSERT INTO "sittings" VALUES(1767225660,0,$wren,'daily',0);
INSERT INTO "sittings" VALUES(1767225661,0,$wren,'table',1);
INSERT INTO "sittings" VALUES(1767225661,1,$robin,'table',1);
INSERT INTO "sittings" VALUES(1767225720,0,$wren,'table',1);
INSERT INTO "sittings" VALUES(1767225720,1,$robin,'table',1);
CREATE TABLE solved_puzzles (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, day)
) WITHOUT ROWID;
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
, server_name TEXT NOT NULL DEFAULT '', rematch_of INTEGER, name TEXT NOT NULL DEFAULT '', named_by INTEGER, stock_name INTEGER, wanted_seats INTEGER, invite_only INTEGER NOT NULL DEFAULT 0, parent_id INTEGER, line_id INTEGER, paused INTEGER NOT NULL DEFAULT 0, listed_as TEXT NOT NULL DEFAULT '', forced_after INTEGER, paused_by INTEGER, paused_for INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(1767225600,'seedkeepers',1,'{"friends":false}',$wren,$guild,$seedkeepers,'#garden',86400,1767225600,1767225660,'table','finished',NULL,0,'{"deck":["rose 3","sunflower 4","mushroom 4","mushroom 2","lavender 4","mushroom 1","fern 6","sunflower 1","mushroom 3","sunflower 1","mushroom 3","clover 4","sunflower 2","lavender 2","clover 6","clover 1","sunflower 6","rose 2","rose 5","mushroom 6","clover 4","sunflower 2","clover 5","mushroom 1","clover 3","sunflower 1","rose 4","clover 2","mushroom 5","mushroom 4","lavender 1","fern 5","rose 2","mushroom 5","lavender 3","rose 4","rose 5","sunflower 5","fern 3","rose 6","clover 3","lavender 5","clover 2","mushroom 6","sunflower 6","clover 1","rose 1","rose 6","lavender 6","clover 6","fern 1","fern 6","sunflower 2","fern 5","lavender 1","fern 2","fern 6","lavender 4","lavender 4","fern 4","rose 6","fern 1","sunflower 4","fern 1","mushroom 3","lavender 2","rose 3","mushroom 6","rose 2","fern 2","mushroom 2","mushroom 5","rose 1","rose 5","lavender 5","mushroom 4","clover 2","clover 4","sunflower 6","sunflower 4","lavender 5","mushroom 1","sunflower 3","lavender 6","rose 1","clover 1","sunflower 3","sunflower 5","clover 5","clover 6","lavender 3","fern 2","clover 3","sunflower 5","lavender 2","lavender 3"],"goals":["meadow","rose_garden"]}','{"over":true,"round":12,"winners":[0],"players":[{"score":114,"stars":7,"nectar":0,"garden":["# C* C* C* M1 S1","S* R* R* C* C* C*","R* R2 ~ ~ C* S*","R1 . ~ ~ C* .","R* R* F* R* F* M*","R1 . . R1 . #"]},{"score":90,"stars":6,"nectar":0,"garden":["# M* M* S* F* F*","C* C* S0 M* . F*","M* M* ~ ~ . F*",". . ~ ~ . R2","R* R* L* M* L* S*",". . . . . #"]}]}',1767225660,NULL,0,NULL,76,NULL,1767225660,0,'Test Guild',NULL,'',NULL,0,NULL,0,NULL,NULL,0,'82145586 0 $seedkeepers',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225660,'seedkeepers',1,'{}',$wren,$guild,NULL,'',NULL,1767225660,1767225660,'daily','finished',20454,0,'{"deck":["fern 2","fern 6","fern 5","fern 5","lavender 4","lavender 5","sunflower 2","clover 4","rose 3","clover 6","mushroom 4","mushroom 3","clover 5","clover 3","sunflower 4","lavender 3","lavender 2","fern 4","sunflower 3","mushroom 6","fern 6","rose 4","lavender 3","mushroom 5","rose 5","lavender 6","clover 4","rose 3","lavender 6","clover 5","sunflower 1","lavender 1","rose 2","rose 2","rose 6","lavender 5","rose 1","mushroom 6","lavender 1","clover 1","clover 6","rose 3","sunflower 6","fern 3","lavender 6","lavender 4","mushroom 5","sunflower 6","mushroom 3","lavender 4","rose 4","mushroom 1","mushroom 4","mushroom 1","clover 2","rose 1","lavender 2","mushroom 2","rose 4","mushroom 6","mushroom 2","fern 4","rose 5","clover 4","mushroom 3","sunflower 4","rose 2","sunflower 5","fern 3","mushroom 4","clover 3","sunflower 5","sunflower 1","rose 6","clover 1","fern 6","mushroom 5","rose 1","rose 6","sunflower 2","fern 2","fern 2","clover 6","lavender 2","fern 3","fern 1","fern 4","clover 2","sunflower 5","fern 1","mushroom 1","lavender 1","sunflower 2","fern 5","rose 5","sunflower 3"],"goals":["meadow","bouquet"]}','{"over":true,"round":12,"winners":[0],"players":[{"score":73,"stars":2,"nectar":0,"garden":["# R2 F1 F1 C* F1","F* F* F* F* S* .","R* R* ~ ~ C* R1","M* R1 ~ ~ . .","M* R* R* S* M* .","R1 . . . . #"]}]}',1767225660,NULL,0,NULL,26,NULL,0,0,'Test Guild',NULL,'',NULL,NULL,NULL,0,NULL,NULL,0,'',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225661,'seedkeepers',1,'{"friends":true}',$wren,$guild,$seedkeepers,'#garden',86400,1767225660,1767225720,'table','playing',NULL,0,'{"deck":["fern 6","clover 6","mushroom 1","fern 3","clover 3","fern 3","rose 5","clover 2","rose 4","rose 4","rose 5","mushroom 6","mushroom 1","lavender 2","mushroom 4","rose 4","mushroom 2","lavender 4","sunflower 3","fern 4","lavender 2","mushroom 1","sunflower 5","sunflower 4","rose 1","sunflower 2","mushroom 5","rose 1","lavender 3","clover 4","clover 6","clover 3","clover 4","rose 5","lavender 1","fern 5","lavender 1","sunflower 6","lavender 3","sunflower 6","fern 5","sunflower 1","clover 5","rose 3","mushroom 4","sunflower 2","sunflower 5","fern 2","mushroom 4","clover 1","clover 5","rose 6","sunflower 1","mushroom 3","rose 3","lavender 6","clover 1","lavender 5","rose 2","clover 2","lavender 3","sunflower 1","sunflower 3","lavender 4","clover 2","sunflower 2","mushroom 5","clover 5","fern 5","fern 2","lavender 5","sunflower 4","fern 1","mushroom 3","clover 6","lavender 1","fern 2","clover 3","sunflower 4","lavender 6","lavender 4","sunflower 3","rose 1","fern 6","mushroom 2","rose 2","mushroom 6","clover 1","fern 4","lavender 5","sunflower 6","fern 1","fern 1","lavender 2","fern 4","fern 6"],"goals":["meadow","rainbow_line"],"friends":["ladybug","bee","ladybug","butterfly","firefly","earthworm","earthworm","bee","dragonfly","firefly","earthworm","dragonfly","firefly","ladybug","bee","dragonfly","butterfly","butterfly"]}',NULL,NULL,NULL,0,1767294840,35,1456074947297280008,1767225720,0,'Test Guild',NULL,'',NULL,13,NULL,0,NULL,NULL,0,'286d714d 4 $seedkeepers',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225720,'cottage',1,'{}',$wren,$guild,$cottage,'#cottage',86400,1767225720,1767225780,'table','playing',NULL,0,'{"tiles":["XXX",".P./XXX/.X.","XX./XXX/X..","XX/X.","XXX","XX","C","XX/XX","XX./.XX","..X/XXX/X.X",".XX./XXXX","X../XX./.XX","C","XXX","XXX/X..","XX./.X./.XX","XXXX","XX/X.","X.../XXXX/..X.","XX","XX./.XX","XXX./..XX","XXXX/XX..","XX/X.","XP",".XX/XX./.X.","XXX/.X.","XX.X/.XXX","XX./XX./.XX","XXX/X..","XXXX/X...","X.X./XXXX","XXX/.X.","XXX/XX.","XXX/X.X","XXXX/.X.."],"beds":[[".C.P./...../P...P/...../.P.C.","PP..P/...../P.P../....C/PP..."],["...PP/.C.../...../P..C./....P","PP..C/...../.P.P./...../C...P"],["..PP./C..../...../.P..C/....P",".PP../....P/P.C../....P/.P..."],["PP.../....C/..P../C..../....P",".C..P/...../P.C../...../P...C"],["....P/P.C../P..../...../.C..P","P...P/.C.../...P./P..../P..C."],["P..../..C.P/...../C..../..PP.","C...P/...../..C.P/P..../...C."],["P...C/...../.P.../...C./PP...","P..PP/.C.../...P./P..../..PP."],["C..../...P./.P.../...../P.C.P","P.C../....P/.P.../...PP/P...."],[".P..P/...../C..../...CP/P....","..P.P/P..../P..C./...../.PPP."]]}',NULL,NULL,NULL,0,1767225840,89,1456075198955520008,1767225780,0,'Test Guild',NULL,'',NULL,0,NULL,0,NULL,NULL,0,'286d714d 4 $cottage',NULL,NULL,0);
CREATE TABLE unjudged (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER
);
CREATE TABLE watchers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL, tried_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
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
CREATE INDEX jobs_by_due ON jobs (due_at);
CREATE INDEX posts_by_user ON posts (user_id, table_id);
CREATE INDEX posts_by_table ON posts (table_id);
CREATE INDEX enders_by_user ON enders (user_id);
CREATE INDEX rematches ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_by_namer ON tables (named_by) WHERE named_by IS NOT NULL;
CREATE INDEX guests_by_user ON guests (user_id, at);
CREATE INDEX guests_by_host ON guests (invited_by, at) WHERE invited_by IS NOT NULL;
CREATE INDEX watchers_by_user ON watchers (user_id);
CREATE INDEX seasons_by_guild ON seasons (guild_id, id);
CREATE UNIQUE INDEX one_league_a_game ON seasons (guild_id, game)
WHERE status IN ('sign-up', 'running');
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX marks_by_scope ON marks (scope, hash);
CREATE INDEX marks_by_end ON marks (until);
CREATE INDEX tables_by_pauser ON tables (paused_by) WHERE paused_by IS NOT NULL;
CREATE INDEX records ON feats (guild_id, game, variant, measure, value DESC, finished_at);
CREATE INDEX feats_by_user ON feats (user_id);
CREATE INDEX rosettes_by_user ON rosettes (user_id, rosette);
CREATE INDEX unjudged_by_guild ON unjudged (guild_id);
CREATE INDEX tables_by_finish ON tables (guild_id, finished_at) WHERE status = 'finished';
CREATE INDEX open_sittings ON sittings (user_id) WHERE open;
CREATE INDEX sittings_by_kind ON sittings (user_id, kind);
CREATE TRIGGER seat_added AFTER INSERT ON seats WHEN new.user_id NOTNULL BEGIN
    INSERT INTO sittings
    SELECT id, new.number, new.user_id, kind, status IN ('lobby', 'playing')
    FROM tables WHERE id = new.table_id;
END;
CREATE TRIGGER seat_changed AFTER UPDATE OF table_id, number, user_id ON seats BEGIN
    DELETE FROM sittings WHERE (table_id, number) = (old.table_id, old.number);
    INSERT INTO sittings
    SELECT id, new.number, new.user_id, kind, status IN ('lobby', 'playing')
    FROM tables WHERE id = new.table_id AND new.user_id NOTNULL;
END;
CREATE TRIGGER seat_removed AFTER DELETE ON seats BEGIN
    DELETE FROM sittings WHERE (table_id, number) = (old.table_id, old.number);
END;
CREATE TRIGGER table_changed AFTER UPDATE OF status, kind ON tables BEGIN
    UPDATE sittings SET kind = new.kind, open = new.status IN ('lobby', 'playing')
    WHERE table_id = new.id;
END;
COMMIT;
PRAGMA user_version = 17;
