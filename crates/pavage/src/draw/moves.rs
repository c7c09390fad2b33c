//! A sheet of numbered steps that take a puzzle apart.

use super::Picture;
use super::coloring::nth_fill;
use super::palette::FAINT;
use super::scene::{Scene, Tile};
use super::vector::{Key, Page, StepPanel, Swatch};
use crate::geometry::Lattice;
use crate::limits::{BOARD_CELLS, SHEET_MOVE_CELLS, SHEET_MOVES};
use crate::puzzle::Spot;
use crate::text::shortened;
use crate::{Board, Cell, Disassembly, Error, Puzzle, Result};

/// How far the pieces that stay still fade to grey.
const FADING: f64 = 0.8;

/// The assembly, and then the pieces before each move, with an arrow. The puzzle has a lattice in space.
pub(crate) fn moves_sheet(puzzle: &Puzzle, solution: &Disassembly) -> Result<Picture> {
    SHEET_MOVES.check(solution.moves().len())?;
    if solution.tiling().placements().is_empty() {
        return Err(Error::input(message!("the solution has no piece to draw")));
    }
    let (lattice, placements) = (puzzle.lattice_in_space().expect("it came apart"), solution.tiling().placements());
    let (labels, whole) =
        (solution.labels(puzzle), (0..placements.len()).map(|piece| (piece, Cell::default())).collect());
    let (mut solids, mut cells, mut places) = (Vec::new(), 0, 0);
    for part in [whole].into_iter().chain(solution.stages().map(|stage| stage.part)) {
        let moved = |(piece, by): (usize, Cell)| placements[piece].cells.iter().map(move |&own| (own + by, piece));
        let (board, owners) = solid(lattice, part.into_iter().flat_map(moved).collect())?;
        cells += board.area();
        places += board.extent().coordinates().map(i64::from).iter().product::<i64>();
        SHEET_MOVE_CELLS.check(cells).and(BOARD_CELLS.check(places))?;
        solids.push((board, owners));
    }

    let levels = Vec::from_iter(solution.levels().iter().map(usize::to_string)).join(".");
    let first = format!("Level {levels}. To build it, go through the steps backwards.");
    let captions = Vec::from_iter([first].into_iter().chain(solution.steps(puzzle).iter().map(ToString::to_string)));
    let panel = StepPanel::new(solids.iter().map(|(board, _)| board), &captions)
        .ok_or_else(|| Error::input(message!("this solid is too long to draw from a corner")))?;
    let letters = letters(&labels);
    let key = |(piece, label): (usize, &String)| Key {
        swatch: Swatch::Fill(nth_fill(piece), letters[piece]),
        text: shortened(label, 60).into(),
    };
    let page = Page {
        title: puzzle.title(),
        description: format!("How to take a puzzle of {} pieces apart", placements.len()),
        panel: panel.size(),
        captions: vec![String::new(); solids.len()],
        legend: labels.iter().enumerate().map(key).collect(),
    };
    Ok(page.draw(|canvas, nth, origin| {
        let ((board, owners), next) = (&solids[nth], nth.checked_sub(1).map(|step| &solution.moves()[step]));
        let tile = |piece: usize| {
            let fading = if next.is_none_or(|own| own.pieces.contains(&piece)) { 0.0 } else { FADING };
            Tile { initial: letters[piece], ..Tile::plain(nth_fill(piece).towards(FAINT, fading)) }
        };
        let scene = Scene::new(board, owners.clone(), (0..placements.len()).map(tile).collect());
        panel.draw(&scene, next.map(|own| (nth, own)), &captions[nth], origin, canvas);
    }))
}

/// These cells as a board, and the piece on each of its cells.
fn solid(lattice: Lattice, mut cells: Vec<(Cell, usize)>) -> Result<(Board, Vec<u32>)> {
    cells.sort_unstable();
    cells.dedup_by_key(|&mut (cell, _)| cell);
    let least = [0, 1, 2].map(|axis| cells.iter().map(|(cell, _)| cell.coordinates()[axis]).min().unwrap_or(0));
    let corner = lattice.corner_before(least.into(), |own| own == lattice);
    let board =
        Board::new(lattice, Cell::default(), cells.iter().map(|&(cell, _)| Spot::plain(cell - corner)).collect())?;
    Ok((board, cells.iter().map(|&(_, piece)| piece as u32).collect()))
}

/// What tells the labels apart, as with S1 and S2, if one character does. Otherwise the alphabet, as far as it goes,
/// but a piece that is named by a letter has that one.
fn letters(labels: &[String]) -> Vec<Option<char>> {
    let are_distinct = |letters: &Vec<Option<char>>| {
        let is_new = |(nth, own): (usize, &Option<char>)| {
            own.is_some_and(char::is_alphanumeric) && !letters[..nth].contains(own)
        };
        letters.iter().enumerate().all(is_new)
    };
    let firsts = Vec::from_iter(labels.iter().map(|label| label.chars().next()));
    let lasts = Vec::from_iter(labels.iter().map(|label| label.chars().next_back()));
    [firsts, lasts].into_iter().find(are_distinct).unwrap_or_else(|| {
        let named = Vec::from_iter(labels.iter().map(|label| label.parse().ok().filter(char::is_ascii_alphabetic)));
        let mut free = ('A'..='Z').chain('a'..='z').filter(|&letter| !named.contains(&Some(letter)));
        named.iter().map(|own| own.or_else(|| free.next())).collect()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_piece_has_the_letter_that_names_another() {
        let letters = super::letters(&["AB #1", "AB #2", "B", "DE #1"].map(String::from));
        assert_eq!(letters, ['A', 'C', 'B', 'D'].map(Some));
    }
}
