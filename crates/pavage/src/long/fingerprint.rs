//! SHA-256 digests that tell problems, splits and files apart. Stored files hold them, so what goes in is fixed.

use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::Countable;
use crate::cover::Cover;
use crate::puzzle::{ColorRule, Spot, Statement, Symmetry};
use crate::{Cell, Puzzle, Result, Run, Supply, Tiling};

const CELLS_PER_CHECK: usize = 1 << 14;

#[derive(Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    pub(super) fn value(&mut self, value: impl Serialize) {
        self.bytes(&serde_json::to_vec(&value).expect("plain data can be written"));
        self.bytes(b"\n");
    }

    /// A list of numbers, and then its length.
    pub(super) fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        let (mut buffer, mut length) = ([[0; 4]; 256], 0_usize);
        numbers.into_iter().for_each(|number| {
            buffer[length % buffer.len()] = number.to_le_bytes();
            length += 1;
            if length.is_multiple_of(buffer.len()) {
                self.bytes(buffer.as_flattened());
            }
        });
        self.bytes(buffer[..length % buffer.len()].as_flattened());
        self.bytes(&(length as u64).to_le_bytes());
    }

    pub(super) fn cover(&mut self, cover: &Cover) {
        let uses = || (0..cover.use_count()).map(|number| cover.use_at(number));
        self.numbers(cover.items.iter().flat_map(|item| [item.least, item.most]));
        self.numbers(cover.options().map(|items| items.len() as u32));
        self.numbers(uses().map(|(item, _)| item));
        self.numbers(uses().map(|(_, color)| color).take_while(|_| cover.has_colors()));
    }

    pub(super) fn finish(self) -> String {
        self.0.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub(crate) fn of(value: impl Serialize) -> String {
        let mut fingerprint = Self::default();
        fingerprint.value(value);
        fingerprint.finish()
    }
}

/// Of all that decides the count. Titles, labels and names do not.
pub(super) fn of_problem(subject: Countable<'_>, distinct: bool, run: &Run) -> Result<String> {
    let mut fingerprint = Fingerprint::default();
    match subject {
        Countable::Puzzle(puzzle) => add_statement(puzzle.statement(), &mut fingerprint, run)?,
        Countable::Cover(problem) => {
            fingerprint.value(("exact cover", &problem.numbers));
            fingerprint.cover(&problem.cover);
        }
        // Classes add to the units of work that a queens checkpoint counts through.
        Countable::Queens(queens) => fingerprint.value(("queens", queens.statement(), distinct)),
    }
    Ok(fingerprint.finish())
}

/// A new field goes in only where a puzzle uses it, so that the puzzles of earlier releases keep their fingerprints.
fn add_statement(statement: Statement<'_>, fingerprint: &mut Fingerprint, run: &Run) -> Result<()> {
    let Statement { lattice, spots, turn, pieces, placed, color_rule, most_gaps, seams, rules, total, groups } =
        statement;
    let coordinates = |cells: &[Cell]| cells.iter().map(|cell| cell.coordinates()).collect::<Vec<_>>();
    let pairs = match color_rule {
        ColorRule::Same => None,
        ColorRule::Listed(pairs) => Some(pairs),
    };
    fingerprint.value(("puzzle", lattice.grid.to_string(), turn.to_string(), most_gaps, pairs));
    for (nth, Spot { cell, optional, color }) in spots.enumerate() {
        if nth.is_multiple_of(CELLS_PER_CHECK) {
            run.check()?;
        }
        fingerprint.value((cell.coordinates(), lattice.kind(cell), optional, color));
    }
    for (shape, supply) in pieces {
        let colors: Vec<_> = (0..shape.size()).map(|nth| shape.color(nth)).collect();
        fingerprint
            .value(json!({"piece": [shape.first_kind(), coordinates(shape.offsets()), colors, supply.to_string()]}));
    }
    for placement in Tiling::new(placed.to_vec()).placements() {
        fingerprint.value(json!({"placed": [placement.piece, coordinates(placement.unrolled())]}));
    }
    if let Some(wrap) = seams.wrap {
        fingerprint.value(json!({"wrap": [wrap.to_string(), seams.extent.coordinates()]}));
    }
    for (kind, listed) in rules {
        fingerprint.value(json!({"rule": [kind.to_string(), listed]}));
    }
    if total != Supply::ANY {
        fingerprint.value(json!({"total": total.to_string()}));
    }
    if groups.iter().any(|own| !own.is_empty()) {
        fingerprint.value(json!({"groups": groups}));
    }
    Ok(())
}

/// Of where a symmetry takes each cell and each piece.
pub(super) fn of_symmetry(puzzle: &Puzzle, symmetry: &Symmetry) -> String {
    // On a narrow ring, two symmetries can move the cells alike and differ on the pieces that cross the seam.
    let beyond = [Cell::flat(1, 0), Cell::flat(0, 1)].map(|step| puzzle.board.cells()[0] + step);
    let places = puzzle.board.cells().iter().chain(beyond.iter().filter(|_| puzzle.wrap.is_some()));
    let cells: Vec<_> = places.map(|&cell| symmetry.unrolled(cell).coordinates()).collect();
    Fingerprint::of((cells, (0..puzzle.pieces.len()).map(|piece| symmetry.piece(piece)).collect::<Vec<_>>()))
}
