//! Move lists as people type them, and PlayOK's text, which is a numbered list under some tags.
//!
//! Numbered moves run on across lines, and an unnumbered line is a game of its own.

mod draft;
mod line;
mod opening;
mod word;

use std::iter::Peekable;

use goren_rules::Size;

use crate::{Cause, Entry, Notice};
use draft::Draft;
use line::{Line, classify};
pub(crate) use opening::implied_opening;
use word::Word;
pub(crate) use word::action;

pub(crate) fn has_game(text: &str) -> bool {
    games(text, None).any(|game| game.is_ok())
}

pub(crate) fn games(text: &str, size: Option<Size>) -> impl Iterator<Item = Result<Entry, Notice>> {
    let assumed = size.is_none();
    let size =
        size.unwrap_or_else(|| likely_size(drafts(text).map(|it| it.reach()).max().unwrap_or(0)));
    drafts(text).map(move |draft| draft.finish(size, assumed && size != Size::default()))
}

/// The first of the boards in common use with this many lines. One size serves a whole file.
pub(crate) fn likely_size(reach: u8) -> Size {
    let common = [15, 20].into_iter().find(|&lines| lines >= reach);
    common.and_then(|lines| Size::new(lines).ok()).unwrap_or(Size::MAX)
}

struct Row<'a> {
    number: usize,
    text: &'a str,
    line: Line<'a>,
}

impl Row<'_> {
    fn notice(&self, cause: Cause) -> Notice {
        Notice::new(cause, self.text).on_line(self.number)
    }

    fn words(&self) -> &[Word] {
        if let Line::Moves(_, words) = &self.line { words } else { &[] }
    }

    fn first_number(&self) -> Option<&Word> {
        self.words().iter().find(|word| word.number().is_some())
    }

    fn is_lone_stone(&self) -> bool {
        matches!(self.words(), [word] if word.is_stone())
    }

    fn has_capital(&self) -> bool {
        self.text.chars().any(char::is_uppercase)
    }

    fn has_position(&self) -> bool {
        let is_placed = |word: &Word| word.is_stone() || matches!(word, Word::Setup(_));
        self.words().iter().any(|word| is_placed(word) || word.leading_points() > 1)
    }

    fn has_action(&self) -> bool {
        self.words().iter().any(|word| matches!(word, Word::Action(_) | Word::Setup(_)))
    }
}

fn drafts(text: &str) -> impl Iterator<Item = Draft> {
    let rows =
        text.lines().zip(1..).map(|(text, number)| Row { number, text, line: classify(text) });
    let mut rows = rows.filter(|row| !matches!(row.line, Line::Blank)).peekable();
    // Prose after a game belongs to the next one or, at the end of the file, to the last.
    let mut next = Draft::default();
    let mut first = true;
    std::iter::from_fn(move || {
        skip_prose(&mut rows, &mut next);
        let mut draft = std::mem::take(&mut next);
        let first = std::mem::take(&mut first);
        if rows.peek().is_none() {
            let prose = draft.entry.warnings.pop()?;
            draft.fail(Notice { cause: Cause::NoGame, ..prose });
            return Some(draft);
        }
        let mut lone = None;
        let mut in_column = false;
        loop {
            if let Some(row) = rows.next_if(|row| continues(&draft, row)) {
                // A game that ends on Black's move has room for the next game's title, `A2`.
                if draft.has_half_a_pair()
                    && !in_column
                    && row.is_lone_stone()
                    && row.has_capital()
                    && rows
                        .peek()
                        .is_some_and(|below| !continues(&draft, below) && titles(&row, below))
                {
                    take_title(&row, &mut next);
                    continue;
                }
                in_column = row.is_lone_stone();
                move_warnings(&mut next, &mut draft);
                let opens = !draft.has_words && !draft.is_tagged();
                if opens
                    && row.is_lone_stone()
                    && rows.peek().is_some_and(|below| titles(&row, below))
                {
                    take_title(&row, &mut draft);
                    continue;
                }
                lone = (opens && row.is_lone_stone()).then(|| row.notice(Cause::LoneMove));
                take_row(row, &mut draft);
            } else if !skip_prose(&mut rows, &mut next) {
                break;
            }
        }
        match rows.peek() {
            None => move_warnings(&mut next, &mut draft),
            Some(row)
                if draft.is_numbered()
                    && !draft.ended
                    && row.has_action()
                    && row.first_number().is_none() =>
            {
                next.entry.warn(row.notice(Cause::NewGame));
            }
            Some(_) => {}
        }
        if let Some(lone) = lone.filter(|_| !first || rows.peek().is_some()) {
            draft.entry.warn(lone);
        }
        Some(draft)
    })
}

fn move_warnings(from: &mut Draft, to: &mut Draft) {
    std::mem::take(from).entry.warnings.into_iter().for_each(|warning| to.entry.warn(warning));
}

/// Skips the lines that cannot start a game, and says whether there were any.
fn skip_prose<'a>(rows: &mut Peekable<impl Iterator<Item = Row<'a>>>, draft: &mut Draft) -> bool {
    let mut skipped = false;
    while let Some(row) = rows.next_if(|row| !starts(row)) {
        take_title(&row, draft);
        skipped = true;
    }
    skipped
}

fn take_title(row: &Row<'_>, draft: &mut Draft) {
    draft.entry.warn(row.notice(Cause::Skipped));
    if draft.entry.record.info.title.is_empty() {
        draft.entry.record.info.title = row.text.trim().into();
    }
}

/// A word alone, such as `Draw` or `Swap`, is a result or a title, and no game.
fn starts(row: &Row<'_>) -> bool {
    matches!(row.line, Line::Tag(..))
        || row.has_position()
        || (row.has_action() && row.first_number().is_some())
        || row.words() == [Word::Number(1)]
}

/// Whether a line of one point, such as `A1`, heads the moves below: they are numbered from 1, or
/// it is a capital and they are longer and start elsewhere.
fn titles(row: &Row<'_>, below: &Row<'_>) -> bool {
    let first = below.words().first();
    first == Some(&Word::Number(1))
        || (row.has_capital()
            && below.words().len() > 1
            && below.has_action()
            && first != row.words().first())
}

fn continues(draft: &Draft, row: &Row<'_>) -> bool {
    match &row.line {
        Line::Tag(name, _) => !draft.has_words && !draft.has_tag(name),
        Line::Blank | Line::Prose => false,
        Line::Moves(..) if !draft.has_words => draft.is_tagged() || starts(row),
        Line::Moves(title, _) if draft.ended || !title.is_empty() => false,
        Line::Moves(_, words) => match row.first_number() {
            Some(Word::Number(1)) => false,
            Some(_) => draft.is_numbered(),
            None if matches!(words[..], [Word::Score(_) | Word::Unfinished]) => true,
            None => {
                draft.is_tagged()
                    || draft.has_room_for(words.iter().filter(|it| it.is_turn()).count())
            }
        },
    }
}

fn take_row(row: Row<'_>, draft: &mut Draft) {
    match row.line {
        Line::Tag(name, value) => draft.tag(name, value, row.number),
        Line::Moves(title, words) => {
            if !title.is_empty() {
                draft.entry.record.info.title = title.into();
                draft.entry.warn(Notice::new(Cause::Skipped, title).on_line(row.number));
            }
            words.into_iter().for_each(|word| draft.word(word, row.number));
        }
        Line::Blank | Line::Prose => {}
    }
}
