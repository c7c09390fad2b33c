//! The coloured board that goes with an argument.

use std::collections::BTreeSet;

use super::{Argument, Pattern, Reason};
use crate::draw::chart::Chart;
use crate::draw::palette::{FAINT, FILLS, PAPER, Rgb};
use crate::draw::{Picture, TextStyle};
use crate::{Cell, Puzzle};

const DARK: Rgb = Rgb::hex(0x3d4b66);
const LIGHT: Rgb = Rgb::hex(0xf6e7bd);
const POSITIVE: Rgb = FILLS[4];
const NEGATIVE: Rgb = FILLS[5];
/// A board with a longer side would not fit on a screen or two.
const LONGEST_SIDE_IN_TEXT: i32 = 50;
const MOST_CELLS_IN_TEXT: usize = 2500;

/// What the colours of the board stand for.
#[derive(Clone, Copy)]
enum Scheme {
    /// The argument needs no colours.
    Plain,
    Pattern(Pattern),
    /// The cells that have a weight, under this name.
    Marked(&'static str),
    /// Only the forced pieces, which the other schemes show as well.
    Forced,
    Bottleneck,
    Numbers,
}

impl Reason {
    /// The verdict, the argument and, if it helps and fits, the coloured board, as lines of text.
    pub fn text(&self, puzzle: &Puzzle, style: TextStyle) -> String {
        let (rest, mut text) =
            (puzzle.remainder(), style.paragraph(&format!("There is no tiling. {}", self.words(puzzle))));
        let longest_side = rest.board.extent().coordinates().into_iter().max().unwrap_or(0);
        match self.scheme() {
            Scheme::Plain => {}
            _ if longest_side > LONGEST_SIDE_IN_TEXT || rest.board.cells().len() > MOST_CELLS_IN_TEXT => {
                text += "\nThe board is too large to draw here: -o proof.png draws it, and --json lists its weights.\n";
            }
            _ => text += &format!("\n{}", self.chart(&rest, true).text(style)),
        }
        text
    }

    /// The coloured board under the argument.
    pub fn picture(&self, puzzle: &Puzzle) -> Picture {
        let (rest, words) = (puzzle.remainder(), format!("There is no tiling. {}", self.words(puzzle)));
        let shown = if rest.board.cells().is_empty() { puzzle } else { &rest };
        self.chart(shown, false).title(Some(&words)).picture()
    }

    /// The dark cells as JSON gives cells, if the argument colours the board in a pattern.
    #[doc(hidden)]
    pub fn dark_cells_json(&self, puzzle: &Puzzle) -> Option<serde_json::Value> {
        let (Scheme::Pattern(pattern), board) = (self.scheme(), &puzzle.remainder().board) else { return None };
        let dark = board.cells().iter().filter(|&&cell| pattern.is_dark(board.lattice(), cell));
        Some(dark.map(|cell| cell.numbers(board.grid()).collect::<serde_json::Value>()).collect())
    }

    fn scheme(&self) -> Scheme {
        match (&self.argument, self.argument.pattern()) {
            (_, Some(pattern)) => Scheme::Pattern(pattern),
            (Argument::Unreachable { .. }, _) => Scheme::Marked("the cell that nothing reaches"),
            (Argument::Region { .. }, _) => Scheme::Marked("the part that is cut off"),
            (Argument::Deduction { part, .. }, _) if !part.is_empty() => Scheme::Marked("the part that is cut off"),
            (Argument::Deduction { then, .. }, _) if matches!(**then, Argument::Unreachable { .. }) => {
                Scheme::Marked("the cell that nothing reaches")
            }
            (Argument::Deduction { forced, .. }, _) if !forced.is_empty() => Scheme::Forced,
            (Argument::Bottleneck { .. }, _) => Scheme::Bottleneck,
            (Argument::Weights { .. }, _) => Scheme::Numbers,
            _ => Scheme::Plain,
        }
    }

    /// Text may have no colours, so there each colour has a sign as well.
    fn chart<'a>(&self, rest: &'a Puzzle, with_signs: bool) -> Chart<'a> {
        let (board, scheme) = (&rest.board, self.scheme());
        let (forced, part) = match &self.argument {
            Argument::Deduction { forced, part, then, .. } => (
                BTreeSet::from_iter(forced.iter().flat_map(|(cells, _)| cells)),
                Some(if let Argument::Unreachable { cell } = &**then { std::slice::from_ref(cell) } else { &part[..] }),
            ),
            _ => Default::default(),
        };
        let is_shown = |cell: Cell| part.is_none_or(|part| part.binary_search(&cell).is_ok());
        let weight = |cell: Cell| self.weights.as_ref().map_or(part.is_some().into(), |weights| weights.of_cell(cell));
        let heaviest = self.weights.iter().flat_map(|weights| &weights.cells).map(|(_, weight)| weight.abs()).max();
        let signed = |fill: Rgb, sign: &str| (fill, if with_signs { sign.to_string() } else { String::new() });
        let (dark, light, other) = (signed(DARK, "#"), signed(LIGHT, "o"), signed(FAINT, ""));
        let laid = signed(POSITIVE, "+");
        let chart = Chart::new(board, |index| {
            let cell = board.cells()[index];
            let (fill, label) = match (scheme, weight(cell)) {
                _ if forced.contains(&cell) => laid.clone(),
                _ if !is_shown(cell) => other.clone(),
                (Scheme::Pattern(pattern), _) if pattern.is_dark(board.lattice(), cell) => dark.clone(),
                (Scheme::Pattern(_), _) | (Scheme::Bottleneck, 1..) => light.clone(),
                (Scheme::Numbers, 0) => (PAPER, "0".into()),
                (Scheme::Numbers, weight) => (tint(weight, heaviest.unwrap_or(1)), weight.to_string()),
                (Scheme::Plain | Scheme::Forced, _) | (_, 0) => other.clone(),
                (Scheme::Marked(_) | Scheme::Bottleneck, _) => dark.clone(),
            };
            (fill, if board.is_optional(index) { label + "?" } else { label })
        });
        let keys = match scheme {
            Scheme::Pattern(_) | Scheme::Bottleneck => vec![(dark, "dark"), (light, "light")],
            Scheme::Marked(name) => vec![(dark, name)],
            Scheme::Plain | Scheme::Forced | Scheme::Numbers => vec![],
        };
        let optional = board.spots().any(|spot| spot.optional).then(|| ((PAPER, "?".into()), "may stay uncovered"));
        let keys = keys.into_iter().chain((!forced.is_empty()).then_some((laid, "forced"))).chain(optional);
        keys.fold(chart, |chart, ((fill, sign), name)| chart.key(fill, format!("{sign} {name}").trim_start()))
    }
}

fn tint(weight: i64, heaviest: i64) -> Rgb {
    let share = weight.abs() as f64 / heaviest as f64;
    PAPER.towards(if weight > 0 { POSITIVE } else { NEGATIVE }, 0.15 + 0.85 * share)
}
