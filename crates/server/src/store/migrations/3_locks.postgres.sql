-- Other nodes may be running. They all wait behind this migration while it waits for a lock, so it
-- gives up if something like pg_dump holds one.
SET LOCAL lock_timeout = '10s';

-- A commit locks `events` and then `games`, as this migration does. A heartbeat may lock them the
-- other way round, but it locks `pulse` first, so this keeps it out and prevents a deadlock.
LOCK TABLE pulse IN EXCLUSIVE MODE;

