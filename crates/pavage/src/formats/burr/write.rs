//! A puzzle as a BurrTools file with one problem. Its first shape is the board, and the pieces follow.

use std::collections::BTreeSet;

use quick_xml::escape::escape;

use super::space::{Space, Voxel};
use super::voxel::COLORS;
use crate::geometry::Color;
use crate::limits::{BURR_ELEMENTS, BURR_PLACES};
use crate::puzzle::{RuleKind, Statement};
use crate::text::{Message, printable};
use crate::{Error, Piece, Puzzle, Result, Run, Supply};

/// The puzzle as the XML of a BurrTools `.xmpuzzle` file. What that cannot hold is refused.
pub fn to_xmpuzzle(puzzle: &Puzzle, run: &Run) -> Result<String> {
    Ok(Written::new(puzzle, run)?.unsolved())
}

/// The parts of a file that do not depend on its solutions.
pub(super) struct Written {
    /// Up to the last attribute of the problem.
    start: String,
    problem: String,
}

impl Written {
    pub(super) fn new(puzzle: &Puzzle, run: &Run) -> Result<Self> {
        let (space, grid) = (Space::of(puzzle.grid())?, puzzle.grid());
        let most_gaps = check_held(puzzle)?;
        let colors = colors(puzzle)?;
        let pairs = (0..colors.len()).flat_map(|piece| (0..colors.len()).map(move |result| (piece, result)));
        let pairs =
            pairs.filter(|&(piece, result)| puzzle.color_rule.allows(Some(colors[piece]), Some(colors[result])));
        let pairs =
            Vec::from_iter(pairs.map(|(piece, result)| format!("<pair piece=\"{piece}\" result=\"{result}\"/>\n")));
        let shares: usize = puzzle.pieces.iter().map(|piece| piece.groups.0.len()).sum();
        BURR_ELEMENTS.check(2 + 2 * puzzle.pieces.len() + shares + pairs.len())?;

        let mut shapes = Shapes { text: String::new(), colors: &colors, places: 0 };
        let spots = puzzle.board.spots().map(|spot| (if spot.optional { '+' } else { '#' }, spot.color));
        shapes.add("board", space.voxels(puzzle.board.lattice(), puzzle.board.cells()), spots)?;
        for Piece { name, shape, .. } in &puzzle.pieces {
            let spots = (0..shape.size()).map(|nth| ('#', shape.color(nth)));
            shapes.add(name, space.voxels(shape.lattice(grid), shape.offsets()), spots)?;
        }
        if !puzzle.labels.is_empty() || puzzle.pieces.iter().any(|piece| piece.value != 0) {
            run.note(message!("a BurrTools file has no labels and no values, so they are left out"));
        }

        let (number, shapes, palette) = (space.number, shapes.text, String::from_iter((0..colors.len()).map(swatch)));
        let name = puzzle.title().map_or(String::new(), |title| format!(" name=\"{}\"", escape(printable(title))));
        let holes = most_gaps.map_or(String::new(), |most| format!(" maxHoles=\"{most}\""));
        let parts = String::from_iter((1..).zip(&puzzle.pieces).map(|(id, piece)| part(id, piece, puzzle)));
        Ok(Self {
            start: format!(
                "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n<gridType type=\"{number}\"/>\n\
                 <colors>{palette}</colors>\n<shapes>\n{shapes}</shapes>\n<problems>\n<problem{name}{holes}"
            ),
            problem: format!("<shapes>\n{parts}</shapes>\n<result id=\"0\"/>\n<bitmap>{}</bitmap>\n", pairs.concat()),
        })
    }

    /// No fewer than the file has, apart from its solutions.
    pub(super) fn bytes(&self) -> usize {
        self.start.len() + self.problem.len() + 256
    }

    pub(super) fn unsolved(&self) -> String {
        self.finished(r#"state="0""#, "")
    }

    /// `state` is further attributes of the problem, and `solutions` its last child.
    pub(super) fn finished(&self, state: &str, solutions: &str) -> String {
        let Self { start, problem } = self;
        format!("{start} {state}>\n{problem}{solutions}</problem>\n</problems>\n<comment/>\n</puzzle>\n")
    }
}

/// Refuses whatever the file would lose, and gives the most gaps that it is to state.
fn check_held(puzzle: &Puzzle) -> Result<Option<u32>> {
    let Statement {
        lattice,
        spots: _,
        turn,
        pieces: _,
        placed,
        color_rule: _,
        most_gaps,
        seams,
        rules,
        total,
        groups: _,
    } = puzzle.statement();
    let (grid, usual) = (lattice.grid, lattice.grid.default_turn());
    let turns_otherwise = |piece: &Piece| turn != usual && piece.orientations != piece.shape.orientations(grid, usual);
    // BurrTools heeds its cap only when some count is a range.
    let is_exact = puzzle.pieces.iter().all(|piece| piece.supply.least == puzzle.most_copies(piece));
    let covered: u128 = puzzle.pieces.iter().map(|piece| u128::from(piece.supply.least) * piece.size() as u128).sum();
    let exceeds = |most: u32| is_exact && covered + u128::from(most) < puzzle.board.area() as u128;
    let lost: [Option<Message>; 6] = [
        seams.wrap.map(|wrap| message!("{@wrap={wrap}}", wrap)),
        // Its solutions are the assemblies that come apart in any case.
        rules.iter().find(|(rule, _)| *rule != RuleKind::Buildable).map(|(rule, _)| message!("{@rule={rule}}", rule)),
        (total != Supply::ANY).then(|| message!("{@total={total}}", total)),
        puzzle.pieces.iter().any(turns_otherwise).then(|| message!("{@turn={turn}}", turn)),
        (!placed.is_empty()).then(|| message!("pieces that are already placed")),
        most_gaps.filter(|&most| exceeds(most)).map(|_| message!("a limit on gaps that exact counts cannot keep")),
    ];
    match lost.into_iter().flatten().next() {
        Some(what) => Err(Error::input(message!("a BurrTools file cannot hold {what}", what))),
        None => Ok(most_gaps),
    }
}

/// Those that were read from a BurrTools file keep their order.
fn colors(puzzle: &Puzzle) -> Result<Vec<char>> {
    let of_pieces = puzzle.pieces.iter().flat_map(|piece| (0..piece.size()).map(|nth| piece.shape.color(nth)));
    let colors = BTreeSet::from_iter(puzzle.board.spots().map(|spot| spot.color).chain(of_pieces).flatten());
    if colors.len() > COLORS.len() {
        return Err(Error::input(message!("a colour is past the limit of 63")));
    }
    let mut colors = Vec::from_iter(colors);
    colors.sort_by_key(|&color| COLORS.iter().position(|&own| char::from(own) == color).unwrap_or(usize::MAX));
    Ok(colors)
}

/// A puzzle's colours are only characters, so they get hues that are a golden angle apart.
fn swatch(nth: usize) -> String {
    let level = |third: f64| (140.0 + 110.0 * (137.5 * nth as f64 + 120.0 * third).to_radians().cos()) as u8;
    format!("<color red=\"{}\" green=\"{}\" blue=\"{}\"/>\n", level(0.0), level(1.0), level(2.0))
}

fn part(id: usize, piece: &Piece, puzzle: &Puzzle) -> String {
    let count = match (piece.supply.least, puzzle.most_copies(piece)) {
        (least, most) if least == most => format!("count=\"{least}\""),
        (least, most) => format!("min=\"{least}\" max=\"{most}\""),
    };
    let group = piece.groups.of_all().map_or(String::new(), |group| format!(" group=\"{group}\""));
    let share =
        |&(group, copies): &(u32, Option<u32>)| Some(format!("<group group=\"{group}\" count=\"{}\"/>", copies?));
    format!(
        "<shape id=\"{id}\" {count}{group}>{}</shape>\n",
        String::from_iter(piece.groups.0.iter().filter_map(share))
    )
}

struct Shapes<'a> {
    text: String,
    colors: &'a [char],
    places: u128,
}

impl Shapes<'_> {
    /// Each voxel has its character and its colour.
    fn add(&mut self, name: &str, voxels: Vec<Voxel>, spots: impl Iterator<Item = (char, Color)>) -> Result<()> {
        let [x, y, z] = [0, 1, 2].map(|axis| voxels.iter().map(|voxel| voxel[axis] as usize + 1).max().unwrap_or(0));
        self.places += x as u128 * y as u128 * z as u128;
        BURR_PLACES.check(self.places)?;
        let mut places = vec![(b'_', 0); x * y * z];
        for (voxel, (state, color)) in voxels.into_iter().zip(spots) {
            let number = self.colors.iter().position(|&own| Some(own) == color).map_or(0, |nth| nth as u8 + 1);
            places[voxel[0] as usize + x * (voxel[1] as usize + y * voxel[2] as usize)] = (state as u8, number);
        }
        let name = escape(printable(name));
        self.text += &format!("<voxel x=\"{x}\" y=\"{y}\" z=\"{z}\" type=\"0\" name=\"{name}\">");
        for (state, number) in places {
            self.text.push(state.into());
            self.text.extend((number > 0).then(|| number.to_string()));
        }
        self.text += "</voxel>\n";
        Ok(())
    }
}
