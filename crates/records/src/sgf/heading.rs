//! The properties that describe a whole game.

use goren_rules::{Color, Opening, Reason, Rule};

use super::{FOULS, OPENING, REASON, RULE, info_fields};
use crate::rule_name::implied_rule;
use crate::{Cause, Notice, Record, Verdict};

/// What must wait for the end of the game, since properties come in any order.
#[derive(Default)]
pub(super) struct Heading {
    rule: Option<Option<Rule>>,
    reason: Option<Reason>,
    ruled: bool,
}

impl Heading {
    /// Takes a property if it belongs to the heading and is the first of its name.
    pub(super) fn take(
        &mut self,
        record: &mut Record,
        name: &str,
        value: &str,
    ) -> Result<bool, Notice> {
        let value = value.trim();
        let unknown = |_| Notice::new(Cause::UnknownValue, format!("{name}[{value}]"));
        match name {
            // These describe the file. GM is often wrong, and SZ was read ahead.
            "FF" | "GM" | "CA" | "AP" | "SZ" => {}
            "RU" if !self.ruled => {
                self.ruled = true;
                record.rule = implied_rule(value);
                if value.parse::<Rule>().is_err() && !matches!(value, "0" | "1" | "4") {
                    record.info.rules = value.into();
                }
            }
            "RU" => {}
            "RE" if record.result.is_none() => {
                record.result = result(value);
                return Ok(record.result.is_some());
            }
            RULE if value.is_empty() => self.rule = Some(None),
            RULE => self.rule = Some(Some(value.parse().map_err(unknown)?)),
            FOULS => record.fouls = value.parse().map_err(unknown)?,
            OPENING => {
                let opening: Opening = value.parse().map_err(unknown)?;
                let unfit = format!("{name}[{value}] with SZ[{}]", record.size);
                opening.check(record.size).map_err(|_| Notice::new(Cause::UnknownValue, unfit))?;
                record.opening = opening;
            }
            REASON => self.reason = Some(value.parse().map_err(unknown)?),
            _ => {
                let mut fields = info_fields(&mut record.info).into_iter();
                let field = fields.find(|(known, field)| *known == name && field.is_empty());
                return Ok(field.map(|(_, field)| *field = value.into()).is_some());
            }
        }
        Ok(true)
    }

    pub(super) fn finish(self, record: &mut Record) {
        record.rule = self.rule.unwrap_or(record.rule);
        if let Some(verdict) = &mut record.result {
            verdict.reason = self.reason.or(verdict.reason);
        }
    }
}

fn result(value: &str) -> Option<Verdict> {
    let value = value.to_ascii_lowercase();
    let (winner, how) = match value.split_once('+').unwrap_or((&value, "")) {
        // The ORC server writes a draw as B+Draw.
        ("0" | "draw" | "jigo", _) | (_, "draw") => return Some(Verdict::new(None, None)),
        ("void", _) => return Some(Verdict::new(None, Some(Reason::Aborted))),
        ("b", how) => (Color::Black, how),
        ("w", how) => (Color::White, how),
        _ => return None,
    };
    let reason = match how {
        "r" | "resign" => Some(Reason::Resignation),
        "t" | "time" => Some(Reason::Timeout),
        _ => None,
    };
    Some(Verdict::new(Some(winner), reason))
}
