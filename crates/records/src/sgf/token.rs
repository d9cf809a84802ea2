//! SGF's syntax, read leniently.

use std::borrow::Cow;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A name, and its values with their brackets and escapes.
    Property(Cow<'a, str>, Values<'a>),
    /// Text that is none of these.
    Stray(&'a str),
}

/// Where the first game starts: a `(` and a `;` that SGF follows, unlike the face `(;_;)`.
pub(crate) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|rest| {
            let rest = rest.trim_start().trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            rest.trim_start().chars().next().is_none_or(|next| "[;()".contains(next))
        })
    })
}

/// The tokens of `text` from `offset` on, each with its own offset.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let rest = self.text[self.offset..].trim_start();
        let start = self.text.len() - rest.len();
        let (token, length) = match rest.bytes().next()? {
            b'(' => (Token::Open, 1),
            b')' => (Token::Close, 1),
            b';' => (Token::Node, 1),
            _ => property(rest),
        };
        self.offset = start + length;
        Some((start, token))
    }
}

fn property(text: &str) -> (Token<'_>, usize) {
    let name = &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()];
    let mut values = Values(&text[name.len()..]);
    while values.next_raw().is_some() {}
    let end = text.len() - values.0.len();
    if !name.is_empty() && end > name.len() {
        return (Token::Property(identifier(name), Values(&text[name.len()..end])), end);
    }
    let end = if end > name.len() {
        end
    } else if values.0.trim_start().starts_with('[') {
        // A value that never closes takes the rest of the file.
        text.len()
    } else {
        name.len().max(text.chars().next().map_or(0, char::len_utf8))
    };
    (Token::Stray(&text[..end]), end)
}

/// Before FF\[4\], lower-case letters were padding: `AddBlack` is `AB`.
fn identifier(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        name.into()
    } else if name.len() > 2 && name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        name.replace(|c: char| c.is_ascii_lowercase(), "").into()
    } else {
        name.to_ascii_uppercase().into()
    }
}

/// The values of one property, unescaped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Values<'a>(&'a str);

impl<'a> Values<'a> {
    pub(super) fn first(mut self) -> Cow<'a, str> {
        self.next().unwrap_or_default()
    }

    fn next_raw(&mut self) -> Option<&'a str> {
        let inside = self.0.trim_start().strip_prefix('[')?;
        let mut escaped = false;
        let end = inside.bytes().position(|byte| {
            let closes = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        })?;
        self.0 = &inside[end + 1..];
        Some(&inside[..end])
    }
}

impl<'a> Iterator for Values<'a> {
    type Item = Cow<'a, str>;

    fn next(&mut self) -> Option<Self::Item> {
        let raw = self.next_raw()?;
        if !raw.contains('\\') {
            return Some(raw.into());
        }
        let (mut text, mut chars) = (String::new(), raw.chars());
        while let Some(c) = chars.next() {
            // An escaped line end is only a place where the writer wrapped.
            text.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
        }
        Some(text.into())
    }
}
