//! The solutions of `disassemble`, as checkpoints and shards store them.

use serde::{Deserialize, Serialize};

use crate::puzzle::Move;
use crate::{Cell, Disassembly, Placement, Puzzle, Tiling};

/// Each piece with its cells, and each move with its pieces, its step and any distance. All count from 0.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stored(Vec<(usize, Vec<[i32; 3]>)>, Vec<(Vec<usize>, [i32; 3], Option<u32>)>);

impl Stored {
    pub(super) fn of(Disassembly { tiling, moves }: &Disassembly) -> Self {
        let placement = |own: &Placement| (own.piece, own.cells.iter().map(|cell| cell.coordinates()).collect());
        let moves = moves.iter().map(|own| (own.pieces.clone(), own.step.coordinates(), own.distance));
        Self(tiling.placements().iter().map(placement).collect(), moves.collect())
    }

    /// `None` if it names what the puzzle lacks.
    pub(super) fn read(&self, puzzle: &Puzzle) -> Option<Disassembly> {
        let placement = |(piece, cells): &(usize, Vec<[i32; 3]>)| {
            let cells = Vec::from_iter(cells.iter().copied().map(Cell::from));
            let is_sound = cells.is_sorted() && cells.iter().all(|&cell| puzzle.board.holds(cell));
            (is_sound && puzzle.pieces.get(*piece)?.size() == cells.len()).then(|| Placement::new(*piece, cells))
        };
        let one_move = |(pieces, step, distance): &(Vec<usize>, [i32; 3], Option<u32>)| {
            let is_sound = pieces.iter().max().is_some_and(|&last| last < self.0.len());
            is_sound.then(|| Move { pieces: pieces.clone(), step: (*step).into(), distance: *distance })
        };
        let tiling = Tiling::new(self.0.iter().map(placement).collect::<Option<_>>()?);
        Some(Disassembly { tiling, moves: self.1.iter().map(one_move).collect::<Option<_>>()? })
    }
}

/// What a shard of `disassemble` holds beside its count. With the puzzle, the parts alone can be shown in any format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Findings {
    pub(super) puzzle: String,
    pub(super) assemblies: u64,
    pub(super) solutions: Vec<Stored>,
}
