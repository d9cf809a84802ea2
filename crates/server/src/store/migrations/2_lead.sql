-- How far the games' time is ahead of the database's clock, because that clock was put back.
ALTER TABLE pulse ADD COLUMN lead_ms BIGINT NOT NULL DEFAULT 0;
