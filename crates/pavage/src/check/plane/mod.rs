//! Checks what `plane` found: each shape's certificate, and the summary.

mod coronas;
mod period;

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::answer::{complaint, excerpt};
use super::corners::Surroundings;
use super::shapes::{Names, Pose, listed};
use super::{Stop, Verdict, require, space};
use crate::formats::decode;
use crate::limits::CERTIFICATE_CELLS;
use crate::{Cell, Error, Grid, Piece, Puzzle, Result, Run};

pub(super) const UNDECIDED: &str = "whether the undecided shapes tile, and that they have no tiling with few orbits";
const NO_FEWER_ORBITS: &str = "that no tiling has fewer orbits, which rests on the search";
const NO_MORE_CORONAS: &str =
    "that the non-tilers without holes have no further corona and no tiling, which rests on the search";
/// Turning a cell multiplies its coordinates, which must not overflow.
const FARTHEST: i64 = 1 << 20;

#[derive(Deserialize)]
struct Answer {
    status: Option<String>,
    grid: Option<String>,
    shapes: Vec<Claim>,
    summary: Option<Summary>,
}

#[derive(Deserialize)]
struct Claim {
    name: String,
    tiles: Option<bool>,
    isohedral: Option<usize>,
    heesch: Option<Heesch>,
    searched: Option<Reach>,
    certificate: Certificate,
}

#[derive(Clone, Copy, Deserialize)]
struct Heesch {
    hc: usize,
    hh: usize,
}

#[derive(Deserialize)]
struct Reach {
    coronas: usize,
}

#[derive(Deserialize)]
struct Certificate {
    translations: Option<[[i64; 2]; 2]>,
    patch: Vec<Written>,
    patch_with_holes: Option<Vec<Written>>,
}

#[derive(Deserialize)]
struct Written {
    #[serde(alias = "orbit", alias = "corona")]
    number: usize,
    cells: Vec<[i64; 2]>,
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
struct Summary {
    shapes: usize,
    tilers: usize,
    non_tilers: usize,
    undecided: usize,
    anisohedral: usize,
    with_holes: usize,
    hc: Vec<usize>,
    hh: Vec<usize>,
}

/// A copy of the shape, with its orbit or its corona.
struct Tile {
    number: usize,
    /// Ascending.
    cells: Vec<Cell>,
}

/// The cells of a flat grid, on its usual lattice.
struct Plane<'a> {
    grid: Grid,
    /// For the home of each kind of cell.
    surroundings: Vec<(Cell, Surroundings)>,
    run: &'a Run,
}

impl<'a> Plane<'a> {
    fn new(grid: Grid, run: &'a Run) -> Self {
        let mut this = Self { grid, surroundings: Vec::new(), run };
        let homes = BTreeSet::from_iter(this.cells_of_a_block().map(|cell| space::home(grid, cell)));
        this.surroundings = homes.into_iter().map(|home| (home, Surroundings::of(grid, home))).collect();
        this
    }

    /// On each grid, a block of 4 by 4 places repeats.
    fn cells_of_a_block(&self) -> impl Iterator<Item = Cell> {
        Cell::solid(1, 4, 4).places_within().filter(|&place| self.is_cell(place))
    }

    fn is_cell(&self, place: Cell) -> bool {
        match self.grid {
            Grid::Hex => (place.row + place.column) % 2 == 0,
            Grid::Kite => space::home(self.grid, place).column < 3,
            _ => true,
        }
    }

    fn is_slide(&self, step: Cell) -> bool {
        self.is_cell(step) && space::home(self.grid, step) == Cell::default()
    }

    fn around(&self, cell: Cell) -> &Surroundings {
        let home = space::home(self.grid, cell);
        &self.surroundings.iter().find(|(own, _)| *own == home).expect("it is a cell").1
    }

    fn tiles(&self, patch: &[Written], poses: &[Pose]) -> Result<Vec<Tile>, Stop> {
        CERTIFICATE_CELLS.check(patch.iter().map(|tile| tile.cells.len()).sum::<usize>())?;
        require!(!patch.is_empty(), "its patch is empty");
        let tile = |Written { number, cells }: &Written| {
            let mut cells =
                cells.iter().map(|&numbers| Ok(step(numbers)? - Cell::flat(1, 1))).collect::<Result<Vec<_>, Stop>>()?;
            cells.sort_unstable();
            let is_on_grid = !cells.is_empty() && cells.iter().all(|&cell| self.is_cell(cell));
            let pose = || Pose::new(self.grid, cells.iter().map(|&cell| (cell, None)).collect());
            require!(
                is_on_grid && poses.contains(&pose()),
                "the cells {} are not a copy of it",
                listed(cells, self.grid)
            );
            Ok(Tile { number: *number, cells })
        };
        patch.iter().map(tile).collect()
    }

    fn check(&self, claim: &Claim, piece: &Piece, puzzle: &Puzzle) -> Result<(), Stop> {
        let (Certificate { translations, patch, patch_with_holes }, poses) =
            (&claim.certificate, Pose::all(piece, puzzle));
        let tiles = self.tiles(patch, &poses)?;
        match (claim.tiles, claim.isohedral, claim.heesch, translations) {
            (Some(true), Some(orbits), None, &Some([u, v])) => {
                period::check(self, &tiles, [step(u)?, step(v)?], orbits)
            }
            (Some(false), None, None, None) => {
                require!(
                    coronas::has_hole(self, tiles[0].cells.iter().copied()),
                    "it has no hole, and no Heesch numbers are given"
                );
                Ok(())
            }
            (Some(false), None, Some(Heesch { hc, hh }), None) => {
                require!(matches!(hh.checked_sub(hc), Some(0 | 1)), "Hh is neither Hc nor one more");
                coronas::check(self, &tiles, hc, Some(hc))?;
                match patch_with_holes {
                    Some(patch) if hh > hc => coronas::check(self, &self.tiles(patch, &poses)?, hh, Some(hc)),
                    None if hh == hc => Ok(()),
                    _ => Err(Stop::Fault("it needs a patch with holes if and only if Hh is more than Hc".into())),
                }
            }
            (None, None, None, None) => {
                coronas::check(self, &tiles, claim.searched.as_ref().map_or(0, |own| own.coronas), None)
            }
            _ => Err(Stop::Fault("its verdict does not agree with its numbers and its certificate".into())),
        }
    }
}

fn step([rows, columns]: [i64; 2]) -> Result<Cell, Stop> {
    require!(
        [rows, columns].iter().all(|own| (-FARTHEST..=FARTHEST).contains(own)),
        "{rows},{columns} lies too far out"
    );
    Ok(Cell::flat(rows as i32, columns as i32))
}

/// Whether an answer is that of `plane`.
pub(crate) fn is_about_the_plane(answer: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Head {
        shapes: Option<IgnoredAny>,
    }
    // The search spares a huge answer of another sort from being parsed twice.
    let is_so = |text: &str| {
        text.contains("\"shapes\"") && serde_json::from_str(text).map_or(true, |own: Head| own.shapes.is_some())
    };
    decode(answer).is_ok_and(|text| is_so(&text))
}

pub(super) fn check(puzzle: &Puzzle, text: &str, run: &Run) -> Result<Verdict> {
    puzzle.pieces_for_the_plane()?;
    let answer: Answer = serde_json::from_str(text).map_err(|cause| {
        Error::input(message!("the answer cannot be read: {cause}", cause = complaint(&cause))).at_line(cause.line())
    })?;
    let summary = match summary_if_right(puzzle, &answer, run) {
        Ok(summary) if summary.shapes > 0 => summary,
        Ok(_) => return Ok(Verdict::Uncheckable("the answer holds no shape".into())),
        Err(Stop::Fault(fault) | Stop::Unclear(fault)) => return Ok(Verdict::Rejected(fault)),
        Err(Stop::Failed(error)) => return Err(error),
    };
    let some =
        |claims: [(usize, String); 4]| Vec::from_iter(claims.into_iter().filter(|own| own.0 > 0).map(|own| own.1));
    let of = |count: usize, what: &str, noun: &str| {
        (count, format!("the {what} of {count} {noun}{}", if count == 1 { "" } else { "s" }))
    };
    let (surrounded, left_out) = (summary.non_tilers - summary.with_holes, puzzle.pieces.len() - summary.shapes);
    let checked = some([
        of(summary.tilers, "tiling and orbits", "tiler"),
        of(surrounded, "coronas", "non-tiler"),
        of(summary.with_holes, "hole", "shape"),
        of(summary.undecided, "coronas", "undecided shape"),
    ]);
    let unchecked = some([
        (summary.anisohedral, NO_FEWER_ORBITS.into()),
        (surrounded, NO_MORE_CORONAS.into()),
        (summary.undecided, UNDECIDED.into()),
        (left_out, format!("{left_out} of the pieces, which the answer leaves out")),
    ]);
    Ok(Verdict::Accepted { is_solved: true, checked: checked.join("; "), unchecked })
}

fn summary_if_right(puzzle: &Puzzle, answer: &Answer, run: &Run) -> Result<Summary, Stop> {
    let (plane, names, grid) = (Plane::new(puzzle.grid(), run), Names::new(puzzle), puzzle.grid().to_string());
    require!(answer.grid.as_ref().is_none_or(|own| *own == grid), "the answer is not for the {grid} grid");
    let (mut summary, mut seen) = (Summary::default(), BTreeSet::new());
    for claim in &answer.shapes {
        run.check()?;
        let (piece, name) = (names.piece(&claim.name)?, excerpt(&claim.name));
        require!(seen.insert(piece), "{name} is listed twice");
        plane.check(claim, &puzzle.pieces[piece], puzzle).map_err(|stop| match stop {
            Stop::Fault(fault) => Stop::Fault(format!("for {name}, {fault}")),
            other => other,
        })?;
        summary.shapes += 1;
        *match claim.tiles {
            Some(true) => &mut summary.tilers,
            Some(false) => &mut summary.non_tilers,
            None => &mut summary.undecided,
        } += 1;
        summary.anisohedral += usize::from(claim.isohedral > Some(1));
        summary.with_holes += usize::from(claim.tiles == Some(false) && claim.heesch.is_none());
        let Some(Heesch { hc, hh }) = claim.heesch else { continue };
        for (tally, number) in [(&mut summary.hc, hc), (&mut summary.hh, hh)] {
            tally.resize(tally.len().max(number + 1), 0);
            tally[number] += 1;
        }
    }
    require!(answer.summary.as_ref().is_none_or(|own| *own == summary), "the summary does not agree with the shapes");
    require!(
        summary.undecided == 0 || answer.status.as_deref() != Some("solved"),
        "the status is solved, but a shape is undecided"
    );
    Ok(summary)
}
