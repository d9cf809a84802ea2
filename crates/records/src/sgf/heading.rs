//! The properties that describe a whole game.

use goren_rules::{Opening, Reason, Rule};

use super::{FOULS, OPENING, REASON, RULE, info_fields, push_value};
use crate::result_text::{sgf_result, stands_for};
use crate::rule_name::{bare_rule, implied_rule};
use crate::{Cause, NodeId, Notice, Record};

/// What must wait for the end of the game, since properties come in any order.
#[derive(Default)]
pub(super) struct Heading {
    rule: Option<Option<Rule>>,
    reason: Option<Reason>,
    ruled: bool,
    /// The `RE` that gave the result, else the first one.
    result: Option<String>,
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
                if bare_rule(value).is_none() {
                    record.info.rules = value.into();
                }
            }
            "RU" => {}
            "RE" if record.result.is_none() => {
                record.result = sgf_result(value).map(|(verdict, _)| verdict);
                if record.result.is_some() || self.result.is_none() {
                    self.result = Some(value.into());
                }
            }
            RULE if value.is_empty() => self.rule = Some(None),
            RULE => self.rule = Some(Some(value.parse().map_err(unknown)?)),
            FOULS => record.fouls = value.parse().map_err(unknown)?,
            OPENING => {
                let opening: Opening = value.parse().map_err(unknown)?;
                let unfit = format!("{name}[{value}] SZ[{}]", record.size);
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
        // What is not wholly understood is carried along, to be written as it stood.
        if let Some(value) = self.result.filter(|value| stands_for(value, record.result)) {
            let mut carried = format!("{}RE", record.tree.foreign(NodeId::ROOT));
            push_value(&mut carried, &value);
            record.tree.set_foreign(NodeId::ROOT, &carried);
        }
    }
}
