//! Boards and pieces drawn with characters, on any grid.

mod coordinates;
mod figure;
mod lettered;
mod list;
mod marks;
mod overlay;
mod sheet;
mod write;

pub(super) use figure::Figure;
pub(super) use lettered::Pieces;
pub(super) use list::List;
use marks::{Mark, SEPARATORS, ink, is_layout};
pub(super) use overlay::{can_be_drawn, can_mark_a_piece};
pub(super) use sheet::{Source, check_lines};
pub(super) use write::{cell_character, draw};

use crate::puzzle::{Entry, Origin, parse_size};
use crate::text::excerpt;
use crate::{Grid, Puzzle, PuzzleBuilder, Result, Run, Supply};

const MOST_TITLE_LINES: usize = 5;

/// Reads a file that holds only a board, perhaps under a title.
pub(super) fn read(text: &str, grid: Option<Grid>, run: &Run) -> Result<PuzzleBuilder> {
    check_lines(text)?;
    let above_list = |list: List| list.before.rfind('\n').map_or(0, |end| end + 1);
    let (heading, body) = text.split_at(List::find(text).map_or_else(|| title_length(text), above_list));
    let source = Source { text: body, line: heading.matches('\n').count() + 1, spans_lines: true };
    let mut builder = Puzzle::builder(Figure::board(source, grid, run)?.board);
    for (index, line) in heading.lines().enumerate().filter(|(_, line)| ink(line).next().is_some()) {
        let title = line.trim_matches(is_layout);
        run.note(message!("took line {line} for a title: {title}", line = index + 1, title = excerpt(title)));
        builder.title.get_or_insert_with(|| title.trim_start_matches(['#', '/', ' ']).into());
    }
    Ok(builder)
}

impl PuzzleBuilder {
    /// Adds a piece that is drawn with characters, as a board is. A picture in several letters adds a piece for
    /// each, called by `name`, a space and the letter.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("2x3".parse()?).pictured_piece("corner", "##\n#.", Supply::ANY)?.build()?;
    /// assert_eq!(puzzle.count(&Run::new())?, 2_u32.into());
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn pictured_piece(mut self, name: &str, picture: &str, supply: Supply) -> Result<Self> {
        let (source, run) = (Source { text: picture, line: 1, spans_lines: true }, &Run::new());
        let pieces =
            Pieces::read(source, self.grid(), run).map_err(|error| error.in_file(format!("the shape of {name}")))?;
        let whole = Entry::new(name.trim().into(), None, supply, Origin::Added);
        self.entries.extend(pieces.entries(whole, true, run));
        Ok(self)
    }
}

/// Whether most of the text below its title, or below a spoilt first row, is characters that boards are drawn with.
pub(super) fn resembles(text: &str) -> bool {
    let is_drawn = |rows: &str| ink(rows).filter(|&c| Mark::of(c).is_some()).count() * 4 > ink(rows).count() * 3;
    let body = text[title_length(text)..].trim_start();
    is_drawn(body) || body.split_once('\n').is_some_and(|(_, below)| is_drawn(below))
}

/// Whether a line could be a row of a board.
pub(super) fn is_row(line: &str) -> bool {
    ink(line).all(|character| Mark::of(character).is_some())
}

/// How many bytes come before the picture. A first row with a slip in it is no title, and so gets reported.
fn title_length(text: &str) -> usize {
    let (mut end, mut length, mut titles) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        if ink(line).next().is_none() {
            continue;
        }
        let underlines = titles > 0 && ink(line).all(|c| c == '-') && !text[end..].contains('-');
        if titles == MOST_TITLE_LINES || !(underlines || is_title(line, &text[end..])) {
            break;
        }
        (length, titles) = (end, titles + 1);
    }
    length
}

/// Contest files start with the sides, and `10 10` or `11 100` could also be a row of ones and zeros.
fn gives_size(line: &str, below: &str, last_row: &str) -> bool {
    let sides: Option<Vec<usize>> = line.split_whitespace().take(3).map(|side| side.parse().ok()).collect();
    let Some(&[first, second]) = sides.as_deref() else { return false };
    let rows = || below.lines().filter(|line| ink(line).next().is_some()).count();
    first.min(second) >= 10 && [(first, second), (second, first)].contains(&(rows(), ink(last_row).count()))
}

fn is_title(line: &str, below: &str) -> bool {
    const SAMPLE: usize = 1000;
    let Some(last_row) = below.lines().rfind(|line| ink(line).next().is_some()) else { return false };
    if gives_size(line, below, last_row) {
        return true;
    }
    let mut used: Vec<char> = ink(last_row).take(SAMPLE).chain(['#', '.', '?']).collect();
    used.retain(|&character| Mark::of(character).is_some());
    let sample: Vec<char> = ink(line).take(SAMPLE).collect();
    let shared = sample.iter().filter(|character| used.contains(character)).count();
    // A lone run of one strange character is more likely a row in the wrong character than a word.
    let one_run = sample.len() > 1 && sample.iter().all(|&character| character == sample[0] && character != '=');
    let is_a_cell = |field: &str| field.trim_matches(is_layout).parse().is_ok_and(|only: char| used.contains(&only));
    let has_cells = line.split(SEPARATORS).skip(1).any(is_a_cell);
    (!is_row(line) || parse_size(line).is_some()) && shared * 2 < sample.len() && !one_run && !has_cells
}
