-- From this format on, a player's `kind` may also be 'bot'.

-- A game that admits one player alone. The row is written before the game, so that the game is
-- never open to anybody else, and is deleted some time after the game has begun or ended.
CREATE TABLE challenges (
    game TEXT NOT NULL PRIMARY KEY,
    sender TEXT NOT NULL,
    recipient TEXT NOT NULL,
    -- The recipient's reason, once they have declined.
    declined TEXT,
    -- When it was sent or declined.
    changed_at BIGINT NOT NULL
) {clustered};
CREATE INDEX challenges_by_sender ON challenges (sender);
CREATE INDEX challenges_by_recipient ON challenges (recipient, changed_at);
