//! `smallest`: the member of a family with the fewest cells that has a tiling.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::sequence::check_range;
use crate::ask::solutions::check_room;
use crate::ask::{Answer, Drawing, Format, Outcome, Question, Request, Shown, Subject, Value, View};
use crate::draw::{self, Picture};
use crate::family::{Family, Finding, Tiled};
use crate::text::{Wording, counted};
use crate::{Error, Result, Run, json};

/// It is asked of a family. Of members with equally many cells, it gives the narrowest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Smallest {
    /// The least value of n, and of m, to try.
    pub from: Option<u32>,
    /// The greatest.
    pub to: Option<u32>,
    /// How the tiling is drawn.
    pub drawing: Drawing,
}

impl Request for Smallest {
    fn formats(&self) -> &'static [Format] {
        Format::DRAWN
    }
}

impl Question<&Subject> for Smallest {
    type Answer = Least;

    fn ask(&self, subject: &Subject, _: Format, run: &Run) -> Result<Least> {
        let (family, from) = (subject.family()?.clone(), self.from.unwrap_or(0));
        self.drawing.color_by.read()?;
        check_range(from, self.to.unwrap_or(from))?;
        Ok(Least { finding: family.clone().smallest(from, self.to, run)?, family, drawing: self.drawing.clone() })
    }
}

/// The member and a tiling of it, or why there is none, or how far the search came.
pub struct Least {
    family: Arc<Family>,
    finding: Finding,
    drawing: Drawing,
}

impl Least {
    fn json(&self, view: &View<'_>) -> Result<json::Object> {
        let mut answer = match &self.finding {
            Finding::Found(tiled) => {
                let Tiled { name, sides, puzzle, tiling } = &**tiled;
                check_room(puzzle, Some(1), view.format)?;
                let fields = [
                    ("board", json!(sides)),
                    ("member", json!(name)),
                    ("cells", json!(puzzle.board().area())),
                    ("pieces", json!(tiling.placements().len())),
                    ("solutions", json!([json::tiling(puzzle, tiling)])),
                ];
                view.status(true, None).into_iter().chain(fields.map(|(name, value)| (name.into(), value))).collect()
            }
            Finding::Impossible(reason) => {
                let mut answer = view.status(false, None);
                answer.extend(view.reason(reason));
                answer.insert("solutions".into(), json!([]));
                answer
            }
            Finding::Stopped { cells, stop } => {
                let mut answer = view.status(false, Some(stop));
                answer.insert("bound".into(), json!(u64::try_from(*cells).unwrap_or(u64::MAX)));
                answer
            }
        };
        // Here `pieces` is a number, so the list of them goes by another name.
        let renamed = |(name, value): (String, _)| (if name == "pieces" { "supplies".into() } else { name }, value);
        answer.extend(self.family.rules_json().into_iter().map(renamed));
        Ok(answer)
    }
}

impl Answer for Least {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        match (&self.finding, view.format) {
            (Finding::Stopped { stop, .. }, _) if stop.kind() == crate::ErrorKind::Input => {
                return Err(stop.clone().into());
            }
            (_, format) if format.is_json() => view.json(&self.json(view)?)?,
            (Finding::Found(tiled), format) => {
                let Tiled { name, puzzle, tiling, .. } = &**tiled;
                let (cells, pieces) =
                    (counted(puzzle.board().area(), "cell"), counted(tiling.placements().len(), "piece"));
                let summary = message!("The smallest is {name}, with {cells} and {pieces}.", name, cells, pieces);
                if format.is_picture() {
                    view.remark(summary)?;
                    check_room(puzzle, Some(1), format)?;
                    view.picture(&self.picture()?)?;
                } else {
                    view.say(&summary)?;
                    view.line(draw::text(puzzle, tiling, self.drawing.style(1, view)?).trim_end_matches('\n'))?;
                }
            }
            (Finding::Impossible(reason), format) => {
                match format {
                    Format::Text => view.say(&message!("There is no tiling."))?,
                    _ => view.remark(message!("There is no tiling. No picture was written."))?,
                }
                view.remark(reason.clone())?;
            }
            (Finding::Stopped { .. }, _) => {}
        }
        Ok(match &self.finding {
            Finding::Found(_) => Outcome::Answered,
            Finding::Impossible(_) => Outcome::Negative,
            Finding::Stopped { stop, .. } => Outcome::Unfinished(stop.clone()),
        })
    }

    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        match &self.finding {
            Finding::Found(tiled) => Ok(Value::record([
                ("member", tiled.name.as_str().into()),
                ("sides", Value::integers(tiled.sides.iter().copied())),
                ("puzzle", Value::Puzzle(tiled.puzzle.clone().into())),
                ("tiling", Value::tiling(&tiled.tiling, &tiled.puzzle)),
            ])),
            Finding::Impossible(_) => Ok(Value::Nothing),
            Finding::Stopped { stop, .. } => Err(stop.clone()),
        }
    }

    fn picture(&mut self) -> Result<Picture> {
        match &self.finding {
            Finding::Found(tiled) => self.drawing.sheet(&tiled.puzzle, std::slice::from_ref(&tiled.tiling)),
            _ => Err(Error::input(message!("this answer has no picture"))),
        }
    }
}
