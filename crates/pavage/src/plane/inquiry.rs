//! Decides one shape. A search for a tiling with ever more orbits takes turns with a search for ever more coronas,
//! since either may never end.

use super::budget::{Budget, Searched, unless_out_of_work};
use super::corona::{Coronas, Possible};
use super::holes::holes;
use super::motions::{Motion, Motions};
use super::orbits;
use super::patch::{Patch, Patches};
use super::period::Period;
use super::tile::Tile;
use crate::Run;
use crate::geometry::Shape;

/// How far the searches may go.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    pub(super) coronas: usize,
    pub(super) orbits: usize,
    /// For each of the searches.
    pub(super) work: u64,
}

impl Depth {
    /// No shape is known to have more than 6 coronas and not tile.
    pub(crate) const USUAL: Self = Self { coronas: 8, orbits: 16, work: 1 << 34 };

    /// Under a time limit it lies far beyond what any search reaches.
    pub(crate) fn of(run: &Run) -> Self {
        if run.time_left().is_some() { Self { coronas: 100, orbits: 160, work: u64::MAX } } else { Self::USUAL }
    }
}

/// What is known of a shape.
#[derive(Clone, Debug)]
pub(super) enum Finding {
    /// No tiling has fewer orbits.
    Tiles(Period),
    HasHole,
    /// The most coronas with no hole, and one more if the last can have holes.
    NonTiler {
        whole: Patch,
        with_holes: Option<Patch>,
    },
    Undecided(Progress),
}

#[derive(Clone, Debug)]
pub(super) struct Progress {
    /// No tiling has so few.
    pub(super) orbits: usize,
    /// The largest so far. It may have holes.
    pub(super) patch: Patch,
    /// Whether both searches have come to their depth.
    pub(super) is_at_depth: bool,
}

impl Default for Progress {
    fn default() -> Self {
        Self { orbits: 0, patch: vec![(Motion::default(), 0)], is_at_depth: false }
    }
}

pub(super) fn coronas_in(patch: &Patch) -> usize {
    patch.last().map_or(0, |&(_, corona)| corona)
}

impl Progress {
    /// Goes on from what is known, which it keeps up to date for a further call with more work.
    pub(super) fn decide(
        &mut self,
        shape: &Shape,
        motions: &Motions,
        depth: Depth,
        run: &Run,
    ) -> Searched<Option<Finding>> {
        let cells = motions.centred(shape);
        if !holes(motions, &Vec::from_iter(cells.iter().map(|&site| (site, 0)))).is_empty() {
            return Ok(Some(Finding::HasHole));
        }
        let tile = Tile::new(motions, cells, run)?;
        let [mut for_tiling, mut for_pruning, mut for_coronas] = [(); 3].map(|()| Budget::new(depth.work, run));
        let mut coronas = Coronas::new(&tile, &Vec::from_iter(0..tile.neighbours.len()), &for_pruning)?;
        // Most tilers have one orbit, which is found sooner than the neighbours are pruned.
        if self.orbits == 0 {
            let first_try = self.try_more_orbits(&mut coronas, &mut Budget::new(depth.work / 8, run));
            if let Some(Some(period)) = unless_out_of_work(first_try)? {
                return Ok(Some(Finding::Tiles(period)));
            }
        }
        let possible = Possible::new(&mut coronas, &mut for_pruning)?;
        while !possible.in_tilings().is_empty() {
            let (has_orbits_left, has_coronas_left) =
                (self.orbits < depth.orbits, coronas_in(&self.patch) < depth.coronas);
            let (seeks_tiling, seeks_coronas) =
                (has_orbits_left && for_tiling.left() > 0, has_coronas_left && for_coronas.left() > 0);
            if seeks_tiling && (!seeks_coronas || for_tiling.spent() <= for_coronas.spent()) {
                if let Some(Some(period)) = unless_out_of_work(self.try_more_orbits(&mut coronas, &mut for_tiling))? {
                    return Ok(Some(Finding::Tiles(period)));
                }
            } else if !seeks_coronas {
                self.is_at_depth = !has_orbits_left && !has_coronas_left;
                return Ok(None);
            } else if unless_out_of_work(self.adds_corona(&tile, &possible, &mut for_coronas))? == Some(false) {
                break;
            }
        }
        heesch(&tile, &possible, &mut Budget::new(depth.work, run)).map(Some)
    }

    fn try_more_orbits(&mut self, coronas: &mut Coronas<'_>, budget: &mut Budget<'_>) -> Searched<Option<Period>> {
        let links = orbits::tiling(coronas, self.orbits + 1, budget)?;
        self.orbits += usize::from(links.is_none());
        Ok(links.map(|links| Period::new(coronas.tile, &links)))
    }

    /// False if no tiling can have one more. Holes are allowed, since a corona of a tiling may enclose the next one's tiles.
    fn adds_corona(&mut self, tile: &Tile<'_>, possible: &Possible, budget: &mut Budget<'_>) -> Searched<bool> {
        let lists = vec![possible.in_tilings(); coronas_in(&self.patch) + 1];
        let Some(patch) = Patches::new(tile, &lists, budget)?.find(0, budget)? else { return Ok(false) };
        self.patch = patch;
        Ok(true)
    }
}

/// The Heesch numbers of a shape that does not tile.
fn heesch(tile: &Tile<'_>, possible: &Possible, budget: &mut Budget<'_>) -> Searched<Finding> {
    let mut whole = Progress::default().patch;
    for count in (1..).take_while(|&count| !possible.at_depth(count).is_empty()) {
        let lists = Vec::from_iter((1..=count).rev().map(|depth| possible.at_depth(depth)));
        let mut patches = Patches::new(tile, &lists, budget)?;
        let Some(with_holes) = patches.find(count - 1, budget)? else { break };
        match patches.find(count, budget)? {
            Some(patch) => whole = patch,
            None => return Ok(Finding::NonTiler { whole, with_holes: Some(with_holes) }),
        }
    }
    Ok(Finding::NonTiler { whole, with_holes: None })
}
