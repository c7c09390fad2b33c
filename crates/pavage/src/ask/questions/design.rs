//! `design`: small changes to a solid's pieces, towards one solution of a high level.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::disassemble::{solution_json, solution_value};
use crate::ask::solutions::NoTiling;
use crate::ask::{Answer, Format, Outcome, Question, Request, Shown, Subject, Value, View};
use crate::text::{Message, Wording, counted, sentences};
use crate::{ErrorKind, Puzzle, Result, Run, design, formats, json};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);
const TIME_TO_WRITE: Duration = Duration::from_millis(100);

/// At the time limit it gives its best so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Design {
    /// The same seed and number of tries give the same design.
    pub seed: Option<u64>,
    /// Stop after so many. Then there is no time limit unless one is given.
    pub tries: Option<u64>,
}

one_of_answers! {
    /// What [`Design`] gives.
    pub enum Designed {
        /// The best that turned up.
        Found(Found),
        /// Nothing, as the puzzle has no assembly to start from.
        Nothing(NoTiling),
    }
}

impl Request for Design {
    fn formats(&self) -> &'static [Format] {
        &[Format::Toml, Format::Json, Format::Xmpuzzle]
    }
}

impl Question<&Subject> for Design {
    type Answer = Designed;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Designed> {
        let (puzzle, seed) = (subject.puzzle()?, self.seed.unwrap_or_else(super::fresh_seed));
        if format == Format::Xmpuzzle {
            // What the file cannot hold is refused before the search.
            formats::to_xmpuzzle(puzzle, &run.unobserved())?;
        }
        let run = match (format, self.tries) {
            // The page's limit is that of every job, and not a wish to search for so long.
            (Format::Page, _) => run.within(DEFAULT_TIME_LIMIT),
            (_, None) => run.with_default_time_limit(DEFAULT_TIME_LIMIT),
            (_, Some(_)) => run.clone(),
        };
        Ok(match puzzle.design(seed, self.tries.unwrap_or(u64::MAX), &run.sparing(TIME_TO_WRITE))? {
            Some(design) => Designed::Found(Found { puzzle: design.puzzle.clone().into(), design, seed }),
            None => Designed::Nothing(NoTiling { puzzle: puzzle.clone(), fields: json::Object::new() }),
        })
    }
}

/// A design, and the seed that makes it again.
pub struct Found {
    puzzle: Arc<Puzzle>,
    design: design::Design,
    seed: u64,
}

impl Found {
    fn summary(&self) -> Message {
        let (changed, seed, tries) = (counted(self.design.changed, "cell"), self.seed, self.design.tries);
        sentences([
            self.design.state(),
            message!("It differs in {changed} from the one that was given.", changed),
            match (tries, &self.design.stop) {
                (0, Some(_)) => message!("No try came to its end; raise {@time-limit}."),
                _ => message!("The seed {seed} gives it again in {tries} tries.", seed, tries),
            },
        ])
    }

    /// The time limit is the usual end. Any other stop is passed on, and so is a search that found nothing.
    fn outcome(&self) -> Outcome {
        let is_found = self.design.solution.is_some();
        match self.design.stop.clone() {
            Some(stop) if stop.kind() != ErrorKind::TimeLimit || !is_found => Outcome::Unfinished(stop),
            None if !is_found => Outcome::Unfinished(crate::Error::new(ErrorKind::TimeLimit, self.design.state())),
            _ => Outcome::Answered,
        }
    }
}

impl Answer for Found {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        let design::Design { solution, count, changed, tries, .. } = &self.design;
        if !view.format.is_json() {
            if solution.is_some() {
                let text = match view.format {
                    Format::Xmpuzzle => formats::to_xmpuzzle(&self.puzzle, view.run)?,
                    _ => formats::to_toml(&self.puzzle)?,
                };
                view.line(text.trim_end())?;
                view.remark(self.summary())?;
            }
            return Ok(self.outcome());
        }
        let is_page = view.format == Format::Page;
        let mut answer = json!({
            "status": if solution.is_some() { "solved" } else { "unknown" },
            "level": solution.as_ref().map(|own| own.level()),
            "count": count.map(|count| count.to_string()),
            "unique": solution.is_some() && *count == Some(1),
            "changed": changed,
            "seed": self.seed.to_string(),
            "tries": tries,
            "toml": formats::to_toml(&self.puzzle)?,
            "solutions": Vec::from_iter(solution.iter().map(|own| solution_json(&self.puzzle, own, is_page))),
        });
        answer.as_object_mut().expect("it is an object").extend(view.reason(&self.summary()));
        view.json(&answer).map(|()| self.outcome())
    }

    fn value(&mut self, wording: &dyn Wording, _: &Run) -> Result<Value> {
        let design::Design { solution, count, changed, tries, .. } = &self.design;
        if let Outcome::Unfinished(stop) = self.outcome()
            && (solution.is_none() || stop.kind() == ErrorKind::Interrupted)
        {
            return Err(stop);
        }
        Ok(Value::record([
            ("puzzle", Value::Puzzle(self.puzzle.clone())),
            ("solution", solution.as_ref().map(|own| solution_value(&self.puzzle, own, wording)).into()),
            ("count", (*count).into()),
            ("changed", (*changed).into()),
            ("seed", self.seed.into()),
            ("tries", (*tries).into()),
            ("summary", self.summary().worded(wording).into()),
        ]))
    }
}
