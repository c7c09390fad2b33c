//! Solutions as BurrTools stores them: where each copy of a piece lies, and the tree of separations.

use std::iter::Peekable;

use super::space::{Space, Voxel};
use super::write::Written;
use crate::limits::{NESTING, PUZZLE_BYTES};
use crate::puzzle::Stage;
use crate::text::counted;
use crate::{Cell, Disassembly, Error, Grid, Placement, Puzzle, Result, Run};

/// How many steps a piece that has left is said to have gone.
const GONE: i32 = 20_000;
/// A separation lies in five elements, holds two more, and nests once for each further piece.
const MOST_SEPARATED: usize = NESTING.most as usize - 6;

/// A file with a puzzle, which takes its solutions as they are found.
pub(crate) struct SolutionsFile<'a> {
    written: Written,
    shapes: Shapes<'a>,
    run: &'a Run,
    text: String,
    found: u64,
    is_full: bool,
    lacks_moves: bool,
}

impl<'a> SolutionsFile<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, run: &'a Run) -> Result<Self> {
        let (written, shapes) = (Written::new(puzzle, run)?, Shapes::new(puzzle)?);
        Ok(Self { written, shapes, run, text: String::new(), found: 0, is_full: false, lacks_moves: false })
    }

    /// Those past the size of a file that can be read are only counted.
    pub(crate) fn add(&mut self, solution: &Disassembly) -> Result<()> {
        if !self.is_full {
            let own = format!("<solution solNum=\"{}\">{}</solution>\n", self.found, self.shapes.solution(solution)?);
            self.lacks_moves |= solution.tiling().placements().len() > MOST_SEPARATED;
            self.is_full = PUZZLE_BYTES.check(self.written.bytes() + self.text.len() + own.len()).is_err();
            match self.is_full {
                true => self.run.note(message!("the file has room for {kept}", kept = counted(self.found, "solution"))),
                false => self.text += &own,
            }
        }
        self.found += 1;
        Ok(())
    }

    /// The number of `assemblies` is given if every solution was added.
    pub(crate) fn finished(self, assemblies: Option<u64>) -> String {
        if self.lacks_moves {
            let most = MOST_SEPARATED;
            self.run.note(message!("a solution of more than {most} pieces is stored without its moves", most));
        }
        let state = match (assemblies, self.found) {
            (Some(assemblies), found) => format!(r#"state="2" assemblies="{assemblies}" solutions="{found}""#),
            (None, 0) => return self.written.unsolved(),
            (None, _) => r#"state="3""#.into(),
        };
        self.written.finished(&state, &format!("<solutions>\n{}</solutions>\n", self.text))
    }
}

/// The voxels of a puzzle on cubes or prisms, as they are written.
struct Shapes<'a> {
    puzzle: &'a Puzzle,
    space: Space,
    board: Vec<Voxel>,
    has_prisms: bool,
    /// Each piece has a slot for every copy that it may have. These are the first of each, and then the end.
    first_slots: Vec<usize>,
}

/// A placement's slot, and the voxel that its piece's voxel 0, 0, 0 lands on.
type Spot = (usize, Voxel);

impl<'a> Shapes<'a> {
    fn new(puzzle: &'a Puzzle) -> Result<Self> {
        let (space, mut first_slots) = (Space::of(puzzle.grid())?, vec![0_usize]);
        for piece in &puzzle.pieces {
            first_slots.push(first_slots[first_slots.len() - 1].saturating_add(puzzle.most_copies(piece) as usize));
        }
        let board = space.voxels(puzzle.board.lattice(), puzzle.board.cells());
        Ok(Self { puzzle, space, board, has_prisms: Grid::Prism.takes_pieces_of(puzzle.grid()), first_slots })
    }

    fn solution(&self, solution: &Disassembly) -> Result<String> {
        let mismatch = || Error::input(message!("these are not the moves of a solution to this puzzle"));
        let slots = self.first_slots[self.puzzle.pieces.len()];
        PUZZLE_BYTES.check(2 * slots as u128)?;
        let (mut entries, mut next_slots, mut spots) = (vec![None; slots], self.first_slots.clone(), Vec::new());
        for placement in solution.tiling().placements() {
            let slot = next_slots[placement.piece];
            let laid = self.laid(placement).filter(|_| slot < self.first_slots[placement.piece + 1]);
            let (at @ [x, y, z], turn) = laid.ok_or_else(mismatch)?;
            entries[slot] = Some(format!("{x} {y} {z} {turn}"));
            next_slots[placement.piece] += 1;
            spots.push((slot, at));
        }
        let assembly = Vec::from_iter(entries.iter().map(|entry| entry.as_deref().unwrap_or("x"))).join(" ");
        let stages = &mut solution.stages().take_while(|_| spots.len() <= MOST_SEPARATED).peekable();
        Ok(format!("<assembly>{assembly}</assembly>{}", separation(stages, (0..spots.len()).collect(), &spots, "")))
    }

    /// Where the piece's voxel 0, 0, 0 lands, and the number of the turn.
    fn laid(&self, placement: &Placement) -> Option<(Voxel, usize)> {
        let (board, shape) = (&self.puzzle.board, &self.puzzle.pieces[placement.piece].shape);
        let covered = |&cell: &Cell| board.index(cell).map(|nth| (self.centre(self.board[nth]), board.color(nth)));
        let mut covered = placement.cells.iter().map(covered).collect::<Option<Vec<_>>>()?;
        covered.sort_unstable();
        let voxels = self.space.voxels(shape.lattice(self.puzzle.grid()), shape.offsets());
        (0..if self.has_prisms { 12 } else { 24 }).find_map(|turn| {
            let turned = |voxel: Voxel| self.turned(self.centre(voxel), turn);
            let mut own =
                Vec::from_iter(voxels.iter().enumerate().map(|(nth, &voxel)| (turned(voxel), shape.color(nth))));
            own.sort_unstable();
            let slide = [0, 1, 2].map(|axis| covered[0].0[axis] - own[0].0[axis]);
            let slid = |centre: Voxel| [0, 1, 2].map(|axis| centre[axis] + slide[axis]);
            let fits = own.len() == covered.len()
                && (!self.has_prisms || slide[1] % 3 == 0)
                && own.iter().zip(&covered).all(|(a, b)| slid(a.0) == b.0 && self.puzzle.color_rule.allows(a.1, b.1));
            let [u, v, z] = slid(turned([0; 3]));
            fits.then_some((if self.has_prisms { [u - 1, (v - 1).div_euclid(3), z] } else { [u, v, z] }, turn))
        })
    }

    /// In coordinates that a turn maps linearly.
    fn centre(&self, [x, y, z]: Voxel) -> Voxel {
        if self.has_prisms { [x + 1, 3 * y + 1 + (x + y).rem_euclid(2), z] } else { [x, y, z] }
    }

    fn turned(&self, centre: Voxel, turn: usize) -> Voxel {
        let repeated = |start: Voxel, times: usize, once: fn(Voxel) -> Voxel| (0..times).fold(start, |at, _| once(at));
        if self.has_prisms {
            let over = repeated(centre, turn / 6, |[u, v, z]| [-u, v, -z]);
            return repeated(over, turn % 6, |[u, v, z]| [(u - v) / 2, (3 * u + v) / 2, z]);
        }
        let rolled = repeated(centre, turn % 4, |[x, y, z]| [x, -z, y]);
        match turn / 4 {
            times @ ..4 => repeated(rolled, times, |[x, y, z]| [-z, y, x]),
            entry => repeated(rolled, 2 * entry - 7, |[x, y, z]| [-y, x, z]),
        }
    }
}

/// How these pieces come apart, if the next stages are theirs.
fn separation<'a>(
    stages: &mut Peekable<impl Iterator<Item = Stage<'a>>>,
    mut part: Vec<usize>,
    spots: &[Spot],
    attribute: &str,
) -> String {
    let is_theirs = |stage: &Stage<'_>| stage.part.iter().map(|(piece, _)| piece).eq(&part);
    let mut states = String::new();
    while let Some(stage) = stages.next_if(is_theirs) {
        states += &state(&stage, spots, 0);
        if stage.next.distance.is_none() {
            states += &state(&stage, spots, GONE);
            let (removed, left) = part.iter().partition(|&&piece| stage.moves(piece));
            let left = separation(stages, left, spots, " type=\"left\"");
            let removed = separation(stages, removed, spots, " type=\"removed\"");
            part.sort_by_key(|&piece| spots[piece].0);
            let (count, slots) = (part.len(), spaced(part.iter().map(|&piece| spots[piece].0 as i64)));
            return format!(
                "\n<separation{attribute}><pieces count=\"{count}\">{slots}</pieces>{states}{removed}{left}</separation>"
            );
        }
    }
    String::new()
}

/// Where a part's pieces are, in the order of their slots, once those that move have gone so many steps.
fn state(stage: &Stage<'_>, spots: &[Spot], steps: i32) -> String {
    let position = |&(piece, offset): &(usize, Cell)| {
        let ((slot, [x, y, z]), gone) = (spots[piece], if stage.moves(piece) { steps } else { 0 });
        let Cell { layer, row, column } = offset + stage.next.step.coordinates().map(|along| along * gone).into();
        (slot, [x + column, y - row, z + layer])
    };
    let mut positions = Vec::from_iter(stage.part.iter().map(position));
    positions.sort_unstable();
    let [x, y, z] = [0, 1, 2].map(|axis| spaced(positions.iter().map(|(_, at)| at[axis].into())));
    format!("\n<state><dx>{x}</dx><dy>{y}</dy><dz>{z}</dz></state>")
}

fn spaced(numbers: impl Iterator<Item = i64>) -> String {
    Vec::from_iter(numbers.map(|number| number.to_string())).join(" ")
}
