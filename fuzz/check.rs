//! What must hold of any bytes. Each target steers them to one reader.

use goren_records::{Output, ReadOptions, Source};
use goren_rules::Rule;

/// Reading and writing never panic, and SGF gives back whatever was read.
pub fn check(parts: &[&[u8]]) {
    let bytes = parts.concat();
    let Ok(source) = Source::open(&bytes, ReadOptions::default()) else { return };
    for entry in source.games().flatten() {
        let record = &entry.record;
        record.play(record.settings(Rule::Renju));
        record.write([Output::Text, Output::Psq, Output::Svg][bytes.len() % 3]);

        let sgf = record.to_sgf();
        let again = Source::open(sgf.as_bytes(), ReadOptions::default()).unwrap().game(1).unwrap();
        assert!(again.record == *record, "{sgf}\n{record:?}\n{:?}", again.record);
    }
}
