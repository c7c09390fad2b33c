//! Each argument in a few sentences.

use super::{Argument, Case, Motif, Pattern, Reason, Shade, Weights, usable_pieces};
use crate::formats::printable;
use crate::wording::{counted, in_words};
use crate::{Cell, Grid, Puzzle};

const MOST_PIECE_WEIGHTS: usize = 40;
const MOST_CASES: usize = 4;
const MOST_FORCED: usize = 4;

impl Reason {
    /// The argument in English, in a few sentences. `puzzle` is the one that it was found for.
    pub fn words(&self, puzzle: &Puzzle) -> String {
        let rest = puzzle.remainder();
        let has_optional = rest.board.has_optional_cells();
        let speaker = Speaker { rest: &rest, piece: &piece_noun(&rest), board: "board", has_optional };
        let opening = if puzzle.placed.is_empty() { "" } else { "Leave out the placed pieces and their cells. " };
        format!("{opening}{}", speaker.argue(&self.argument, self.weights.as_ref()))
    }

    /// The argument in brief, for a reader who cannot see the coloured board.
    pub fn summary(&self, puzzle: &Puzzle) -> String {
        match self.argument {
            Argument::Bottleneck { cells, partners } => format!(
                "Some {} need a partner each, and have only {} between them.",
                counted(cells, "cell"),
                counted(partners, "possible partner")
            ),
            Argument::Weights { .. } => "Weights on the cells rule out every tiling; explain shows them.".into(),
            _ => self.words(puzzle),
        }
    }
}

/// What to call any one of the pieces.
fn piece_noun(rest: &Puzzle) -> String {
    match &usable_pieces(rest).take(2).collect::<Vec<_>>()[..] {
        [(_, only)] => printable(&only.name).to_string(),
        _ => "piece".into(),
    }
}

#[derive(Clone, Copy)]
struct Speaker<'a> {
    rest: &'a Puzzle,
    /// What to call any piece, and what is to be covered.
    piece: &'a str,
    board: &'a str,
    has_optional: bool,
}

impl Speaker<'_> {
    fn argue(&self, argument: &Argument, weights: Option<&Weights>) -> String {
        let (piece, board, grid) = (self.piece, self.board, self.rest.grid());
        match *argument {
            Argument::TooFewCells { colored, cells, covered } => {
                let (opening, noun) = self.counting(colored);
                format!(
                    "{opening}The pieces cover at most {} in all, but {cells} must be covered.",
                    counted(covered, noun)
                )
            }
            Argument::TooManyCells { colored, cells, covered } => {
                let (opening, noun) = self.counting(colored);
                format!(
                    "{opening}The pieces cover at least {} in all. The {board} has only {cells}.",
                    counted(covered, noun)
                )
            }
            Argument::Indivisible { cells, fixed: 0, step } => {
                format!("{}. The {board} has {cells}, which is not a multiple of {step}.", self.sizes(step))
            }
            Argument::Indivisible { cells, fixed, step } => format!(
                "The pieces with exact counts cover {fixed} of the {cells} cells, which leaves {}. \
                 That is not a multiple of {step}, as the area of every other piece is.",
                cells - fixed
            ),
            Argument::NoSum { least, most, below, above } => {
                let area = if least == most { most.to_string() } else { format!("from {least} to {most}") };
                let nearest = in_words(below.into_iter().chain(above));
                format!(
                    "A tiling covers {area} cells. Within their counts, the areas of the pieces add up to no such \
                     number: they come no nearer than {nearest}."
                )
            }
            Argument::Cases { ref cases } => self.cases(cases),
            Argument::Deduction { dropped, ref forced, ref part, ref then } => {
                self.deduction(dropped, forced, part, then)
            }
            Argument::Unreachable { cell } => {
                format!("The cell {} must be covered, but no {piece} fits over it.", cell.describe(grid))
            }
            Argument::NoRoom { ref piece } => {
                format!("The piece {} must be used, but it fits nowhere on the board.", printable(piece))
            }
            Argument::Region { cell, cells, step } => format!(
                "The part of the board that holds the cell {} is cut off from the rest. {}. \
                 That part has {cells}, which is not a multiple of {step}.",
                cell.describe(grid),
                self.sizes(step)
            ),
            Argument::Imbalance { pattern, surplus, each, alike, board: cells } => {
                format!("{} {}", self.colour(pattern), self.imbalance(surplus, each, alike, cells))
            }
            Argument::Remainder { pattern, modulus, each, pieces, covered, dark } => {
                let total = dark_cells(covered, modulus);
                let steps = match (each.map(|each| dark_cells(each, modulus)), pieces) {
                    (Some(each), Some(pieces)) => {
                        format!(
                            "Every {piece} covers {each}, so the {pieces} that would fill the {board} cover {total}"
                        )
                    }
                    (Some(each), None) => format!("Every {piece} covers {each}, and so does a whole tiling"),
                    (None, _) => format!(
                        "Moving a piece changes the dark cells under it by a multiple of {modulus}, \
                         so the pieces together always cover {total}"
                    ),
                };
                format!("{} {steps}. But the {board} has {dark}.", self.colour(pattern))
            }
            Argument::Bottleneck { cells, partners } => format!(
                "Any {piece} that covers one of the {cells} dark cells also covers a light one. \
                 There {} only {}, so a dark one stays uncovered.",
                if partners == 1 { "is" } else { "are" },
                counted(partners, "light cell")
            ),
            Argument::Weights { total, modulus } => self.weights(weights.expect("it is the argument"), total, modulus),
            Argument::Exhaustive => "A search tried every way to lay the pieces. No shorter proof was found.".into(),
        }
    }

    fn cases(&self, cases: &[Case]) -> String {
        let counts_gaps = cases.iter().any(|case| case.gaps.is_some_and(|gaps| gaps > 0));
        let speaker = Self { has_optional: false, piece: if counts_gaps { "piece" } else { self.piece }, ..*self };
        let mut words = format!("The area leaves {} of how many to use.", counted(cases.len(), "choice"));
        words += if counts_gaps { " Count each uncovered cell as a piece of one cell." } else { "" };
        for Case { counts, gaps, argument } in cases.iter().take(MOST_CASES) {
            let pieces = counts.iter().map(|(name, count)| format!("{count} of {}", printable(name)));
            let numbers = in_words(pieces.chain(gaps.map(|gaps| counted(gaps, "uncovered cell"))));
            words += &format!(" Take {numbers}. {}", speaker.argue(argument, None));
        }
        words + if cases.len() > MOST_CASES { " The others fail too, as the JSON lists." } else { "" }
    }

    fn deduction(&self, dropped: usize, forced: &[(Vec<Cell>, String)], part: &[Cell], then: &Argument) -> String {
        let (grid, mut sentences) = (self.rest.grid(), Vec::new());
        if dropped > 0 {
            let placements = counted(dropped, "placement");
            sentences.push(format!("Leave out the {placements} that would leave some cell or piece without one."));
        }
        if !forced.is_empty() {
            let named =
                |(cells, name): &(Vec<Cell>, String)| format!("{} at {}", printable(name), cells[0].describe(grid));
            let more = (forced.len() > MOST_FORCED).then(|| format!("{} more", forced.len() - MOST_FORCED));
            let pieces = in_words(forced.iter().take(MOST_FORCED).map(named).chain(more));
            sentences
                .push(format!("Lay the pieces that are forced, as some cell or piece has no other way: {pieces}."));
        }
        sentences.push(match (part.first(), then) {
            (Some(first), _) => format!(
                "No piece joins the part of {} that holds the cell {} to the rest. Take it alone, with the pieces that can lie in it. {}",
                counted(part.len(), "cell"),
                first.describe(grid),
                Self { board: "part", ..*self }.argue(then, None)
            ),
            (None, Argument::NoRoom { piece }) => format!("Then too few places are left for the piece {}.", printable(piece)),
            (None, Argument::Unreachable { cell }) => format!("Then nothing is left to cover the cell {}.", cell.describe(grid)),
            (None, _) => self.argue(then, None),
        });
        sentences.join(" ")
    }

    fn sizes(&self, step: i64) -> String {
        let is_exact = usable_pieces(self.rest).all(|(_, piece)| piece.size() as i64 == step);
        format!("Every {} covers {}{step} cells", self.piece, if is_exact { "" } else { "a multiple of " })
    }

    /// The sentence that colours the board, if any, and what is counted.
    fn counting(&self, colored: Option<(Pattern, Shade)>) -> (String, &'static str) {
        match colored {
            None => (String::new(), "cell"),
            Some((pattern, shade)) => {
                (self.colour(pattern) + " ", if shade == Shade::Dark { "dark cell" } else { "light cell" })
            }
        }
    }

    fn colour(&self, Pattern { motif, period, dark }: Pattern) -> String {
        let (nth, first) = (ordinal(period), dark + 1);
        match (motif, self.rest.grid()) {
            (Motif::Chessboard, Grid::Triangle) => "Colour the triangles that point up dark.".into(),
            (Motif::Chessboard, _) => "Colour the board like a chessboard.".into(),
            (Motif::Rows, _) => format!("Colour every {nth} row dark, from row {first}."),
            (Motif::Layers, _) => format!("Colour every {nth} layer dark, from layer {first}."),
            (Motif::Falling, Grid::Hex) => format!("Colour every {nth} cell of each row dark, in a regular pattern."),
            (Motif::Columns | Motif::Rising, Grid::Hex) => format!("Colour every {nth} slanting line dark."),
            (Motif::Columns, _) => format!("Colour every {nth} column dark, from column {first}."),
            (Motif::Rising | Motif::Falling, Grid::Cube) => format!("Colour every {nth} diagonal plane dark."),
            (Motif::Rising, _) => format!("Colour every {nth} rising diagonal dark."),
            (Motif::Falling, _) => format!("Colour every {nth} falling diagonal dark."),
            (Motif::Dots, Grid::Cube) => format!("Colour one cell dark in each {period}x{period}x{period} block."),
            (Motif::Dots, _) => format!("Colour every {nth} cell of every {nth} row dark."),
        }
    }

    fn imbalance(&self, surplus: Shade, each: [i64; 2], alike: bool, [dark, light]: [i64; 2]) -> String {
        let (more, fewer, [most, least]) = match surplus {
            Shade::Dark => ("dark", "light", each),
            Shade::Light => ("light", "dark", [each[1], each[0]]),
        };
        let covers = match alike {
            true => format!("{} and {} light", counted(each[0], "dark cell"), each[1]),
            false => format!("at most {} for every {least} {fewer}", counted(most, &format!("{more} cell"))),
        };
        let proviso = if self.has_optional {
            format!(", counting only the {more} cells that must be covered")
        } else {
            "".into()
        };
        format!(
            "Every {} covers {covers}. The {} has {dark} dark and {light} light{proviso}, so {more} cells are left over.",
            self.piece, self.board
        )
    }

    fn weights(&self, weights: &Weights, total: i64, modulus: Option<i64>) -> String {
        let named = self.rest.pieces.iter().map(|piece| printable(&piece.name).to_string());
        let carried = named.chain(["a bare cell".into()]).zip(weights.pieces.iter().chain([&weights.gap]));
        let mut carried: Vec<_> =
            carried.filter(|(_, weight)| **weight != 0).map(|(n, w)| format!("{w} for {n}")).collect();
        if carried.len() > MOST_PIECE_WEIGHTS {
            carried.splice(MOST_PIECE_WEIGHTS.., ["so on, as the JSON lists".into()]);
        }
        let (extra, own, whole) = match carried.is_empty() {
            true => (String::new(), "", "the whole board adds"),
            false => (format!(", and count {}", carried.join(", ")), " and its own", "the board and the pieces add"),
        };
        let (rule, bound) = match modulus {
            Some(modulus) => (format!("a multiple of {modulus}"), ""),
            None => ("0 or more".into(), if carried.is_empty() { "" } else { "at most " }),
        };
        format!(
            "Number the cells as shown{extra}. Wherever one {} lies, the numbers under it{own} add up to {rule}, \
             so those of a tiling do too. But {whole} up to {bound}{total}.",
            self.piece
        )
    }
}

fn dark_cells(remainder: i64, modulus: i64) -> String {
    match (remainder, modulus) {
        (0, 2) => "an even number of dark cells".into(),
        (_, 2) => "an odd number of dark cells".into(),
        (0, _) => format!("a multiple of {modulus} dark cells"),
        _ => format!("{remainder} more than a multiple of {modulus} dark cells"),
    }
}

fn ordinal(number: i32) -> String {
    const WORDS: [&str; 7] = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    let suffix = match (number / 10 % 10, number % 10) {
        (1, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    WORDS.get(number as usize - 2).map_or_else(|| format!("{number}{suffix}"), |&word| word.into())
}
