-- What a list shows of a game, so that no list folds a log. Only the fold knows these values, so
-- the server fills them in for older games once it has started.

-- The three values that a move changes, as they are after this event. They lie here so that a
-- move stays one row. They are null in the events of earlier releases.
ALTER TABLE events ADD COLUMN stones BIGINT;
ALTER TABLE events ADD COLUMN to_act TEXT;
ALTER TABLE events ADD COLUMN black_seat TEXT;

-- The columns below describe the game as of this event. An earlier release moves `seq` and leaves
-- this behind, which marks them as stale.
ALTER TABLE games ADD COLUMN summary_seq BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rule TEXT;
ALTER TABLE games ADD COLUMN size BIGINT;
ALTER TABLE games ADD COLUMN fouls TEXT;
ALTER TABLE games ADD COLUMN opening TEXT;
ALTER TABLE games ADD COLUMN on_foul TEXT;
ALTER TABLE games ADD COLUMN initial_ms BIGINT;
ALTER TABLE games ADD COLUMN increment_ms BIGINT;
-- `created_at` by the calendar. It differs after the system's clock was put back.
ALTER TABLE games ADD COLUMN created_date BIGINT;
ALTER TABLE games ADD COLUMN first_seat_name TEXT;
ALTER TABLE games ADD COLUMN second_seat_name TEXT;
ALTER TABLE games ADD COLUMN free_seat TEXT;
ALTER TABLE games ADD COLUMN stones BIGINT;
ALTER TABLE games ADD COLUMN to_act TEXT;
ALTER TABLE games ADD COLUMN black_seat TEXT;
-- In the games' time, as `created_at` is.
ALTER TABLE games ADD COLUMN ended_at BIGINT;
ALTER TABLE games ADD COLUMN winning_seat TEXT;
ALTER TABLE games ADD COLUMN reason TEXT;
ALTER TABLE games ADD COLUMN cause TEXT;
ALTER TABLE games ADD COLUMN outcome_stones TEXT;
ALTER TABLE games ADD COLUMN rematch TEXT;

CREATE INDEX games_with_stale_summary ON games (id) WHERE summary_seq < seq;
