-- Times are milliseconds since 1970.

-- The log. Its key is the only arbiter between nodes.
CREATE TABLE events (
    game TEXT NOT NULL,
    seq BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) {clustered};

-- What it takes to find a game without folding its log, as of event `seq`.
CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    seq BIGINT NOT NULL,
    status TEXT NOT NULL,
    listed BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT
) {clustered};
CREATE INDEX games_by_status ON games (status, listed, created_at);
CREATE INDEX games_by_due_at ON games (due_at) WHERE due_at IS NOT NULL;

-- One row: the last moment at which any node was known to be up.
CREATE TABLE pulse (at BIGINT NOT NULL);
INSERT INTO pulse VALUES (0);

CREATE TABLE outages (ended BIGINT NOT NULL PRIMARY KEY, began BIGINT NOT NULL);

CREATE TABLE nodes (id BIGINT NOT NULL PRIMARY KEY, seen_at BIGINT NOT NULL);

-- `left_at` is null while the seat has a socket on that node.
CREATE TABLE presence (
    game TEXT NOT NULL,
    seat TEXT NOT NULL,
    node BIGINT NOT NULL,
    left_at BIGINT,
    PRIMARY KEY (game, seat, node)
) {clustered};
