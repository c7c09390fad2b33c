//! `challenge`: a puzzle with exactly one completion, or a set of them.

use std::num::NonZero;

use serde::{Deserialize, Serialize};

use crate::ask::solutions::{NoTiling, note_first_lock};
use crate::ask::spelled::given;
use crate::ask::{Answer, Format, Outcome, Question, Request, Shown, Spelled, Subject, Value, View};
use crate::draw::Picture;
use crate::limits::{PAGE_LEVELS, PAGE_LISTED_CELLS};
use crate::text::Wording;
use crate::{Error, Grade, Levels, Result, Run, json};

/// Pieces are placed until exactly one completion is left.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Challenge {
    /// The same seed gives the same challenge.
    pub seed: Option<u64>,
    /// A grade to aim for. Without one, as few pieces as possible are placed.
    pub difficulty: Option<Spelled<Grade>>,
    /// Make so many, all different, the easiest first.
    pub levels: Option<NonZero<usize>>,
}

one_of_answers! {
    /// What [`Challenge`] gives. It can be shown again and again.
    pub enum Made {
        /// One challenge.
        One(Seeded<crate::Challenge>),
        /// A set of them.
        Levels(Seeded<Levels>),
        /// None, as the puzzle has no tiling.
        Nothing(NoTiling),
    }
}

/// What was made, and the seed that makes it again.
pub struct Seeded<T> {
    /// A challenge or levels.
    pub made: T,
    seed: u64,
}

impl Request for Challenge {
    fn formats(&self) -> &'static [Format] {
        match self.levels {
            Some(_) => Format::DRAWN,
            None => &[Format::Toml, Format::Text, Format::Json, Format::Svg, Format::Png],
        }
    }
}

impl Question<&Subject> for Challenge {
    type Answer = Made;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Made> {
        let (puzzle, grade) = (subject.puzzle()?, given(&self.difficulty)?);
        let seed = self.seed.unwrap_or_else(super::fresh_seed);
        let made = match self.levels.map(NonZero::get) {
            None => puzzle.challenge(seed, grade, run)?.map(|made| Made::One(Seeded { made, seed })),
            Some(count) => {
                let levels = if format == Format::Page {
                    PAGE_LEVELS.check(count)?;
                    PAGE_LISTED_CELLS.check(count * puzzle.board().area())?;
                    puzzle.levels(count, seed, grade, run)?
                } else {
                    puzzle.levels_until_stopped(count, seed, grade, run)?
                };
                levels.map(|made| Made::Levels(Seeded { made, seed }))
            }
        };
        let challenges = match &made {
            Some(Made::One(one)) => std::slice::from_ref(&one.made),
            Some(Made::Levels(levels)) => levels.made.challenges(),
            _ => &[],
        };
        challenges.iter().map(crate::Challenge::solution).for_each(note_first_lock(puzzle, self.levels.is_some(), run));
        Ok(made.unwrap_or_else(|| Made::Nothing(NoTiling { puzzle: puzzle.clone(), fields: json::Object::new() })))
    }
}

/// Refuses a folder that holds levels: they would be lost, or pass for part of the new set.
pub fn refuse_old_levels(folder: &str, file_names: impl IntoIterator<Item = String>) -> Result<()> {
    file_names.into_iter().filter(|name| Levels::is_file_name(name)).min().map_or(Ok(()), |name| {
        Err(Error::input(message!("{folder} already holds {name}", folder, name))
            .with_help(message!("name another folder, or move the old levels away")))
    })
}

impl Answer for Seeded<crate::Challenge> {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        match view.format {
            format if format.is_json() => view.json(&self.made)?,
            format if format.is_picture() => view.picture(&self.made.picture())?,
            Format::Toml => view.line(self.made.to_toml()?.trim_end())?,
            _ => view.line(self.made.text(view.style).trim_end())?,
        }
        Ok(Outcome::Answered)
    }

    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        Ok(parts(&self.made, self.seed))
    }

    fn picture(&mut self) -> Result<Picture> {
        Ok(self.made.picture())
    }
}

fn parts(challenge: &crate::Challenge, seed: u64) -> Value {
    let (puzzle, effort) = (challenge.puzzle(), challenge.difficulty());
    Value::record([
        ("puzzle", Value::Puzzle(puzzle.clone().into())),
        ("solution", Value::tiling(challenge.solution(), puzzle)),
        ("placed", challenge.placed().into()),
        ("seed", seed.into()),
        ("difficulty", effort.grade().to_string().into()),
        ("choices", effort.choices.into()),
        ("dead_ends", effort.dead_ends.into()),
    ])
}

impl Answer for Seeded<Levels> {
    /// The page also gets `sheet`: the document to print.
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        match view.format {
            Format::Page => {
                let mut answer = serde_json::json!(self.made);
                answer["sheet"] = self.made.sheet()?.into();
                view.json(&answer)?;
            }
            Format::Json => view.json(&self.made)?,
            format if format.is_picture() => view.picture(&self.made.picture())?,
            _ => view.line(&self.made)?,
        }
        Ok(self.made.stop.clone().map_or(Outcome::Answered, Outcome::Unfinished))
    }

    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        let levels = &self.made;
        Ok(Value::record([
            ("challenges", Value::list(levels.challenges().iter().map(|challenge| parts(challenge, self.seed)))),
            ("seed", self.seed.into()),
            ("exhaustive", levels.is_exhaustive().into()),
            ("text", levels.to_string().into()),
            ("stop", levels.stop.clone().map(Value::Error).into()),
            ("files", Value::list(levels.files()?.into_iter().map(|(name, text)| Value::list([name, text])))),
        ]))
    }

    fn picture(&mut self) -> Result<Picture> {
        Ok(self.made.picture())
    }
}
