//! Levels as a list, a picture, JSON and the files of a folder.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Levels;
use crate::Result;
use crate::challenge::{Challenge, Difficulty};
use crate::draw::{self, Picture};
use crate::json::{self, List};
use crate::text::counted;

const FORMAT: &str = "pavage-levels";
const VERSION: u64 = 1;
const INDEX_FILE: &str = "index.json";
const SHEET_FILE: &str = "sheet.html";

impl Levels {
    /// The name and the text of each file for a folder: the puzzles, the sheet, and last the index.
    pub fn files(&self) -> Result<Vec<(String, String)>> {
        let puzzles = self.numbered().map(|(number, level)| Ok((self.file_name(number), level.to_toml()?)));
        let index = serde_json::to_string(self).expect("its keys are strings") + "\n";
        puzzles.chain([Ok((SHEET_FILE.into(), self.sheet()?)), Ok((INDEX_FILE.into(), index))]).collect()
    }

    /// Whether [`Self::files`] could give this name, for any set of levels.
    pub(crate) fn is_file_name(name: &str) -> bool {
        [INDEX_FILE, SHEET_FILE].contains(&name) || (name.starts_with("level-") && name.ends_with(".toml"))
    }

    /// Every level beside its answer.
    pub fn picture(&self) -> Picture {
        let levels = self.numbered().map(|(number, level)| {
            (&level.puzzle, &level.solution, format!("Level {number}: {}", level.difficulty.grade()))
        });
        draw::beside_answers(self.puzzle.title(), &Vec::from_iter(levels))
    }

    pub(super) fn numbered(&self) -> impl Iterator<Item = (usize, &Challenge)> {
        (1..).zip(&self.challenges)
    }

    /// The names sort as the levels do.
    fn file_name(&self, number: usize) -> String {
        let digits = self.challenges.len().to_string().len().max(3);
        format!("level-{number:0digits$}.toml")
    }
}

/// A line for each level, and the seed. It gives no answer away.
impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "level  difficulty  placed  choices  dead ends")?;
        for (number, level) in self.numbered() {
            let Difficulty { choices, dead_ends, is_complete } = level.difficulty;
            let [choices, dead_ends] =
                [choices, dead_ends].map(|n| format!("{n}{}", if is_complete { "" } else { "+" }));
            let (grade, placed) = (level.difficulty.grade().to_string(), level.placed());
            writeln!(f, "{number:5}  {grade:10}  {placed:6}  {choices:>7}  {dead_ends:>9}")?;
        }
        let levels = counted(self.challenges.len(), "level");
        write!(f, "{levels}, each with exactly one completion (seed {}).", self.seed)
    }
}

impl Serialize for Levels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("format", FORMAT)?;
        fields.serialize_entry("version", &VERSION)?;
        fields.serialize_entry("status", self.stop.as_ref().map_or(json::status(true), |_| "unknown"))?;
        self.stop.iter().try_for_each(|stop| fields.serialize_entry("reason", stop.message()))?;
        fields.serialize_entry("seed", &self.seed.to_string())?;
        fields.serialize_entry("asked", &self.asked)?;
        fields.serialize_entry("exhaustive", &self.is_exhaustive)?;
        json::rules(&self.puzzle).iter().try_for_each(|(name, value)| fields.serialize_entry(name, value))?;
        let level = |(number, challenge)| LevelJson { number, file: self.file_name(number), challenge };
        fields.serialize_entry("levels", &List(|| self.numbered().map(level)))?;
        fields.end()
    }
}

struct LevelJson<'a> {
    number: usize,
    file: String,
    challenge: &'a Challenge,
}

impl Serialize for LevelJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("level", &self.number)?;
        fields.serialize_entry("file", &self.file)?;
        fields.serialize_entry("difficulty", &self.challenge.difficulty_json())?;
        self.challenge.serialize_pieces(&mut fields)?;
        fields.end()
    }
}
