//! `sweep`: a count for every choice of holes.

use serde::{Deserialize, Serialize};

use crate::ask::{Answer, Format, Outcome, Question, Request, Shown, Subject, Value, View};
use crate::draw::{Picture, TextStyle};
use crate::sweep::Finding;
use crate::text::Wording;
use crate::{Grid, Result, Run, UBig};

/// When it is stopped, it gives the boards that it has finished.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sweep {
    /// How many holes each board has, if not one in each of the puzzle's groups.
    pub holes: Option<usize>,
    /// Say only whether each board can be tiled, which is quicker.
    pub solvable: bool,
}

one_of_answers! {
    /// What [`Sweep`] gives.
    pub enum Swept {
        /// The tilings of each board.
        Counts(Findings<UBig>),
        /// Whether each has any.
        Solvable(Findings<bool>),
    }
}

impl Request for Sweep {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text, Format::Json, Format::Svg, Format::Png, Format::Csv]
    }
}

impl Question<&Subject> for Sweep {
    type Answer = Swept;

    fn ask(&self, subject: &Subject, _: Format, run: &Run) -> Result<Swept> {
        let puzzle = subject.puzzle()?;
        Ok(match self.solvable {
            true => Swept::Solvable(Findings(puzzle.sweep_until_stopped(self.holes, run)?, puzzle.grid())),
            false => Swept::Counts(Findings(puzzle.sweep_until_stopped(self.holes, run)?, puzzle.grid())),
        })
    }
}

/// What was found out about each board, and the grid of their holes.
pub struct Findings<F>(crate::Sweep<F>, Grid);

impl<F: Finding + Clone + Into<Value>> Answer for Findings<F> {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        let sweep = &self.0;
        match view.format {
            format if format.is_json() => view.json(sweep)?,
            format if format.is_picture() => view.picture(&sweep.picture())?,
            Format::Csv => view.line(sweep.csv().trim_end())?,
            _ => view.line(sweep.text(view.style).trim_end())?,
        }
        let Some(stop) = sweep.stop() else { return Ok(Outcome::Answered) };
        let (finished, boards) = (sweep.boards().len(), sweep.boards().len() + sweep.unfinished());
        view.remark(message!("Finished and written: {finished} of {boards} boards.", finished, boards))?;
        Ok(Outcome::Unfinished(stop.clone()))
    }

    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        let Self(sweep, grid) = self;
        let boards =
            sweep.boards().map(|(holes, found)| Value::List(vec![Value::cells(holes, *grid), found.clone().into()]));
        Ok(Value::record([
            ("boards", Value::list(boards)),
            ("text", sweep.text(TextStyle::new(false)).trim_end().into()),
            ("unfinished", sweep.unfinished().into()),
            ("stop", sweep.stop().cloned().map(Value::Error).into()),
        ]))
    }

    fn picture(&mut self) -> Result<Picture> {
        Ok(self.0.picture())
    }
}
