//! BurrTools' `.xmpuzzle` files.

mod document;
mod frame;
mod solutions;
mod space;
mod voxel;
mod write;

pub(crate) use solutions::SolutionsFile;
pub use write::to_xmpuzzle;

use document::{Document, Part, Problem, Voxel};

use crate::limits::{ALL_PIECE_CELLS, PIECE_CELLS};
use crate::puzzle::{ColorRule, Entry, Groups, Origin};
use crate::text::{excerpt, listed, quote};
use crate::{Error, Grid, Puzzle, PuzzleBuilder, Result, Run};

const MOST_PROBLEMS_LISTED: usize = 12;

pub(super) fn resembles(text: &str) -> bool {
    ["<?xml", "<puzzle version", "<puzzle>", "<!"].iter().any(|start| text.trim_start().starts_with(start))
}

/// `choice` is a problem's number or name. It may be left out if the file has only one.
pub(super) fn read(text: &str, given: Option<Grid>, choice: Option<&str>, run: &Run) -> Result<PuzzleBuilder> {
    let Document { grid, colors, mut voxels, problems } = Document::parse(text, run)?;
    let grid = grid.unwrap_or(Grid::Cube);
    if given.is_some_and(|given| given != grid) {
        return Err(Error::input(message!("this BurrTools file is on the {grid} grid", grid))
            .with_help(message!("drop {@grid}")));
    }
    let highest = voxels.iter().map(Voxel::highest_color).max().unwrap_or(0);
    if highest > 0 && colors == 0 {
        voxels.iter_mut().for_each(Voxel::drop_colors);
        run.note(message!("the file has no palette, so the colours of its voxels mean nothing"));
    } else if highest > colors {
        run.note(message!(
            "a voxel has colour {highest}, and the palette ends at {colors}; it fits only as the pairs allow",
            highest,
            colors
        ));
    }
    let problem = choose(&problems, choice)?;
    let result = problem.result.and_then(|id| voxels.get(id as usize)).ok_or_else(|| {
        Error::input(message!("this problem has no result shape"))
            .with_help(message!("set one in BurrTools"))
            .at_line(problem.line)
    })?;
    let entries = entries(&problem.pieces, &voxels, grid, run)?;
    let mut builder = Puzzle::builder(result.board(grid)?);
    builder.title.clone_from(&problem.name);
    builder.entries = entries;
    let allowed = problem.pairs.iter().filter_map(|&(piece, result)| voxel::color(piece).zip(voxel::color(result)));
    builder.color_rule = ColorRule::Listed(allowed.collect());
    // With exact counts the number of holes is fixed, and BurrTools takes no notice of the cap.
    let has_range = problem.pieces.iter().any(|part| part.supply.most != Some(part.supply.least));
    builder.most_gaps = problem.max_holes.filter(|_| has_range);
    if let Some(count) = problem.recorded {
        run.note(message!(
            "the file records its assemblies as {count} up to symmetry, to compare with {$count {@distinct}}",
            count
        ));
    }
    Ok(builder)
}

fn choose<'p>(problems: &'p [Problem], choice: Option<&str>) -> Result<&'p Problem> {
    let cause = match (choice.map(str::trim), problems) {
        (_, []) => {
            return Err(
                Error::input(message!("the file has no problem in it")).with_help(message!("define one in BurrTools"))
            );
        }
        (None, [only]) => return Ok(only),
        (None, _) => message!("the file has {count} problems", count = problems.len()),
        (Some(choice), _) => {
            let numbered = choice.parse::<usize>().ok().and_then(|number| problems.get(number.checked_sub(1)?));
            let is_named = |problem: &&Problem| {
                problem.name.as_ref().is_some_and(|own| own.to_lowercase() == choice.to_lowercase())
            };
            let mut named = problems.iter().filter(is_named);
            match (numbered, named.next(), named.next()) {
                (Some(problem), _, _) | (None, Some(problem), None) => return Ok(problem),
                (None, None, _) => message!("the file has no problem {given}", given = quote(choice)),
                (None, Some(_), Some(_)) => message!("several problems are called {given}", given = quote(choice)),
            }
        }
    };
    let describe = |(number, problem): (usize, &Problem)| match &problem.name {
        Some(name) => format!("{number} ({})", excerpt(name)),
        None => number.to_string(),
    };
    let (some, last) = (listed((1..).zip(problems).take(MOST_PROBLEMS_LISTED).map(describe)), problems.len());
    Err(Error::input(cause).with_help(match last > MOST_PROBLEMS_LISTED {
        true => message!("choose one with {@problem}: {some} and on to {last}", some, last),
        false => message!("choose one with {@problem}: {some}", some),
    }))
}

fn entries(parts: &[Part], voxels: &[Voxel], grid: Grid, run: &Run) -> Result<Vec<Entry>> {
    // Many parts may share one large shape, so their sizes are added up before any is made.
    let sizes: Vec<usize> = voxels.iter().map(Voxel::size).collect();
    let mut cells = 0;
    for &Part { voxel, line, .. } in parts {
        let missing = || Error::input(message!("there is no shape with the id {voxel}", voxel)).at_line(line);
        let &size = sizes.get(voxel as usize).ok_or_else(missing)?;
        cells += size;
        PIECE_CELLS.check(size).and(ALL_PIECE_CELLS.check(cells)).map_err(|error| error.at_line(line))?;
    }
    let mut shapes = vec![None; voxels.len()];
    let entry = |part: &Part| {
        run.check()?;
        let index = part.voxel as usize;
        let name = voxels[index].name.as_deref().map_or_else(|| format!("S{}", index + 1), |name| excerpt(name).into());
        if shapes[index].is_none() {
            shapes[index] = Some(voxels[index].shape(&name, grid)?);
        }
        let origin = Origin::File { line: part.line };
        let groups = match part.shares[..] {
            [] => Groups::whole(part.group),
            _ => {
                let shares = part.shares.iter().copied().chain(part.supply.most.map(|all| (part.group, all)));
                Groups::shared(shares).map_err(|error| error.at_line(part.line))?
            }
        };
        Ok(Entry { groups, ..Entry::new(name, shapes[index].clone(), part.supply, origin) })
    };
    let is_a_piece = |part: &&Part| part.supply.most != Some(0) || sizes[part.voxel as usize] > 0;
    parts.iter().filter(is_a_piece).map(entry).collect()
}
