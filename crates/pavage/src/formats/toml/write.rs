//! A puzzle as a TOML file.

use std::fmt::Display;

use super::field::check_size;
use super::placed::Lettering;
use super::rules::{needed_version, spelled_out};
use crate::formats::picture::{cell_character, check_lines, draw};
use crate::limits::{ALL_PIECE_CELLS, PUZZLE_BYTES};
use crate::puzzle::ColorRule;
use crate::text::printable;
use crate::{Board, Cell, Grid, Piece, Placement, Puzzle, Result, Supply};

/// The text of a TOML file that [`read`](crate::formats::read) turns back into this puzzle.
///
/// Every piece is drawn, so the file does not depend on the catalogue. A puzzle whose file would be past the
/// reader's limits is refused.
///
/// ```
/// use pavage::{Puzzle, Supply};
///
/// let puzzle = Puzzle::builder("2x3".parse()?).pieces("domino", Supply::ANY).build()?;
/// assert!(pavage::formats::to_toml(&puzzle)?.contains("board = \"2x3\""));
/// # Ok::<(), pavage::Error>(())
/// ```
pub fn to_toml(puzzle: &Puzzle) -> Result<String> {
    // The file draws the members of a set, so they count as single pieces when it is read.
    ALL_PIECE_CELLS.check(puzzle.pieces.iter().map(Piece::size).sum::<usize>())?;
    let mut file = File::default();
    file.key("version", needed_version(puzzle))?;
    if let Some(title) = &puzzle.title {
        file.key("title", quoted(title))?;
    }
    file.key("grid", format_args!("\"{}\"", puzzle.grid()))?;
    file.key("turn", format_args!("\"{}\"", puzzle.turn))?;
    file.rules(puzzle)?;
    file.board(puzzle)?;
    let lettering = Lettering::of(puzzle)?;
    file.placed(puzzle, &lettering)?;
    file.labels(puzzle)?;
    for (piece, &mark) in puzzle.pieces.iter().zip(&lettering.marks) {
        file.piece(piece, mark, puzzle.grid())?;
    }
    check_size(&file.text)?;
    Ok(file.text)
}

#[derive(Default)]
struct File {
    text: String,
}

impl File {
    fn line(&mut self, line: impl Display) -> Result<()> {
        self.text += &format!("{line}\n");
        PUZZLE_BYTES.check(self.text.len()).map_err(|_| PUZZLE_BYTES.exceeded())
    }

    fn key(&mut self, key: &str, value: impl Display) -> Result<()> {
        self.line(format_args!("{key} = {value}"))
    }

    fn count(&mut self, key: &str, count: Supply) -> Result<()> {
        if count.most == Some(count.least) { self.key(key, count) } else { self.key(key, format_args!("\"{count}\"")) }
    }

    fn rules(&mut self, puzzle: &Puzzle) -> Result<()> {
        if let Some(wrap) = puzzle.wrap {
            self.key("wrap", format_args!("\"{wrap}\""))?;
        }
        if !puzzle.rules.is_empty() {
            self.key("rules", list(spelled_out(puzzle).map(|rule| quoted(&rule.to_string()))))?;
        }
        if puzzle.total == Supply::ANY { Ok(()) } else { self.count("total", puzzle.total) }
    }

    fn board(&mut self, puzzle: &Puzzle) -> Result<()> {
        let board = &puzzle.board;
        let optional = board.optional_cells();
        // A picture of nothing but ? would not say which way its triangles point.
        let all_optional = optional == board.cells().len();
        let character =
            |index| if board.is_optional(index) && !all_optional { '?' } else { cell_character(board, index) };
        match size_of(board).filter(|_| optional == 0 || all_optional) {
            Some(size) => self.key("board", quoted(&size))?,
            None => self.key("board", picture(&draw(board, |index| Some(character(index))))?)?,
        }
        if all_optional {
            self.key("gaps", true)?;
        }
        if let Some(most) = puzzle.most_gaps.filter(|_| optional > 0) {
            self.key("max_gaps", most)?;
        }
        if self.colors(board)?
            && let ColorRule::Listed(pairs) = &puzzle.color_rule
        {
            self.key(
                "allow",
                list(pairs.iter().map(|(on_piece, on_board)| quoted(&format!("{on_piece}:{on_board}")))),
            )?;
        }
        Ok(())
    }

    /// Returns whether there were any.
    fn colors(&mut self, board: &Board) -> Result<bool> {
        let has_colors = board.spots().any(|spot| spot.color.is_some());
        if has_colors {
            self.key("colors", picture(&draw(board, |index| board.color(index)))?)?;
        }
        Ok(has_colors)
    }

    fn placed(&mut self, puzzle: &Puzzle, lettering: &Lettering) -> Result<()> {
        let mut pictures =
            lettering.pictures.iter().map(|letters| picture(&draw(&puzzle.board, |at| letters.get(&at).copied())));
        if pictures.len() <= 1 && !puzzle.placed.iter().any(Placement::crosses_a_seam) {
            return pictures.try_for_each(|only| self.key("placed", only?));
        }
        self.line("placed = [")?;
        pictures.try_for_each(|picture| self.line(format_args!("{},", picture?)))?;
        for placement in puzzle.placed.iter().filter(|placement| placement.crosses_a_seam()) {
            let cells = list(placement.unrolled().iter().map(|cell| list(cell.numbers(puzzle.grid()))));
            let mark = lettering.marks[placement.piece].map(|mark| format!(", mark = {}", quoted(&mark.to_string())));
            self.line(format_args!("{{ cells = {cells}{} }},", mark.unwrap_or_default()))?;
        }
        self.line("]")
    }

    /// A label whose cell has become a hole is left out.
    fn labels(&mut self, puzzle: &Puzzle) -> Result<()> {
        let is_kept = |name: &&String| puzzle.labels.get(*name).is_some_and(|&cell| puzzle.board.index(cell).is_some());
        let groups = puzzle.sweep.iter().filter(|group| group.iter().any(|name| is_kept(&name)));
        let groups: Vec<_> = groups.map(|group| list(group.iter().filter(is_kept).map(|name| quoted(name)))).collect();
        if !groups.is_empty() {
            self.key("sweep", list(groups))?;
        }
        let mut labels: Vec<_> = puzzle.labels.iter().filter(|(name, _)| is_kept(name)).collect();
        labels.sort_by_key(|&(_, cell)| cell);
        if !labels.is_empty() {
            self.line("\n[labels]")?;
        }
        labels.into_iter().try_for_each(|(name, cell)| {
            let is_bare = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
            self.key(&if is_bare { name.clone() } else { quoted(name) }, list(cell.numbers(puzzle.grid())))
        })
    }

    fn piece(&mut self, piece: &Piece, mark: Option<char>, grid: Grid) -> Result<()> {
        self.line("\n[[piece]]")?;
        self.key("name", quoted(&piece.name))?;
        if piece.supply != Supply::ONCE {
            self.count("count", piece.supply)?;
        }
        if piece.value != 0 {
            self.key("value", piece.value)?;
        }
        if !piece.groups.is_empty() {
            let shares = piece.groups.0.iter().filter_map(|&(group, copies)| Some(format!("{group} = {}", copies?)));
            let shared = || format!("{{ {} }}", Vec::from_iter(shares).join(", "));
            self.key("group", piece.groups.of_all().map_or_else(shared, |group| group.to_string()))?;
        }
        if let Some(mark) = mark {
            self.key("mark", quoted(&mark.to_string()))?;
        }
        let cells = Board::of_shape(&piece.shape, grid)?;
        self.key("shape", picture(&draw(&cells, |index| Some(cell_character(&cells, index))))?)?;
        self.colors(&cells).map(drop)
    }
}

/// The size that names exactly these cells, if one does.
fn size_of(board: &Board) -> Option<String> {
    let Cell { layer, row, column } = board.extent();
    let is_full = board.cells().len() == (layer * row * column) as usize;
    // Elsewhere a size counts something other than places, or settles which way the first cell points.
    let counts_places = board.grid().period() == Cell::solid(1, 1, 1);
    let layers = if board.grid().is_solid() { format!("{layer}x") } else { String::new() };
    (is_full && counts_places).then(|| format!("{layers}{row}x{column}"))
}

fn picture(rows: &str) -> Result<String> {
    check_lines(rows)?;
    Ok(if rows.trim_end().contains('\n') { format!("'''\n{rows}'''") } else { quoted(rows.trim_end()) })
}

fn list(members: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", members.into_iter().map(|member| member.to_string()).collect::<Vec<_>>().join(", "))
}

/// A TOML string. It escapes more than TOML asks, so that printing the file cannot drive a terminal.
fn quoted(text: &str) -> String {
    let escape = |character: char| match character.to_string() {
        plain if matches!(character, '"' | '\\') => format!("\\{plain}"),
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04X}", u32::from(character)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
