//! The words of one line of a move list.

use goren_rules::{Action, Color, Seat, Setup};

use crate::MAX_LINE;

/// A larger number with no full stop, as in `2024 Q1`, is a year and not a move's.
const MAX_BARE_NUMBER: usize = 999;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Word {
    Action(Action),
    /// `12.`, or `12` just before a move.
    Number(usize),
    /// `12...`, before White's half of a pair.
    SecondHalf(usize),
    /// `1-0`, `0-1` or a draw.
    Score(Option<Seat>),
    /// `*`: the game has no result.
    Unfinished,
    /// PlayOK's `black` or `white`: the colour that a player takes.
    Takes(Color),
    /// PlayOK's `--`, which fills a turn beside a choice of colour, and elsewhere is a pass.
    Filler,
    Setup(Setup),
    Other(String),
}

impl Word {
    pub(super) fn is_stone(&self) -> bool {
        matches!(self, Self::Action(Action::Stone(_) | Action::Pick(_)))
    }

    /// Whether the word takes up one of the places that move numbers count.
    pub(super) fn is_turn(&self) -> bool {
        matches!(self, Self::Action(_) | Self::Takes(_) | Self::Filler)
    }

    /// How many points a word that is no move starts with: two for the mistyped `h8i9jj10`.
    pub(super) fn leading_points(&self) -> usize {
        let Self::Other(text) = self else { return 0 };
        std::iter::successors(split_point(text), |(_, rest)| split_point(rest))
            .take_while(|(point, _)| action(point).is_some())
            .count()
    }

    pub(super) fn number(&self) -> Option<usize> {
        match *self {
            Self::Number(number) | Self::SecondHalf(number) => Some(number),
            _ => None,
        }
    }
}

/// A point or an action's word. Points, by far the most common, are read without allocating.
pub(crate) fn action(word: &str) -> Option<Action> {
    word.parse().map(Action::Stone).or_else(|_| word.parse()).ok()
}

/// At most enough words to show that a line is past the limit.
pub(super) fn words(line: &str) -> Vec<Word> {
    let line: String = line.chars().filter_map(plain).collect();
    // A PlayOK link holds its moves between these marks; elsewhere `#` starts a remark.
    let line = line.split_once("g=gm+").map_or(&*line, |(_, moves)| moves);
    let line = line.split('#').next().unwrap_or_default();
    let mut words = Vec::new();
    let is_separator = |c: char| c.is_whitespace() || ",;|\"'、→".contains(c);
    let mut tokens = line.split(is_separator).filter(|token| !token.is_empty()).peekable();
    while let Some(token) = tokens.next().filter(|_| words.len() <= 3 * MAX_LINE) {
        // `2. ... k11` is `2... k11`.
        if let ("..." | "…", [.., last], Some(_)) = (token, &mut words[..], tokens.peek())
            && let Word::Number(number) = *last
        {
            *last = Word::SecondHalf(number);
            continue;
        }
        let mut before_move = || tokens.peek().is_some_and(|next| split_point(next).is_some());
        match token.parse().ok().filter(|&number| number <= MAX_BARE_NUMBER && before_move()) {
            Some(number) => words.push(Word::Number(number)),
            None => push_token(&mut words, token),
        }
    }
    words
}

/// Undoes what East Asian keyboards, word processors and web pages do to ASCII.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2018}'..='\u{201f}' => Some('"'),
        '。' => Some('.'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}' => None,
        _ => Some(c),
    }
}

fn push_token(words: &mut Vec<Word>, token: &str) {
    let word = match &*token.trim_end_matches('.').to_ascii_lowercase() {
        "1-0" | "1:0" => Word::Score(Some(Seat::First)),
        "0-1" | "0:1" => Word::Score(Some(Seat::Second)),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "0.5:0.5" => Word::Score(None),
        "*" => Word::Unfinished,
        "black" => Word::Takes(Color::Black),
        "white" => Word::Takes(Color::White),
        "--" => Word::Filler,
        "" | "-" | "->" => return,
        lower if lower.contains('/') => {
            lower.parse().map_or_else(|_| Word::Other(token.into()), Word::Setup)
        }
        _ => {
            let before = words.len();
            if push_joined(words, token).is_some() {
                return;
            }
            words.truncate(before);
            Word::Other(token.into())
        }
    };
    words.push(word);
}

/// Reads a token such as `h8`, `1.h8i9`, `h8-i9` or `3.pass`.
fn push_joined(words: &mut Vec<Word>, token: &str) -> Option<()> {
    let mut rest = token;
    let (digits, after) = split_digits(token.strip_prefix('(').unwrap_or(token));
    if !digits.is_empty() {
        rest = after.trim_start_matches(['.', ')', ':', '…']);
        let number = digits.parse().ok().filter(|_| rest.len() < after.len())?;
        let second_half = after.starts_with("..") || after.starts_with('…');
        words.push(if second_half { Word::SecondHalf(number) } else { Word::Number(number) });
    }
    rest = rest.trim_end_matches('.');
    if !rest.is_empty() && split_point(rest).is_none() {
        words.push(Word::Action(action(rest)?));
        return Some(());
    }
    while !rest.is_empty() && words.len() <= 3 * MAX_LINE {
        let (point, after) = split_point(rest)?;
        words.push(Word::Action(action(point)?));
        rest = after.trim_start_matches(['-', '>']);
    }
    Some(())
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A letter with all the digits after it, and the rest.
fn split_point(text: &str) -> Option<(&str, &str)> {
    let (digits, _) = split_digits(text.strip_prefix(|c: char| c.is_ascii_alphabetic())?);
    (!digits.is_empty()).then(|| text.split_at(1 + digits.len()))
}
