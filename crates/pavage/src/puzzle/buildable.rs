//! Which puzzles can be taken apart, and what the rule `buildable` makes of one.

use super::{Puzzle, Rule, RuleKind, Wrap};
use crate::limits::{BURR_CELLS, BURR_SIDE, RULES};
use crate::{Error, Grid, Result};

const BUILDABLE: Rule = Rule { kind: RuleKind::Buildable, names: Vec::new() };

impl Puzzle {
    /// Refuses a board on which pieces cannot slide, whatever its size.
    pub(super) fn check_sliding(&self) -> Result<()> {
        let grid = self.grid();
        if !matches!(grid, Grid::Cube | Grid::Prism | Grid::Square | Grid::Triangle) {
            return Err(Error::input(message!("pieces on the {grid} grid cannot be taken apart", grid))
                .with_help(message!("Pavage slides cubes and prisms, and squares and triangles as a layer of those")));
        }
        let refusal = |wrap: Wrap| Error::input(message!("a board with {@wrap={wrap}} cannot be taken apart", wrap));
        self.wrap.map(refusal).map_or(Ok(()), Err)
    }

    /// Refuses a puzzle that the disassembler cannot take.
    pub(crate) fn check_disassembly(&self) -> Result<()> {
        self.check_sliding()?;
        RULES.check(self.rules.len() + usize::from(!self.has_rule(RuleKind::Buildable)))?;
        self.board.extent().coordinates().into_iter().try_for_each(|side| BURR_SIDE.check(side))?;
        BURR_CELLS.check(self.board.area())
    }

    /// Whether the rule `buildable` is in force and could rule a tiling out. Flat pieces can always be lifted.
    pub(crate) fn must_come_apart(&self) -> bool {
        self.has_rule(RuleKind::Buildable) && self.grid().is_solid()
    }

    /// The puzzle whose tilings are all the assemblies of this one.
    pub(crate) fn without_buildable(&self) -> Self {
        let mut loose = self.clone();
        loose.drop_rule(&BUILDABLE);
        loose
    }

    /// With the rule as its last, so that its symmetries keep the groups.
    pub(crate) fn with_buildable(&self) -> Self {
        let mut strict = self.without_buildable();
        strict.rules.push(BUILDABLE);
        strict
    }

    /// For a method that sees only items and options, which cannot state the rule.
    pub(crate) fn refuse_buildable(&self) -> Result<()> {
        match self.must_come_apart() {
            true => Err(Error::input(message!("this question cannot honour {@rule=buildable}"))
                .with_help(message!("drop the rule, or ask {$solve}, {$disassemble} or a plain {$count}"))),
            false => Ok(()),
        }
    }
}
