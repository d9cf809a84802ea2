-- A dump of a database in format 1. Every release must open it, so it is never edited.
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'games','2026-12-25 19:41:50',1,X'3142842FE8AB70AC91B851C52D5220D715E8DC65F2C36A3853BCFEEA32254130A72496075D66689CCA2B9CCCEA816176',2241065);
CREATE TABLE events (
    game TEXT NOT NULL,
    seq BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;
INSERT INTO "events" VALUES('396kyx1vt2w7',1,'{"at":1798227710543,"change":{"created":{"format":1,"terms":{"settings":{"rule":"renju","size":15,"fouls":["double-three","double-four","overline"],"opening":"soosorv8","on_foul":"refuse"},"clock":{"initial_ms":3600000,"increment_ms":5000},"listed":true},"occupants":{"first":{"name":"Player A","token_sha256":"5309023c4739eab0ec493e5ad1be15ffa9a85d7dead12ebd54ba66cf8a8c6b46"},"second":null},"previous":null}}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',2,'{"at":1798227710548,"change":{"joined":["second",{"name":"棋手乙","token_sha256":"c7d73197667c7c4336511a404cc4cc52766e5bb8432e6ff3e72b49ef4d7a311f"}]}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',3,'{"at":1798227710556,"change":{"played":"h8"},"request":{"seat":"first","seq":2,"action":"h8"}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',4,'{"at":1798227710561,"change":{"played":"i9"},"request":{"seat":"first","seq":3,"action":"i9"}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',5,'{"at":1798227710566,"change":{"played":"j6"},"request":{"seat":"first","seq":4,"action":"j6"}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',6,'{"at":1798227710571,"change":{"played":"swap"},"request":{"seat":"second","seq":5,"action":"swap"}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',7,'{"at":1798227710576,"change":{"played":"g9"},"request":{"seat":"first","seq":6,"action":"g9"}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',8,'{"at":1798227710582,"change":{"played":"declare:2"},"request":{"seat":"first","seq":7,"action":"declare:2"}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',9,'{"at":1798227710587,"change":{"played":"keep"},"request":{"seat":"second","seq":8,"action":"keep"}}');
INSERT INTO "events" VALUES('396kyx1vt2w7',10,'{"at":1798227710592,"change":{"played":"offer:g7-g8"},"request":{"seat":"second","seq":9,"action":"offer:g7-g8"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',1,'{"at":1798227710440,"change":{"created":{"format":1,"terms":{"settings":{"rule":"standard","size":15,"fouls":["double-three","double-four","overline"],"opening":"swap2","on_foul":"refuse"},"clock":null,"listed":false},"occupants":{"first":{"name":"Player A","token_sha256":"09c1d7920816db824f9a245b1d84b8f672c5264733ff1ef5f1db6d33f7623bbb"},"second":null},"previous":null}}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',2,'{"at":1798227710455,"change":{"joined":["second",{"name":"棋手乙","token_sha256":"c7a16f3fbcdbd1a48f579c55026830b3c8ecc8389f8a29ec9fabcd867ea359f8"}]}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',3,'{"at":1798227710468,"change":{"played":"h8"},"request":{"seat":"first","seq":2,"action":"h8"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',4,'{"at":1798227710479,"change":{"played":"a1"},"request":{"seat":"first","seq":3,"action":"a1"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',5,'{"at":1798227710491,"change":{"played":"i8"},"request":{"seat":"first","seq":4,"action":"i8"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',6,'{"at":1798227710506,"change":{"played":"swap"},"request":{"seat":"second","seq":5,"action":"swap"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',7,'{"at":1798227710512,"change":{"played":"a3"},"request":{"seat":"first","seq":6,"action":"a3"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',8,'{"at":1798227710518,"change":{"played":"j8"},"request":{"seat":"second","seq":7,"action":"j8"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',9,'{"at":1798227710525,"change":{"played":"a5"},"request":{"seat":"first","seq":8,"action":"a5"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',10,'{"at":1798227710530,"change":{"played":"k8"},"request":{"seat":"second","seq":9,"action":"k8"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',11,'{"at":1798227710536,"change":{"played":"a7"},"request":{"seat":"first","seq":10,"action":"a7"}}');
INSERT INTO "events" VALUES('y9dq0w8nzv3a',12,'{"at":1798227710540,"change":{"played":"l8"},"request":{"seat":"second","seq":11,"action":"l8"}}');
CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    seq BIGINT NOT NULL,
    status TEXT NOT NULL,
    listed BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT
) WITHOUT ROWID;
INSERT INTO "games" VALUES('396kyx1vt2w7',2,'playing',1,1798227710543,1798228310548);
INSERT INTO "games" VALUES('y9dq0w8nzv3a',12,'over',0,1798227710440,NULL);
CREATE TABLE nodes (id BIGINT NOT NULL PRIMARY KEY, seen_at BIGINT NOT NULL);
CREATE TABLE outages (ended BIGINT NOT NULL PRIMARY KEY, began BIGINT NOT NULL);
CREATE TABLE presence (
    game TEXT NOT NULL,
    seat TEXT NOT NULL,
    node BIGINT NOT NULL,
    left_at BIGINT,
    PRIMARY KEY (game, seat, node)
) WITHOUT ROWID;
CREATE TABLE pulse (at BIGINT NOT NULL);
INSERT INTO "pulse" VALUES(1798227710412);
CREATE INDEX games_by_status ON games (status, listed, created_at);
CREATE INDEX games_by_due_at ON games (due_at) WHERE due_at IS NOT NULL;
COMMIT;
