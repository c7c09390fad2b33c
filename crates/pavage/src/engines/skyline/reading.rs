//! From a puzzle's cells to the sizes of a layout, and back.

use std::cmp::Reverse;

use super::layout::{Kind, Layout, Pose, Rect};
use super::symmetry::Motion;
use crate::engines::Declined;
use crate::puzzle::{Board, PlainPuzzle, Symmetry};
use crate::{Cell, Grid};

/// Every step looks at each hole.
const MOST_HOLES: usize = 256;
/// The search keeps an outline for each step of its path.
const MOST_STEPS: u64 = 1 << 15;
const MOST_SPANS: u64 = 1 << 23;
/// The prices take a pass along each side for each pose.
const MOST_SIDE: u32 = 1 << 16;
const MOST_PRICING: u64 = 1 << 20;

/// Where a layout lies in the board's picture. Its width is the shorter side, which makes for fewer valleys.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    corner: Cell,
    is_transposed: bool,
}

impl Frame {
    /// Around the cells, with its size.
    fn of(board: &Board) -> (Self, [u32; 2]) {
        let ends = |along: fn(&Cell) -> i32| {
            let places = || board.cells().iter().map(along);
            (places().min().unwrap_or(0), places().max().map_or(0, |last| last + 1))
        };
        let ((top, bottom), (left, right)) = (ends(|cell| cell.row), ends(|cell| cell.column));
        let frame = Self { corner: Cell::flat(top, left), is_transposed: right - left > bottom - top };
        (frame, frame.step(Cell::flat(bottom - top, right - left)).map(i32::unsigned_abs))
    }

    fn step(self, Cell { row, column, .. }: Cell) -> [i32; 2] {
        if self.is_transposed { [row, column] } else { [column, row] }
    }

    fn cell(self, x: u32, y: u32) -> Cell {
        let (row, column) = if self.is_transposed { (x, y) } else { (y, x) };
        self.corner + Cell::flat(row as i32, column as i32)
    }

    /// In reading order.
    pub(super) fn cells(self, rect: Rect) -> Vec<Cell> {
        let first = self.cell(rect.x, rect.y);
        let Cell { row, column, .. } = self.cell(rect.right, rect.top) - first;
        Cell::solid(1, row, column).places_within().map(|offset| first + offset).collect()
    }

    pub(super) fn motion(self, symmetry: &Symmetry, layout: &Layout) -> Motion {
        let image = |x, y| self.step(symmetry.unrolled(self.cell(x, y)) - symmetry.unrolled(self.corner));
        let transposes = image(1, 0)[0] == 0;
        let pose = |&Pose { size: [width, height], kind }: &Pose| {
            let image =
                Pose { size: if transposes { [height, width] } else { [width, height] }, kind: symmetry.piece(kind) };
            layout.poses.binary_search_by_key(&order(&image), order).expect("a symmetry keeps the pieces")
        };
        let (mirrors, poses) = (image(1, 1).map(|along| along < 0), layout.poses.iter().map(pose).collect());
        Motion { transposes, mirrors, reflects: symmetry.reflects(), poses }
    }

    /// Each run of places in a column that are no cells, joined with those just like it in the next columns.
    fn holes(self, board: &Board, [width, height]: [u32; 2]) -> Result<Vec<Rect>, Declined> {
        let mut holes = Vec::<Rect>::new();
        for x in (0..width).take_while(|_| board.area() < (width * height) as usize) {
            let (column, mut y) = (Vec::from_iter((0..height).map(|y| board.holds(self.cell(x, y)))), 0);
            for run in column.chunk_by(bool::eq) {
                let rect = Rect::new([x, y], [1, run.len() as u32]);
                y = rect.top;
                match holes.iter().position(|hole| (hole.right, hole.y, hole.top) == (x, rect.y, rect.top)) {
                    _ if run[0] => {}
                    Some(nth) => holes[nth].right += 1,
                    None if holes.len() < MOST_HOLES => holes.push(rect),
                    None => return Err(Declined(message!("the board has too many holes"))),
                }
            }
        }
        Ok(holes)
    }
}

fn order(pose: &Pose) -> impl Ord + use<> {
    (Reverse(pose.size), pose.kind)
}

pub(super) fn layout(
    puzzle: &PlainPuzzle<'_>,
    wants_all: bool,
    most_pieces: Option<u32>,
) -> Result<(Layout, Frame), Declined> {
    let board = puzzle.board();
    if puzzle.grid() != Grid::Square {
        return Err(Declined(message!("the board is not one of squares")));
    }
    let mut sizes = Vec::new();
    for (kind, piece) in puzzle.pieces().iter().enumerate().filter(|(_, piece)| piece.supply.most != Some(0)) {
        for shape in &piece.orientations {
            let size = shape.as_rectangle().ok_or(Declined(message!("not every piece is a rectangle of no colour")))?;
            sizes.push((kind, Cell::flat(size[0], size[1])));
        }
    }
    let gaps = puzzle.gaps_by_area().map_or(0, |(_, most)| most as u32);
    if gaps > 0 && board.optional_cells() < board.area() {
        return Err(Declined(message!("some cells may stay uncovered, and others may not")));
    }

    let (frame, size) = Frame::of(board);
    let pose = |(kind, extent)| Pose { size: frame.step(extent).map(i32::unsigned_abs), kind };
    let fits = |pose: &Pose| pose.size[0] <= size[0] && pose.size[1] <= size[1];
    let mut poses = Vec::from_iter(sizes.into_iter().map(pose).filter(fits));
    poses.sort_by_key(order);
    let unused = |least| Kind { size: [1, 1], least, most: 0 };
    let mut kinds = Vec::from_iter(puzzle.pieces().iter().map(|piece| unused(piece.supply.least)));
    for &Pose { size, kind } in &poses {
        let (supply, room) = (puzzle.pieces()[kind].supply, board.area() as u32 / (size[0] * size[1]));
        kinds[kind] = Kind { size, least: supply.least, most: supply.most.map_or(room, |most| most.min(room)) };
    }
    kinds.push(Kind { most: gaps, ..unused(0) });

    let layout = Layout { size, holes: frame.holes(board, size)?, kinds, poses };
    match is_too_large(&layout, wants_all, most_pieces) {
        true => Err(Declined(message!("the pieces are too many, or the board is too long"))),
        false => Ok((layout, frame)),
    }
}

fn is_too_large(layout: &Layout, wants_all: bool, most_pieces: Option<u32>) -> bool {
    let ([width, height], poses) = (layout.size.map(u64::from), layout.poses.len() as u64);
    let (gaps, pieces) = layout.kinds.split_last().expect("the gaps are a kind");
    let smallest = pieces.iter().filter(|kind| kind.most > 0).map(Kind::area).min().unwrap_or(1);
    let most_pieces = most_pieces.unwrap_or(u32::MAX).min(layout.area() / smallest);
    let pieces = pieces.iter().map(|kind| u64::from(kind.most)).sum::<u64>().min(most_pieces.into());
    // Otherwise gaps come in stretches, of which there are hardly more than pieces.
    let steps = pieces + if wants_all || !layout.holes.is_empty() { gaps.most.into() } else { 0 };
    steps > MOST_STEPS
        || steps * width.min(steps + 2 * layout.holes.len() as u64) > MOST_SPANS
        || layout.size[1] > MOST_SIDE
        || poses * height > MOST_PRICING
        || width * height * (poses + 1) > u32::MAX.into()
}
