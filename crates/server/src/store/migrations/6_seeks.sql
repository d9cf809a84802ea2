-- A player's search for an opponent in a pool. A seek stops waiting once, and never waits again.
-- Times are the games'.
CREATE TABLE seeks (
    id TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    waiting BIGINT NOT NULL,
    -- Both are written in the transaction that creates the game.
    game TEXT,
    seat TEXT,
    created_at BIGINT NOT NULL,
    -- The last poll, to within a few seconds.
    seen_at BIGINT NOT NULL
) {clustered};
CREATE UNIQUE INDEX waiting_seeks_by_player ON seeks (player) WHERE waiting = 1;
CREATE INDEX seeks_by_seen_at ON seeks (seen_at);
