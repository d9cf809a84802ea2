//! SGF to records.

use std::ops::Range;

use goren_rules::{Action, Color, Point, Size};

use super::heading::Heading;
use super::layout::Layout;
use super::misdecoded::find_damage;
use super::problems::problems;
use super::token::{Token, Tokens, Values, find_game};
use super::{ACTIONS, follows_offers, push_value};
use crate::encoding::Decoding;
use crate::notice::LineCounter;
use crate::{Cause, Entry, MAX_NODES, NodeId, Notice, from_top_left};

pub(crate) fn games(text: &str, decoding: Decoding) -> impl Iterator<Item = Result<Entry, Notice>> {
    let mut lines = LineCounter::new(text);
    let mut next = find_game(text);
    let mut tree = GameTree::default();
    std::iter::from_fn(move || {
        if tree.games.len() == 0 {
            let start = next?;
            let extent = measure(text, start);
            next = find_game(&text[extent.end..]).map(|gap| extent.end + gap);
            let around = Tokens { text: &text[..next.unwrap_or(text.len())], offset: start };
            match GameTree::of(around, extent, decoding, &mut lines) {
                Ok(found) => tree = found,
                Err(error) => return Some(Err(error)),
            }
        }
        let pieces = tree.games.next()?.into_iter();
        let tokens = pieces.flat_map(|it| Tokens { text: &text[..it.end], offset: it.start });
        Some(build(tokens, tree.size, &mut lines).map(|mut entry| {
            entry.warnings.extend(tree.ending.take_if(|_| tree.games.len() == 0));
            entry
        }))
    })
}

/// One pair of outer parentheses, which holds a game or several problems.
#[derive(Default)]
struct GameTree {
    size: Size,
    /// For each, the pieces of the text inside those parentheses that it is made of.
    games: std::vec::IntoIter<Vec<Range<usize>>>,
    /// A warning about how it ends.
    ending: Option<Notice>,
}

impl GameTree {
    /// `around` runs from the tree's start to the next one's.
    fn of(
        around: Tokens<'_>,
        Extent { end, closed, size, nodes }: Extent,
        decoding: Decoding,
        lines: &mut LineCounter<'_>,
    ) -> Result<Self, Notice> {
        let Tokens { text, offset: start } = around;
        if let Some(offset) = find_damage(around, decoding) {
            return Err(decoding.error().on_line(lines.line_at(offset)));
        }
        let line = lines.line_at(start);
        if nodes > MAX_NODES {
            return Err(Notice::too_many_nodes().on_line(line));
        }
        let size = size.map_or(Ok(Size::default()), |size| board_size(&size));
        let size = size.map_err(|error| error.on_line(line))?;
        let mut games = problems(Tokens { text: &text[..end], offset: start })
            .ok_or_else(|| Notice::new(Cause::Malformed, &text[start..end]).on_line(line))?;
        if games.is_empty() {
            let inside = start + 1..end - usize::from(closed);
            games.push(vec![inside]);
        }
        // Servers sign off after the last game, but a bracket means a `)` closed it early.
        let ending = match &text[end..] {
            _ if !closed => Some(Notice::new(Cause::CutShort, "")),
            after => after.contains('[').then(|| Notice::new(Cause::Skipped, after)),
        };
        let ending = ending.map(|warning| warning.on_line(lines.line_at(end)));
        Ok(Self { size, games: games.into_iter(), ending })
    }
}

struct Extent {
    end: usize,
    closed: bool,
    size: Option<String>,
    nodes: usize,
}

/// Looks ahead for the end of a game, and for the size that its points depend on.
fn measure(text: &str, start: usize) -> Extent {
    let mut extent = Extent { end: text.len(), closed: false, size: None, nodes: 0 };
    let (mut depth, mut moves) = (0_usize, 0);
    // The last `(`, if it comes after a move and no move has followed.
    let mut opened = None;
    for (offset, token) in (Tokens { text, offset: start }) {
        match token {
            Token::Open => (depth, opened) = (depth + 1, (moves > 0).then_some(offset)),
            Token::Close if depth == 1 => {
                return Extent { end: offset + 1, closed: true, ..extent };
            }
            Token::Close => (depth, opened) = (depth - 1, None),
            Token::Node => extent.nodes += 1,
            Token::Property(name, values) => match (&*name, opened) {
                ("B" | "W", _) => (moves, opened) = (moves + 1, None),
                // A root property: this game was cut off, and the next has begun.
                ("GM" | "FF" | "SZ", Some(end)) => return Extent { end, ..extent },
                ("SZ", None) if extent.size.is_none() => extent.size = Some(values.first().into()),
                _ => {}
            },
            Token::Stray(_) => {}
        }
    }
    extent
}

fn board_size(value: &str) -> Result<Size, Notice> {
    let (wide, high) = value.split_once(':').unwrap_or((value, value));
    let size = wide.trim().parse().ok().filter(|_| wide.trim() == high.trim());
    size.ok_or_else(|| Notice::new(Cause::BadSize, value))
}

fn build<'a>(
    tokens: impl Iterator<Item = (usize, Token<'a>)>,
    size: Size,
    lines: &mut LineCounter<'_>,
) -> Result<Entry, Notice> {
    let mut builder = Builder::new(size);
    // The node that each open variation hangs from.
    let mut open = Vec::new();
    let mut rooted = false;
    for (offset, token) in tokens {
        let warned = builder.entry.warnings.len();
        if matches!(token, Token::Open | Token::Close | Token::Node) {
            builder.end_node();
        }
        match token {
            Token::Open => open.push(builder.node),
            Token::Close => builder.node = open.pop().unwrap_or(NodeId::ROOT),
            Token::Node if rooted => builder.begin_node(),
            Token::Node => rooted = true,
            Token::Property(name, values) => {
                builder.may_set_up &= open.is_empty();
                builder
                    .property(&name, values)
                    .map_err(|error| error.on_line(lines.line_at(offset)))?;
            }
            Token::Stray(text) => builder.warn(Notice::new(Cause::Skipped, text)),
        }
        for warning in &mut builder.entry.warnings[warned..] {
            warning.line = Some(lines.line_at(offset));
        }
        if builder.entry.record.tree.node_count() + builder.actions.len() > MAX_NODES {
            return Err(Notice::too_many_nodes());
        }
    }
    Ok(builder.finish())
}

/// A text that has lost its closing bracket, as to a backslash that its writer did not escape, runs
/// on through the next move and ends as in `;B[hh`.
fn swallowed_move(text: &str) -> Option<&str> {
    let (before, end) = text.split_at_checked(text.len().checked_sub(5)?)?;
    let lost_bracket = || !before.is_ascii() || before.trim_end().ends_with(']');
    ((end.starts_with(";B[") || end.starts_with(";W[")) && lost_bracket()).then_some(end)
}

struct Builder {
    entry: Entry,
    heading: Heading,
    node: NodeId,
    /// Whether `node` was just begun, and may still be given an action.
    vacant: bool,
    comment: String,
    foreign: String,
    actions: Vec<Action>,
    /// True until the first move or variation.
    may_set_up: bool,
    setup: Layout,
    turn: Option<Color>,
}

impl Builder {
    fn new(size: Size) -> Self {
        let mut entry = Entry::default();
        entry.record.size = size;
        Self {
            entry,
            heading: Heading::default(),
            node: NodeId::ROOT,
            vacant: false,
            comment: String::new(),
            foreign: String::new(),
            actions: Vec::new(),
            may_set_up: true,
            setup: Layout::default(),
            turn: None,
        }
    }

    fn property(&mut self, name: &str, values: Values<'_>) -> Result<(), Notice> {
        if let Some(eaten) = swallowed_move(&values.first()) {
            self.warn(Notice::new(Cause::Malformed, eaten));
        }
        if let ("B" | "W", Some(extra)) = (name, { values }.nth(1)) {
            self.warn(Notice::new(Cause::Skipped, format!("[{extra}]")));
        }
        let may_set_up = self.may_set_up || self.node == NodeId::ROOT;
        match name {
            "B" => self.play(Color::Black, &values.first())?,
            "W" => self.play(Color::White, &values.first())?,
            "C" => values.for_each(|text| {
                self.comment.extend((!self.comment.is_empty()).then_some('\n'));
                self.comment.push_str(&text);
            }),
            "LB" => values.for_each(|label| self.label(&label)),
            "AB" if may_set_up => self.set_up(values, Some(Color::Black))?,
            "AW" if may_set_up => self.set_up(values, Some(Color::White))?,
            "AE" if may_set_up => self.set_up(values, None)?,
            "PL" if may_set_up => {
                let white = values.first().trim().starts_with(['W', 'w', '2']);
                self.turn = Some(if white { Color::White } else { Color::Black });
            }
            // Only nodes that follow a closed variation get here, which SGF does not allow.
            "AB" | "AW" | "AE" if !self.entry.record.tree.has_moved(self.node) => {
                self.warn(Notice::new(Cause::Skipped, format!("{name}[{}]", values.first())));
            }
            "AB" | "AW" | "AE" => {
                self.warn(Notice::new(Cause::LateSetup, ""));
                self.keep(name, values);
            }
            ACTIONS => values.for_each(|word| match word.parse() {
                Ok(action) if self.is_word(&action) => self.actions.push(action),
                _ => self.warn(Notice::new(Cause::UnknownValue, format!("{name}[{word}]"))),
            }),
            // The same property as FA, under a name that SGF does not allow.
            "5A" => self.keep("FA", values),
            "RE" if self.node == NodeId::ROOT && self.entry.record.result.is_some() => {}
            _ => match self.heading.take(&mut self.entry.record, name, &values.first()) {
                Ok(true) => {}
                Ok(false) => self.keep(name, values),
                Err(warning) => self.warn(warning),
            },
        }
        Ok(())
    }

    fn play(&mut self, color: Color, value: &str) -> Result<(), Notice> {
        let action = match value.trim() {
            "" => Action::Pass,
            "tt" if self.entry.record.size.get() < 20 => Action::Pass,
            letters => Action::Stone(self.point(letters)?),
        };
        self.turn.get_or_insert(color);
        self.may_set_up = false;
        if !self.vacant {
            // Some files leave out the semicolons between moves.
            self.end_node();
            self.begin_node();
        }
        let picked = action.point().filter(|_| follows_offers(&self.entry.record.tree, self.node));
        self.act(color, picked.map_or(action, Action::Pick));
        Ok(())
    }

    /// Stones and passes have properties of their own.
    fn is_word(&self, action: &Action) -> bool {
        match *action {
            Action::Pick(point) => self.entry.record.size.contains(point),
            _ => !action.is_move(),
        }
    }

    fn act(&mut self, color: Color, action: Action) {
        self.entry.record.tree.set_action(self.node, color, action);
        self.vacant = false;
    }

    fn label(&mut self, value: &str) {
        let (letters, text) = value.split_once(':').unwrap_or((value, ""));
        match self.point(letters) {
            Ok(point) => self.entry.record.tree.add_label(self.node, point, text),
            Err(_) => self.warn(Notice::new(Cause::UnknownValue, format!("LB[{value}]"))),
        }
    }

    /// A value is a point, or two corners of a rectangle.
    fn set_up(&mut self, values: Values<'_>, stone: Option<Color>) -> Result<(), Notice> {
        for value in values.filter(|value| !value.trim().is_empty()) {
            let (from, to) = value.split_once(':').unwrap_or((&value, &value));
            let (from, to) = (self.point(from)?, self.point(to)?);
            let span = |a: u8, b: u8| a.min(b)..=a.max(b);
            for column in span(from.column(), to.column()) {
                for point in span(from.row(), to.row()).filter_map(|row| Point::new(column, row)) {
                    self.setup.set(point, stone);
                }
            }
        }
        Ok(())
    }

    fn point(&self, letters: &str) -> Result<Point, Notice> {
        let index = |letter: u8| letter.to_ascii_lowercase() - b'a';
        match *letters.trim().as_bytes() {
            [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
                from_top_left(index(x), index(y), self.entry.record.size)
                    .ok_or_else(|| Notice::new(Cause::OffBoard, format!("[{letters}]")))
            }
            _ => Err(Notice::new(Cause::NotAMove, letters)),
        }
    }

    fn keep(&mut self, name: &str, values: Values<'_>) {
        self.foreign.push_str(name);
        values.for_each(|value| push_value(&mut self.foreign, &value));
    }

    fn warn(&mut self, warning: Notice) {
        self.entry.warn(warning);
    }

    fn begin_node(&mut self) {
        self.node = self.entry.record.tree.push_empty(self.node);
        self.vacant = true;
    }

    /// Choices and endings come after the node's move, wherever an editor has sorted them.
    fn end_node(&mut self) {
        let tree = &mut self.entry.record.tree;
        if !self.comment.is_empty() {
            tree.set_comment(self.node, &std::mem::take(&mut self.comment));
        }
        if !self.foreign.is_empty() {
            tree.set_foreign(self.node, &std::mem::take(&mut self.foreign));
        }
        for action in std::mem::take(&mut self.actions) {
            if !self.vacant {
                self.begin_node();
            }
            if action.is_move() {
                self.turn.get_or_insert(Color::Black);
            }
            // The tree learns who starts only at the end.
            let tree = &self.entry.record.tree;
            let first = self.turn.filter(|_| !tree.has_moved(self.node));
            self.act(first.unwrap_or(tree.turn_after(self.node)), action);
        }
        self.vacant = false;
    }

    fn finish(mut self) -> Entry {
        self.end_node();
        let setup = self.setup.finish(self.turn.unwrap_or(Color::Black));
        self.entry.record.tree.set_setup(Some(setup));
        self.heading.finish(&mut self.entry.record);
        self.entry
    }
}
