//! `best`: the solution with the fewest or the most pieces, or the least or the greatest value.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::pack::time_to_write;
use crate::ask::solutions::{Choices, NoTiling, check_room};
use crate::ask::{Answer, Drawing, Format, Outcome, Question, Request, Shown, Subject, Value, View};
use crate::draw::{self, Picture};
use crate::text::{Message, Wording, counted, sentences};
use crate::{Error, ExactCover, Objective, Packing, Puzzle, Result, Run, Tiling, json};

/// About what it takes to drop a frontier's states once the time is up.
const TIME_TO_STOP: Duration = Duration::from_millis(50);

/// At a limit it gives its best so far, with the bound that it has proved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Best {
    /// `pieces`, `value`, or the name of a piece or a set.
    pub minimize: Option<String>,
    /// The same. Exactly one of the two is given.
    pub maximize: Option<String>,
    /// Also count the solutions that reach the best.
    pub count: bool,
    /// How the tiling is drawn.
    pub drawing: Drawing,
}

one_of_answers! {
    /// What [`Best`] gives.
    pub enum Optimum {
        /// A solution, and what is proved about it.
        Found(Found),
        /// The puzzle has no tiling.
        NoTiling(NoTiling),
        /// The exact cover problem has no solution.
        NoChoice(Choices),
    }
}

impl Request for Best {
    fn formats(&self) -> &'static [Format] {
        Format::DRAWN
    }
}

impl Question<&Subject> for Best {
    type Answer = Optimum;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Optimum> {
        let objective = match (&self.minimize, &self.maximize) {
            (Some(what), None) => Objective::minimize(what),
            (None, Some(what)) => Objective::maximize(what),
            _ => {
                return Err(Error::input(message!("give one of {@minimize} and {@maximize}"))
                    .with_help(message!("follow it with pieces, value, or the name of a piece or set")));
            }
        };
        let objective = Objective { counts: self.count, ..objective };
        // The page's limit is that of every job, and not a wish to search for so long.
        let run = &if format == Format::Page { run.within(Packing::DEFAULT_TIME_LIMIT) } else { run.clone() };
        let best = match subject {
            Subject::Cover(cover) => {
                subject.check_drawable(format)?;
                let Some(best) = cover.best(&objective, &run.sparing(TIME_TO_STOP))? else {
                    return Ok(Optimum::NoChoice(Choices::new(cover, std::iter::empty(), 1)));
                };
                best.map(|options| Solution::Options(cover.clone(), options))
            }
            _ => {
                let puzzle = subject.puzzle()?.clone();
                check_room(&puzzle, Some(1), format)?;
                let spared = TIME_TO_STOP + time_to_write(puzzle.board().area() as u32, format);
                let Some(best) = puzzle.best(&objective, &run.sparing(spared))? else {
                    return Ok(Optimum::NoTiling(NoTiling { puzzle, fields: json::Object::new() }));
                };
                best.map(|tiling| Solution::Tiling(puzzle, tiling))
            }
        };
        best.stop.iter().for_each(|stop| run.note_gap(stop));
        Ok(Optimum::Found(Found { best, objective, drawing: self.drawing.clone() }))
    }
}

enum Solution {
    Tiling(Arc<Puzzle>, Tiling),
    Options(Arc<ExactCover>, Vec<usize>),
}

/// The best solution that was found.
pub struct Found {
    best: crate::Best<Solution>,
    objective: Objective,
    drawing: Drawing,
}

impl Found {
    fn summary(&self) -> Message {
        let (crate::Best { best, bound, count, .. }, what) = (&self.best, &self.objective.what);
        let amount = match &self.best.solution {
            _ if self.objective.is_value() => message!("Its value is {best}.", best),
            Solution::Options(..) => message!("It has {options}.", options = counted(best, "option")),
            _ if what.eq_ignore_ascii_case("pieces") => message!("It has {pieces}.", pieces = counted(best, "piece")),
            _ => message!("It has {best} of {what}.", best, what),
        };
        let proved = match (self.best.is_optimal(), self.objective.maximizes) {
            (true, true) => message!("That is the most possible."),
            (true, false) => message!("That is the least possible."),
            (false, true) => message!("That is the best found; none has more than {bound}.", bound),
            (false, false) => message!("That is the best found; none has less than {bound}.", bound),
        };
        let reaching = self.objective.counts.then(|| match count {
            Some(count) => message!("It is reached in {ways}.", ways = counted(count, "way")),
            None => message!("In how many ways it is reached is unknown."),
        });
        sentences([amount, proved].into_iter().chain(reaching))
    }

    fn json(&self) -> json::Object {
        let (best, aim) = (&self.best, if self.objective.maximizes { "maximize" } else { "minimize" });
        let head = [
            ("status", json!(json::status(true))),
            (aim, json!(self.objective.what)),
            ("best", json!(best.best)),
            ("optimal", json!(best.is_optimal())),
            ("bound", json!(best.bound)),
        ];
        let mut answer = json::Object::from_iter(head.map(|(name, value)| (name.to_string(), value)));
        answer.extend(
            self.objective.counts.then(|| ("count".into(), json!(best.count.as_ref().map(ToString::to_string)))),
        );
        let solution = match &best.solution {
            Solution::Tiling(puzzle, tiling) => {
                answer.extend(json::rules(puzzle));
                json!(json::tiling(puzzle, tiling))
            }
            Solution::Options(_, options) => options.iter().map(|option| option + 1).collect(),
        };
        answer.insert("solutions".into(), json!([solution]));
        answer
    }
}

impl Answer for Found {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        if view.format.is_json() {
            view.json(&self.json())?;
        } else if view.format.is_picture() {
            view.picture(&self.picture()?)?;
            view.remark(self.summary())?;
        } else {
            let drawn = match &self.best.solution {
                Solution::Tiling(puzzle, tiling) => draw::text(puzzle, tiling, self.drawing.style(1, view)?),
                Solution::Options(cover, options) => cover.describe(options),
            };
            write!(view.out, "{drawn}")?;
            view.say(&self.summary())?;
        }
        Ok(Outcome::Answered)
    }

    fn value(&mut self, wording: &dyn Wording, _: &Run) -> Result<Value> {
        let solution = match &self.best.solution {
            Solution::Tiling(puzzle, tiling) => Value::tiling(tiling, puzzle),
            Solution::Options(_, options) => Value::integers(options.iter().copied()),
        };
        Ok(Value::record([
            ("solution", solution),
            ("best", Value::Integer(self.best.best.into())),
            ("bound", Value::Integer(self.best.bound.into())),
            ("count", self.best.count.as_ref().into()),
            ("summary", self.summary().worded(wording).into()),
        ]))
    }

    fn picture(&mut self) -> Result<Picture> {
        match &self.best.solution {
            Solution::Tiling(puzzle, tiling) => self.drawing.sheet(puzzle, std::slice::from_ref(tiling)),
            Solution::Options(..) => Err(Error::input(message!("a DLX file has no board to draw"))),
        }
    }
}
