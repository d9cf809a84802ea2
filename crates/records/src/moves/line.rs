//! Whether a line is moves, a tag or prose.

use super::word::{Word, words};

pub(super) enum Line<'a> {
    Blank,
    /// `[Black "Player A"]`
    Tag(&'a str, &'a str),
    /// A title or a remark, even if a word of it looks like a point.
    Prose,
    /// Moves, perhaps with a word that is none, and the title before a colon.
    Moves(&'a str, Vec<Word>),
}

pub(super) fn classify(line: &str) -> Line<'_> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if let Some((name, value)) = tag(line) {
        return Line::Tag(name, value);
    }
    let all = words(line);
    if all.is_empty() {
        return Line::Blank;
    }
    // PlayOK writes its choice of colour in lower case.
    if matches!(all[..], [Word::Takes(_)]) && line.starts_with(char::is_uppercase) {
        return Line::Prose;
    }
    if is_clean(&all) {
        return Line::Moves("", all);
    }
    if let Some((title, moves)) = line.split_once([':', '：']) {
        let moves = words(moves);
        if is_clean(&moves) && has_run(&moves) && !has_run(&words(title)) {
            return Line::Moves(title.trim(), moves);
        }
    }
    // `1. Game A1` may be a title, but `2. j1o k11` is a mistyped move.
    let numbered_move = match &all[..] {
        [Word::Number(1), next, ..] => next.is_turn(),
        [first, rest @ ..] => {
            first.number().is_some()
                && rest.iter().any(|word| word.is_turn() || word.leading_points() > 0)
        }
        [] => false,
    };
    if has_run(&all) || numbered_move { Line::Moves("", all) } else { Line::Prose }
}

fn is_clean(words: &[Word]) -> bool {
    !words.iter().any(|word| matches!(word, Word::Other(_)))
}

/// Two stones, joined or with at most a move number between them, which no title has.
fn has_run(words: &[Word]) -> bool {
    let unnumbered = || words.iter().filter(|word| word.number().is_none());
    unnumbered().zip(unnumbered().skip(1)).any(|(a, b)| a.is_stone() && b.is_stone())
        || words.iter().any(|word| word.leading_points() > 1)
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(['"', '“'])?;
    let value = value.trim_end().strip_suffix(['"', '”'])?;
    let name = name.trim();
    (!name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        .then_some((name, value.trim()))
}
