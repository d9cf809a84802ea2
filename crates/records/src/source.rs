//! A file of any format, told apart by its content.

use std::borrow::Cow;
use std::iter::once_with;

use goren_rules::{Rule, Size};

use crate::encoding::Decoding;
use crate::{Cause, Encoding, Entry, MAX_FILE_BYTES, Notice};
use crate::{ccgc, moves, pos, psq, renlib, rif, sav, sgf, with_line_feeds};

/// The formats that are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RecordFormat"))]
#[non_exhaustive]
pub enum Format {
    /// Moves such as `h8 i9`, with or without PlayOK's tags.
    Text,
    /// Smart Game Format.
    Sgf,
    /// Piskvork's and Gomocup's `.psq`.
    Psq,
    /// One byte a stone: `.pos`.
    Pos,
    /// A RenLib book: `.lib`.
    Lib,
    /// RenjuNet's XML database: `.rif`.
    Rif,
    /// Gomotur's and early Gomocup's `.rec`.
    Rec,
    /// Yixin-Board's `.sav`.
    Sav,
    /// The record of China's computer games contest.
    Ccgc,
}

impl Format {
    /// The rule of a format that is used for one rule, and so names none.
    fn rule(self) -> Option<Rule> {
        matches!(self, Self::Lib | Self::Pos | Self::Ccgc).then_some(Rule::Renju)
    }
}

/// What a file may not say for itself.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The encoding, in place of the one that the file declares. A byte-order mark outranks both.
    pub encoding: Option<Encoding>,
    /// The board of a move list that states none.
    pub size: Option<Size>,
    /// Whether the unnumbered lines of a move list run on, up to a blank line or a title.
    pub join_lines: bool,
}

impl ReadOptions {
    /// Options from their parts.
    pub fn new(encoding: Option<Encoding>, size: Option<Size>) -> Self {
        Self { encoding, size, join_lines: false }
    }

    /// The same options, with a move list's lines joined or not.
    #[must_use]
    pub fn with_join_lines(self, join_lines: bool) -> Self {
        Self { join_lines, ..self }
    }
}

/// A file whose format is known. Its games are read one at a time, when asked for.
#[derive(Debug)]
pub struct Source<'a> {
    format: Format,
    bytes: &'a [u8],
    text: Cow<'a, str>,
    decoding: Decoding,
    options: ReadOptions,
    warnings: Vec<Notice>,
}

impl<'a> Source<'a> {
    /// Decodes a file and tells its format.
    ///
    /// # Errors
    /// If it is past [`MAX_FILE_BYTES`], or is binary in no known format.
    pub fn open(bytes: &'a [u8], options: ReadOptions) -> Result<Self, Notice> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Notice::too_large());
        }
        let binary = |format| {
            let decoding = Decoding::default();
            Self { format, bytes, text: "".into(), decoding, options, warnings: vec![] }
        };
        if bytes.starts_with(renlib::SIGNATURE) {
            return Ok(binary(Format::Lib));
        }
        let encoding = options.encoding.or_else(|| Encoding::declared_in(bytes));
        let (text, encoding, malformed) = encoding.unwrap_or_default().0.decode(bytes);
        let text = with_line_feeds(text);
        // Tab, line ends, form feed, and the end-of-file mark of DOS.
        let is_text = !text.bytes().take(512).any(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31));
        if pos::fits(bytes, is_text) && (!is_text || malformed || !moves::has_game(&text)) {
            return Ok(binary(Format::Pos));
        }
        let format = match (detect_text_format(&text), bytes) {
            (_, [0x1f, 0x8b, ..]) => return Err(Notice::new(Cause::Compressed, "gzip")),
            (_, [b'P', b'K', 3, 4, ..]) => return Err(Notice::new(Cause::Compressed, "zip")),
            (_, [renlib::CENTRE, ..]) if !is_text => return Ok(binary(Format::Lib)),
            (Format::Text, _) if !is_text => return Err(Notice::new(Cause::UnknownFormat, "")),
            (format, _) => format,
        };
        let decoding = Decoding { encoding: Encoding(encoding), malformed };
        let mut warnings = Vec::new();
        warnings.extend(malformed.then(|| Notice::new(Cause::WrongEncoding, decoding.encoding)));
        if format == Format::Text && !options.join_lines {
            warnings.extend(moves::wrapped_game(&text));
        }
        Ok(Self { format, bytes, text, decoding, options, warnings })
    }

    /// The file's format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The decoded text, or nothing for a binary format.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Warnings about the whole file. Each [`Entry`] has its own as well.
    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }

    /// Every game in order, each read or with the reason that it cannot be. Never empty: a file
    /// without games gives one error.
    pub fn games(&self) -> impl Iterator<Item = Result<Entry, Notice>> {
        let games: Box<dyn Iterator<Item = Result<Entry, Notice>>> = match self.format {
            Format::Text => Box::new(moves::games(&self.text, self.options)),
            Format::Sgf => Box::new(sgf::games(&self.text, self.decoding)),
            Format::Psq => Box::new(psq::games(&self.text)),
            Format::Rif => Box::new(rif::games(&self.text)),
            Format::Ccgc => Box::new(ccgc::games(&self.text)),
            Format::Rec => Box::new(once_with(|| psq::read_rec(&self.text))),
            Format::Sav => Box::new(once_with(|| sav::read(&self.text))),
            Format::Pos => Box::new(once_with(|| pos::read(self.bytes))),
            Format::Lib => Box::new(once_with(|| {
                renlib::read(self.bytes, self.options.encoding.unwrap_or_default())
            })),
        };
        let mut games = games.zip(1..).map(|(game, number)| self.finish(game, number)).peekable();
        let none = games.peek().is_none().then(|| Err(Notice::new(Cause::NoGame, "")));
        none.into_iter().chain(games)
    }

    /// One game, counted from 1.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn game(&self, number: usize) -> Result<Entry, Notice> {
        let mut count = 0;
        let found = self.games().find(|_| {
            count += 1;
            count == number
        });
        found.unwrap_or(Err(Notice { game: Some(number), ..Notice::new(Cause::NoSuchGame, count) }))
    }

    fn finish(&self, game: Result<Entry, Notice>, number: usize) -> Result<Entry, Notice> {
        let mut entry = game.map_err(|error| {
            let is_garbled = error.detail.contains(char::REPLACEMENT_CHARACTER);
            let game = Some(number);
            match error.cause {
                Cause::NotAMove | Cause::NoGame if is_garbled && self.decoding.malformed => {
                    Notice { game, line: error.line, ..self.decoding.error() }
                }
                Cause::NoGame | Cause::LinkWithoutMoves => error,
                _ => Notice { game, ..error },
            }
        })?;
        if let Some(point) = entry.record.repeated_point() {
            entry.warn(Notice::new(Cause::RepeatedPoint, point));
        }
        entry.record.info.trim();
        entry.settle_rule(self.format.rule());
        entry.number = number;
        for warning in &mut entry.warnings {
            warning.game = Some(number);
        }
        Ok(entry)
    }
}

/// A title may stand above any format and a comment may quote another, so the first mark decides.
fn detect_text_format(text: &str) -> Format {
    let mut head = text;
    let mut format = Format::Text;
    type Find = fn(&str) -> Option<usize>;
    let marks: [(Format, Find); 4] = [
        (Format::Rif, rif::find_start),
        (Format::Sgf, sgf::find_game),
        (Format::Psq, psq::find_header),
        (Format::Ccgc, ccgc::find_game),
    ];
    for (candidate, find) in marks {
        if let Some(start) = find(head) {
            (head, format) = (&head[..start], candidate);
        }
    }
    match format {
        Format::Text if sav::fits(text) => Format::Sav,
        Format::Text if psq::is_rec(text) => Format::Rec,
        marked => marked,
    }
}
