//! The collection as the page downloads it: an index, parts, and lists that find a part by an id.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use goren_api::{Puzzle, PuzzleIndex, PuzzlePart};
use goren_rules::Rule;
use serde::Serialize;

use crate::work::{read_json, write_whole};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/public/puzzles");

const VERSION: u32 = 2;
const PUZZLES_A_PART: usize = 100;

#[derive(Debug, PartialEq)]
pub struct Collection {
    pub puzzles: Vec<Puzzle>,
    /// How many games of each rule have been mined.
    pub games: BTreeMap<String, u64>,
}

impl Collection {
    pub fn read(folder: &Path) -> Result<Self> {
        let index: PuzzleIndex = read_json(&folder.join("index.json"))?;
        ensure!(index.version == VERSION, "{} is of format {}", folder.display(), index.version);
        let read = |part: &PuzzlePart| read_json(&folder.join(format!("{}.json", part.name)));
        let parts = index.parts.iter().map(read).collect::<Result<Vec<Vec<Puzzle>>>>()?;
        Ok(Self { puzzles: parts.concat(), games: index.games })
    }

    /// Puzzles move between parts, so the folder is replaced as a whole.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let (new, old) = (folder.with_extension("new"), folder.with_extension("old"));
        let cannot_write = || format!("cannot write {}", folder.display());
        fs::create_dir_all(&new).with_context(cannot_write)?;
        self.files()?.iter().try_for_each(|(name, text)| write_whole(&new.join(name), text))?;
        fs::rename(folder, &old)
            .and_then(|()| fs::rename(&new, folder))
            .and_then(|()| fs::remove_dir_all(&old))
            .with_context(cannot_write)
    }

    /// The text of each file, by its name.
    pub fn files(&self) -> Result<BTreeMap<String, String>> {
        let (mut files, mut parts) = (BTreeMap::new(), Vec::new());
        let mut ids: BTreeMap<&str, BTreeMap<&str, String>> = BTreeMap::new();
        for rule in Rule::all() {
            let mut puzzles = Vec::from_iter(self.puzzles.iter().filter(|it| it.rule == rule));
            puzzles.sort_by_key(|it| (it.rating, &it.id));
            for (part, number) in puzzles.chunks(PUZZLES_A_PART).zip(1..) {
                let name = format!("{rule}-{number:02}");
                for puzzle in part {
                    ids.entry(&puzzle.id[..1]).or_default().insert(&puzzle.id, name.clone());
                }
                files.insert(format!("{name}.json"), one_a_line(part)? + "\n");
                let (lowest, highest) = (part[0].rating, part[part.len() - 1].rating);
                parts.push(PuzzlePart { name, rule, lowest, highest, counts: counts(part)? });
            }
        }
        for (digit, parts) in ids {
            files.insert(format!("ids-{digit}.json"), serde_json::to_string(&parts)? + "\n");
        }
        let index = PuzzleIndex { version: VERSION, games: self.games.clone(), parts };
        files.insert("index.json".to_owned(), serde_json::to_string(&index)? + "\n");
        Ok(files)
    }
}

/// One puzzle a line keeps a file's history readable.
fn one_a_line(puzzles: &[&Puzzle]) -> Result<String> {
    let lines = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("[\n{}\n]", lines.join(",\n")))
}

fn counts(puzzles: &[&Puzzle]) -> Result<BTreeMap<String, usize>> {
    let mut counts = BTreeMap::new();
    for puzzle in puzzles {
        let kind = name(puzzle.kind)?;
        for &tag in &puzzle.tags {
            *counts.entry(format!("{kind}/{}", name(tag)?)).or_default() += 1;
        }
        *counts.entry(kind).or_default() += 1;
    }
    Ok(counts)
}

fn name(value: impl Serialize) -> Result<String> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}
