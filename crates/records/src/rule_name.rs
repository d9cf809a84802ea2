//! The names that other programs give to rules.

use goren_rules::Rule;

/// Renju's opening protocols, which files often name in place of the rule.
const RENJU: [&str; 10] = [
    "renju",
    "rif",
    "soosyrv",
    "soosõrv",
    "yamaguchi",
    "taraguchi",
    "tarannikov",
    "sakata",
    "连珠",
    "連珠",
];

/// The rule that an SGF `RU` or a Gomocup league implies. The numbers are the Gomocup protocol's.
pub(crate) fn implied_rule(name: &str) -> Option<Rule> {
    let name = name.to_lowercase();
    let starts = |words: &[&str]| words.iter().any(|word| name.starts_with(word));
    if name == "4" || starts(&RENJU) {
        Some(Rule::Renju)
    } else if name == "1" || starts(&["standard"]) {
        Some(Rule::Standard)
    } else {
        (name == "0" || starts(&["freestyle", "fastgame"])).then_some(Rule::Freestyle)
    }
}
