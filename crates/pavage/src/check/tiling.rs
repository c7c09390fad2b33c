//! Checks tilings and packings.

use std::borrow::Cow;
use std::cell::OnceCell;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::answer::{self, Answer, excerpt, has_moves};
use super::arrangement::Arrangement;
use super::best::Claim;
use super::moves::{Body, Move, Solid};
use super::rules::Rules;
use super::seams::Seams;
use super::shapes::{Names, Pose, listed};
use super::{Stop, all_of, each_solution, require};
use crate::text::Wording;
use crate::{Cell, IBig, Puzzle, Result, Run, Turn};

#[derive(Deserialize)]
#[serde(expecting = "an object with a piece and its cells")]
struct Tile<'a> {
    #[serde(borrow)]
    piece: Cow<'a, str>,
    cells: Vec<Vec<i64>>,
    unrolled: Option<Vec<Vec<i64>>>,
}

/// A solution of `disassemble`.
#[derive(Deserialize)]
#[serde(expecting = "an object with placements and moves")]
struct Disassembly<'a> {
    #[serde(borrow)]
    placements: &'a RawValue,
    moves: Vec<Move>,
    level: Option<usize>,
    #[serde(default)]
    levels: Vec<usize>,
}

pub(super) fn check(puzzle: &Puzzle, answer: &Answer, wording: &dyn Wording, run: &Run) -> Result<String, Stop> {
    let (covered, claim) = (answer.covered.map(answer::integer).transpose()?, Claim::read(answer)?);
    let worth = claim.as_ref().map(|claim| claim.worth_of_pieces(puzzle)).transpose()?.unwrap_or_default();
    let poses = puzzle.pieces.iter().map(|_| OnceCell::new()).collect();
    let (checker, rules) = (Checker { puzzle, names: Names::new(puzzle), poses, wording, run }, Rules::of(puzzle));
    let mut levels = Vec::new();
    each_solution(answer, run, |solution| {
        let disassembly = has_moves(solution).then(|| answer::part(solution, message!("a solution with moves")));
        let disassembly: Option<Disassembly> = disassembly.transpose()?;
        let mut bodies = (disassembly.is_some() || puzzle.must_come_apart()).then(Vec::new);
        let mut arrangement = checker.lay(disassembly.as_ref().map_or(solution, |own| own.placements), &mut bodies)?;
        arrangement.keeps_placed_pieces()?;
        match &covered {
            Some(covered) => arrangement.covers_just(covered)?,
            None => arrangement.is_complete()?,
        }
        rules.check(&mut arrangement, |piece| checker.poses(piece), run)?;
        if let Some(bodies) = bodies {
            levels.extend(check_moves(Solid { puzzle, bodies, run }, disassembly)?);
        }
        let amount = || worth.iter().zip(&arrangement.copies).map(|(&each, &copies)| IBig::from(each) * copies).sum();
        claim.as_ref().map_or(Ok(()), |claim| claim.check(&amount()))
    })?;
    check_levels(answer, levels)?;
    let Some(covered) = covered else {
        let (tilings, reached) = (all_of(answer, "tiling"), claim.as_ref().map(Claim::words).unwrap_or_default());
        let moves =
            if answer.solutions.iter().all(|own| has_moves(own)) { ", and its moves take it apart" } else { "" };
        return Ok(format!("{tilings} covers the board with the puzzle's pieces, by its rules{reached}{moves}"));
    };
    let bound = answer.bound.map(answer::integer).transpose()?;
    require!(bound.is_none_or(|bound| bound >= covered), "the bound is less than the {covered} cells covered");
    Ok(format!(
        "{} covers {covered} of the {} cells with the puzzle's pieces, taking their counts as upper bounds",
        all_of(answer, "packing"),
        puzzle.board.cells().len()
    ))
}

/// Returns the level of the moves. With none given, the checker looks for some itself.
fn check_moves(solid: Solid<'_>, given: Option<Disassembly<'_>>) -> Result<Option<usize>, Stop> {
    solid.puzzle.check_disassembly()?;
    let Some(Disassembly { moves, level: claimed, levels, .. }) = given else {
        require!(solid.comes_apart()?, "the rule buildable is broken: no sliding takes the pieces apart");
        return Ok(None);
    };
    let level = solid.replay(&moves)?;
    let mut claims = claimed.iter().chain(levels.first());
    require!(claims.all(|&own| own == level), "the moves have level {level}, and not the one that is given");
    Ok(Some(level))
}

/// The answer may hold fewer solutions than it gives levels for, as the page's does.
fn check_levels(answer: &Answer, mut replayed: Vec<usize>) -> Result<(), Stop> {
    let mut listed: Vec<usize> = match (answer.levels, answer.level) {
        (Some(levels), _) if !replayed.is_empty() => answer::part(levels, message!("a list of levels"))?,
        (_, Some(level)) if !replayed.is_empty() => vec![answer::part(level, message!("a level"))?],
        _ => return Ok(()),
    };
    listed.sort_unstable();
    replayed.sort_unstable();
    let mut unmatched = listed.into_iter();
    for level in replayed {
        require!(unmatched.any(|own| own == level), "a solution has level {level}, which the answer's levels lack");
    }
    Ok(())
}

struct Checker<'a> {
    puzzle: &'a Puzzle,
    names: Names,
    /// Worked out when a piece is first met.
    poses: Vec<OnceCell<Vec<Pose>>>,
    wording: &'a dyn Wording,
    run: &'a Run,
}

impl<'a> Checker<'a> {
    fn poses(&self, piece: usize) -> &[Pose] {
        self.poses[piece].get_or_init(|| Pose::all(&self.puzzle.pieces[piece], self.puzzle))
    }

    /// Each piece is also added to `bodies`, if they are wanted.
    fn lay(&self, solution: &RawValue, bodies: &mut Option<Vec<Body>>) -> Result<Arrangement<'a>, Stop> {
        let (puzzle, grid, seams) = (self.puzzle, self.puzzle.grid(), Seams::of(self.puzzle));
        let mut arrangement = Arrangement::new(puzzle);
        let read = |cells: &[Vec<i64>]| {
            let mut cells: Vec<Cell> = cells.iter().map(|at| answer::cell(at, grid)).collect::<Result<_, _>>()?;
            cells.sort_unstable();
            Ok::<_, Stop>(cells)
        };
        for raw in answer::part::<Vec<&RawValue>>(solution, message!("a list of tiles"))? {
            self.run.check()?;
            let tile: Tile = answer::part(raw, message!("a tile"))?;
            let (piece, cells) = (self.names.piece(&tile.piece)?, read(&tile.cells)?);
            let subject = || format!("the {} on {}", excerpt(&tile.piece), listed(cells.iter().copied(), grid));
            let size = puzzle.pieces[piece].size();
            require!(cells.len() == size, "{} has {} cells, and that piece has {size}", subject(), cells.len());
            for (nth, &cell) in cells.iter().enumerate() {
                let place = || cell.describe(grid);
                require!(puzzle.board.holds(cell), "{} leaves the board at {}", subject(), place());
                let is_free = arrangement.tile_at(cell).is_none() && cells.get(nth + 1) != Some(&cell);
                require!(is_free, "the cell {} is covered twice", place());
            }
            let unrolled = match tile.unrolled.as_deref().map(read).transpose()? {
                Some(unrolled) => {
                    let mut reduced = Vec::from_iter(unrolled.iter().map(|&place| seams.reduced(place)));
                    reduced.sort_unstable();
                    let given = || listed(unrolled.iter().copied(), grid);
                    require!(reduced == cells, "{} is unrolled as {}, which lies on other cells", subject(), given());
                    Some(unrolled)
                }
                None if puzzle.wrap.is_some() => self.only_way_across(piece, &cells, subject)?,
                None => None,
            };
            let places = unrolled.as_ref().unwrap_or(&cells);
            if let Some(fault) = self.fault_of_shape(piece, places) {
                return Err(Stop::Fault(format!("{} {fault}", subject())));
            }
            let supply = puzzle.pieces[piece].supply;
            let is_in_stock = arrangement.is_in_stock(piece);
            require!(is_in_stock, "{} is one too many, as the count of that piece is {supply}", subject());
            arrangement.push(piece, places);
            bodies.iter_mut().for_each(|bodies| bodies.push(Body { piece, cells: places.clone() }));
        }
        Ok(arrangement)
    }

    /// The places of the unrolled board from which a piece comes to lie on these cells, if there are such.
    fn only_way_across(
        &self,
        piece: usize,
        cells: &[Cell],
        subject: impl Fn() -> String,
    ) -> Result<Option<Vec<Cell>>, Stop> {
        let (seams, mut found, mut covered) = (Seams::of(self.puzzle), None, Vec::new());
        let is_own = |place: Cell| cells.binary_search(&seams.reduced(place)).is_ok();
        for pose in self.poses(piece) {
            // Each way has one repeat that covers the first cell itself.
            for anchor in pose.places(Cell::default()).map(|offset| cells[0] - offset) {
                self.run.check()?;
                if is_own(anchor)
                    && pose.places(anchor).rev().all(is_own)
                    && pose.lies_at(self.puzzle, anchor, &mut covered)
                {
                    let places = Vec::from_iter(pose.places(anchor));
                    if *found.get_or_insert_with(|| places.clone()) != places {
                        let why = "could cross the seam in more than one way, and has no \"unrolled\" to say which";
                        return Err(Stop::Unclear(format!("{} {why}", subject())));
                    }
                }
            }
        }
        Ok(found)
    }

    fn fault_of_shape(&self, piece: usize, places: &[Cell]) -> Option<String> {
        let (puzzle, mut covered) = (self.puzzle, Vec::new());
        let outlines = || self.poses(piece).iter().filter_map(|pose| Some((pose, pose.anchor_for(places)?)));
        if outlines().any(|(pose, anchor)| pose.lies_at(puzzle, anchor, &mut covered)) {
            return None;
        }
        Some(match puzzle.turn {
            _ if outlines().next().is_some() && puzzle.pieces[piece].shape.has_colors() => {
                "lies on colours that it may not".into()
            }
            Turn::Flip => "has another shape than that piece".into(),
            turn => message!("is no shape that the piece can take with {@turn={turn}}", turn).worded(self.wording),
        })
    }
}
