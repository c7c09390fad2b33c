//! A puzzle as plain data, for an editor. The web page keeps one in its address, so its fields keep their meaning.

mod figure;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::figure::Figure;
use super::picture::{can_be_drawn, can_mark_a_piece};
use super::{Problem, ReadOptions};
use crate::limits::{RULES, SKETCH_PIECE_CELLS, SKETCH_PIECES, VALUE};
use crate::puzzle::{ColorRule, Entry, FittedSet, Groups, Origin, Placed};
use crate::text::excerpt;
use crate::{
    Cell, Error, Grid, PieceSet, Placement, Puzzle, PuzzleBuilder, Result, Rule, Run, Supply, Tiling, Turn, Wrap,
};

/// What a puzzle file states, in a form that is easy to edit as JSON. Sets stay sets, and it may be unfinished.
///
/// It serves the web page, and is not a stable part of the Rust API.
///
/// ```
/// use pavage::Run;
/// use pavage::ask::page::Sketch;
///
/// let sketch: Sketch = serde_json::from_str(
///     r####"{"grid": "square", "turn": "flip", "board": {"cells": [["###", "###"]]},
///            "pieces": [{"name": "domino", "count": "any"}]}"####,
/// )?;
/// assert_eq!(sketch.puzzle(&Run::new())?.count(&Run::new())?, 3_u8.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sketch {
    title: Option<String>,
    grid: String,
    turn: String,
    board: Figure,
    pieces: Vec<Listed>,
    #[serde(default)]
    placed: Vec<NamedPlacement>,
    max_gaps: Option<u32>,
    allow: Option<Vec<(char, char)>>,
    #[serde(default)]
    labels: BTreeMap<String, Vec<i64>>,
    #[serde(default)]
    sweep: Vec<Vec<String>>,
    // What came after the first release is left out unless it is used, so that the others' addresses still open there.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<String>,
}

/// A drawn piece, or with no shape a piece or a set from the catalogue.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    name: String,
    count: String,
    shape: Option<Figure>,
    mark: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i64>,
    #[serde(default, skip_serializing_if = "Groups::is_empty")]
    group: Groups,
}

/// A placement as JSON answers give it: `{piece, cells}`, with `unrolled` on a board that wraps.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedPlacement {
    piece: String,
    cells: Vec<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unrolled: Option<Vec<Vec<i64>>>,
}

impl Sketch {
    /// Reads a puzzle file as [`read`](super::read) does. A DLX file has no board, and gives `None`.
    pub fn read(bytes: &[u8], options: &ReadOptions, run: &Run) -> Result<Option<Self>> {
        let Problem::Puzzle(builder) = super::read(bytes, options, run)? else { return Ok(None) };
        let mut sketch = Self::without_placed(&builder)?;
        if !builder.placed.is_empty() {
            let puzzle = sketch.puzzle(run)?;
            let numbers = |cells: &[Cell]| cells.iter().map(|cell| cell.numbers(puzzle.grid()).collect()).collect();
            let named = |placement: Placement| NamedPlacement {
                piece: puzzle.pieces[placement.piece].name.clone(),
                cells: numbers(&placement.cells),
                unrolled: puzzle.wrap.map(|_| numbers(placement.unrolled())),
            };
            sketch.placed = puzzle.identify_by_marks(&builder.placed)?.into_iter().map(named).collect();
        }
        Ok(Some(sketch))
    }

    fn without_placed(builder: &PuzzleBuilder) -> Result<Self> {
        let grid = builder.board.grid();
        SKETCH_PIECES.check(builder.entries.len())?;
        SKETCH_PIECE_CELLS.check(drawn_cells(&builder.entries))?;
        let listed = |entry: &Entry| {
            let shape = entry.shape.as_ref().map(|shape| Figure::of_shape(shape, grid)).transpose()?;
            let value = Some(entry.value).filter(|&value| value != 0);
            Ok(Listed {
                name: entry.name.clone(),
                count: entry.supply.to_string(),
                shape,
                mark: entry.mark,
                value,
                group: entry.groups.clone(),
            })
        };
        Ok(Self {
            title: builder.title.clone(),
            grid: grid.to_string(),
            turn: builder.turn.unwrap_or(grid.default_turn()).to_string(),
            board: Figure::of_board(&builder.board)?,
            pieces: builder.entries.iter().map(listed).collect::<Result<_>>()?,
            placed: Vec::new(),
            max_gaps: builder.most_gaps,
            allow: match &builder.color_rule {
                ColorRule::Same => None,
                ColorRule::Listed(pairs) => Some(pairs.iter().copied().collect()),
            },
            labels: builder.labels.iter().map(|(name, cell)| (name.clone(), cell.numbers(grid).collect())).collect(),
            sweep: builder.sweep.clone(),
            wrap: builder.wrap.map(|wrap| wrap.to_string()),
            rules: builder.rules.iter().map(Rule::to_string).collect(),
            total: Some(builder.total).filter(|&total| total != Supply::ANY).map(|total| total.to_string()),
        })
    }

    /// Whether it is well formed, and so safe to draw. It may still lack cells or pieces, or name unknown ones.
    pub fn check(&self) -> Result<()> {
        let grid: Grid = self.grid.parse()?;
        let turn: Turn = self.turn.parse()?;
        if (&self.grid, &self.turn) != (&grid.to_string(), &turn.to_string()) {
            return Err(Error::input(message!("the grid and the turn are written in lower case")));
        }
        self.board.spots(grid)?;
        SKETCH_PIECES.check(self.pieces.len())?;
        self.check_rules()?;
        for Listed { count, shape, mark, value, .. } in &self.pieces {
            VALUE.check(value.unwrap_or(0).unsigned_abs())?;
            count.parse::<Supply>()?;
            shape.iter().try_for_each(|figure| figure.shape(grid).map(drop))?;
            if let Some(mark) = mark.filter(|&mark| !can_mark_a_piece(mark)) {
                return Err(Error::input(message!("{mark} cannot be the mark of a piece", mark = format!("{mark:?}"))));
            }
        }
        self.allow.iter().flatten().flat_map(|&(on_piece, on_board)| [on_piece, on_board]).try_for_each(check_color)?;
        let placed = self.placed.iter().flat_map(|own| own.cells.iter().chain(own.unrolled.iter().flatten()));
        placed.chain(self.labels.values()).try_for_each(|numbers| cell(numbers, grid).map(drop))
    }

    /// The page knows a wrap or a rule only as the library spells it.
    fn check_rules(&self) -> Result<()> {
        let is_spelled = |given: &String, known: String| match *given == known {
            true => Ok(()),
            false => Err(Error::input(message!("write {given} as {known}", given = excerpt(given), known))),
        };
        RULES.check(self.rules.len())?;
        self.wrap.iter().try_for_each(|wrap| is_spelled(wrap, wrap.parse::<Wrap>()?.to_string()))?;
        self.rules.iter().try_for_each(|rule| is_spelled(rule, rule.parse::<Rule>()?.to_string()))?;
        self.total.iter().try_for_each(|total| total.parse::<Supply>().map(drop))
    }

    /// Checks the parts against each other, and makes the puzzle.
    pub fn puzzle(&self, run: &Run) -> Result<Puzzle> {
        let mut puzzle = self.builder(run)?.build()?;
        SKETCH_PIECES.check(puzzle.pieces.len())?;
        puzzle.placed = identify(&self.placed, &puzzle)?;
        puzzle.note_repeated_shapes(run);
        Ok(puzzle)
    }

    /// All but the placed pieces.
    pub(crate) fn builder(&self, run: &Run) -> Result<PuzzleBuilder> {
        self.check()?;
        let grid = self.grid.parse()?;
        let mut builder = Puzzle::builder(self.board.board(grid)?).turn(self.turn.parse()?);
        builder.entries = self.entries(run)?;
        (builder.title, builder.most_gaps, builder.sweep) = (self.title.clone(), self.max_gaps, self.sweep.clone());
        builder.wrap = self.wrap.as_deref().map(str::parse).transpose()?;
        builder.total = self.total.as_deref().map_or(Ok(Supply::ANY), str::parse)?;
        builder = self.rules.iter().try_fold(builder, |builder, rule| rule.parse().map(|rule| builder.rule(rule)))?;
        let pairs = self.allow.as_ref().map(|pairs| pairs.iter().copied().collect());
        builder.color_rule = pairs.map_or(ColorRule::Same, ColorRule::Listed);
        for (name, numbers) in &self.labels {
            builder.labels.insert(name.clone(), cell(numbers, grid)?);
        }
        Ok(builder)
    }

    /// Sets are spelled out here, one at a time, so that many large ones can be stopped or refused.
    fn entries(&self, run: &Run) -> Result<Vec<Entry>> {
        let (grid, turn) = (self.grid.parse()?, self.turn.parse()?);
        let (mut entries, mut cells, mut has_fitted_set) = (Vec::new(), 0, false);
        for Listed { name, count, shape, mark, value, group } in &self.pieces {
            run.check()?;
            // The builder fits a set to the board, and looks among later names for its members.
            has_fitted_set |= shape.is_none() && FittedSet::named(name.trim()).is_some();
            if has_fitted_set && shape.is_none() {
                let (name, supply, origin) = (name.trim().into(), count.parse()?, Origin::File { line: 1 });
                entries.push(Entry {
                    name,
                    shape: None,
                    supply,
                    mark: *mark,
                    value: value.unwrap_or(0),
                    groups: group.clone(),
                    origin,
                });
                continue;
            }
            let members = match shape {
                Some(figure) => vec![(name.clone(), figure.shape(grid)?)],
                None => Self::look_up(name, grid, turn)?.pieces.into_iter().map(|own| (own.name, own.shape)).collect(),
            };
            let (supply, mark, before) = (count.parse()?, mark.filter(|_| members.len() == 1), entries.len());
            let origin = Origin::File { line: 1 };
            entries.extend(members.into_iter().map(|(name, own)| Entry {
                name,
                shape: Some(own),
                supply,
                mark,
                value: value.unwrap_or(0),
                groups: group.clone(),
                origin,
            }));
            cells += drawn_cells(&entries[before..]);
            SKETCH_PIECES.check(entries.len())?;
            SKETCH_PIECE_CELLS.check(cells)?;
        }
        Ok(entries)
    }

    /// A piece or a set from the catalogue, if it is small enough for a sketch.
    pub fn look_up(name: &str, grid: Grid, turn: Turn) -> Result<PieceSet> {
        let set = PieceSet::new(&[name], Some(grid), Some(turn))?;
        SKETCH_PIECES.check(set.pieces.len())?;
        Ok(set)
    }
}

impl NamedPlacement {
    /// The tiling, whole or partial, that these make. They must be pieces of `puzzle` that lie on its board.
    pub fn tiling(placements: &[Self], puzzle: &Puzzle) -> Result<Tiling> {
        identify(placements, puzzle).map(Tiling::new)
    }
}

fn identify(placements: &[NamedPlacement], puzzle: &Puzzle) -> Result<Vec<Placement>> {
    let group = |placement: &NamedPlacement| {
        let cells = placement
            .unrolled
            .as_ref()
            .unwrap_or(&placement.cells)
            .iter()
            .map(|numbers| cell(numbers, puzzle.grid()))
            .collect::<Result<_>>()?;
        Ok(Placed { cells, mark: None, line: None })
    };
    let groups = placements.iter().map(group).collect::<Result<Vec<_>>>()?;
    puzzle.identify(&groups, |nth, piece| piece.name == placements[nth].piece)
}

fn drawn_cells(entries: &[Entry]) -> usize {
    entries.iter().filter_map(|entry| entry.shape.as_ref()).map(|shape| shape.size()).sum()
}

fn cell(numbers: &[i64], grid: Grid) -> Result<Cell> {
    let fault = || {
        Error::input(message!(
            "{given} is not a cell of the {grid} grid",
            given = excerpt(&format!("{numbers:?}")),
            grid
        ))
    };
    Cell::from_numbers(numbers, grid).ok_or_else(fault)
}

fn check_color(color: char) -> Result<()> {
    if can_be_drawn(color) {
        Ok(())
    } else {
        Err(Error::input(message!("{character} cannot be a colour", character = format!("{color:?}"))))
    }
}
