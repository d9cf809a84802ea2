-- A notice is sent if and only if its transaction commits.

CREATE FUNCTION announce_event() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('goren', concat_ws(' ', 'event', NEW.game, NEW.seq, NEW.body));
    RETURN NULL;
END $$;
CREATE TRIGGER announce AFTER INSERT ON events
    FOR EACH ROW EXECUTE FUNCTION announce_event();

CREATE FUNCTION announce_presence() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('goren', concat_ws(' ', 'presence', NEW.game, NEW.node));
    RETURN NULL;
END $$;
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON presence
    FOR EACH ROW EXECUTE FUNCTION announce_presence();
