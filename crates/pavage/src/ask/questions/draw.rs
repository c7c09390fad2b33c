//! `draw`: pieces that a program has put on a board.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::ask::statement::cells;
use crate::ask::{Answer, Drawing, Format, Outcome, Question, Request, Shown, Subject, View};
use crate::draw::{self, Picture};
use crate::text::quote;
use crate::{Error, Puzzle, Result, Run, Tiling};

/// The name and the cells, from 1, of each piece in a tiling.
pub(super) type Listed = Vec<(String, Vec<Vec<i64>>)>;

/// The pieces must lie on the board and not overlap. Their shapes and counts are left to `verify`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draw {
    /// With none, a picture shows the board alone.
    pub tilings: Vec<Listed>,
    /// How they are drawn.
    pub drawing: Drawing,
}

impl Request for Draw {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text, Format::Svg, Format::Png]
    }
}

impl Question<&Subject> for Draw {
    type Answer = Sheet;

    fn ask(&self, subject: &Subject, _: Format, _: &Run) -> Result<Sheet> {
        let puzzle = subject.puzzle()?.clone();
        self.drawing.color_by.read()?;
        Ok(Sheet { tilings: laid(&puzzle, &self.tilings)?, puzzle, drawing: self.drawing.clone() })
    }
}

pub(super) fn laid(puzzle: &Puzzle, tilings: &[Listed]) -> Result<Vec<Tiling>> {
    let indices: FxHashMap<&str, usize> = puzzle.pieces().iter().map(|piece| piece.name()).zip(0..).collect();
    let placement = |(name, numbers): &(String, Vec<Vec<i64>>)| {
        let unknown = || Error::input(message!("this puzzle has no piece called {name}", name = quote(name)));
        Ok((*indices.get(name.as_str()).ok_or_else(unknown)?, cells(numbers, puzzle.grid())?))
    };
    let tiling = |placements: &Listed| puzzle.layout(placements.iter().map(placement).collect::<Result<Vec<_>>>()?);
    tilings.iter().map(tiling).collect()
}

/// What [`Draw`] gives.
pub struct Sheet {
    puzzle: Arc<Puzzle>,
    tilings: Vec<Tiling>,
    drawing: Drawing,
}

impl Answer for Sheet {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        if view.format.is_picture() {
            return view.picture(&self.picture()?).map(|()| Outcome::Answered);
        }
        let style = self.drawing.style(self.tilings.len(), view)?;
        let drawings: Vec<_> = self.tilings.iter().map(|tiling| draw::text(&self.puzzle, tiling, style)).collect();
        write!(view.out, "{}", drawings.join("\n"))?;
        Ok(Outcome::Answered)
    }

    fn picture(&mut self) -> Result<Picture> {
        self.drawing.sheet(&self.puzzle, &self.tilings)
    }
}
