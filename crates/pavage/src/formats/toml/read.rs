//! What each key of a puzzle file means.

use std::collections::BTreeMap;

use super::field::{Document, Field, Table};
use super::rules::{read_count, read_groups, read_rules, read_value};
use super::{PIECE_KEYS, PLACED_KEYS, PUZZLE_KEYS, VERSION};
use crate::error::closest_name;
use crate::formats::ReadOptions;
use crate::formats::picture::{Figure, Pieces, can_be_drawn, can_mark_a_piece};
use crate::limits::{ALL_PIECE_CELLS, PIECE_CELLS};
use crate::puzzle::{ColorRule, Entry, Origin, Placed, parse_size};
use crate::text::{Message, excerpt};
use crate::{Board, Cell, Error, Grid, Puzzle, PuzzleBuilder, Result, Run, Supply};

pub(in crate::formats) fn read(text: &str, options: &ReadOptions, run: &Run) -> Result<PuzzleBuilder> {
    let document = Document::parse(text)?;
    let root = document.root();
    root.get("version").map_or(Ok(()), check_version)?;
    root.check_keys(&PUZZLE_KEYS, (&PIECE_KEYS, message!("it belongs under a line that says [[piece]]")))?;
    let grid = options.grid.or(root.get("grid").map(Field::parse).transpose()?);
    let mut figure = match options.is_for_pieces && root.get("board").is_none() && root.get("piece").is_some() {
        true => Board::single_cell(grid.unwrap_or(Grid::Square))?.into(),
        false => read_board(root, grid, run)?,
    };
    paint(&mut figure, root)?;
    if root.get("gaps").map_or(Ok(false), Field::boolean)? {
        figure.board = figure.board.with_gaps();
    }
    let entries = root.get("piece").map_or(Ok(Vec::new()), |field| read_pieces(field, figure.board.grid(), run))?;
    let scattered = marks_of_scattered_pieces(&entries, figure.board.grid());
    let (wrap, mut placed) = (root.get("wrap").map(Field::parse).transpose()?, Vec::new());
    for field in root.get("placed").into_iter().flat_map(Field::members) {
        run.check()?;
        match field.is_table() {
            true => placed.push(read_placed_cells(field, figure.board.grid())?),
            false => placed.extend(field.locate(figure.placed(field.picture()?, &scattered, wrap))?),
        }
    }
    let labels = root.get("labels").map_or(Ok(BTreeMap::new()), |field| read_labels(field, &figure.board))?;
    let mut builder = Puzzle::builder(figure.board);
    builder.title = root.get("title").map(Field::text).transpose()?.map(String::from);
    builder.turn = root.get("turn").map(Field::parse).transpose()?;
    builder.most_gaps = root.get("max_gaps").map(|field| read_most_gaps(field, &builder.board)).transpose()?;
    builder.color_rule = root.get("allow").map_or(Ok(ColorRule::Same), read_allowed_colors)?;
    builder.sweep = root.get("sweep").map_or(Ok(Vec::new()), |field| read_sweep(field, &labels))?;
    (builder.entries, builder.placed, builder.labels, builder.wrap) = (entries, placed, labels, wrap);
    read_rules(root, builder)
}

fn check_version(field: Field) -> Result<()> {
    match field.integer() {
        Some(1..=VERSION) => Ok(()),
        Some(newer) if newer > VERSION => Err(field
            .error(message!(
                "the file is of version {newer}, and this Pavage reads up to version {version}",
                newer,
                version = VERSION
            ))
            .with_help(message!("install a newer Pavage"))),
        _ => Err(field.expected(message!("a whole number from 1"))),
    }
}

fn read_board(root: Table, grid: Option<Grid>, run: &Run) -> Result<Figure> {
    let field = root.get("board").ok_or_else(|| {
        Error::input(message!("the puzzle has no board"))
            .with_help(message!("add board = \"6x10\", or a picture, above the first piece"))
    })?;
    let source = field.figure()?;
    field.locate(match size_in(source.text) {
        Some(sides) => Board::sized(&sides, grid).map(Figure::from),
        None => match Board::named(source.text, grid) {
            Some(board) => board.map(Figure::from),
            None => Figure::board(source, grid, run),
        },
    })
}

fn size_in(text: &str) -> Option<Vec<u64>> {
    Some(text.trim()).filter(|text| !text.contains('\n')).and_then(parse_size)
}

fn paint(figure: &mut Figure, table: Table) -> Result<()> {
    table.get("colors").map_or(Ok(()), |field| field.locate(figure.paint(field.picture()?)))
}

fn read_pieces(list: Field, grid: Grid, run: &Run) -> Result<Vec<Entry>> {
    let (mut entries, mut cells) = (Vec::new(), 0);
    for (number, field) in (1..).zip(list.members()) {
        run.check()?;
        for entry in field.locate(read_piece(field, number, grid, run))? {
            cells += entry.shape.as_ref().map_or(0, |shape| shape.size());
            field.locate(ALL_PIECE_CELLS.check(cells))?;
            entries.push(entry);
        }
    }
    Ok(entries)
}

fn read_piece(field: Field, number: usize, grid: Grid, run: &Run) -> Result<Vec<Entry>> {
    let table = field.table(message!("a table that starts with [[piece]]"))?;
    table.check_keys(&PIECE_KEYS, (&PUZZLE_KEYS, message!("it belongs above the first [[piece]]")))?;
    let mut drawn = table.get("shape").map(|shape| shape.locate(read_shape(shape, grid, run))).transpose()?;
    match (&mut drawn, table.get("colors")) {
        (Some(drawn), _) => paint(&mut drawn.figure, table)?,
        (None, Some(colors)) => {
            let error = colors.error(message!("these colors have no shape to lie over"));
            return Err(error
                .with_help(message!("draw the piece's shape too; the board's colors go above the first [[piece]]")));
        }
        (None, None) => {}
    }
    let name_field = table.get("name");
    let own_name = name_field.map(Field::text).transpose()?.map(str::trim).filter(|name| !name.is_empty());
    let name = match own_name {
        Some(name) => name.into(),
        None if drawn.is_some() => format!("piece {number}"),
        None => {
            let error = Error::input(message!("this piece has neither a name nor a shape"));
            return Err(
                error.with_help(message!("name one from the catalogue, as in name = \"domino\", or draw its shape"))
            );
        }
    };
    if let Some(mark) = table.get("mark").filter(|_| drawn.as_ref().is_some_and(Pieces::has_several)) {
        return Err(mark
            .error(message!("this shape is several pieces, and the mark of each is its letter"))
            .with_help(message!("drop the mark")));
    }
    let entry = Entry {
        name,
        shape: None,
        supply: table.get("count").map_or(Ok(Supply::ONCE), read_count)?,
        mark: table.get("mark").map(read_mark).transpose()?,
        value: table.get("value").map_or(Ok(0), read_value)?,
        groups: table.get("group").map(read_groups).transpose()?.unwrap_or_default(),
        origin: Origin::File { line: name_field.unwrap_or(field).line() },
    };
    Ok(match drawn {
        Some(drawn) => drawn.entries(entry, own_name.is_some(), run),
        None => vec![entry],
    })
}

fn read_shape(field: Field, grid: Grid, run: &Run) -> Result<Pieces> {
    let source = field.figure()?;
    if let Some(board) = Board::named(source.text, Some(grid)).transpose()? {
        return PIECE_CELLS.check(board.area()).map(|()| Figure::from(board).into());
    }
    let Some(sides) = size_in(source.text) else { return Pieces::read(source, grid, run) };
    PIECE_CELLS.check(sides.iter().fold(1_u128, |cells, &side| cells.saturating_mul(side.into())))?;
    Board::sized(&sides, Some(grid)).map(|board| Figure::from(board).into())
}

fn one_character(text: &str) -> Option<char> {
    text.trim().parse().ok().filter(|&character| can_be_drawn(character))
}

fn read_mark(field: Field) -> Result<char> {
    let mark = one_character(field.text()?).filter(|&mark| can_mark_a_piece(mark));
    mark.ok_or_else(|| field.expected(message!("one character that does not mean an empty place, such as \"A\"")))
}

/// A piece in several parts is never a connected group, so its mark alone holds it together in `placed`.
fn marks_of_scattered_pieces(entries: &[Entry], grid: Grid) -> Vec<char> {
    let scattered_mark =
        |entry: &Entry| entry.mark.filter(|_| entry.shape.as_ref().is_some_and(|shape| !shape.is_connected(grid)));
    entries.iter().filter_map(scattered_mark).collect()
}

/// One piece by its cells, which may run on past a seam where a picture could not show how.
fn read_placed_cells(field: Field, grid: Grid) -> Result<Placed> {
    let form = || message!("a picture, or a table such as { cells = [[1, 1], [1, 2]] }");
    let table = field.table(form())?;
    table.check_keys(&PLACED_KEYS, (&PUZZLE_KEYS, message!("it belongs above the first [[piece]]")))?;
    let cells = table.get("cells").ok_or_else(|| field.expected(form()))?;
    let cells = cells.members().map(|cell| read_cell(cell, grid)).collect::<Result<_>>()?;
    Ok(Placed { cells, mark: table.get("mark").map(read_mark).transpose()?, line: Some(field.line()) })
}

fn form_of_a_cell(grid: Grid) -> Message {
    if grid.is_solid() { message!("[layer, row, column]") } else { message!("[row, column]") }
}

fn read_cell(field: Field, grid: Grid) -> Result<Cell> {
    let numbers: Option<Vec<i64>> = field.members().map(Field::integer).collect();
    numbers.and_then(|numbers| Cell::from_numbers(&numbers, grid)).ok_or_else(|| field.expected(form_of_a_cell(grid)))
}

fn read_most_gaps(field: Field, board: &Board) -> Result<u32> {
    let most = field.integer().and_then(|most| u32::try_from(most).ok());
    if !board.has_optional_cells() {
        let error = field.error(message!("max_gaps limits the cells that may stay uncovered, and the board has none"));
        return Err(error.with_help(message!("draw such cells as ?, or add gaps = true")));
    }
    most.ok_or_else(|| field.expected(message!("a whole number from 0 to {most}", most = u32::MAX)))
}

fn read_allowed_colors(list: Field) -> Result<ColorRule> {
    let pair = |field: Field| {
        let text = field.text()?.trim();
        // A colour may itself be a colon, so the first character is never the separator.
        let (on_piece, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
        let pair = one_character(on_piece).zip(rest.trim_start().strip_prefix(':').and_then(one_character));
        pair.ok_or_else(|| field.expected(message!("pairs of a piece's colour and the board's, such as [\"a:b\"]")))
    };
    list.members().map(pair).collect::<Result<_>>().map(ColorRule::Listed)
}

fn read_labels(table: Field, board: &Board) -> Result<BTreeMap<String, Cell>> {
    let grid = board.grid();
    let label = |field: Field| {
        let (cell, form) = (read_cell(field, grid)?, form_of_a_cell(grid));
        if !board.holds(cell) {
            let (name, place) = (excerpt(field.key), cell.place(grid));
            let error =
                field.error(message!("the label {name} is at {place}, which is not a cell of the board", name, place));
            return Err(error.with_help(message!("write it as {form}, counting from 1", form)));
        }
        Ok((field.key.into(), cell))
    };
    table.table(message!("a table such as { Dec = [2, 6] }"))?.fields().map(label).collect()
}

fn read_sweep(groups: Field, labels: &BTreeMap<String, Cell>) -> Result<Vec<Vec<String>>> {
    let label = |field: Field| {
        let name = field.integer().map_or_else(|| field.text().map(String::from), |number| Ok(number.to_string()))?;
        if labels.contains_key(&name) {
            return Ok(name);
        }
        let help = match closest_name(&name, labels.keys().map(String::as_str)) {
            Some(likely) => message!("did you mean {likely}?", likely),
            None => message!("name its cell in labels"),
        };
        Err(field.error(message!("there is no label called \"{name}\"", name = excerpt(&name))).with_help(help))
    };
    let group = |field: Field| match field.members().next() {
        Some(_) if field.is_list() => field.members().map(label).collect(),
        _ => Err(field.expected(message!("groups of labels, such as [[\"Jan\", \"Feb\"], [\"1\", \"2\"]]"))),
    };
    groups.members().map(group).collect()
}
