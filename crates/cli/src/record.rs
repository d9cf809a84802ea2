//! Reading game files, for every command that takes one.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use goren_records::{Cause, Encoding, Entry, MAX_FILE_BYTES, Notice, ReadOptions, Source};
use goren_rules::Size;

use crate::report::remark;

/// How to read a game file.
#[derive(clap::Args)]
pub struct Reading {
    /// Which game of a file, from 1 [default: all]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The encoding of a file's text, such as gbk, big5, shift_jis or euc-kr [default: the one
    /// that it declares, else utf-8]
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
}

impl Reading {
    pub fn is_given(&self) -> bool {
        self.game.is_some() || self.encoding.is_some()
    }

    /// `size` is for move lists, which state none.
    pub fn open<'a>(&self, bytes: &'a [u8], size: Option<Size>) -> Result<Source<'a>> {
        let source = Source::open(bytes, ReadOptions::new(self.encoding, size))?;
        source.warnings().iter().for_each(warn);
        Ok(source)
    }

    /// The chosen game, or all of them.
    pub fn games<'a>(
        &self,
        source: &'a Source<'_>,
    ) -> Box<dyn Iterator<Item = Result<Entry, Notice>> + 'a> {
        match self.game {
            Some(number) => Box::new(std::iter::once(source.game(number.get()))),
            None => Box::new(source.games()),
        }
    }
}

/// The bytes of a file, or of standard input for `-`.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    let too_large = || Notice::new(Cause::TooLarge, format!("{} MiB", MAX_FILE_BYTES >> 20));
    let read = || -> Result<Vec<u8>> {
        let (mut bytes, limit) = (Vec::new(), MAX_FILE_BYTES as u64);
        if path == "-" {
            io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            ensure!(length <= limit, too_large());
            bytes.reserve_exact(length as usize);
            file.take(limit + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() <= MAX_FILE_BYTES, too_large());
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn warn(warning: &Notice) {
    let advice = match warning.cause {
        Cause::WrongEncoding => "; name the right one with --encoding, such as gbk or shift_jis",
        Cause::SizeAssumed => "; --size sets another",
        _ => "",
    };
    remark(format_args!("warning: {warning}{advice}"));
}
