//! The encoding of a file's text.

use std::fmt;
use std::str::FromStr;

use crate::{Cause, Notice};

/// A text encoding, named by any label of the WHATWG Encoding Standard: `gbk`, `big5`,
/// `shift_jis`, `euc-kr`, `windows-1252` and others. The default is UTF-8.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding that an XML declaration or SGF's `CA` names for the whole file. `CA` speaks
    /// only for its own game, so it counts only if every game has the same one.
    pub(crate) fn declared_in(bytes: &[u8]) -> Option<Self> {
        let named = |rest: &[u8]| {
            let label = rest[..rest.len().min(40)].split(|byte| b"]\"'".contains(byte)).next()?;
            // A declaration that reads as ASCII is not in UTF-16, whatever it says.
            Self::labelled(label).filter(|encoding| encoding.0.is_ascii_compatible())
        };
        if bytes.starts_with(b"<?xml") {
            return named(
                after_each(&bytes[..bytes.len().min(100)], b"encoding=").next()?.get(1..)?,
            );
        }
        let declared: Vec<Option<Self>> = after_each(bytes, b"CA[").map(named).collect();
        let first = *declared.first()?;
        let agreed = declared.iter().all(|&other| other == first);
        first.filter(|_| agreed && declared.len() >= after_each(bytes, b"GM[").count())
    }

    fn labelled(label: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label).map(Self)
    }
}

/// What follows each `mark`.
fn after_each<'a, const N: usize>(
    bytes: &'a [u8],
    mark: &'a [u8; N],
) -> impl Iterator<Item = &'a [u8]> {
    bytes.windows(N).enumerate().filter(move |(_, at)| *at == mark).map(|(at, _)| &bytes[at + N..])
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Notice;

    fn from_str(label: &str) -> Result<Self, Notice> {
        Self::labelled(label.as_bytes()).ok_or_else(|| Notice::new(Cause::UnknownEncoding, label))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
