//! Rules on how the pieces of a tiling may lie to each other.

use std::fmt;
use std::str::FromStr;

use super::Puzzle;
use crate::error::parse_choice;
use crate::limits::RULES;
use crate::text::quote;
use crate::{Error, Grid, Result};

/// A condition that a tiling must meet, as the manual spells it.
///
/// ```
/// use pavage::{Puzzle, Run, Supply};
///
/// let room = Puzzle::builder("2x7".parse()?).pieces("domino", Supply::ANY).rule("tatami".parse()?).build()?;
/// assert_eq!(room.count(&Run::new())?, 13_u8.into());
/// # Ok::<(), pavage::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(crate) kind: RuleKind,
    /// The pieces and sets that it is about, as the user named them. With none, it is about all.
    pub(crate) names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleKind {
    /// No four pieces meet at a point.
    Tatami,
    /// Each of these lines that has cells on both sides cuts a piece.
    FaultFree(Lines),
    /// No two listed pieces share a side or a face.
    Apart,
    /// No two listed pieces share even a corner.
    NoTouch,
    /// No further piece fits.
    Maximal,
    /// The pieces come apart by sliding. No items can state this, so each tiling is tested.
    Buildable,
}

/// In a solid they are planes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lines {
    All,
    /// Between columns.
    Vertical,
    /// Between rows.
    Horizontal,
}

impl Lines {
    /// Whether they include those between layers (0), rows (1) or columns (2).
    pub(crate) fn part(self, axis: usize) -> bool {
        matches!((self, axis), (Self::All, _) | (Self::Horizontal, 1) | (Self::Vertical, 2))
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::All => "all",
            Self::Vertical => "vertical",
            Self::Horizontal => "horizontal",
        })
    }
}

impl RuleKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Tatami, Self::FaultFree(Lines::All), Self::Apart, Self::NoTouch, Self::Maximal, Self::Buildable];
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tatami => f.write_str("tatami"),
            Self::FaultFree(Lines::All) => f.write_str("fault-free"),
            Self::FaultFree(lines) => write!(f, "fault-free={lines}"),
            Self::Apart => f.write_str("apart"),
            Self::NoTouch => f.write_str("no-touch"),
            Self::Maximal => f.write_str("maximal"),
            Self::Buildable => f.write_str("buildable"),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.names[..] {
            [] => self.kind.fmt(f),
            names => write!(f, "{}={}", self.kind, names.join(",")),
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, list) = text.split_once('=').map_or((text, None), |(name, list)| (name, Some(list)));
        let kind = parse_choice(name.trim(), message!("rule"), &RuleKind::ALL)?;
        let Some(list) = list else { return Ok(Self { kind, names: Vec::new() }) };
        let names = Vec::from_iter(super::names(list).map(|name| name.trim().to_string()));
        match kind {
            RuleKind::FaultFree(_) => {
                let choices = [Lines::Vertical, Lines::Horizontal];
                let lines = parse_choice(list.trim(), message!("direction of lines"), &choices)?;
                Ok(Self { kind: RuleKind::FaultFree(lines), names: Vec::new() })
            }
            RuleKind::Apart | RuleKind::NoTouch if !names.is_empty() => Ok(Self { kind, names }),
            RuleKind::Apart | RuleKind::NoTouch => Err(Error::input(message!("the rule {kind} lists no piece", kind))
                .with_help(message!("name some after the =, or leave it out to mean all"))),
            RuleKind::Tatami | RuleKind::Maximal | RuleKind::Buildable => Err(Error::input(message!(
                "the rule {kind} takes no list, but is given {list}",
                kind,
                list = quote(list)
            ))),
        }
    }
}

impl Puzzle {
    pub(crate) fn drop_rule(&mut self, rule: &Rule) {
        let Some(nth) = self.rules.iter().position(|own| own == rule) else { return };
        self.rules.remove(nth);
        let earlier = (1 << nth) - 1;
        self.pieces.iter_mut().for_each(|piece| piece.listed = piece.listed & earlier | piece.listed >> 1 & !earlier);
    }
}

/// Refuses a rule that means nothing on this board, and marks the pieces that each of the others is about.
pub(super) fn apply(puzzle: &mut Puzzle) -> Result<()> {
    let (rules, grid, wrap) = (puzzle.rules.clone(), puzzle.grid(), puzzle.wrap);
    RULES.check(rules.len())?;
    for (nth, rule) in rules.iter().enumerate() {
        let kind = rule.kind;
        match (kind, wrap) {
            (RuleKind::FaultFree(_), Some(wrap)) => {
                return Err(Error::input(message!(
                    "the rule {kind} cannot go with {@wrap={wrap}}, as no line then crosses from edge to edge",
                    kind,
                    wrap
                )));
            }
            (RuleKind::FaultFree(_), _) if !matches!(grid, Grid::Square | Grid::Cube) => {
                let cause = message!(
                    "the rule {kind} needs the rows and columns of squares or cubes, not the {grid} grid",
                    kind,
                    grid
                );
                return Err(Error::input(cause));
            }
            (RuleKind::Tatami, _) if grid.has_balls() => {
                return Err(Error::input(message!(
                    "the rule {kind} means nothing for balls, which have no corners",
                    kind
                )));
            }
            (RuleKind::Buildable, _) => {
                let outcome = if grid.is_solid() { puzzle.check_disassembly() } else { puzzle.check_sliding() };
                outcome.map_err(|error| error.with_help(message!("drop {@rule=buildable}")))?;
                if grid.is_solid() && puzzle.has_rule(RuleKind::Maximal) {
                    return Err(Error::input(message!("the rule buildable cannot go with the rule maximal")));
                }
            }
            (RuleKind::Apart | RuleKind::NoTouch, _) => {
                let mut listed =
                    if rule.names.is_empty() { Vec::from_iter(0..puzzle.pieces.len()) } else { Vec::new() };
                for name in &rule.names {
                    listed.extend(puzzle.pieces_named(name)?);
                }
                listed.into_iter().for_each(|piece| puzzle.pieces[piece].listed |= 1 << nth);
            }
            _ => {}
        }
    }
    Ok(())
}
