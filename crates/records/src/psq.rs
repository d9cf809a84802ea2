//! Piskvork's `.psq`: a header, `x,y,ms` for each stone, then the names and some codes.

use goren_rules::{Action, Color, Point, Size};

use crate::rule_name::implied_rule;
use crate::{Cause, Entry, MAX_LINE, NodeId, Notice, Record, Verdict, from_top_left};

const SIGNATURE: &str = "Piskvorky";

/// Where the first header line starts.
pub(crate) fn find_header(text: &str) -> Option<usize> {
    let mut offset = 0;
    text.split('\n').find_map(|line| {
        let start = offset;
        offset += line.len() + 1;
        dimensions(line).map(|_| start)
    })
}

/// What a header says of the board, such as `15x15`.
fn dimensions(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches(is_padding).split_at_checked(SIGNATURE.len())?;
    let board = word.eq_ignore_ascii_case(SIGNATURE).then(|| fields(rest).next())??;
    board.starts_with(|c: char| c.is_ascii_digit()).then_some(board)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{1a}')
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split([',', ';', '\t']).map(|field| field.trim_matches(is_padding));
    fields.filter(|field| !field.is_empty())
}

/// Two or three integers. `2,Renju` and a lone `0` are not moves.
fn coordinates(line: &str) -> Option<(i64, i64)> {
    let numbers: Option<Vec<i64>> = fields(line).take(4).map(|field| field.parse().ok()).collect();
    match numbers?[..] {
        [x, y] | [x, y, _] => Some((x, y)),
        _ => None,
    }
}

/// Files joined end to end are a collection.
pub(crate) fn games(text: &str) -> impl Iterator<Item = Result<Entry, Notice>> {
    let mut lines =
        text.lines().zip(1..).filter(|(line, _)| fields(line).next().is_some()).peekable();
    std::iter::from_fn(move || {
        let (board, number) = lines.find_map(|(line, at)| Some((dimensions(line)?, at)))?;
        let body = std::iter::from_fn(|| lines.next_if(|(line, _)| dimensions(line).is_none()));
        let size =
            board.split_once(['x', 'X', '×']).filter(|(wide, high)| wide.trim() == high.trim());
        let size = size.and_then(|(lines, _)| lines.trim().parse().ok());
        let size = size.ok_or_else(|| Notice::new(Cause::BadSize, board).on_line(number));
        Some(size.and_then(|size| game(size, body)))
    })
}

fn game<'a>(size: Size, lines: impl Iterator<Item = (&'a str, usize)>) -> Result<Entry, Notice> {
    let mut entry = Entry::default();
    entry.record.size = size;
    let mut lines = lines.peekable();
    let mut node = NodeId::ROOT;
    while let Some(((x, y), (line, number))) =
        lines.peek().and_then(|at| Some((coordinates(at.0)?, *at)))
    {
        let index = |from_one: i64| u8::try_from(from_one).ok()?.checked_sub(1);
        let point = index(x).zip(index(y)).and_then(|(x, y)| from_top_left(x, y, size));
        let point = point.ok_or_else(|| Notice::new(Cause::OffBoard, line).on_line(number))?;
        node = entry.record.tree.push(node, Action::Stone(point));
        if node.index() > MAX_LINE {
            return Err(Notice::new(Cause::TooManyMoves, MAX_LINE).on_line(number));
        }
        lines.next();
    }
    let mut names = Vec::new();
    let mut closed = false;
    for (line, number) in lines {
        let parts: Vec<&str> = fields(line).take(3).collect();
        let is_code = |field: &str| field.parse::<i64>().is_ok();
        match parts[..] {
            // A move after a line that is none: that line was a damaged move, not a name.
            // So is any line that starts with two numbers.
            [x, y, ..] if is_code(x) && is_code(y) => {
                let (damaged, number) = names.first().copied().unwrap_or((line, number));
                return Err(Notice::new(Cause::NotAMove, damaged).on_line(number));
            }
            // Straight after the moves, a positive number is the start of one that was cut off.
            [status] if is_code(status) => {
                closed |= !names.is_empty() || status.starts_with(['-', '0'])
            }
            [result @ ("0" | "1" | "2"), league] => set_league(&mut entry.record, result, league),
            _ if names.len() < 2 => names.push((line.trim_matches(is_padding), number)),
            _ => entry.warn(Notice::new(Cause::Skipped, line).on_line(number)),
        }
    }
    if !closed {
        entry.warn(Notice::new(Cause::CutShort, ""));
    }
    match names[..] {
        [(black, _), (white, _)] => {
            let known = |name: &str| if name == UNKNOWN { String::new() } else { name.into() };
            (entry.record.info.black, entry.record.info.white) = (known(black), known(white));
        }
        [(line, number)] => entry.warn(Notice::new(Cause::Skipped, line).on_line(number)),
        _ => {}
    }
    Ok(entry)
}

/// Results 1 and 2 count from the end of an opening whose length is not stored, so only a draw
/// can be read.
fn set_league(record: &mut Record, result: &str, league: &str) {
    record.result = (result == "0").then_some(Verdict::new(None, None));
    record.rule = implied_rule(league);
    record.info.event = league.into();
}

const UNKNOWN: &str = "?";

/// The stones of the main line, and the names.
pub(crate) fn write(record: &Record) -> String {
    let size = record.size.get();
    let mut lines = vec![format!("{SIGNATURE} {size}x{size}, 0:0, 0")];
    let points = record.tree.main_line().filter_map(|node| record.tree.action(node)?.point());
    let points = setup_as_moves(record).unwrap_or_default().into_iter().chain(points);
    lines.extend(
        points.map(|at| format!("{},{},0", at.column() + 1, size.saturating_sub(at.row()))),
    );
    let names = [&record.info.black, &record.info.white];
    if names.iter().any(|name| !name.is_empty()) {
        lines.extend(names.map(|name| name_line(name)));
    }
    lines.push("-1\r\n".into());
    lines.join("\r\n")
}

/// A set-up that alternate moves reach, as those moves.
pub(crate) fn setup_as_moves(record: &Record) -> Option<Vec<Point>> {
    let Some(setup) = record.tree.setup() else { return Some(Vec::new()) };
    let ahead = usize::from(setup.turn == Color::White);
    let pairs =
        setup.black.iter().enumerate().flat_map(|(at, black)| [Some(black), setup.white.get(at)]);
    (setup.black.len() == setup.white.len() + ahead).then(|| pairs.flatten().copied().collect())
}

/// A name on one line that no reader takes for a move, a code or a header.
fn name_line(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let first = fields(&name).next();
    match first {
        None => UNKNOWN.into(),
        Some(first) if first.parse::<i64>().is_ok() || dimensions(&name).is_some() => {
            format!("_{name}")
        }
        Some(_) => name,
    }
}
