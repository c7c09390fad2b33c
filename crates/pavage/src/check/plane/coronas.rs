//! Checks coronas by their definition.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Plane, Tile};
use crate::Cell;
use crate::check::shapes::listed;
use crate::check::{Stop, require};

/// The patch must have `count` coronas, and no hole after any of them up to `whole`.
pub(super) fn check(plane: &Plane<'_>, tiles: &[Tile], count: usize, whole: Option<usize>) -> Result<(), Stop> {
    let (grid, last) = (plane.grid, tiles.iter().map(|tile| tile.number).max().unwrap_or(0));
    require!(last == count, "the patch goes up to corona {last}, and not to {count}");
    require!(tiles.iter().filter(|tile| tile.number == 0).count() == 1, "corona 0 is not one copy");
    let mut coronas = FxHashMap::default();
    for (cell, corona) in tiles.iter().flat_map(|tile| tile.cells.iter().map(|&cell| (cell, tile.number))) {
        require!(coronas.insert(cell, corona).is_none(), "two copies overlap at {}", cell.describe(grid));
    }
    for &Tile { number: corona, ref cells } in tiles {
        plane.run.check()?;
        let mut touches_inner = corona == 0;
        for near in
            cells.iter().flat_map(|&cell| plane.around(cell).corners.iter().flatten().map(move |&step| cell + step))
        {
            let theirs = coronas.get(&near).copied();
            touches_inner |= theirs.is_some_and(|theirs| theirs < corona);
            let is_covered = corona == count || theirs.is_some_and(|theirs| theirs.saturating_sub(1) <= corona);
            require!(is_covered, "corona {} leaves {} bare", corona + 1, near.describe(grid));
        }
        require!(
            touches_inner,
            "the copy on {} does not touch the corona before it",
            listed(cells.iter().copied(), grid)
        );
    }
    for corona in whole.into_iter().flat_map(|whole| 0..=whole) {
        plane.run.check()?;
        let cells = coronas.iter().filter(|&(_, &own)| own <= corona).map(|(&cell, _)| cell);
        require!(!has_hole(plane, cells), "there is a hole after corona {corona}");
    }
    Ok(())
}

/// Of cells that hang together. With no hole, their halo is one ring of cells that are joined by sides.
pub(super) fn has_hole(plane: &Plane<'_>, cells: impl Iterator<Item = Cell>) -> bool {
    let covered = FxHashSet::from_iter(cells);
    let near =
        covered.iter().flat_map(|&cell| plane.around(cell).corners.iter().flatten().map(move |&step| cell + step));
    let mut halo = FxHashSet::from_iter(near.filter(|cell| !covered.contains(cell)));
    let mut pending = Vec::from_iter(halo.iter().copied().min());
    while let Some(cell) = pending.pop() {
        if halo.remove(&cell) {
            pending.extend(plane.around(cell).sides.iter().map(|&step| cell + step));
        }
    }
    !halo.is_empty()
}
