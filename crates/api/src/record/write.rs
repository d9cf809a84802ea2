//! A game or a tree as a file.

use base64::prelude::{BASE64_STANDARD, Engine};
use goren_records::{Info, Loss, Output, Record};
use goren_rules::{Game, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::tree::RecordTree;
use crate::Error;

/// Asks for a file.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct WriteRecordRequest {
    from: RecordSource,
    to: Output,
}

/// What to write.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum RecordSource {
    /// A legal game, whose result is the referee's.
    Game {
        #[serde(default)]
        settings: Settings,
        #[serde(default)]
        position: String,
        #[serde(default)]
        #[ts(as = "Option<Info>", optional)]
        info: Box<Info>,
    },
    Tree(Box<RecordTree>),
}

/// A file.
#[derive(Debug, Clone, Serialize, TS)]
pub struct WrittenRecord {
    /// Its text or, for a PNG, its bytes in Base64.
    content: String,
    /// What the format could not hold.
    losses: Vec<Loss>,
}

impl WriteRecordRequest {
    pub(crate) fn answer(&self) -> Result<WrittenRecord, Error> {
        let record = match &self.from {
            RecordSource::Tree(tree) => tree.to_record()?,
            RecordSource::Game { settings, position, info } => {
                let mut record = Record::from(&Game::parse(*settings, position)?);
                record.info = Info::clone(info);
                record
            }
        };
        let written = record.write(self.to);
        let content = match self.to {
            Output::Png => BASE64_STANDARD.encode(&written.bytes),
            _ => String::from_utf8_lossy(&written.bytes).into(),
        };
        Ok(WrittenRecord { content, losses: written.losses })
    }
}
