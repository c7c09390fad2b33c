//! The translations of a tiling that is given by its links, and the tiles of one period.

use rustc_hash::{FxHashMap, FxHashSet};

use super::motions::{Motion, Motions, Site, Slide};
use super::orbits::Link;
use super::tile::Tile;

#[derive(Clone, Debug)]
pub(super) struct Period {
    /// Each with its orbit, from 0. They hang together.
    pub(super) tiles: Vec<(Motion, usize)>,
    pub(super) translations: Translations,
}

impl Period {
    /// Two tiles of one orbit that are turned alike differ by a translation of the tiling. So a walk along the links
    /// need visit each orbit in each turn only once, and the steps that close a cycle generate the translations.
    pub(super) fn new(tile: &Tile<'_>, links: &[Vec<Link>]) -> Self {
        let (mut tiles, mut translations) = (vec![(Motion::default(), 0)], Translations::default());
        let mut slides = FxHashMap::from_iter([((0, 0), Slide::default())]);
        let mut next = 0;
        while let Some(&(motion, orbit)) = tiles.get(next) {
            for link in &links[orbit] {
                let reached = tile.motions.after(motion, link.motion);
                let first = *slides.entry((link.orbit, reached.turn)).or_insert_with(|| {
                    tiles.push((reached, link.orbit));
                    reached.slide
                });
                translations.include(reached.slide - first);
            }
            next += 1;
        }
        // A tile with symmetries in the tiling is reached in several turns.
        let mut covered = FxHashSet::default();
        tiles.retain(|&(motion, _)| tile.copy(motion).all(|site| covered.insert(translations.reduced(site))));
        Self { tiles, translations }
    }

    pub(super) fn orbits(&self) -> usize {
        self.tiles.iter().map(|&(_, orbit)| orbit + 1).max().unwrap_or(0)
    }
}

/// A lattice in Hermite normal form: one slide to the right, and one that goes down.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Translations {
    right: i32,
    slanting: Slide,
}

impl Translations {
    fn include(&mut self, mut slide: Slide) {
        while slide.down != 0 {
            (self.slanting, slide) = (slide, self.slanting - slide * (self.slanting.down / slide.down));
        }
        while slide.right != 0 {
            (self.right, slide.right) = (slide.right, self.right % slide.right);
        }
        self.slanting.right = self.slanting.right.checked_rem(self.right).unwrap_or(self.slanting.right);
    }

    /// The one cell that stands for all that the translations take this one to.
    pub(super) fn reduced(self, Site { slide, kind }: Site) -> Site {
        let Slide { down, right } = slide - self.slanting * slide.down.div_euclid(self.slanting.down);
        Site { slide: Slide { down, right: right.rem_euclid(self.right) }, kind }
    }

    /// The shortest two that generate them, by Lagrange's reduction.
    pub(super) fn shortest(self, motions: &Motions) -> [Slide; 2] {
        let (mut short, mut long) = (Slide { down: 0, right: self.right }, self.slanting);
        loop {
            let norm = motions.inner_product(short, short);
            long = long - short * (2 * motions.inner_product(short, long) + norm).div_euclid(2 * norm) as i32;
            if motions.inner_product(long, long) >= norm {
                return [short, long].map(|slide| slide.max(-slide));
            }
            (short, long) = (long, short);
        }
    }
}
